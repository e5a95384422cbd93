"""The end screen's figures, and its best times."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from components.durations import exact_time_text
from components.mines import PRESETS, Review
from components.words import joined, tr, tr_count
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, LABEL
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.widgets.panels import figure

_PRESETS = {"beginner": tr("Beginner"), "intermediate": tr("Intermediate"), "expert": tr("Expert")}


def mode_text(options: Mapping[str, Any], is_loaded: bool) -> str:
    size = tr("{width} by {height}", width=options["width"], height=options["height"])
    if is_loaded:
        return joined([tr("Loaded"), size], ", ")
    mines = tr_count("{count} mine", "{count} mines", options["mines"])
    parts = [_PRESETS.get(options["preset"]) or joined([size, mines], ", ")]
    parts += [tr("guessing")] * (options["guessing"] != "never")
    if options.get("flags") == "off":
        parts.append(tr("no flags"))
    elif options.get("win") == "open":
        parts.append(tr("no flag win"))
    parts += [tr("any start")] * (options["start"] != "marked")
    return joined(parts, ", ")


def results(live: LiveGame, review: Review) -> list[tuple[str, str]]:
    figures, done, least = live.run.figures(live.scene), review.clicks_done, review.least_clicks
    return [
        (tr("Time"), exact_time_text(live.run.stamp)),
        ("3BV", f"{least:,}" if done == least else tr("{count} of {most}", count=done, most=least)),
        (tr("3BV/s"), f"{figures['3bv_per_second']:.2f}" if live.run.stamp else "\u2013"),
        (tr("Clicks"), f"{figures['clicks']:,}"),
        (tr("Efficiency"), f"{figures['efficiency']}%"),
    ]


def best_time(live: LiveGame, sizes: tuple[int, int, int]) -> int | None:
    """The player's fastest unaided win with this width, height and mines, in ms."""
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
    if run.status != "won" or run.assisted or run.start.board is not None or live.is_watched:
        return False
    best = best_time(live, _sizes(structs.asdict(run.options)))
    return best is None or run.stamp < best


def draw_best_times(canvas: Canvas, rect: Rect, live: LiveGame) -> None:
    played = _sizes(structs.asdict(live.run.options))
    boards = {
        PRESETS["beginner"]: tr("Best beginner"),
        PRESETS["intermediate"]: tr("Best intermediate"),
        PRESETS["expert"]: tr("Best expert"),
    }
    boards.setdefault(played, tr("Best on this size"))
    if canvas.narrow:
        boards = {played: boards[played]}
    room = rect.inset(20, 0)
    needed = [canvas.measure(label, LABEL) for label in boards.values()]
    x, spare = room.x, (room.w - sum(needed)) / (1 if canvas.narrow else 4)
    for width, (sizes, label) in zip(needed, boards.items(), strict=True):
        column = room._replace(x=x, w=width + spare - 8)
        x += width + spare
        best = live.run.stamp if sizes == played and is_record(live) else best_time(live, sizes)
        value, colour = tr("None yet") if best is None else exact_time_text(best), "text"
        if best is None or sizes == played:
            colour = "muted" if best is None else "sprout"
        figure(canvas, column, label, value, FIGURE.sized(20), colour)


def _sizes(options: Mapping[str, Any]) -> tuple[int, int, int]:
    return options["width"], options["height"], options["mines"]
