"""The model of each kind of ghost's turn. One that ends on the player has touched them."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.spots import ROW, Bits, beside, bits_of, gap, run_from, within

AMBUSH_HEARING, AMBUSH_LEAD, AMBUSH_POUNCE, AMBUSH_DETOUR = 8, 3, 3, 14
SENTRY_SIGHT, SENTRY_PURSUIT = 5, 6
HOUND_HEARING, RAM_HEARING = 9, 9
CHARGES = {"ram": 5, "ox": 12}  # the length of each one's lane
WAIL_EVERY, WAIL_REACH = 4, 2
QUIET_HEARING = 3  # cells, for every ghost, when the laws say that the player is quiet
_A_STEP = (1, -1, ROW, -ROW)
_CROSS = beside(1 << ROW)
_SLOW = {"wraith", "ram"}
_OWN_RESTS = {"ox": 3, "widow": 0, "king": 3, "wailer": 0}
_STRIKING = {"hunting", "drifting", "cutting off"}  # moods


class Spook(Struct, frozen=True, gc=False):
    """A ghost, as plain values."""

    kind: str
    at: int
    mood: str
    dazed: int = 0  # turns for which it does nothing, and can be walked through
    facing: int = 0  # the stride of a patrol or a charge


class Prey(Struct, frozen=True, gc=False):
    """The player, just after a move."""

    at: int
    heading: int
    runs_straight: bool  # this step repeated the one before
    turn: int


def rest_period(ghost: Spook, field: Field) -> int:
    """The turns from one of a ghost's rests to the next, or 0 if it never rests."""
    if ghost.kind in _SLOW or ghost.mood == "patrolling":
        return 2
    if ghost.kind in _OWN_RESTS:
        return _OWN_RESTS[ghost.kind]
    return field.laws.rest


def stirs(ghost: Spook, turn: int, field: Field) -> bool:
    """Whether a ghost moves on this turn of the level, rather than resting."""
    period = rest_period(ghost, field)
    return not period or turn % period != 0


def hearing(usual: int, field: Field) -> int:
    return QUIET_HEARING if field.laws.quiet else usual


def lane_of(ghost: Spook, field: Field) -> list[int]:
    """The spots that an aiming ghost will charge across."""
    return run_from(ghost.at, ghost.facing, CHARGES[ghost.kind], field.open)


def wail_of(ghost: Spook, field: Field) -> Bits:
    """The spots that a wailer's wail reaches."""
    return within(1 << ghost.at, WAIL_REACH, field.floor) & ~field.salt


def threats_of(ghosts: Iterable[Spook], turn: int, field: Field) -> Bits:
    """A quick estimate of the spots on which these ghosts would touch the player this turn.

    It may miss some. `advance` is exact.
    """
    threats = 0
    for ghost in ghosts:
        if ghost.dazed:
            continue
        threats |= 1 << ghost.at
        if ghost.mood in _STRIKING:
            if stirs(ghost, turn, field):
                threats |= _CROSS << ghost.at >> ROW & ~field.salt
        elif ghost.mood == "aiming":
            threats |= bits_of(lane_of(ghost, field))
        elif ghost.mood == "brooding" and turn % WAIL_EVERY == 0:
            threats |= wail_of(ghost, field)
    return threats


