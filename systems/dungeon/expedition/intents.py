"""What each ghost is about to do, and where it threatens. All of it comes from one forecast."""

from components.dungeon import Cell, Intent
from components.dungeon_expedition import BEATEN
from levels.dungeon.expedition import ghosts
from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.ghosts import Spook
from levels.dungeon.expedition.spots import (
    STRIDES,
    Bits,
    beside,
    bits_of,
    cell_of,
    run_from,
    spots_in,
    within,
)
from levels.dungeon.expedition2.chase import LONGEST_DAZE, advance, blow_of, warden_in
from levels.dungeon.expedition2.wardens import Move, Warden
from systems.dungeon.intents import turns_to_rest

_UNHURRIED = ("asleep", "waking", "lurking", "aiming", "alarmed")  # moods that no rest interrupts


def intent_of(now: Moment, after: Moment, index: int, field: Field) -> Intent:
    """The intent of one ghost of `now`, given the moment that follows if the player waits."""
    ghost, then, strikes = now.ghosts[index], after.ghosts[index], index in after.touched
    takes_aim = then.mood == "aiming" != ghost.mood
    if isinstance(ghost, Warden):
        period, turn = ghost.rule.rests_every, ghost.clock + 1
    else:
        period, turn = ghosts.rest_period(ghost, field), now.turn + 1
    is_counting = period and not ghost.dazed and ghost.mood not in _UNHURRIED
    rests_in = turns_to_rest(turn, period) if is_counting else None
    if rests_in == 1 and (strikes or takes_aim or then.at != ghost.at or then.mood == "alarmed"):
        rests_in = None
    state = "resting" if rests_in == 1 else _state_of(ghost, turn)
    return Intent(state, cell_of(then.at), rests_in, _watched(ghost, field), strikes, takes_aim)


def danger_in(now: Moment, shown: list[Spook], field: Field) -> Bits:
    """The spots that the shown ghosts threaten: exact within a step, and estimated beyond."""
    others = [ghost for ghost in shown if not isinstance(ghost, Warden)]
    threats = ghosts.threats_of(others, now.turn + 1, field)
    if (warden := warden_in(now)) and not warden.dazed:
        threats |= 1 << warden.at | blow_of(warden, Move(now.at, now.at, 0), field).hits
        if warden.mood == "hunting" and not warden.rule.rests_on(warden.clock + 1):
            threats |= within(1 << warden.at, 1 + _pounces(warden), field.floor)
    near = (1 << now.at | beside(1 << now.at)) & field.floor
    exact = bits_of(to for to in spots_in(near) if shown and advance(now, to, field).touched)
    return threats & field.floor & ~near | exact


def coming_blow(now: Moment, field: Field) -> tuple[Bits, int]:
    """Where the warden is bound to strike after the next turn, and in how many turns."""
    warden = warden_in(now)
    if not warden or not warden.rule.warning or warden.dazed == BEATEN:
        return 0, 0
    if not warden.marks and warden.kind != "gorgon":
        return 0, 0
    if warden.kind == "king":
        return _spear(warden, field)
    unseen, next_hits = Move(0, 0, 0), 0  # a player who is nowhere, so that nothing is aimed afresh
    for turns in range(1, warden.rule.warning + 2):
        warden, hits, _ = blow_of(warden, unseen, field)
        if turns == 1:
            next_hits = hits
        elif hits & ~next_hits:
            return hits & field.floor, turns
        if next_hits and warden.kind == "mason":
            break
    return 0, 0


def _spear(king: Warden, field: Field) -> tuple[Bits, int]:
    turns = turns_to_rest(king.clock + 1, king.rule.every) + min(king.dazed, LONGEST_DAZE)
    row = cell_of(king.marks[0])[1]
    rows = (s for s in spots_in(field.floor) if abs(cell_of(s)[1] - row) <= king.rule.reach)
    return (bits_of(rows), turns) if turns > 1 else (0, 0)


def _pounces(warden: Warden) -> bool:
    every = warden.rule.every
    return warden.kind == "widow" and every > 0 and (warden.clock + 1) % every == 0


def _state_of(ghost: Spook, turn: int) -> str:
    if ghost.dazed > BEATEN // 2:
        return "beaten"
    if isinstance(ghost, Warden):
        if ghost.dazed:
            return f"dazed {min(ghost.dazed, LONGEST_DAZE)}"
        if ghost.kind == "widow" and ghost.rule.every:
            turns = turns_to_rest(turn, ghost.rule.every)
            return "pouncing" if turns == 1 else f"pounces in {turns}"
    if ghost.dazed:
        return f"dazed {ghost.dazed}"
    if ghost.mood == "brooding":
        turns = turns_to_rest(turn, ghosts.WAIL_EVERY)
        return "wailing" if turns == 1 else f"wails in {turns}"
    return ghost.mood


def _watched(ghost: Spook, field: Field) -> tuple[Cell, ...]:
    """The cells that a patrolling sentry sees."""
    if ghost.mood != "patrolling" or ghost.dazed:
        return ()
    sight, clear = ghosts.hearing(ghosts.SENTRY_SIGHT, field), field.floor & ~field.shut
    return tuple(
        cell_of(s) for by in STRIDES.values() for s in run_from(ghost.at, by, sight, clear)
    )
