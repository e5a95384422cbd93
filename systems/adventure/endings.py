"""How a game ends: the keys that its world holds, and the words that a player reads."""

from levels.adventure.reader import story
from systems.play import end_game
from systems.world import World

# Frozen: released hashes cover these keys, which is why they are sentences.
_KEY = "You have won! The light is lit, your aunt is home, and the back of your hand says FOUND."


def end(world: World) -> None:
    end_game(world, "won", _KEY, words)


def words(world: World) -> str:
    return next(deed.wins for deed in story().deeds.values() if deed.wins)
