"""The model of each warden's turn, on plain values. Wardens heed no bell, and pass over ghosts."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.ghosts import Spook
from levels.dungeon.expedition.spots import (
    ROW,
    STRIDES,
    Bits,
    bits_of,
    bits_of_mask,
    cell_of,
    gap,
    run_from,
    spot_of,
    spots_in,
    within,
)
from levels.dungeon.expedition2.content import WARDENS, Phase
from levels.dungeon.layout import field_of_view

CHARGE = 12  # cells
GAZE = 24  # cells
EYES_OPEN = 2  # turns for which the Gorgon watches for movement
CUT_OFF_LEAD = 3  # cells
_CLOCKWISE = (-ROW, 1, ROW, -1)
_KNIGHT = (
    -2 * ROW - 1,
    -2 * ROW + 1,
    -ROW - 2,
    -ROW + 2,
    ROW - 2,
    ROW + 2,
    2 * ROW - 1,
    2 * ROW + 1,
)
_LINES = {"bishop": (-ROW - 1, -ROW + 1, ROW - 1, ROW + 1), "rook": _CLOCKWISE}
_A_ROW = (1 << ROW) - 1
_A_COLUMN = bits_of(range(0, ROW * ROW, ROW))


class Warden(Spook, frozen=True, gc=False):
    """A warden of generator 2, as plain values. It is always the first of a moment's ghosts."""

    phase: int = 0
    clock: int = 0  # the turns that it has taken in this phase
    marks: tuple[int, ...] = ()  # the spots at which it has thrown something, or its coils

    @property
    def rule(self) -> Phase:
        return WARDENS[self.kind].phases[self.phase]


class Move(NamedTuple):
    """What the player has just done."""

    start: int
    to: int
    heading: int  # 0 if they stayed where they were


class Blow(NamedTuple):
    """A warden after its turn, and what it struck."""

    warden: Warden
    hits: Bits = 0  # where a player is touched
    crushes: Bits = 0  # where ghosts are dazed, and a ward stone breaks


def charge(ox: Warden, move: Move, field: Field) -> Blow:
    if ox.mood == "aiming":
        lane = run_from(ox.at, ox.facing, CHARGE, field.open)
        if move.to in lane:
            return Blow(replace(ox, at=move.to), bits_of(lane))
        end, dazed = [ox.at, *lane][-1], field.laws.daze * (ox.rule.style == "stumbles")
        after = replace(ox, at=end, mood="prowling", dazed=dazed)
        shock = within(1 << end, ox.rule.reach, -1)
        return Blow(after, bits_of(lane) | shock, bits_of(lane) | 1 << end + ox.facing)
    if stride := field.line_to(ox.at, move.to, CHARGE):
        return Blow(replace(ox, mood="aiming", facing=stride))
    if ox.rule.rests_on(ox.clock):
        return Blow(ox)
    return Blow(replace(ox, at=_towards(ox.at, move.to, field)))


def mirror(twin: Warden, move: Move, field: Field) -> Blow:
    at = twin_s_step(twin, move.heading, field)
    clear, reach = field.floor & ~field.shut, twin.rule.reach
    cross = bits_of(spot for by in _CLOCKWISE for spot in run_from(at, by, reach, clear))
    return Blow(replace(twin, at=at), cross)


def twin_s_step(twin: Warden, heading: int, field: Field) -> int:
    """The spot to which the Twin goes when the player steps this way."""
    if heading and twin.rule.style == "clockwise":
        heading = _CLOCKWISE[(_CLOCKWISE.index(heading) + 1) % 4]
    elif twin.rule.style == "opposite" or abs(heading) == 1:
        heading = -heading
    return twin.at + heading if field.open >> twin.at + heading & 1 else twin.at


def toll(ringer: Warden, move: Move, field: Field) -> Blow:
    rule = ringer.rule
    rings = _rings(ringer.at, rule.every, field.floor)
    outward, inward = rings[ringer.clock % rule.every], rings[-ringer.clock % rule.every]
    return Blow(ringer, outward * (rule.style != "in") | inward * (rule.style != "out"))


def stalk(widow: Warden, move: Move, field: Field) -> Blow:
    rule, at = widow.rule, widow.at
    if rule.rests_on(widow.clock):
        return Blow(widow)
    for _ in range(2 if rule.every and widow.clock % rule.every == 0 else 1):
        at = (_glide if rule.style == "glides" else _towards)(at, move.to, field)
    return Blow(replace(widow, at=at))


