"""How each kind of ghost moves. Real turns and hints use this, and no generator does.

Every kind obeys one rule, which is what lets a player read them: a ghost that stirs this turn and
is next to the player takes the player, and no other ghost can.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from components.dungeon import CALM_MOODS, Cell, Ghost
from levels.dungeon.ground import Ground
from levels.dungeon.layout import STEPS, Haunt, apart, end_of_run

AMBUSH_HEARING = 10
AMBUSH_LEAD = 4  # cells ahead of the player
AMBUSH_POUNCE = 3  # steps from the player at which it stops going round
AMBUSH_DETOUR = 22
SENTRY_SIGHT = 5
WAKING_TURNS = 2


def roused(ghost: Ghost) -> Ghost:
    """A ghost that has been woken, and will hunt after a short delay."""
    return replace(ghost, mood="waking", stunned=WAKING_TURNS)


def stirs(ghost: Ghost, turn: int) -> bool:
    """Whether a ghost may move on this turn of the level, counting from 1."""
    if ghost.stunned or ghost.mood == "asleep":
        return False
    return turn % period_of(ghost) != 0


def period_of(ghost: Ghost) -> int:
    """The turns from one of a ghost's rests to the next."""
    return 2 if ghost.kind == "wraith" or ghost.mood == "patrolling" else ghost.rests_every


def danger(haunts: Iterable[Haunt], turn: int, ground: Ground) -> set[Cell]:
    """The cells on which a player who ends this turn's step would meet a ghost."""
    cells: set[Cell] = set()
    for (x, y), ghost in haunts:
        if stirs(ghost, turn):
            cells.update({(x + dx, y + dy) for dx, dy in STEPS.values()} - ground.salt)
        cells.add((x, y))
    return cells


def advance(
    haunt: Haunt, turn: int, prey: Cell, heading: Cell, has_key: bool, ground: Ground
) -> Haunt:
    """A ghost after its turn, given that the player has stepped to `prey`."""
    cell, ghost = haunt
    if ghost.mood == "asleep":
        return Haunt(cell, roused(ghost)) if has_key else haunt
    if ghost.stunned:
        mood = ghost.mood if ghost.stunned > 1 else "hunting"
        return Haunt(cell, replace(ghost, mood=mood, stunned=ghost.stunned - 1))
    moves = turn % period_of(ghost) != 0
    if moves and apart(cell, prey) == 1 and prey not in ground.salt:
        return Haunt(prey, ghost)
    if ground.lure:
        lured = replace(ghost, mood="lured", goal=None)
        return Haunt(_go(haunt, ground.lure, ground) if moves else cell, lured)
    if ghost.mood == "lured":
        haunt = Haunt(cell, ghost := replace(ghost, mood=CALM_MOODS[ghost.kind]))
    if ghost.kind == "sentry":
        return _keep_watch(haunt, moves, prey, ground)
    if not moves:
        return haunt
    if ghost.kind == "ambusher":
        return _cut_off(haunt, prey, heading, ground)
    return Haunt(_go(haunt, prey, ground), ghost)


def _go(haunt: Haunt, goal: Cell, ground: Ground) -> Cell:
    """A ghost's next cell towards a goal. With no way round salt or a gate, it waits there."""
    cell = haunt.cell
    if haunt.ghost.kind == "wraith":
        return _drift(cell, goal, ground)
    step = ground.toward(cell, goal)
    if step is None and ground.bars:
        step = ground.unbarred.toward(cell, goal)
    return cell if step is None or step in ground.bars else step


def _drift(cell: Cell, goal: Cell, ground: Ground) -> Cell:
    (x, y), dx, dy = cell, goal[0] - cell[0], goal[1] - cell[1]
    across, down = (x + (dx > 0) - (dx < 0), y), (x, y + (dy > 0) - (dy < 0))
    ways = (across, down) if abs(dx) >= abs(dy) else (down, across)
    return next((way for way in ways if way not in ground.salt), cell)


def _cut_off(haunt: Haunt, prey: Cell, heading: Cell, ground: Ground) -> Haunt:
    cell, ghost = haunt
    if apart(cell, prey) > AMBUSH_HEARING:
        is_lurking = ghost.mood == "lurking"
        return haunt if is_lurking else Haunt(cell, replace(ghost, mood="lurking", goal=None))
    aim = end_of_run(ground.floor, prey, heading, AMBUSH_LEAD)
    if aim not in (cell, prey) and not ground.toward(cell, prey, within=AMBUSH_POUNCE):
        step = ground.toward(cell, aim, avoid=prey, within=AMBUSH_DETOUR)
        if step and step not in ground.bars:
            return Haunt(step, replace(ghost, mood="cutting off", goal=aim))
    return Haunt(_go(haunt, prey, ground), replace(ghost, mood="hunting", goal=None))


def _keep_watch(haunt: Haunt, moves: bool, prey: Cell, ground: Ground) -> Haunt:
    cell, ghost = haunt
    if ground.sees(cell, prey, SENTRY_SIGHT):
        if ghost.mood == "patrolling":
            return Haunt(cell, replace(ghost, mood="alarmed", stunned=1, goal=prey))
        ghost = replace(ghost, mood="hunting", goal=prey)
    elif ghost.goal:
        ghost = replace(ghost, mood="searching")
    if not moves:
        return Haunt(cell, ghost)
    if ghost.goal:
        step = _go(haunt, ghost.goal, ground)
        lost = step == cell and ghost.mood == "searching"
        return Haunt(step, replace(ghost, mood="patrolling", goal=None) if lost else ghost)
    if not ghost.posts:
        return haunt
    step = _go(haunt, ghost.posts[0], ground)
    turned = replace(ghost, posts=(*ghost.posts[1:], ghost.posts[0]))
    return Haunt(step, turned if step in (cell, ghost.posts[0]) else ghost)
