"""Plays a move's beats by comparing scenes: pieces slide, then appear, change and fade."""

import math
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from components.events import Entered, Merged
from components.scene import Piece, Scene
from game.playthrough import Beat
from game.ui.drawing import easing

FADE_MS = 80  # all that is left of an animation under reduced motion


class Pace(NamedTuple):
    """How long a beat takes, in ms. A phase in which nothing happens takes no time."""

    slide: float = 120
    pop: float = 160
    fall: float = 0  # for each cell; in place of `slide`, and speeding up
    at_least: float = 0  # for a view that has an effect of its own to play
    hold: float = 0  # time to read it: unlike `at_least`, reduced motion keeps this
    waits: Mapping[int, float] | None = None  # by piece: how much later than the rest it pops


class Shown(NamedTuple):
    id: int
    x: float
    y: float
    sprite: str
    zoom: float = 1
    alpha: float = 1
    was: str = ""  # while its sprite is changing
    change: float = 1  # how far that has got


class Animator:
    def __init__(
        self, scene: Scene, pace: Callable[[Beat], Pace], on_beat: Callable[[Beat], None]
    ) -> None:
        self.before = self.scene = scene  # what the current beat starts from, and leads to
        self.beat: Beat | None = None
        self.elapsed_ms = 0.0
        self.reduced = False
        self.skipping = False  # true for the beats that `finish` passes over, which nobody sees
        self._pace_of, self._on_beat = pace, on_beat
        self._waiting: deque[Beat] = deque()
        self._began = self._slide_ms = self._pop_ms = self._length_ms = 0.0
        self._pace = Pace()
        self._paths: list[tuple[Piece | None, Piece | None, Piece]] = []  # old, new, where to

    @property
    def busy(self) -> bool:
        return self.beat is not None

    @property
    def progress(self) -> float:
        """How much of the current beat has played, from 0 to 1. It is 1 at rest."""
        return easing.share(self.elapsed_ms, self._length_ms) if self.busy else 1

    def play(self, beats: Sequence[Beat], now: float) -> None:
        self.finish()
        self._waiting.extend(beats)
        self._next(now)

    def jump(self, scene: Scene) -> None:
        self._waiting.clear()
        self.before, self.scene, self.beat = scene, scene, None

    def finish(self) -> None:
        self.skipping = True
        while self.busy:
            self._next(self._began)
        self.skipping = False

    def advance(self, now: float) -> None:
        while self.busy and (now - self._began) * 1000 >= self._length_ms:
            self._next(self._began + self._length_ms / 1000)
        self.elapsed_ms = (now - self._began) * 1000

    def stand_still(self, now: float) -> None:
        """Skip the time since the last `advance`, so that a pause does not move the animation."""
        self._began = now - self.elapsed_ms / 1000

    def pieces(self) -> list[Shown]:
        if not self.busy:
            return [Shown(p.id, p.x, p.y, p.sprite) for p in self.scene.pieces]
        return [shown for path in self._paths if (shown := self._show(*path))]

    def _next(self, now: float) -> None:
        self.before = self.scene
        self.beat = self._waiting.popleft() if self._waiting else None
        if not self.beat:
            return
        self.scene, self._began, self.elapsed_ms = self.beat.scene, now, 0
        self._pace = pace = self._pace_of(self.beat)
        self._paths = _paths(self.before, self.beat)
        farthest = max((_distance(old, to) for old, _, to in self._paths if old), default=0)
        pops = any(not old or not new or old.sprite != new.sprite for old, new, _ in self._paths)
        self._slide_ms = (pace.fall * farthest or pace.slide) if farthest else 0
        self._pop_ms = pace.pop if pops else 0
        longest_wait = max(pace.waits.values()) if pace.waits else 0
        self._length_ms = max(self._slide_ms + longest_wait + self._pop_ms, pace.at_least)
        if self.reduced:
            self._slide_ms, self._pop_ms = 0, min(self._length_ms, FADE_MS)
            self._length_ms = self._pop_ms
        self._length_ms = max(self._length_ms, pace.hold)
        self._on_beat(self.beat)

    def _show(self, old: Piece | None, new: Piece | None, to: Piece) -> Shown | None:
        if self.elapsed_ms < self._slide_ms:
            return self._sliding(old, to) if old else None
        wait = self._pace.waits.get(to.id, 0) if self._pace.waits and not self.reduced else 0
        pop = easing.share(self.elapsed_ms - self._slide_ms - wait, self._pop_ms)
        swell = 1 if self.reduced else 1 + 0.15 * math.sin(math.pi * easing.out_cubic(pop))
        shown = Shown(to.id, to.x, to.y, to.sprite)
        if not new:
            return shown._replace(zoom=swell, alpha=1 - pop) if to == old else None
        if not old:
            return (
                shown._replace(alpha=pop)
                if self.reduced
                else shown._replace(zoom=easing.out_back(pop))
            )
        if old.sprite != new.sprite:
            return shown._replace(zoom=swell, was=old.sprite, change=pop)
        return shown

    def _sliding(self, old: Piece, to: Piece) -> Shown:
        if self._pace.fall:
            t = easing.in_quad(easing.share(self.elapsed_ms, self._pace.fall * _distance(old, to)))
        else:
            t = easing.out_cubic(easing.share(self.elapsed_ms, self._slide_ms))
        return Shown(old.id, old.x + (to.x - old.x) * t, old.y + (to.y - old.y) * t, old.sprite)


def _paths(before: Scene, beat: Beat) -> list[tuple[Piece | None, Piece | None, Piece]]:
    """Each piece before and after a beat, and its destination. Departing pieces come first."""
    old = {piece.id: piece for piece in before.pieces}
    new = {piece.id: piece for piece in beat.scene.pieces}
    joins = {}
    for event in beat.events:
        if isinstance(event, Merged) and event.into in new:
            joins[event.entity] = new[event.into]
        elif isinstance(event, Entered) and event.entity in new:
            old[event.entity] = Piece(event.entity, event.x, event.y, new[event.entity].sprite)
    going = [(piece, None, joins.get(id, piece)) for id, piece in old.items() if id not in new]
    return [*going, *((old.get(id), piece, piece) for id, piece in new.items())]


def _distance(a: Piece, b: Piece) -> int:
    return max(abs(a.x - b.x), abs(a.y - b.y))
