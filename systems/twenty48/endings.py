"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.play import Status
from components.twenty48 import Tile
from systems.play import end_game
from systems.world import World

# Frozen: released hashes cover these keys, which is why they are sentences.
_KEY = "No swipe is left. You built {best}."


def end(world: World, status: Status) -> None:
    end_game(world, status, _KEY.format(best=_best_tile(world)), words)


def words(world: World) -> str:
    return f"No swipe is left. You built {_best_tile(world)}."


def _best_tile(world: World) -> int:
    return max(tile.value for tile in world.column(Tile))
