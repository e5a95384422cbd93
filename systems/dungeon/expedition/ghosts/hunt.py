"""What every ghost's system may ask about this turn, and the steps that several of them take."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from msgspec.structs import replace

from components.dungeon import Cell, Fading, Ghost, Lure
from components.dungeon_ghosts import Pace
from components.grid import Position
from levels.dungeon.layout import apart
from systems.dungeon.expedition.ghosts.paths import Paths
from systems.dungeon.expedition.state import deeds_of, laws_in
from systems.dungeon.level import heading_of, level_turn, placed, player_cell
from systems.world import World

QUIET_HEARING = 3  # cells, for every ghost, when the laws say that the player is quiet
PATROL_RESTS_EVERY = 2  # turns


class Hunt:
    """The facts that stay the same while the ghosts move, just after the player has."""

    def __init__(self, world: World) -> None:
        deeds = deeds_of(world)
        self.laws, self.turn, self.paths = laws_in(world), level_turn(world), Paths(world)
        self.prey, self.heading = player_cell(world), heading_of(world)
        step = self.prey[0] - deeds.start[0], self.prey[1] - deeds.start[1]
        self.prey_runs_straight = step == deeds.heading != (0, 0)
        self.bell = max(placed(world, Lure, Fading), key=lambda cell: cell[::-1], default=None)
        self.goal = self.bell or self.prey

    def hearing(self, usual: int) -> int:
        return QUIET_HEARING if self.laws.quiet else usual


GhostSystem = Callable[[World, int, Hunt], None]  # one part of the turn of one ghost


def cell_of(world: World, ghost: int) -> Cell:
    at = world.get(ghost, Position)
    return at.x, at.y


def crowd_round(world: World, ghost: int) -> set[Cell]:
    """The cells of all the ghosts except this one."""
    return {(at.x, at.y) for other, at, _ in world.each(Position, Ghost) if other != ghost}


def is_resting(world: World, ghost: int, hunt: Hunt) -> bool:
    period = world.get(ghost, Pace).rests_every
    if world.get(ghost, Ghost).mood == "patrolling":
        period = PATROL_RESTS_EVERY
    period = hunt.laws.rest if period is None else period
    return period > 0 and hunt.turn % period == 0


def change(world: World, ghost: int, **fields: Any) -> None:
    """Set some fields of a ghost's `Ghost` component."""
    before = world.get(ghost, Ghost)
    if (after := replace(before, **fields)) != before:
        world.put(ghost, after)


def move(world: World, ghost: int, cell: Cell) -> None:
    if cell != cell_of(world, ghost):
        world.put(ghost, Position(*cell))


def step(world: World, ghost: int, cells: Iterable[Cell], taken: Collection[Cell]) -> None:
    """Move to the first of these cells that is not taken, if there is one."""
    if free := next((cell for cell in cells if cell not in taken), None):
        move(world, ghost, free)


def pursue(world: World, ghost: int, hunt: Hunt, through_ghosts: bool = False) -> None:
    """Move a ghost onto a player beside it, or else a step towards the player or the bell."""
    here = cell_of(world, ghost)
    if apart(here, hunt.prey) == 1 and hunt.prey not in hunt.paths.salt:
        move(world, ghost, hunt.prey)
    else:
        taken = () if through_ghosts else crowd_round(world, ghost)
        step(world, ghost, hunt.paths.between(here, hunt.goal).first_cells, taken)
