"""What a blitz adds to the screen: the time that is left, the multiplier, and the count-in."""

from components.gems import BLITZ_MS, HIGHEST_MULTIPLIER, Streak
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.playing.count_in import draw_count, draw_ribbon
from game.ui.playing.live_game import LiveGame
from game.ui.widgets.panels import meter, panel
from systems.gems.blitz import QUICK_MS

HURRY_MS = 10_000


def time_left(live: LiveGame) -> int:
    return int(BLITZ_MS - live.scene.facts["ms"])


def draw_fuse(canvas: Canvas, board: Rect, live: LiveGame) -> None:
    """Draw the time that is left as a bar along the foot of the board's rim."""
    left, bar = time_left(live), Rect(board.x + 8, board.bottom + 2, board.w - 16, 13)
    colours = ("#E23C48", "#FF8593") if left <= HURRY_MS else ("#FF9248", "gold")
    meter(canvas, bar, left / BLITZ_MS, *colours)
    if not live.clock or live.is_watched or live.run.status != "playing":
        return
    if live.clock.is_waiting:
        y = board.bottom + 50 if canvas.narrow else board.y - 12
        draw_ribbon(canvas, tr("Swap to start the clock"), board.cx, y, 16)
    draw_count(canvas, live.clock.count, board.cx, board.cy)


def draw_streak(canvas: Canvas, rect: Rect, live: LiveGame, streak: Streak) -> Rect:
    """Draw the multiplier, and how long there is to keep it. Returns the room below."""
    box = rect.top(66 if canvas.compact else 84)
    panel(canvas, box)
    inner, times = box.inset(16 if canvas.compact else 24, 0), streak.multiplier
    colour = "amber" if times > 1 else "muted"
    canvas.text(f"\u00d7{times}", inner.x, box.cy, FIGURE.sized(36), colour)
    words = tr("Top speed") if times == HIGHEST_MULTIPLIER else tr("Swap quickly for more")
    canvas.text(words, inner.x + 60, box.cy - 12, SMALL, "muted", width=inner.w - 60)
    cooled = (live.scene.facts["ms"] - streak.latest_ms) / QUICK_MS if streak.swaps else 1
    meter(canvas, Rect(inner.x + 60, box.cy + 4, inner.w - 60, 14), 1 - cooled)
    return rect.below(box.h + (12 if canvas.compact else 18))
