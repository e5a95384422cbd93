"""Short-lived decoration: shards, rings, beams and rays. Places and lengths are in cells."""

import math
import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.gems import SIDE, Blasted
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.widgets.frames import Frames

Point = tuple[float, float]
_SHARDS_A_BEAT = 72  # shared between the gems that pop, so that a big blast is no slower to draw
_GRAVITY = 2.2
_SHARD = 0.38  # of a cell


class _Effect(NamedTuple):
    begins: float
    seconds: float
    draw: Callable[[Canvas, Grid, float], None]  # given how far it has got, from 0 to 1


def point_of(cell: int) -> Point:
    return cell % SIDE, cell // SIDE


class Effects:
    def __init__(self, app: Frames) -> None:
        self._app = app
        self._running: list[_Effect] = []
        self._chance = random.Random(0)  # so that a replay looks the same every time

    def clear(self) -> None:
        self._running = []

    def burst(self, at: Point, tint: str, wait_ms: float, among: int) -> None:
        """Start the shards of a shattering gem, fewer when it is one `among` many."""
        if among <= 24:
            self.ring(at, tint, wait_ms, 1.3)
        count = max(1, min(7, _SHARDS_A_BEAT // among))
        for index in range(count):
            heading = (index + self._chance.random()) * math.tau / count
            speed = self._chance.uniform(0.7, 1.5)
            throw = speed * math.cos(heading), speed * math.sin(heading) - 0.7
            sprite, colour = ("spark", "white") if index == 3 else ("gem-shard", tint)
            self._add(wait_ms, 520, partial(_shard, sprite, colour, at, throw))

    def ring(self, at: Point, tint: str, wait_ms: float, across: float) -> None:
        self._add(wait_ms, 200 + 40 * across, partial(_ring, at, tint, across))

    def blast(self, blast: Blasted, wait_ms: float) -> None:
        x, y = at = point_of(blast.at)
        thickness = 0.8 + 2.4 * blast.reach
        if blast.shape in ("rows", "cross"):
            self._add(wait_ms, 380, partial(_beam, at, ((-1, y), (SIDE, y)), thickness))
        if blast.shape in ("columns", "cross"):
            self._add(wait_ms, 380, partial(_beam, at, ((x, -1), (x, SIDE)), thickness))
        if blast.shape in ("square", "board"):
            across = 2 * blast.reach + 1.6 if blast.shape == "square" else 1.5 * SIDE
            self._add(wait_ms, 320, partial(_glow, at, min(across, 5)))
            self.ring(at, "gold", wait_ms, across)
        if blast.shape == "colour":
            self.ring(at, "white", wait_ms, 2.4)
            self.rays(at, [point_of(cell) for cell in blast.cells], wait_ms)

    def rays(self, at: Point, ends: Sequence[Point], wait_ms: float) -> None:
        self._add(wait_ms, 420, partial(_beam, at, tuple(ends), 0.26))

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        now, cell = self._app.clock(), grid.rect(0, 0)
        canvas.preload(["gem-ring"], cell.inset(-cell.w / 2))
        canvas.preload(["gem-beam", "glow"], cell)
        canvas.preload(["gem-shard", "spark"], Rect.around(0, 0, cell.w * _SHARD))
        self._running = [e for e in self._running if now < e.begins + e.seconds]
        for effect in self._running:
            if now >= effect.begins:
                effect.draw(canvas, grid, (now - effect.begins) / effect.seconds)
        if self._running:
            self._app.wake()

    def _add(self, wait_ms: float, ms: float, draw: Callable[[Canvas, Grid, float], None]) -> None:
        if not self._app.reduced_motion:
            self._running.append(_Effect(self._app.clock() + wait_ms / 1000, ms / 1000, draw))


def _shard(
    sprite: str, tint: str, at: Point, throw: Point, canvas: Canvas, grid: Grid, t: float
) -> None:
    flown = 1 - (1 - t) ** 2
    cell = grid.rect(at[0] + throw[0] * flown, at[1] + throw[1] * flown + _GRAVITY * t * t / 2)
    rect = Rect.around(cell.cx, cell.cy, cell.w * _SHARD)
    canvas.sprite(sprite, rect, tint, zoom=1 - t * t, angle=300 * t * throw[0])


def _ring(at: Point, tint: str, across: float, canvas: Canvas, grid: Grid, t: float) -> None:
    cell, size = grid.rect(*at), across * (0.3 + 0.7 * easing.out_cubic(t))
    canvas.sprite("gem-ring", cell.inset(-cell.w / 2), tint, zoom=size / 2, alpha=1 - t)


def _glow(at: Point, across: float, canvas: Canvas, grid: Grid, t: float) -> None:
    size = across * (0.5 + 0.5 * easing.out_cubic(t))
    canvas.sprite("glow", grid.rect(*at), "#FFB060", zoom=size, alpha=1 - t)


def _beam(
    at: Point, ends: tuple[Point, ...], thickness: float, canvas: Canvas, grid: Grid, t: float
) -> None:
    """Draw a beam at time `t` from 0 to 1: it shoots out to each end, then thins away."""
    grown, left = easing.out_cubic(min(1, 2.2 * t)), 1 - t * t
    for x, y in ends:
        dx, dy = (x - at[0]) * grown, (y - at[1]) * grown
        middle, angle = grid.rect(at[0] + dx / 2, at[1] + dy / 2), math.degrees(math.atan2(dy, dx))
        zoom = math.hypot(dx, dy), thickness * left
        canvas.sprite("gem-beam", middle, zoom=zoom, angle=angle, alpha=0.9 * left)
