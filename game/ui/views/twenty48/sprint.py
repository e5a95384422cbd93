"""A sprint's panels: its clock, and its split times beside those of the player's best."""

from typing import NamedTuple

from components.durations import clock_text, exact_time_text
from components.twenty48 import FIRST_SPLIT
from components.words import tr
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, LABEL, SCORE, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.playing.board_frame import draw_figures
from game.ui.playing.live_game import LiveGame
from game.ui.widgets.panels import figure, panel

STRIP_HEIGHT = 84
_MOST_IN_STRIP = 6


class Split(NamedTuple):
    tile: int
    ms: int | None  # None until the tile is made
    best_ms: int | None

    @property
    def time(self) -> tuple[str, str]:
        """The text and colour of the split's time, or until it is made, of the time to beat."""
        if self.ms is not None:
            return exact_time_text(self.ms), "text"
        return "\u2013" if self.best_ms is None else exact_time_text(self.best_ms), "muted"

    @property
    def lead(self) -> tuple[str, str]:
        """The text and colour of the seconds behind the best run, or ahead of it."""
        if self.best_ms is None:
            return "", "muted"
        if self.ms is None:
            return tr("to beat"), "muted"
        behind = self.ms - self.best_ms
        return f"{behind / 1000:+,.1f}".replace("-", "\u2212"), "rose" if behind > 0 else "sprout"


def best_run(live: LiveGame) -> Row | None:
    """The fastest unaided win with these options."""
    wins = (row for row in live.comparable_runs if row.status == "won")
    return min(wins, key=lambda row: row.ms, default=None)


def splits_of(live: LiveGame, goal: int, best: Row | None, most: int) -> list[Split]:
    """Up to `most` splits to show: the latest that were made, and those that come next."""
    mine, theirs = live.scene.facts["splits"], best.facts["splits"] if best else {}
    reached = live.scene.facts["best_tile"]
    tiles = [1 << rank for rank in range(FIRST_SPLIT.bit_length() - 1, goal.bit_length())]
    tiles = [tile for tile in tiles if tile > reached or str(tile) in mine]
    shown = tiles[: max(most, len(mine) + 1)][-most:]
    return [Split(tile, mine.get(str(tile)), theirs.get(str(tile))) for tile in shown]


def draw_clock(canvas: Canvas, rect: Rect, live: LiveGame, best: Row | None) -> Rect:
    """Draw a sprint's clock where the score would be. Returns the room below."""
    is_playing = live.run.status == "playing"
    ms = live.elapsed_ms if is_playing else live.run.stamp
    if is_playing and live.run.moves and not (live.paused or live.is_watched):
        live.app.wake(1.002 - ms % 1000 / 1000)
    time = clock_text(ms) if is_playing else exact_time_text(ms)
    score, record = f"{live.animator.scene.score:,}", exact_time_text(best.ms) if best else "\u2013"
    if canvas.narrow:
        draw_figures(canvas, rect, ((tr("Time"), time), (tr("Score"), score), (tr("Best"), record)))
        return rect.below(rect.h)
    box = rect.top(148 if canvas.compact else 184)
    inner = box.inset(16, 14) if canvas.compact else box.inset(24, 22)
    panel(canvas, box)
    figure(canvas, inner, tr("Time"), time, SCORE.sized(36) if canvas.compact else SCORE, "amber")
    left, right = inner.foot(46).columns(2, 8)
    figure(canvas, left, tr("Score"), score, FIGURE.sized(22))
    figure(canvas, right, tr("Best"), record, FIGURE.sized(22))
    return rect.below(box.h + 18)


def draw_splits(canvas: Canvas, rect: Rect, live: LiveGame, goal: int, best: Row | None) -> Rect:
    """Draw a row for each split, as many as fit. Returns the room below."""
    head, pitch, margin = (8, 24, 16) if canvas.compact else (42, 30, 24)
    splits = splits_of(live, goal, best, max(1, int((rect.h - head - 8) // pitch)))
    box = rect.top(head + pitch * len(splits) + 8)
    panel(canvas, box)
    inner = box.inset(margin, 0)
    if not canvas.compact:
        taken = canvas.text(tr("Splits"), inner.x, box.y + 24, LABEL, "muted") + 8
        against = tr("against your best") if best else tr("no best yet")
        canvas.text(
            against, inner.right, box.y + 24, SMALL, "muted", "right", width=inner.w - taken
        )
    for index, split in enumerate(splits):
        y, (time, shade), (lead, colour) = (
            box.y + head + pitch * (index + 0.5),
            split.time,
            split.lead,
        )
        canvas.text(str(split.tile), inner.x, y, STRONG, "amber" if split.tile == goal else shade)
        canvas.text(time, inner.right - 76 * bool(best), y, STRONG, shade, "right")
        canvas.text(lead, inner.right, y, SMALL if split.ms is None else STRONG, colour, "right")
    return rect.below(box.h + 12)


def draw_strip(canvas: Canvas, rect: Rect, live: LiveGame, goal: int, best: Row | None) -> None:
    """Draw the splits side by side, for the end screen."""
    splits = splits_of(live, goal, best, min(_MOST_IN_STRIP, int(rect.w // 72)))
    canvas.box(rect, "night", 12)
    for cell, split in zip(rect.inset(12, 0).columns(len(splits), 8), splits, strict=True):
        (time, shade), (lead, colour) = split.time, split.lead
        middle = cell.cy + (0 if best else 11)
        canvas.text(str(split.tile), cell.cx, middle - 22, LABEL, "muted", "centre")
        canvas.text(time, cell.cx, middle, STRONG, shade, "centre")
        canvas.text(lead, cell.cx, middle + 22, SMALL, colour, "centre")
