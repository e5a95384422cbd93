"""The system of each habit that moves a ghost. One that ends on the player has touched them."""

from components.dungeon import Cell, Ghost
from components.dungeon_ghosts import (
    Ambushes,
    Charges,
    Chases,
    KeepsWatch,
    Listens,
    Tramples,
    Wails,
)
from levels.dungeon.layout import apart
from systems.dungeon.expedition.ghosts.hunt import (
    Hunt,
    cell_of,
    change,
    crowd_round,
    is_resting,
    move,
    pursue,
    step,
)
from systems.dungeon.expedition.ghosts.paths import heading_to, run
from systems.world import World


def chase(world: World, ghost: int, hunt: Hunt) -> None:
    if not is_resting(world, ghost, hunt):
        pursue(world, ghost, hunt, world.get(ghost, Chases).through_ghosts)


def ambush(world: World, ghost: int, hunt: Hunt) -> None:
    habit, here, paths = world.get(ghost, Ambushes), cell_of(world, ghost), hunt.paths
    if apart(here, hunt.prey) > hunt.hearing(habit.hearing) and not hunt.bell:
        return change(world, ghost, mood="lurking")
    if is_resting(world, ghost, hunt):
        return
    ahead = run(paths.floor, hunt.prey, hunt.heading, habit.lead)
    if ahead and not hunt.bell and paths.between(here, hunt.prey).steps > habit.pounce:
        detour = paths.around(hunt.prey, here, ahead[-1])
        if 0 < detour.steps <= habit.detour:
            step(world, ghost, detour.first_cells, crowd_round(world, ghost))
            return change(world, ghost, mood="cutting off")
    pursue(world, ghost, hunt)
    change(world, ghost, mood="hunting")


def keep_watch(world: World, ghost: int, hunt: Hunt) -> None:
    habit, here, paths = world.get(ghost, KeepsWatch), cell_of(world, ghost), hunt.paths
    if world.get(ghost, Ghost).mood != "patrolling":
        is_near = hunt.bell or paths.between(here, hunt.prey).steps <= habit.pursuit
        change(world, ghost, mood="hunting" if is_near else "patrolling")
        if is_near and not is_resting(world, ghost, hunt):
            pursue(world, ghost, hunt)
    elif hunt.bell or paths.line_of_sight(here, hunt.prey, hunt.hearing(habit.sight)):
        change(world, ghost, mood="alarmed")
    elif not is_resting(world, ghost, hunt):
        _patrol(world, ghost, hunt)


def _patrol(world: World, ghost: int, hunt: Hunt) -> None:
    """Step straight on, or else right, left or back."""
    (dx, dy), crowd = world.get(ghost, Ghost).facing, crowd_round(world, ghost)
    for heading in ((dx, dy), (-dy, dx), (dy, -dx), (-dx, -dy)):
        ahead = run(hunt.paths.open, cell_of(world, ghost), heading, 1)
        if ahead and ahead[0] not in crowd:
            move(world, ghost, ahead[0])
            return change(world, ghost, facing=heading)


def drift(world: World, ghost: int, hunt: Hunt) -> None:
    if is_resting(world, ghost, hunt):
        return
    x, y = here = cell_of(world, ghost)
    goal = hunt.prey if apart(here, hunt.prey) == 1 else hunt.goal
    dx, dy = heading_to(here, goal)
    across, down = (x + dx, y), (x, y + dy)
    cells = (across, down) if abs(goal[0] - x) >= abs(goal[1] - y) else (down, across)
    step(world, ghost, cells, crowd_round(world, ghost) | hunt.paths.salt)


def listen(world: World, ghost: int, hunt: Hunt) -> None:
    habit = world.get(ghost, Listens)
    steps = hunt.paths.between(cell_of(world, ghost), hunt.prey).steps
    if steps > hunt.hearing(habit.hearing) and not hunt.bell:
        return change(world, ghost, mood="lurking")
    change(world, ghost, mood="listening")
    if hunt.prey_runs_straight and not is_resting(world, ghost, hunt):
        for _ in range(habit.bound):
            if cell_of(world, ghost) != hunt.prey:
                pursue(world, ghost, hunt)


def charge(world: World, ghost: int, hunt: Hunt) -> None:
    habit, here = world.get(ghost, Charges), cell_of(world, ghost)
    if world.get(ghost, Ghost).mood == "aiming":
        _run_the_lane(world, ghost, hunt)
    elif heading := hunt.paths.line_of_sight(here, hunt.goal, habit.cells):
        change(world, ghost, mood="aiming", facing=heading)
    elif not is_resting(world, ghost, hunt):
        path = hunt.paths.between(here, hunt.goal)
        if habit.hearing is None or path.steps <= hunt.hearing(habit.hearing):
            step(world, ghost, path.first_cells, crowd_round(world, ghost) | {hunt.prey})
            change(world, ghost, mood="prowling", facing=(0, 0))


def lane_of(world: World, ghost: int, hunt: Hunt) -> list[Cell]:
    """The cells that a ghost which is aiming will charge across."""
    facing, cells = world.get(ghost, Ghost).facing, world.get(ghost, Charges).cells
    return run(hunt.paths.open, cell_of(world, ghost), facing, cells)


def _run_the_lane(world: World, ghost: int, hunt: Hunt) -> None:
    in_the_way = set() if world.has(ghost, Tramples) else crowd_round(world, ghost)
    for cell in lane_of(world, ghost, hunt):
        if cell in in_the_way or cell_of(world, ghost) == hunt.prey:
            break
        move(world, ghost, cell)
    change(world, ghost, mood="prowling", stunned=hunt.laws.daze)


def trample(world: World, ghost: int, hunt: Hunt) -> None:
    """Daze the ghosts that stand in the lane of a charge which is about to start."""
    if world.get(ghost, Ghost).mood == "aiming":
        lane = lane_of(world, ghost, hunt)
        for other, state in world.each(Ghost):
            if cell_of(world, other) in lane:
                change(world, other, stunned=max(2 * hunt.laws.daze, state.stunned))


def wail(world: World, ghost: int, hunt: Hunt) -> None:
    habit, here = world.get(ghost, Wails), cell_of(world, ghost)
    if hunt.turn % habit.every or apart(here, hunt.prey) > habit.reach:
        return
    is_heard = hunt.paths.steps_over_floor(here, hunt.prey) <= habit.reach
    if is_heard and hunt.prey not in hunt.paths.salt:
        move(world, ghost, hunt.prey)


def darken(world: World, ghost: int, hunt: Hunt) -> None:
    edge = cell_of(world, ghost)[0] + (not is_resting(world, ghost, hunt))
    move(world, ghost, (min(edge, hunt.prey[0]), hunt.prey[1]))
