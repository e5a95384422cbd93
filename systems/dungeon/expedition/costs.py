"""What a move would cost, found by playing it in a copy of the world."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from components.dungeon import AIMED_TOOLS, Door
from components.events import Hurt
from components.faults import Refused
from components.play import Ending
from levels.dungeon.layout import STEPS
from systems.dungeon.level import inventory, placed, player_cell
from systems.world import World

STEPS_AND_WAIT = {**STEPS, "wait": (0, 0)}
_OTHER_MOVES = (
    "shut",
    "use salt",
    *(f"use {t} {way}" for t in ("power", *AIMED_TOOLS) for way in STEPS),
)


class Cost(NamedTuple):
    health: int = 0
    spends_a_potion: bool = False
    kills: bool = False


class Costs:
    """The costs of the moves from one position. It never changes the world that it is given."""

    def __init__(self, world: World, read: Callable[[World, str], None]) -> None:
        self._world, self._read = copy(world), read
        self._start = self._world.snapshot()
        self._found: dict[str, Cost | None] = {}

    def of(self, move: str) -> Cost | None:
        """The cost of a move, or None if it would be refused."""
        if move not in self._found:
            self._world.restore(self._start)
            self._found[move] = self._play(move)
        return self._found[move]

    def is_needless_death(self, move: str) -> bool:
        """Whether this move would kill the player while some other would not."""
        if not (cost := self.of(move)) or not cost.kills:
            return False
        others = map(self.of, (*STEPS_AND_WAIT, *_OTHER_MOVES))
        return any(other and not other.kills for other in others)

    def _play(self, move: str) -> Cost | None:
        world, potions = self._world, inventory(self._world).count("potion")
        (x, y), (dx, dy), world.events = player_cell(world), STEPS.get(move, (0, 0)), []
        try:
            self._read(world, move)
            if (x + dx, y + dy) in placed(world, Door):  # no ghost moves, so spare making a level
                return Cost()
            world.run_turn()
        except Refused:
            return None
        lost = sum(event.amount for event in world.events if isinstance(event, Hurt))
        has_thrown = inventory(world).count("potion") < potions
        return Cost(lost, has_thrown, world.one(Ending).status == "lost")
