"""Small movements on top of the animator's: a refused swap, a landing, a shake, the cursor."""

import math

from components.grid import Position, Step
from game.ui.drawing import easing
from game.ui.playing.animator import Shown
from game.ui.widgets.cursor import GlidingCursor
from game.ui.widgets.frames import Frames

_TRY_MS, _LANDING_MS, _SHAKE_MS = 320, 170, 260


class Motion:
    def __init__(self, app: Frames) -> None:
        self._app = app
        self._tries: dict[tuple[float, float], tuple[float, float]] = {}  # a cell, and how far
        self._tried_at = self._shaken_at = -math.inf
        self._landings: dict[int, float] = {}
        self._strength = 0.0
        self._cursor: GlidingCursor | None = None

    def spring(self, start: Position, step: Step, both_move: bool) -> None:
        """Start the animation of a refused swap, in which the gems move and spring back."""
        far = 0.85 if both_move else 0.18
        self._tried_at = self._app.clock()
        self._tries = {(start.x, start.y): (far * step.dx, far * step.dy)}
        if both_move:
            self._tries[start.x + step.dx, start.y + step.dy] = -far * step.dx, -far * step.dy

    def land(self, piece: int, wait_ms: float) -> None:
        self._landings[piece] = self._app.clock() + wait_ms / 1000

    def shake(self, wait_ms: float, strength: float) -> None:
        self._shaken_at, self._strength = self._app.clock() + wait_ms / 1000, strength

    def settle(self) -> None:
        self._tries, self._landings = {}, {}

    def offset(self, piece: Shown) -> tuple[float, float]:
        if not (way := self._tries.get((piece.x, piece.y))):
            return 0, 0
        t = self._share(self._tried_at, _TRY_MS)
        out = easing.out_cubic(t / 0.4) if t < 0.4 else 1 - easing.out_back((t - 0.4) / 0.6)
        return way[0] * out, way[1] * out

    def squash(self, piece: int) -> float:
        """How much a gem that has just landed is flattened, as a share of its size."""
        if piece not in self._landings:
            return 0
        t = self._share(self._landings[piece], _LANDING_MS)
        if t == 1:
            del self._landings[piece]
        return 0.2 * math.sin(math.pi * t) * (1 - t)

    def tremor(self) -> tuple[float, float]:
        """How far the whole board is shaken out of place now, in cells."""
        t = self._share(self._shaken_at, _SHAKE_MS)
        size = 0.025 * self._strength * (1 - t)
        return size * math.sin(19 * t), size * math.sin(27 * t)

    def cursor(self, cell: Position) -> tuple[float, float]:
        self._cursor = self._cursor or GlidingCursor(self._app, (cell.x, cell.y))
        self._cursor.move_to((cell.x, cell.y))
        return self._cursor.place()

    def _share(self, began: float, ms: float) -> float:
        """How much of a movement has played, from 0 to 1. It asks for frames until that is 1."""
        t = 1 if self._app.reduced_motion else easing.share((self._app.clock() - began) * 1000, ms)
        if t < 1:
            self._app.wake()
        return t
