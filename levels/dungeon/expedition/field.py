"""What a chase is run on: the floor, what bars ghosts, and the laws that they obey."""

from functools import lru_cache

from levels.dungeon.expedition.content import Laws
from levels.dungeon.expedition.spots import FAR, ROW, STRIDES, Bits, Flood, beside, gap, run_from


class Field:
    """A level's floor, salt, shut gates, bell and laws, with the ghosts' paths cached."""

    def __init__(
        self, floor: Bits, laws: Laws, salt: Bits = 0, shut: Bits = 0, lure: int = 0
    ) -> None:
        self.floor, self.laws, self.salt, self.shut, self.lure = floor, laws, salt, shut, lure
        self.open = floor & ~(salt | shut)  # to a ghost that walks
        self._floods: dict[tuple[int, Bits], Flood] = {}
        self._ways: dict[tuple[int, int, int], tuple[int, tuple[int, ...]]] = {}

    def way(self, start: int, goal: int, avoid: int = 0) -> tuple[int, tuple[int, ...]]:
        """The steps to a goal, and each first step of a shortest way.

        With no way round salt or a gate, a ghost comes up to it and waits.
        """
        question = start, goal, avoid
        found = self._ways.get(question)
        if not found:
            found = self._way(start, goal, self.open & ~(1 << avoid) if avoid else self.open)
            if found[0] == FAR and self.open != self.floor and not avoid:
                found = self._way(start, goal, self.floor)
            self._ways[question] = found
        return found

    def line_to(self, eye: int, spot: int, length: int) -> int:
        """The stride of a clear straight line from `eye` to a spot, or 0 if there is none."""
        if eye // ROW == spot // ROW:
            stride = 1 if spot > eye else -1
        elif eye % ROW == spot % ROW:
            stride = ROW if spot > eye else -ROW
        else:
            return 0
        return stride if spot in run_from(eye, stride, length, self.floor & ~self.shut) else 0

    def _way(self, start: int, goal: int, floor: Bits) -> tuple[int, tuple[int, ...]]:
        if start == goal:
            return 0, ()
        flood = self._floods.get((goal, floor))
        if not flood:
            flood = self._floods[goal, floor] = Flood(1 << goal, floor)
        steps = flood.first_ring_in(beside(1 << start), gap(start, goal) - 1)
        if steps == FAR:
            return FAR, ()
        ring = flood.ring(steps) & self.open
        return steps + 1, tuple([start + by for by in STRIDES.values() if ring >> start + by & 1])


field_with = lru_cache(maxsize=8)(Field)  # a field keeps the ways that have been asked of it
