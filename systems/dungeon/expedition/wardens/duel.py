"""What a warden's system may ask about this turn, and the changes that several of them make."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from components.dungeon import Cell, Ghost
from components.dungeon_ghosts import Warden
from levels.dungeon.expedition2.content import WARDENS, Phase
from systems.dungeon.expedition.ghosts.hunt import Hunt, cell_of
from systems.dungeon.expedition.state import deeds_of
from systems.world import World


class Blow(NamedTuple):
    """What a warden's turn has struck."""

    hits_prey: bool = False
    crushed: frozenset[Cell] = frozenset()  # ghosts here are dazed, and a ward stone breaks


class Duel(Hunt):
    """The facts of a turn, with those of the warden whose turn it is."""

    def __init__(self, world: World, warden: int) -> None:
        super().__init__(world)
        state = world.get(warden, Warden)
        self.here, self.clock, self.marks = cell_of(world, warden), state.clock, state.marks
        self.rule = rule_of(world, warden)
        self.prey_moved = self.prey != deeds_of(world).start
        self.is_resting = self.rule.rests_on(self.clock)

    @property
    def prey_step(self) -> Cell:
        """The direction of the player's move, or (0, 0) if they stayed where they were."""
        return self.heading if self.prey_moved else (0, 0)

    def is_due(self, turns_early: int = 0) -> bool:
        """Whether one of the warden's regular blows falls now, or in exactly so many turns."""
        return self.rule.every > 0 and (self.clock + turns_early) % self.rule.every == 0

    def step_towards(self, start: Cell, goal: Cell) -> Cell:
        return (*self.paths.between(start, goal).first_cells, start)[0]


def rule_of(world: World, warden: int) -> Phase:
    return WARDENS[world.get(warden, Ghost).kind].phases[world.get(warden, Warden).phase]


def update(world: World, warden: int, **fields: Any) -> None:
    """Set some fields of its `Warden` component."""
    world.put(warden, replace(world.get(warden, Warden), **fields))


def diamond(centre: Cell, reach: int) -> frozenset[Cell]:
    """The cells within so many steps, walls or not."""
    span = range(-reach, reach + 1)
    x, y = centre
    return frozenset((x + dx, y + dy) for dx in span for dy in span if abs(dx) + abs(dy) <= reach)