def chase(ghost: Spook, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    if not stirs(ghost, prey.turn, field):
        return ghost
    return Spook(ghost.kind, _pursue(ghost.at, prey, field, crowd), ghost.mood, 0, ghost.facing)


def stalk(ghost: Spook, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    """The Widow's turn: she chases, and passes through other ghosts."""
    return chase(ghost, prey, field, [])


def cut_off(ghost: Spook, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    """An ambusher's turn: it lurks, or heads for a spot in front of the player."""
    if gap(ghost.at, prey.at) > hearing(AMBUSH_HEARING, field) and not field.lure:
        return Spook("ambusher", ghost.at, "lurking")
    if not stirs(ghost, prey.turn, field):
        return ghost
    ahead = run_from(prey.at, prey.heading, AMBUSH_LEAD, field.floor)
    if ahead and not field.lure and field.way(ghost.at, prey.at)[0] > AMBUSH_POUNCE:
        steps, firsts = field.way(ghost.at, ahead[-1], avoid=prey.at)
        if 0 < steps <= AMBUSH_DETOUR:
            return Spook("ambusher", _first_free(firsts, crowd, ghost.at), "cutting off")
    return Spook("ambusher", _pursue(ghost.at, prey, field, crowd), "hunting")


def keep_watch(ghost: Spook, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    """A sentry's turn: it patrols, or hunts a player whom it has seen."""
    at, facing = ghost.at, ghost.facing
    if ghost.mood != "patrolling":
        is_near = field.way(at, prey.at)[0] <= SENTRY_PURSUIT or field.lure
        hunter = Spook("sentry", at, "hunting" if is_near else "patrolling", 0, facing)
        return chase(hunter, prey, field, crowd) if is_near else hunter
    if field.lure or field.line_to(at, prey.at, hearing(SENTRY_SIGHT, field)):
        return Spook("sentry", at, "alarmed", 0, facing)
    if stirs(ghost, prey.turn, field):
        right = {1: ROW, ROW: -1, -1: -ROW, -ROW: 1}[facing]
        for way in (facing, right, -right, -facing):
            if field.open >> at + way & 1 and at + way not in crowd:
                return Spook("sentry", at + way, "patrolling", 0, way)
    return ghost


def drift(ghost: Spook, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    """A wraith's turn: it goes straight at the player, through walls."""
    if not stirs(ghost, prey.turn, field):
        return ghost
    at = ghost.at
    goal = prey.at if not field.lure or gap(at, prey.at) == 1 else field.lure
    dx, dy = goal % ROW - at % ROW, goal // ROW - at // ROW
    across, down = at + (dx > 0) - (dx < 0), at + ROW * ((dy > 0) - (dy < 0))
    ways = (across, down) if abs(dx) >= abs(dy) else (down, across)
    unsalted = tuple([way for way in ways if not field.salt >> way & 1])
    return Spook("wraith", _first_free(unsalted, crowd, at), ghost.mood)


def course(ghost: Spook, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    """A hound's turn: it bounds two cells if the player ran straight, and otherwise listens."""
    if field.way(ghost.at, prey.at)[0] > hearing(HOUND_HEARING, field) and not field.lure:
        return Spook("hound", ghost.at, "lurking")
    at = ghost.at
    if prey.runs_straight and stirs(ghost, prey.turn, field):
        at = _pursue(at, prey, field, crowd)
        at = at if at == prey.at else _pursue(at, prey, field, crowd)
    return Spook("hound", at, "listening")


def charge(ghost: Spook, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    """A ram, or the Ox, takes a turn to aim along a clear line, and then runs it blindly.

    Another ghost stops a ram. The Ox tramples it.
    """
    kind, at = ghost.kind, ghost.at
    if ghost.mood == "aiming":
        for spot in lane_of(ghost, field):
            if at == prey.at or (spot in crowd and kind == "ram"):
                break
            at = spot
        return Spook(kind, at, "prowling", field.laws.daze, ghost.facing)
    if stride := field.line_to(at, field.lure or prey.at, CHARGES[kind]):
        return Spook(kind, at, "aiming", 0, stride)
    steps, firsts = field.way(at, field.lure or prey.at)
    is_near = kind == "ox" or steps <= hearing(RAM_HEARING, field)
    if is_near and stirs(ghost, prey.turn, field):
        return Spook(kind, _first_free(firsts, [*crowd, prey.at], at), "prowling")
    return ghost


def wail(ghost: Spook, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    is_due = prey.turn % WAIL_EVERY == 0 and gap(ghost.at, prey.at) <= WAIL_REACH
    if is_due and wail_of(ghost, field) >> prey.at & 1:
        return replace(ghost, at=prey.at)
    return ghost


def darken(ghost: Spook, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    """The King's turn: he advances east, level with the player, and touches anyone behind him."""
    x = min(ROW - 2, ghost.at % ROW + stirs(ghost, prey.turn, field))
    return replace(ghost, at=prey.at - max(0, prey.at % ROW - x))


def _pursue(at: int, prey: Prey, field: Field, crowd: list[int]) -> int:
    if prey.at - at in _A_STEP and not field.salt >> prey.at & 1:
        return prey.at
    return _first_free(field.way(at, field.lure or prey.at)[1], crowd, at)


def _first_free(spots: tuple[int, ...], crowd: list[int], otherwise: int) -> int:
    for spot in spots:
        if spot not in crowd:
            return spot
    return otherwise


TURNS: dict[str, Callable[[Spook, Prey, Field, list[int]], Spook]] = {
    "chaser": chase,
    "ambusher": cut_off,
    "sentry": keep_watch,
    "wraith": drift,
    "hound": course,
    "ram": charge,
    "wailer": wail,
    "ox": charge,
    "widow": stalk,
    "king": darken,
}
