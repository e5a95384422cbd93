"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.memory import Attempts, MemoryOptions
from systems.memory.table import card_count, scores, seat_names, verdict
from systems.play import end_game
from systems.world import World


def end(world: World) -> None:
    end_game(world, "won", _key(world), words)


def words(world: World) -> str:
    points, attempts = scores(world), world.one(Attempts).made
    told = f"All {card_count(world) // 2} pairs are matched, in {attempts:,} attempts."
    if len(points) == 1:
        return told
    result = verdict(seat_names(world.one(MemoryOptions)), points)
    return f"{told} {result}, {max(points):,} to {min(points):,}."


def _key(world: World) -> str:
    """Frozen: released hashes cover it, which is why it is a sentence."""
    first, *others = scores(world)
    pairs, attempts = card_count(world) // 2, world.one(Attempts).made
    key = f"All {pairs} pairs are matched, in {attempts:,} attempts."
    for second in others:
        is_computer = world.one(MemoryOptions).opponent != "none"
        wins = (
            ("You win", "The computer wins") if is_computer else ("Player 1 wins", "Player 2 wins")
        )
        result = "It is a tie" if first == second else wins[second > first]
        key += f" {result}, {max(first, second):,} to {min(first, second):,}."
    return key
