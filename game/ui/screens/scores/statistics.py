"""A few figures about the recorded runs of one mode, and a plot of them in the order of play."""

import math
from statistics import median_low

from components.durations import clock_text
from components.words import tr, tr_as
from game.ranking.order import rank_key, standing_of
from game.ranking.records import can_be_a_best
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, LABEL, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.widgets.panels import figure, panel
from game.ui.widgets.plot import Axes

_MOST_PLOTTED = 40


def draw_statistics(canvas: Canvas, rect: Rect, rows: list[Row]) -> None:
    panel(canvas, rect)
    ended = [row for row in rows if row.status != "playing"]
    unaided = [standing_of(row) for row in rows if not row.assisted]
    best = max(filter(can_be_a_best, rows), key=rank_key, default=None)
    figures = (
        (tr_as("how many games", "Played"), f"{len(ended):,}", "text"),
        (tr("Won"), f"{sum(row.status == 'won' for row in ended):,}", "text"),
        (tr("Best"), standing_of(best)[1] if best else "-", "amber"),
        (tr("Median"), median_low(unaided)[1] if unaided else "-", "text"),
        (tr("Time"), clock_text(sum(row.ms for row in ended)), "text"),
        (tr("Unaided"), f"{sum(not row.assisted for row in ended):,}", "text"),
    )
    if canvas.narrow:
        cells, plot = rect.inset(12, 10).columns(3, 8), None
    elif canvas.compact:
        inner = rect.inset(18, 16)
        cells = inner._replace(w=inner.w - 270).columns(4, 8)
        plot = Rect(inner.right - 260, rect.y + 6, 270, rect.h - 12)
    else:
        inner = rect.inset(24, 22)
        cells = [cell for row in inner.top(204).rows(3, 0) for cell in row.columns(2, 12)]
        canvas.text(tr("Progress"), inner.x, inner.y + 220, LABEL, "muted")
        plot = inner.below(238).top(inner.h - 238 - 46).inset(-10, 0)
        note = tr("A ring is an assisted run, which is never a best.")
        canvas.paragraph(note, inner.foot(38), SMALL, "muted")
    for cell, (label, value, colour) in zip(cells, figures, strict=False):
        figure(canvas, cell, label, value, FIGURE.sized(24), colour)
    if plot:
        _draw_plot(canvas, plot, rows)


def _draw_plot(canvas: Canvas, rect: Rect, rows: list[Row]) -> None:
    latest = list(enumerate(rows, start=1))[-_MOST_PLOTTED:]
    runs = [(n, *standing_of(row), row.assisted) for n, row in latest]
    if not (runs := [run for run in runs if math.isfinite(run[1])]):
        return canvas.box(rect, "night", 10)
    results = sorted({(value, text.partition(", ")[0]) for _, value, text, _ in runs})
    xs = [(n, tr("Run {n}", n=n)) for n in sorted({runs[0][0], runs[-1][0]})]
    axes = Axes(canvas, rect, xs, sorted({results[0], results[-1]}))
    axes.draw()
    axes.line([(n, value) for n, value, _, _ in runs], "line")
    for n, value, _, assisted in runs:
        axes.dot((n, value), "amber", is_hollow=assisted)
