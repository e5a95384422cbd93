"""The end screen's figures, its best times, and the safe move that a loser missed."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from components.durations import exact_time_text
from components.mines import PRESETS, Minefield, Review
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, FIGURE, SMALL, STRONG
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.live_game import LiveGame
from game.ui.views.mines.markings import draw_advice
from game.ui.views.mines.tiles import BED, draw_tile
from game.ui.widgets.panels import figure


def mode_text(options: Mapping[str, Any], is_loaded: bool) -> str:
    if is_loaded:
        return "Loaded, {width} by {height}".format(**options)
    name = options["preset"].capitalize()
    if options["preset"] == "custom":
        name = "{width} by {height}, {mines:,} mine".format(**options) + "s" * (
            options["mines"] != 1
        )
    extras = [", guessing"] * (options["guessing"] != "never")
    return "".join([name, *extras, ", any start" * (options["start"] != "marked")])


def results(live: LiveGame, review: Review) -> list[tuple[str, str]]:
    ms, done, least = live.run.stamp, review.clicks_done, review.least_clicks
    return [
        ("Time", exact_time_text(ms)),
        ("3BV", f"{least:,}" if done == least else f"{done:,} of {least:,}"),
        ("3BV/s", f"{done * 1000 / ms:.2f}" if ms else "\u2013"),
        ("Efficiency", f"{done / live.run.moves:.0%}"),
    ]


def best_time(live: LiveGame, sizes: tuple[int, int, int]) -> int | None:
    """Of the earlier wins on generated boards of this width, height and mines, with no help."""
    return min(
        (
            row.ms
            for row in live.past_runs
            if row.status == "won" and row.code and not row.assisted
            if _sizes(row.options) == sizes
        ),
        default=None,
    )


def is_record(live: LiveGame) -> bool:
    run = live.run
    if run.status != "won" or run.assisted or not live.code or live.is_watched:
        return False
    best = best_time(live, _sizes(structs.asdict(run.options)))
    return best is None or run.stamp < best


def draw_best_times(canvas: Canvas, rect: Rect, live: LiveGame) -> None:
    played = _sizes(structs.asdict(live.run.options))
    boards = {sizes: f"Best {name}" for name, sizes in PRESETS.items() if name != "custom"}
    boards.setdefault(played, "Best on this size")
    for column, (sizes, label) in zip(
        rect.inset(20, 0).columns(4, 12), boards.items(), strict=False
    ):
        best = live.run.stamp if sizes == played and is_record(live) else best_time(live, sizes)
        value, colour = "None yet" if best is None else exact_time_text(best), "text"
        if best is None or sizes == played:
            colour = "muted" if best is None else "sprout"
        figure(canvas, column, label, value, FIGURE.sized(20), colour)


def draw_verdict(canvas: Canvas, rect: Rect, field: Minefield, review: Review) -> None:
    """Beside the words, the board as it stood around the missed cell, or else the fatal one."""
    sight, missed = field.sight, review.missed
    down = 5 if rect.h >= 108 else 3
    side = canvas.snap(min(28, (rect.h - 8) / down))
    if side >= 19:
        row, column = divmod(missed.cell if missed else review.fatal[0], sight.width)
        columns, rows = _span(column, 9, sight.width), _span(row, down, sight.height)
        box = Rect(rect.x, rect.y, len(columns) * side + 8, len(rows) * side + 8)
        grid = Grid(box.x + 4 - columns[0] * side, box.y + 4 - rows[0] * side, side, side)
        canvas.box(box, BED, 8)
        with canvas.clipped(box.inset(3)):
            for cell in (y * sight.width + x for y in rows for x in columns):
                y, x = divmod(cell, sight.width)
                tile = "M" if missed and cell in missed.mines else sight.marks[cell]
                draw_tile(canvas, grid.rect(x, y), "X" if cell in review.fatal else tile)
            if missed:
                draw_advice(canvas, lambda c: grid.rect(c % sight.width, c // sight.width), missed)
        rect = Rect(box.right + 20, rect.y, rect.w - box.w - 20, rect.h)
    is_roomy = rect.h >= 120
    style = STRONG if is_roomy else STRONG.sized(14)
    rect = rect.below(canvas.paragraph(review.verdict, rect, style) + 6 * is_roomy)
    if missed and rect.h >= 30:
        canvas.paragraph(missed.caption, rect, BODY if is_roomy else SMALL, "muted")


def _span(middle: int, count: int, length: int) -> range:
    first = max(0, min(length - count, middle - count // 2))
    return range(first, min(length, first + count))


def _sizes(options: Mapping[str, Any]) -> tuple[int, int, int]:
    return options["width"], options["height"], options["mines"]
