"""Records the pointer's path while a game is played, and draws it in the replay."""

from bisect import bisect_right
from functools import partial
from itertools import pairwise

from game.playthrough import TRAIL_NOTE
from game.replays.mines.recording import CELL, middle_of
from game.replays.mines.trail import (
    Point,
    keep_trail,
    path_of,
    recall_trail,
    store_trail,
    trail_of,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.events import NOWHERE
from game.ui.playing.live_game import LiveGame

_APART_MS = 25  # between the points that are kept
_TAIL_MS, _MOST_DRAWN, _GLIDE_MS = 1200, 120, 300


class TrailKeeper:
    def __init__(self, live: LiveGame) -> None:
        self.live, self._last = live, Point(-_APART_MS, 0, 0)
        if not live.is_watched:  # a run that was taken over has the rest of its replay's trail
            past = [point for point in trail_of(live.run) if point.ms <= live.run.elapsed_ms]
            live.run.notes.pop(TRAIL_NOTE, None)
            keep_trail(live.run, past)

    def note(self, grid: Grid, x: float, y: float, is_click: bool, wasted: str = "") -> None:
        run = self.live.run
        if run.status != "playing" or (x, y) == NOWHERE or not (run.moves or is_click):
            return
        across, down = (int((n - at) * CELL // grid.cell_w) for n, at in ((x, grid.x), (y, grid.y)))
        point, last = Point(self.live.elapsed_ms, across, down, wasted), self._last
        if is_click or (point.ms >= last.ms + _APART_MS and point[1:3] != last[1:3]):
            self._last = point
            keep_trail(run, [point])

    def store(self) -> None:
        """Save the finished game's trail to its file, for a later replay."""
        run = self.live.run
        self.live.app.writer.submit(partial(store_trail, path_of(run), dict(run.notes)))


class Trail:
    """The pointer's path in a replay. A run with none gets one that glides from move to move."""

    def __init__(self, live: LiveGame) -> None:
        recall_trail(live.run)
        self.points = trail_of(live.run) or _through_the_moves(live)

    def draw(self, canvas: Canvas, grid: Grid, ms: int) -> None:
        """Draw the pointer as it was at `ms`, with its tail and its wasted clicks."""
        if not self.points:
            return
        first, last = (bisect_right(self.points, at, key=_time) for at in (ms - _TAIL_MS, ms))
        points = self.points[max(0, first - 1, last - _MOST_DRAWN) : max(1, last)]
        if 0 < last < len(self.points):
            points.append(_between(points[-1], self.points[last], ms))

        def at(point: Point) -> tuple[float, float]:
            return grid.rect(point.x / CELL, point.y / CELL)[:2]

        for colour, extra in (("ink", 2.5), ("gold", 0)):
            for start, end in pairwise(points):
                freshness = max(0, 1 - (ms - end.ms) / _TAIL_MS)
                if at(start) != at(end):
                    canvas.line(at(start), at(end), 1 + 3 * freshness + extra, colour)
        for point in points:
            if point.wasted and point.ms >= ms - _TAIL_MS:
                canvas.sprite("mines-cross", Rect.around(*at(point), 22))
        x, y = at(points[-1])
        canvas.sprite("mines-pointer", Rect(x - 3, y - 3, 28, 28))


def _time(point: Point) -> int:
    return point.ms


def _between(start: Point, end: Point, ms: int) -> Point:
    """Where the pointer is at `ms` between two points: it rests, and then glides."""
    share = max(0, 1 - (end.ms - ms) / min(_GLIDE_MS, end.ms - start.ms))
    x, y = (round(a + (b - a) * share) for a, b in zip(start[1:3], end[1:3], strict=True))
    return Point(ms, x, y)


def _through_the_moves(live: LiveGame) -> list[Point]:
    width = live.scene.width
    moves = [(entry.ms, entry.move.split()) for entry in live.run.history.log]
    return [Point(ms, *middle_of(int(y) * width + int(x), width)) for ms, (_, x, y) in moves]
