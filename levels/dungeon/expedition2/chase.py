"""The model of one turn with a warden: the player moves, then the ghosts, and then the warden.

With no warden of generator 2 among the ghosts, `advance` is generator 1's.
"""

from msgspec.structs import replace

from levels.dungeon.expedition import chase
from levels.dungeon.expedition.chase import BEATEN, SNARE_TURNS, THROW, Moment
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.ghosts import Prey, Spook
from levels.dungeon.expedition2.content import WARDENS
from levels.dungeon.expedition2.wardens import TURNS, Blow, Move, Warden, king_thrown_back

LONGEST_DAZE = 3  # turns for which anything can hold a warden that is not beaten
LAST_PHASE = 2


def new_warden(kind: str, at: int) -> Warden:
    return Warden(kind, at, WARDENS[kind].mood)


def warden_in(now: Moment) -> Warden | None:
    """The warden of generator 2 among a moment's ghosts, if there is one, beaten or not."""
    return now.ghosts[0] if now.ghosts and isinstance(now.ghosts[0], Warden) else None


def blow_of(warden: Warden, move: Move, field: Field) -> Blow:
    """The warden's own turn, before what it struck is dealt with."""
    if warden.dazed == BEATEN:
        return Blow(warden)
    if warden.dazed:  # none wakes under the player
        dazed = min(warden.dazed, LONGEST_DAZE) - 1 or int(warden.at == move.to)
        return Blow(replace(warden, dazed=dazed))
    if warden.at == move.to:
        return Blow(warden, 1 << move.to)
    return TURNS[warden.kind](replace(warden, clock=warden.clock + 1), move, field)


def advance(now: Moment, to: int, field: Field) -> Moment:
    """The moment after a turn in which the player moves to the spot `to`, or stays on it."""
    if not (before := warden_in(now)):
        return chase.advance(now, to, field)
    obstacle = Spook("chaser", before.at, "hunting", LONGEST_DAZE)
    others = Moment(now.at, now.heading, now.turn, (obstacle, *now.ghosts[1:]))
    after = chase.advance(others, to, field)
    ghosts, touched, turn = list(after.ghosts), after.touched, after.turn
    keys, stones, snares, set_snare = now.keys & ~(1 << to), now.stones, now.snares, now.set_snare
    if to != now.at and snares >> to & 1:
        set_snare = to, turn + SNARE_TURNS - 1
    move = Move(now.at, to, after.heading * (to != now.at))
    warden, hits, crushes = blow_of(before, move, field)
    if not before.dazed and (warden.at == to or (hits & ~field.salt) >> to & 1):
        touched = (*touched, 0)
        warden = _after_touching(warden, before.at, after, field)
    elif crushes:
        stones ^= (broken := stones & crushes) & -broken
        for index, ghost in enumerate(ghosts):
            if crushes >> ghost.at & 1:
                ghosts[index] = replace(ghost, dazed=max(2 * field.laws.daze, ghost.dazed))
    elif not before.dazed and snares >> warden.at & 1:
        is_set = warden.at == set_snare[0] and turn <= set_snare[1]
        if warden.kind == "twin" or (is_set and WARDENS[warden.kind].lock == "snare"):
            snares, set_snare = snares ^ 1 << warden.at, (0, 0)
    if (locks := keys | stones | snares) != now.locks:
        warden = _in_its_next_phase(warden) if locks else replace(warden, dazed=BEATEN, marks=())
        if not field.laws.quiet:
            chase.wake(ghosts, everyone=not locks)
    ghosts[0] = warden
    return Moment(to, after.heading, turn, tuple(ghosts), keys, stones, snares, set_snare, touched)


def _after_touching(warden: Warden, came_from: int, after: Moment, field: Field) -> Warden:
    """It is dazed, and thrown back if it has reached the player itself."""
    at = warden.at
    if at == after.at and warden.kind == "king":
        at = king_thrown_back(warden, THROW, field)
    elif at == after.at:
        prey, crowd = Prey(at, after.heading, False, 0), [g.at for g in after.ghosts[1:]]
        at = chase.thrown(Spook("chaser", at, "hunting"), came_from, prey, field, crowd).at
    return replace(warden, at=at, mood=WARDENS[warden.kind].mood, dazed=field.laws.daze, marks=())


def _in_its_next_phase(warden: Warden) -> Warden:
    phase = min(LAST_PHASE, warden.phase + 1)
    return Warden(warden.kind, warden.at, WARDENS[warden.kind].mood, LONGEST_DAZE, phase=phase)
