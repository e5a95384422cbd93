"""An estimate of the steps to a warden's next lock, which guides a search through its arena."""

from functools import cached_property

from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.spots import (
    FAR,
    ROW,
    STRIDES,
    Bits,
    Flood,
    beside,
    bits_of,
    run_from,
    spots_in,
)
from levels.dungeon.expedition2.chase import warden_in
from levels.dungeon.expedition2.wardens import CHARGE, Warden, blast_of, twin_s_step

_TO_SPRING = 4  # steps that it takes to undo a lock, even from the right spot


class Baiting:
    """It keeps the distances that it has worked out, so use one for a whole search."""

    def __init__(self, floor: Bits) -> None:
        self.floor = floor
        self._floods: dict[Bits, Flood] = {}
        self._lanes: dict[tuple[Bits, int], list[tuple[Bits, Bits]]] = {}

    def steps(self, goals: Bits, spot: int) -> int:
        """The steps from a spot to the nearest of some goals."""
        if goals not in self._floods:
            self._floods[goals] = Flood(goals, self.floor)
        return self._floods[goals].steps_to(spot)

    def left(self, now: Moment, to: int, field: Field) -> int:
        """About how many more steps the next lock will take, if the player now goes to `to`."""
        warden = warden_in(now)
        assert warden
        if now.keys:
            return self.steps(_keys_ahead(now.keys, warden), to)
        if now.stones:
            return (self._lure if warden.kind == "ox" else self._stand_by)(now, warden, to, field)
        if warden.kind == "twin":
            return self._steer(now, warden, to, field)
        return self._lead(now, warden, to)

    def _lure(self, now: Moment, ox: Warden, to: int, field: Field) -> int:
        if ox.mood == "aiming":
            end = [ox.at, *run_from(ox.at, ox.facing, CHARGE, field.open)][-1]
            if now.stones >> end + ox.facing & 1:
                return 0
        lanes = self._lanes_to(now.stones, 3 if ox.rule.reach else 1)
        steps = (self.steps(bait, to) + self.steps(post, ox.at) for bait, post in lanes)
        return _TO_SPRING + min(steps, default=FAR)

    def _lanes_to(self, stones: Bits, nearest: int) -> list[tuple[Bits, Bits]]:
        """For each straight line to a stone: where the player may stand, and where the Ox must."""
        if (stones, nearest) not in self._lanes:
            lanes = (
                run_from(stone, by, CHARGE, self.floor)[nearest - 1 :]
                for stone in spots_in(stones)
                for by in STRIDES.values()
            )
            found = [(bits_of(lane[:2]), bits_of(lane[2:])) for lane in lanes if lane[2:]]
            self._lanes[stones, nearest] = found
        return self._lanes[stones, nearest]

    def _stand_by(self, now: Moment, mason: Warden, to: int, field: Field) -> int:
        if mason.kind == "mason" and blast_of(mason) & now.stones:
            return -mason.clock % mason.rule.every - 1
        return _TO_SPRING + self.steps(beside(now.stones) & self.floor, to)

    def _steer(self, now: Moment, twin: Warden, to: int, field: Field) -> int:
        """The Twin's steps to a snare, and more if the player would run out of room first."""
        heading = 0 if twin.dazed else _heading(now.at, to)
        at, ways = twin_s_step(twin, heading, field), []
        for snare in spots_in(now.snares):
            dx, dy = snare % ROW - at % ROW, snare // ROW - at // ROW
            dx, dy = {"mirror": (-dx, dy), "opposite": (-dx, -dy)}.get(twin.rule.style, (dy, -dx))
            x, y = to % ROW + dx, to // ROW + dy
            (left, top), (right, bottom) = self._corners
            lacking = max(0, left - x, x - right) + max(0, top - y, y - bottom)
            ways.append(self.steps(1 << snare, at) + 2 * lacking)
        return min(ways)

    @cached_property
    def _corners(self) -> tuple[tuple[int, int], tuple[int, int]]:
        rows, columns = zip(*(divmod(spot, ROW) for spot in spots_in(self.floor)), strict=True)
        return (min(columns), min(rows)), (max(columns), max(rows))

    def _lead(self, now: Moment, hunter: Warden, to: int) -> int:
        snare, until = now.set_snare
        if now.turn < until and (behind := self.steps(1 << snare, hunter.at)) <= until - now.turn:
            return behind - 1
        ways = (
            (self.steps(1 << s, to), self.steps(1 << s, hunter.at)) for s in spots_in(now.snares)
        )
        return _TO_SPRING + min(
            (own + max(0, its - own - 3) // 2 + 4 * (its <= own) + 2 * (to == now.at and not own))
            for own, its in ways
        )


def _keys_ahead(keys: Bits, warden: Warden) -> Bits:
    """The keys to go for. Against the King, those are the ones at the far end from him."""
    if warden.kind != "king":
        return keys
    by = 1 if warden.rule.style == "east" else -1
    farthest = max(by * (key % ROW) for key in spots_in(keys))
    return bits_of(key for key in spots_in(keys) if by * (key % ROW) >= farthest - 4)


def _heading(start: int, to: int) -> int:
    stride = to - start
    return ((stride > 0) - (stride < 0)) * (ROW if abs(stride) >= ROW else 1)
