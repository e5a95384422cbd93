"""The hint in a warden's arena: a beam search some turns deep, guided by `Baiting`."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.ghosts import threats_of
from levels.dungeon.expedition.spots import Bits
from levels.dungeon.expedition2.baiting import Baiting
from levels.dungeon.expedition2.chase import advance, warden_in
from systems.dungeon.expedition.hints.search import MOVES, Opening

_A_LOCK = 30  # steps: more than one takes
_A_PRICE = 2  # steps of progress that are worth a turn's price
_QUICK, _THOROUGH = (8, 6), (26, 16)  # turns searched, and lines kept after each
_DRAGGING = 24  # turns of one phase, after which the search is thorough
_GETAWAY = 4  # turns that a line must last after it undoes a lock
_baiting = lru_cache(maxsize=2)(Baiting)


class _Line(NamedTuple):
    now: Moment
    field: Field
    first: str  # its first move
    cost: int  # of its powers, tools, touches and poison, in steps
    total: int  # the steps that were left, summed over its turns: lower if it gains ground sooner


class Duel:
    def __init__(self, start: Moment, field: Field, poison: Bits, touch_price: int) -> None:
        """`touch_price` is in turns."""
        self.start, self.field, self.poison = start, field, poison
        self._touch, self._baiting = _A_PRICE * touch_price, _baiting(field.floor)
        self._visits = Counter[tuple[int, Bits]]()

    def best_move(self, openings: list[Opening]) -> str:
        """The first move of the line that gains most ground, soonest and at least cost."""
        warden = warden_in(self.start)
        depth, width = _THOROUGH if warden and warden.clock > _DRAGGING else _QUICK
        beam, getaway = [_Line(self.start, self.field, "", 0, 0)], _GETAWAY
        others = [(_Line(o.now, o.field, o.move, _A_PRICE * o.price, 0), o.to) for o in openings]
        for turn in range(depth):
            moves = [
                (_Line(now, field, first or move, cost, total), now.at + by)
                for now, field, first, cost, total in beam
                for move, by in MOVES
                if field.floor >> now.at + by & 1
            ]
            beam, others = self._best_of(moves + others, width + len(others)), []
            getaway -= beam[0].now.locks != self.start.locks
            if getaway <= 0 and turn >= _GETAWAY:
                break

        def rank(line: _Line) -> int:
            return (turn + 1) * (line.cost + self._left(line.now, line.now.at)) + line.total

        return min(beam, key=rank).first

    def _best_of(self, moves: list[tuple[_Line, int]], width: int) -> list[_Line]:
        """Play the most hopeful moves, and keep one line for each spot. Touched lines come last."""
        ranked, last, threats = [], None, 0
        for number, (line, to) in enumerate(moves):
            now, cost = line.now, line.cost
            if now is not last:
                last, threats = now, threats_of(now.ghosts[1:], now.turn + 1, line.field)
            if to != now.at and self.poison >> to & 1:
                cost += _A_PRICE * max(0, line.field.laws.poison)
            left = self._left(now, to)
            rank = cost + left + self._visits[to, now.locks] + self._touch * (threats >> to & 1)
            ranked.append((rank, line.total + left, number, cost))
        kept: dict[tuple[int, Bits, int], _Line] = {}
        touched: list[_Line] = []
        for _, total, number, cost in sorted(ranked):
            line, to = moves[number]
            if (key := (to, line.now.locks, cost)) not in kept and len(kept) < width:
                now = advance(line.now, to, line.field)
                if now.touched:
                    touched.append(_Line(now, line.field, line.first, cost + self._touch, total))
                else:
                    kept[key] = _Line(now, line.field, line.first, cost, total)
        self._visits.update({(to, locks) for to, locks, _ in kept})
        return [*kept.values(), *touched[: max(1, width - len(kept))]]

    def _left(self, now: Moment, to: int) -> int:
        """About how many steps all the locks will take, if the player now goes to `to`."""
        if not (locks := now.locks):
            return 0
        return _A_LOCK * locks.bit_count() + min(_A_LOCK, self._baiting.left(now, to, self.field))
