"""The model of one turn, on plain values: the player moves, and then the ghosts do."""

from msgspec import Struct
from msgspec.structs import replace

from levels.dungeon.expedition.content import GHOSTS
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.ghosts import TURNS, Prey, Spook, lane_of
from levels.dungeon.expedition.spots import ROW, STRIDES, Bits, gap, run_from

THROW = 3  # cells, for a ghost that has touched the player
SNARE_TURNS = 3  # a snare is set for so long, counting the turn on which it is trodden on
BEATEN = 9999  # turns for which a warden is dazed once its last lock is undone
_HEADINGS = {by * cells: by for by in STRIDES.values() for cells in range(1, 10)}


class Moment(Struct, frozen=True, gc=False):
    """The player, the ghosts and the locks between two turns."""

    at: int
    heading: int
    turn: int  # the turns played on this level
    ghosts: tuple[Spook, ...]
    keys: Bits = 0  # these and the next two keep the doors locked
    stones: Bits = 0  # for the Ox to break
    snares: Bits = 0  # for the Widow to fall into
    set_snare: tuple[int, int] = (0, 0)  # its spot, and the last turn on which it is set
    touched: tuple[int, ...] = ()  # the ghosts, by index, that touched the player on that turn

    @property
    def locks(self) -> Bits:
        return self.keys | self.stones | self.snares


def new_ghost(name: str, at: int, facing: int = 1) -> Spook:
    kind = "chaser" if name == "sleeper" else name
    return Spook(kind, at, GHOSTS[name].mood, 0, facing if name == "sentry" else 0)


def advance(now: Moment, to: int, field: Field) -> Moment:
    """The moment after a turn in which the player moves to the spot `to`, or stays on it."""
    turn, stride = now.turn + 1, to - now.at
    heading = _HEADINGS.get(stride) or now.heading
    prey = Prey(to, heading, stride != 0 and stride == now.heading, turn)
    keys, stones, snares, set_snare = now.keys, now.stones, now.snares, now.set_snare
    if keys >> to & 1:
        keys ^= 1 << to
    if snares >> to & 1:
        set_snare = to, turn + SNARE_TURNS - 1
    ghosts, touched = list(now.ghosts), []
    crowd = [ghost.at for ghost in ghosts]
    for index, before in enumerate(ghosts):
        crowd[index] = 0
        if before.mood == "aiming" and before.kind == "ox" and not before.dazed:
            _trample(ghosts, lane_of(before, field), 2 * field.laws.daze)
        if before.dazed:
            dazed = before.dazed - 1 or int(before.at == to)  # none wakes under the player
            ghost = Spook(before.kind, before.at, before.mood, dazed, before.facing)
        else:
            if before.at == to or before.mood == "asleep":
                ghost = before
            elif before.mood == "waking":
                ghost = replace(before, mood=GHOSTS[before.kind].mood)
            else:
                ghost = TURNS[before.kind](before, prey, field, crowd)
            if ghost.at == to:
                touched.append(index)
                ghost = thrown(ghost, before.at, prey, field, crowd)
            elif ghost.kind == "ox" and ghost.dazed and stones >> ghost.at + ghost.facing & 1:
                stones ^= 1 << ghost.at + ghost.facing
                ghost = ghost if stones else replace(ghost, dazed=BEATEN)
            elif ghost.kind == "widow" and ghost.at == set_snare[0] and turn <= set_snare[1]:
                snares, set_snare = snares ^ 1 << ghost.at, (0, 0)
                ghost = replace(ghost, dazed=field.laws.daze + 1 if snares else BEATEN)
        ghosts[index], crowd[index] = ghost, ghost.at
    if (keys != now.keys or stones != now.stones or snares != now.snares) and not field.laws.quiet:
        wake(ghosts, everyone=not keys | stones | snares)
    return Moment(to, heading, turn, tuple(ghosts), keys, stones, snares, set_snare, tuple(touched))


def thrown(ghost: Spook, came_from: int, prey: Prey, field: Field, crowd: list[int]) -> Spook:
    """A ghost after its touch: dazed, and thrown back the way it came, or else ahead or aside."""
    mood = GHOSTS[ghost.kind].mood if ghost.mood in ("asleep", "aiming") else ghost.mood
    ghost = replace(ghost, mood=mood, dazed=field.laws.daze)
    if ghost.kind == "king":
        return replace(ghost, at=prey.at - min(THROW, prey.at % ROW))
    ways = sorted(
        STRIDES.values(), key=lambda by: (gap(prey.at + by, came_from), by != prey.heading)
    )
    for way in ways:
        if run := [at for at in run_from(prey.at, way, THROW, field.open) if at not in crowd]:
            return replace(ghost, at=run[-1])
    return ghost


def _trample(ghosts: list[Spook], lane: list[int], turns: int) -> None:
    for index, ghost in enumerate(ghosts):
        if ghost.at in lane:
            ghosts[index] = replace(ghost, dazed=max(turns, ghost.dazed))


def wake(ghosts: list[Spook], everyone: bool) -> None:
    """Wake the first sleeper, or all of them."""
    asleep = [index for index, ghost in enumerate(ghosts) if ghost.mood == "asleep"]
    for index in asleep if everyone else asleep[:1]:
        ghosts[index] = replace(ghosts[index], mood="waking")
