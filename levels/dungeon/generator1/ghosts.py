"""The generator's frozen model of classic's ghosts. It leaves out tools and gates."""

from msgspec.structs import replace

from components.dungeon import CALM_MOODS, Cell, Ghost
from levels.dungeon.ground import Ground
from levels.dungeon.layout import Haunt, apart, end_of_run

_HEARING, _LEAD, _POUNCE, _DETOUR = 10, 4, 3, 22  # an ambusher's distances, in cells
_SIGHT = 5  # the cells that a sentry sees
_WAKING = 2  # turns


def new_ghost(name: str, level: int, posts: tuple[Cell, ...] = ()) -> Ghost:
    rests_every = min(8, 3 + level // 3)
    if name == "sleeper":
        return Ghost("chaser", rests_every, "asleep")
    return Ghost(name, rests_every, CALM_MOODS[name], posts=posts)


def rest_period(ghost: Ghost) -> int:
    return 2 if ghost.kind == "wraith" or ghost.mood == "patrolling" else ghost.rests_every


def reach_of(ghost: Ghost, turn: int) -> int:
    """The distance at which a ghost can catch the player on this turn: 1, or 0 if it is still."""
    return int(not ghost.stunned and ghost.mood != "asleep" and turn % rest_period(ghost) != 0)


def foreseen(
    haunt: Haunt, turn: int, prey: Cell, heading: Cell, has_key: bool, ground: Ground
) -> Haunt:
    """The ghost after this turn, in which the player has stepped safely to `prey`."""
    cell, ghost = haunt
    if ghost.mood == "asleep":
        return Haunt(cell, replace(ghost, mood="waking", stunned=_WAKING)) if has_key else haunt
    if ghost.stunned:
        mood = ghost.mood if ghost.stunned > 1 else "hunting"
        return Haunt(cell, replace(ghost, mood=mood, stunned=ghost.stunned - 1))
    moves = bool(reach_of(ghost, turn))
    if ghost.kind == "sentry":
        return _sentry(haunt, moves, prey, ground)
    if not moves or (ghost.kind == "ambusher" and apart(cell, prey) > _HEARING):
        return haunt
    if ghost.kind == "wraith":
        (x, y), dx, dy = cell, prey[0] - cell[0], prey[1] - cell[1]
        across, down = (x + (dx > 0) - (dx < 0), y), (x, y + (dy > 0) - (dy < 0))
        return Haunt(across if abs(dx) >= abs(dy) else down, ghost)
    detour = _detour(cell, prey, heading, ground) if ghost.kind == "ambusher" else None
    return Haunt(detour or ground.toward(cell, prey) or cell, ghost)


def _detour(cell: Cell, prey: Cell, heading: Cell, ground: Ground) -> Cell | None:
    aim = end_of_run(ground.floor, prey, heading, _LEAD)
    if aim in (cell, prey) or ground.toward(cell, prey, within=_POUNCE):
        return None
    return ground.toward(cell, aim, avoid=prey, within=_DETOUR)


def _sentry(haunt: Haunt, moves: bool, prey: Cell, ground: Ground) -> Haunt:
    cell, ghost = haunt
    sees = ground.sees(cell, prey, _SIGHT)
    if sees and ghost.mood == "patrolling":
        return Haunt(cell, replace(ghost, mood="alarmed", stunned=1, goal=prey))
    if sees:
        ghost = replace(ghost, mood="hunting", goal=prey)
    if not moves or not (ghost.goal or ghost.posts):
        return Haunt(cell, ghost)
    step = ground.toward(cell, ghost.goal or ghost.posts[0]) or cell
    if ghost.goal and step == cell and not sees:
        ghost = replace(ghost, mood="patrolling", goal=None)
    elif not ghost.goal and step in (cell, ghost.posts[0]):
        ghost = replace(ghost, posts=(*ghost.posts[1:], ghost.posts[0]))
    return Haunt(step, ghost)