def gaze(gorgon: Warden, move: Move, field: Field) -> Blow:
    rule, (sight, *quarters) = gorgon.rule, _sight(gorgon.at, field.floor)
    if rule.style == "sweeps":
        return Blow(gorgon, quarters[gorgon.clock // rule.every % 4])
    if rule.style == "all":
        return Blow(gorgon, sight * (gorgon.clock % rule.every == 0))
    is_open = gorgon.clock % rule.every >= rule.every - EYES_OPEN
    return Blow(gorgon, sight & ~(1 << move.start) if is_open else 0)


def hurl(mason: Warden, move: Move, field: Field) -> Blow:
    rule = mason.rule
    if mason.clock % rule.every == 0:
        return Blow(replace(mason, marks=()), blast := blast_of(mason), blast)
    if (mason.clock + rule.warning) % rule.every:
        return Blow(mason)
    ahead = [move.to, *run_from(move.to, move.heading, rule.warning, field.floor)][-1]
    return Blow(replace(mason, marks=(ahead, move.to) if rule.style == "pair" else (ahead,)))


def blast_of(mason: Warden) -> Bits:
    """The spots that the rocks now in the air will hit."""
    return within(bits_of(mason.marks), mason.rule.reach, -1)


def darken(king: Warden, move: Move, field: Field) -> Blow:
    rule, (west, east), marks, spear = king.rule, _span(field.floor), king.marks, 0
    by = 1 if rule.style == "east" else -1
    edge = king.at % ROW + by * (not rule.rests_on(king.clock))
    edge = max(west, min(east, edge if king.clock > 1 else west if by > 0 else east))
    dark = _A_COLUMN * ((2 << edge) - 1 if by > 0 else _A_ROW >> edge << edge)
    if king.clock % rule.every == 0:
        for mark in marks:
            rows = range(max(0, mark // ROW - rule.reach), mark // ROW + rule.reach + 1)
            spear |= sum(_A_ROW << row * ROW for row in rows)
        marks = ()
    elif (king.clock + rule.warning) % rule.every == 0:
        marks = (move.to,)
    at = move.to if dark >> move.to & 1 else move.to - move.to % ROW + edge
    return Blow(replace(king, at=at, facing=by, marks=marks), dark | spear)


def king_thrown_back(king: Warden, cells: int, field: Field) -> int:
    """The King's spot after he has been pushed back the way that he came."""
    west, east = _span(field.floor)
    x = king.at % ROW
    return king.at - x + max(west, min(east, x - cells * king.facing))


def ride(rider: Warden, move: Move, field: Field) -> Blow:
    if rider.rule.rests_on(rider.clock):
        return Blow(rider)
    lines = _chess_moves(rider.at, rider.rule.style, field.open)
    if lines >> move.to & 1:
        return Blow(replace(rider, at=move.to), lines)
    checks = lines & _chess_moves(move.to, rider.rule.style, field.open)
    spots = [spot for spot in spots_in(checks or lines) if gap(spot, move.to) > 1]
    at = min(spots, key=lambda spot: gap(spot, move.to), default=rider.at)
    return Blow(replace(rider, at=at), lines)


def slither(wyrm: Warden, move: Move, field: Field) -> Blow:
    rule, goal = wyrm.rule, move.to
    if rule.rests_on(wyrm.clock):
        return Blow(wyrm, bits_of(wyrm.marks))
    if rule.style == "cuts off" and gap(wyrm.at, goal) > CUT_OFF_LEAD:
        goal = [goal, *run_from(goal, move.heading, CUT_OFF_LEAD, field.floor)][-1]
    ways = (*field.way(wyrm.at, goal)[1], *(wyrm.at + by for by in STRIDES.values()))
    for at in ways:
        if field.open >> at & 1 and at not in wyrm.marks:
            coils = (wyrm.at, *wyrm.marks)[: rule.reach]
            return Blow(replace(wyrm, at=at, marks=coils), bits_of(coils))
    return Blow(replace(wyrm, marks=()))


def _towards(at: int, goal: int, field: Field) -> int:
    return (*field.way(at, goal)[1], at)[0]


def _glide(at: int, goal: int, field: Field) -> int:
    dx, dy = goal % ROW - at % ROW, goal // ROW - at // ROW
    to = at + ((dx > 0) - (dx < 0) if abs(dx) >= abs(dy) else ROW if dy > 0 else -ROW)
    return at if field.salt >> to & 1 else to


@lru_cache(maxsize=8)
def _rings(centre: int, every: int, floor: Bits) -> list[Bits]:
    """The floor, divided by the remainder of its distance from the centre."""
    rings = [0] * every
    for spot in spots_in(floor):
        rings[gap(spot, centre) % every] |= 1 << spot
    return rings


@lru_cache(maxsize=8)
def _sight(eye: int, floor: Bits) -> list[Bits]:
    """The floor in view of a spot, and then its four quarters, clockwise from north."""
    packed = np.frombuffer(floor.to_bytes(ROW * ROW // 8, "little"), dtype=np.uint8)
    mask = np.unpackbits(packed, bitorder="little").reshape(ROW, ROW)[1:].astype(np.bool_)
    seen, (left, top) = field_of_view(mask, (x := eye % ROW, y := eye // ROW - 1), GAZE)
    sight = bits_of_mask(seen) << spot_of((left, top)) - ROW & floor
    offsets = {s: (cell_of(s)[0] - x, cell_of(s)[1] - y) for s in spots_in(sight)}
    return [sight] + [
        bits_of(s for s, (dx, dy) in offsets.items() if ax * dx + ay * dy >= max(abs(dx), abs(dy)))
        for ax, ay in ((0, -1), (1, 0), (0, 1), (-1, 0))
    ]


@lru_cache(maxsize=8)
def _span(floor: Bits) -> tuple[int, int]:
    """The columns of the westernmost and easternmost floor."""
    columns = [x for x in range(ROW) if floor >> x & _A_COLUMN]
    return columns[0], columns[-1]


@lru_cache(maxsize=512)
def _chess_moves(at: int, pieces: str, floor: Bits) -> Bits:
    moves = bits_of(at + by for by in _KNIGHT if at + by > 0 and "knight" in pieces) & floor
    for by in (by for piece in pieces.split() for by in _LINES.get(piece, ())):
        spot = at + by
        while spot > 0 and floor >> spot & 1:
            moves, spot = moves | 1 << spot, spot + by
    return moves


# Each is given the warden with its clock already moved on.
TURNS: dict[str, Callable[[Warden, Move, Field], Blow]] = {
    "ox": charge,
    "twin": mirror,
    "bellringer": toll,
    "widow": stalk,
    "gorgon": gaze,
    "mason": hurl,
    "king": darken,
    "rider": ride,
    "wyrm": slither,
}
