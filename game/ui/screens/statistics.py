"""A few figures about recorded runs, and a plot of their results in the order of play."""

import math
from itertools import pairwise
from statistics import median_low

from components.durations import clock_text
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, LABEL, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.playing.view import View
from game.ui.widgets.panels import figure, panel

_MOST_PLOTTED = 40


def draw_statistics(canvas: Canvas, rect: Rect, rows: list[Row], view: type[View]) -> None:
    panel(canvas, rect)
    ended = [row for row in rows if row.status != "playing"]
    standings = [view.standing(row) for row in rows]
    figures = {
        "Played": f"{len(ended):,}",
        "Won": f"{sum(row.status == 'won' for row in ended):,}",
        "Best": max(standings)[1] if rows else "-",
        "Median": median_low(standings)[1] if rows else "-",
        "Time": clock_text(sum(row.ms for row in ended)),
        "Unaided": f"{sum(not row.assisted for row in ended):,}",
    }
    if canvas.compact:
        inner = rect.inset(18, 16)
        cells = inner._replace(w=inner.w - 240).columns(4, 8)
        plot = Rect(inner.right - 230, rect.y + 10, 230, rect.h - 20)
    else:
        inner = rect.inset(24, 22)
        cells = [cell for row in inner.top(204).rows(3, 0) for cell in row.columns(2, 12)]
        canvas.text("Progress", inner.x, inner.y + 220, LABEL, "muted")
        plot = inner.below(238).top(inner.h - 238 - 46)
        note = "The latest runs, oldest first. A ring is an assisted one."
        canvas.paragraph(note, inner.foot(38), SMALL, "muted")
    for cell, (label, value) in zip(cells, figures.items(), strict=False):
        figure(canvas, cell, label, value, FIGURE.sized(24), "amber" if label == "Best" else "text")
    plotted = [(value, row.assisted) for (value, _), row in zip(standings, rows, strict=True)]
    _draw_plot(canvas, plot, [run for run in plotted if math.isfinite(run[0])][-_MOST_PLOTTED:])


def _draw_plot(canvas: Canvas, rect: Rect, runs: list[tuple[float, bool]]) -> None:
    canvas.box(rect, "night", 10)
    inner, values = rect.inset(14, 12), [value for value, _ in runs]
    low, span = min(values, default=0), max(values, default=0) - min(values, default=0)
    points = [
        (
            inner.x + inner.w * (index / (len(runs) - 1) if len(runs) > 1 else 0.5),
            inner.bottom - inner.h * ((value - low) / span if span else 0.5),
        )
        for index, value in enumerate(values)
    ]
    for start, end in pairwise(points):
        canvas.line(start, end, 2, "line")
    for point, (_, assisted) in zip(points, runs, strict=True):
        fill = "night" if assisted else "amber"
        canvas.box(Rect.around(*point, 9), fill, 4.5, "amber", border_width=2)
