"""A review's graph of the run, with bars for mistakes from the top and for luck from the foot."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from components.review import WHOLE
from components.words import tr
from game.review import summary
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL
from game.ui.drawing.geometry import Rect
from game.ui.screens.review.job import ReviewJob
from game.ui.screens.review.marks import COLOURS, PLATES
from game.ui.widgets.badges import badges_in_a_row, draw_badge
from game.ui.widgets.controls import Controls, Zone

_POINT_EVERY = 4  # pixels


def draw_graph(
    ui: Controls,
    rect: Rect,
    job: ReviewJob,
    rival: ReviewJob | None,
    at: int,
    seek: Callable[[int], object],
) -> None:
    """Draw the review's graph, with a cursor after `at` moves. A click or a drag seeks."""
    canvas, plot = ui.canvas, rect.below(24).inset(14, 6)
    length = max(1, len(job.claim.log), len(rival.claim.log) if rival else 0)
    key = rect, len(job.moves), rival and (id(rival), len(rival.moves))
    canvas.layer("review graph", key, lambda: _draw_still(canvas, rect, plot, job, rival, length))
    canvas.fill(Rect(plot.x + plot.w * at / length - 1, plot.y + 15, 2, plot.h - 11), "text")
    ui.zone(
        Zone(
            "graph",
            plot,
            focusable=False,
            name=tr("Graph of the game"),
            drag=lambda share: seek(round(share * length)),
        )
    )


def _draw_still(
    canvas: Canvas, rect: Rect, plot: Rect, job: ReviewJob, rival: ReviewJob | None, length: int
) -> None:
    digest = job.digest
    canvas.box(rect.below(24), "night", 10, "edge")
    lines = [(rival.digest.standings, "moon")] if rival else []
    lines.append((digest.standings, "text" if rival else "sprout"))
    values = [value for line, _ in lines for value in line]
    low, high = (min(0, *values), max(1, *values)) if digest.is_score else (0, WHOLE)
    title = tr("Score, to {most}", most=high) if digest.is_score else digest.measure
    canvas.text(title, rect.x + 2, rect.y + 11, LABEL, "muted")
    legend = [(tr("Other run"), "moon")] if rival else [(tr("Luck"), "violet")]
    right = rect.right
    for name, colour in (*legend, (tr("Blunder"), "rose"), (tr("Slip"), "amber")):
        right -= canvas.text(name, right, rect.y + 11, KEY, "muted", "right") + 14
        canvas.box(Rect(right, rect.y + 6, 10, 10), colour, 3)
        right -= 12
    _draw_bars(canvas, plot, job.moves, length)
    for line, colour in lines:
        points = _points(plot, line, length, low, high)
        for start, end in pairwise(points):
            canvas.line(start, end, 2.5, colour)
    xs = [plot.x + plot.w * (number - 1) / length for number in digest.moments]
    for index, badge in enumerate(badges_in_a_row(xs, plot.y + 6, plot.right)):
        verdict = job.moves[digest.moments[index] - 1].rating.verdict
        draw_badge(canvas, badge, index + 1, PLATES[verdict])


def _draw_bars(canvas: Canvas, plot: Rect, moves: summary.Moves, length: int) -> None:
    """Draw a bar for each mistake and each stroke of luck, one to a pixel."""
    bars: dict[tuple[int, str], float] = {}
    for move in moves:
        x, rating = round(plot.x + plot.w * (move.number - 1) / length), move.rating
        if luck := abs(summary.luck_of(move)):
            bars[x, "violet"] = max(bars.get((x, "violet"), 5), plot.h * 0.6 * luck / WHOLE)
        if rating.verdict in ("slip", "blunder"):
            at = x, COLOURS[rating.verdict]
            bars[at] = max(bars.get(at, 5), plot.h * 0.6 * rating.loss / WHOLE)
    is_crowded = len(bars) > plot.w / 20  # then they must not drown the line
    for (x, colour), height in bars.items():
        y = plot.bottom - height if colour == "violet" else plot.y
        canvas.fill(Rect(x - 1.5, y, 3, height), colour, 0.4 if is_crowded else 0.9)


def _points(
    plot: Rect, line: Sequence[int], length: int, low: int, high: int
) -> list[tuple[float, float]]:
    """The points of a graph's line. On a long run, each is the mean of a few moves."""
    step = max(1, int(length * _POINT_EVERY / plot.w))
    spans = [(n, line[n : min(n + step, len(line) - 1)]) for n in range(0, len(line) - 1, step)]
    return [
        (
            plot.x + plot.w * n / length,
            plot.bottom - plot.h * (sum(s) / len(s) - low) / (high - low),
        )
        for n, s in (*spans, (len(line) - 1, line[-1:]))
    ]
