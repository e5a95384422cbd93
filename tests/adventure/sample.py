from msgspec.structs import replace

from components.adventure import Combination

OPTIONS = [{}]
BAD_MOVES = ["north", "south", "take", "take ruby", "eat bicycle", "..."]


def scramble(world):
    """Hints say where things are hidden, but keep the combination until its clue has been seen."""
    for box, lock in world.each(Combination):
        world.put(box, replace(lock, number=lock.number + 1))
