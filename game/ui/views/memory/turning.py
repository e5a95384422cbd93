"""The animation of cards turning over.

A face shows for the second half of a turn up and the first half of a turn down, and each change
finishes the one before. So however fast the flips come, no more than two unmatched faces show.
"""

import math
from typing import NamedTuple

from game.ui.drawing import easing
from game.ui.playing.animator import FADE_MS

FLIP_MS, POP_MS = 220, 160


class Pose(NamedTuple):
    face: str
    zoom: tuple[float, float] = (1, 1)
    lift: float = 0  # off the table, from 0 to 1
    alpha: float = 1


class Turning:
    def __init__(self, faces: dict[int, str]) -> None:
        self.faces = self._before = faces  # by card; what each shows once it has turned
        self._popping: tuple[int, ...] = ()
        self._began = -math.inf
        self._flip_ms = self._length_ms = 0.0
        self._reduced = False

    def turn_to(
        self,
        faces: dict[int, str],
        now: float,
        flip_ms: float,
        reduced: bool,
        popping: tuple[int, ...] = (),
    ) -> None:
        self._before, self.faces, self._began = self.faces, faces, now
        self._reduced, self._popping = reduced, () if reduced else popping
        self._flip_ms = FADE_MS if reduced else flip_ms
        self._length_ms = self._flip_ms + POP_MS * bool(self._popping)

    def is_busy(self, now: float) -> bool:
        return (now - self._began) * 1000 < self._length_ms

    def is_settling(self, card: int, now: float) -> bool:
        """Whether a card is one of a match that has yet to pop."""
        return card in self._popping and self.is_busy(now)

    def pose(self, card: int, now: float) -> Pose:
        ms, old, new = (now - self._began) * 1000, self._before[card], self.faces[card]
        if old != new and ms < self._flip_ms:
            t = easing.in_out_sine(easing.share(ms, self._flip_ms))
            face, edge_on = old if t < 0.5 else new, math.sin(math.pi * t)
            if self._reduced:
                return Pose(face, alpha=1 - 0.7 * edge_on)
            width = max(0.04, abs(math.cos(math.pi * t)))
            return Pose(face, (width, 1 + 0.08 * edge_on), edge_on)
        if self.is_settling(card, now):
            pop = easing.out_cubic(easing.share(ms - self._flip_ms, POP_MS))
            swell = 1 + 0.15 * math.sin(math.pi * pop)
            return Pose(new, (swell, swell))
        return Pose(new)
