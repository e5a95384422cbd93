"""The frame of a board game: score on the left, board in the centre, actions on the right."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, LABEL, SCORE, SMALL, STRONG, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import TOP_BAR, figure, meter, panel, sky, top_bar
from game.ui.widgets.topics import Topic

RIM = 16


class Frame(NamedTuple):
    """The areas of a board game's screen.

    In a compact window, `left` and `right` are one column.
    """

    board: Rect  # inside the wooden rim
    left: Rect
    right: Rect


def draw_frame(
    ui: Controls,
    area: Rect,
    live: LiveGame,
    subtitle: str,
    under: tuple[Hashable, Callable[[Rect], object]] | None = None,
) -> Frame:
    """Draw the scenery, the rim and the title bar, and return the areas to fill.

    `under` is a key, and what to draw on the board's bed until that key changes.
    """
    canvas = ui.canvas
    is_shared = area.w < canvas.area.w
    frame = _board_alone(area, canvas.area) if is_shared else _lay_out(area, canvas.compact)

    def still_parts() -> None:
        _scenery(canvas, area, frame)
        draw_rim(canvas, frame.board)
        if under:
            under[1](frame.board)

    canvas.backdrop((live.run.game.name, area, under and under[0]), still_parts)
    draw_title_bar(ui, live, subtitle)
    return frame


def draw_title_bar(ui: Controls, live: LiveGame, subtitle: str) -> Rect:
    """Draw the back button, title, subtitle and code. Returns the room that is left."""
    canvas, margin = ui.canvas, 16 if ui.canvas.compact else 32
    bar = top_bar(canvas)
    ui.button(Rect(margin, 13, 36, 35), Button("", lambda: ui.send("leave"), "icon-back"))
    canvas.sprite(live.view.icon, Rect(margin + 52, 15, 34, 34))
    x = margin + 96 + canvas.text(live.run.game.title, margin + 96, bar.cy, TITLE) + 16
    end = ui.code_chip(bar.right - margin, bar.cy, live.code) - 16
    x += canvas.text(subtitle, x, bar.cy + 4, SMALL, "muted", width=end - x) + 16
    return Rect(x, 0, end - x, bar.h)


def draw_rim(canvas: Canvas, board: Rect) -> None:
    outer = board.inset(-RIM)
    canvas.box(outer, "#7A482F", 22, "ink", border_width=2, lip=5)
    canvas.box(outer.inset(2.5), None, 19, "#B47C4E")
    canvas.box(outer.inset(11), "#181026", 12, "ink", border_width=2)
    for x in (outer.x + 10, outer.right - 10):
        for y in (outer.y + 10, outer.bottom - 10):
            canvas.box(Rect.around(x, y, 12), "#E09A30", 6, "ink", shine="#FFE08A")


def draw_score(
    canvas: Canvas, rect: Rect, live: LiveGame, figures: Sequence[tuple[str, str]]
) -> Rect:
    """Draw the score, a meter towards the best, and some figures. Returns the room below."""
    score, best = live.animator.scene.score, live.best_score
    box = rect.top(148 if canvas.compact else 256)
    inner = box.inset(16, 14) if canvas.compact else box.inset(24, 22)
    panel(canvas, box)
    figure(
        canvas, inner, "Score", f"{score:,}", SCORE.sized(36) if canvas.compact else SCORE, "amber"
    )
    if not canvas.compact:
        meter(canvas, Rect(inner.x, inner.y + 80, inner.w, 14), score / best if best else 0)
        note = f"{best - score:,} to reach your best" if score < best else "Your best so far"
        canvas.text(note if best else "Set your first best", inner.x, inner.y + 115, SMALL, "muted")
        canvas.fill(Rect(inner.x, inner.y + 140, inner.w, 1), "edge")
    style = FIGURE.sized(22) if canvas.compact else FIGURE
    for column, (label, value) in zip(
        inner.foot(style.size + 24).columns(len(figures), 8), figures, strict=True
    ):
        figure(canvas, column, label, value, style)
    return rect.below(box.h + 18)


def undo_and_hint(ui: Controls, live: LiveGame) -> tuple[Button, Button]:
    undo = (lambda: ui.send("undo")) if live.run.moves else None
    hint = (lambda: ui.send("hint")) if live.run.status == "playing" else None
    return (
        Button(live.undo_label, undo, "icon-undo", "undo"),
        Button("Hint", hint, "icon-hint", "hint"),
    )


def draw_actions(ui: Controls, rect: Rect, live: LiveGame, *more: Button) -> Rect:
    """Draw Undo, Hint and a game's own buttons. Returns the room below."""
    buttons = [*undo_and_hint(ui, live), *more]
    if ui.canvas.compact:
        row = rect.top(40).columns(len(buttons), 8)
        for cell, button in zip(row, buttons, strict=True):
            ui.button(cell, button._replace(label=""), button.label)
        return rect.below(56)
    if live.code:
        buttons.append(
            Button("Share this board", lambda: ui.send("copy"), "icon-share", "copy", True)
        )
    return rect.below(ui.buttons(rect, buttons) + 6)


def draw_legend(canvas: Canvas, rect: Rect, heading: str, topics: Sequence[Topic]) -> None:
    """Draw a panel of help topics, as many as fit."""
    topics = topics[: max(0, int((rect.h - 52) // 53))]
    if not topics:
        return
    panel(canvas, rect.top(52 + 53 * len(topics)))
    canvas.text(heading, rect.x + 24, rect.y + 26, LABEL, "muted", width=rect.w - 36)
    for index, topic in enumerate(topics):
        y, room = rect.y + 66 + 53 * index, rect.w - 84
        canvas.sprite(topic.sprite, Rect.around(rect.x + 42, y, 42))
        canvas.text(topic.title, rect.x + 76, y - 9, STRONG, width=room)
        canvas.text(topic.text, rect.x + 76, y + 11, SMALL, "muted", width=room)


def _lay_out(area: Rect, compact: bool) -> Frame:
    room = area.below(TOP_BAR).inset(16, 18)
    if compact:
        side = min(room.h, room.w - 276)
        column = min(300, room.w - side - 20)
        x = room.cx - (side + 20 + column) / 2
        board = Rect(x, room.cy - side / 2, side, side)
        left = Rect(board.right + 20, board.y, column, 166)
        return Frame(board.inset(RIM), left, Rect(left.x, left.bottom, column, side - left.h))
    side = min(room.h, room.w - 2 * (272 + 24))
    board = Rect.around(room.cx, room.cy, side)
    gap = min(32, (room.w - side) / 2 - 272)
    left = Rect(board.x - gap - 272, board.y + 14, 272, side - 18)
    return Frame(board.inset(RIM), left, left._replace(x=board.right + gap))


def _board_alone(area: Rect, window: Rect) -> Frame:
    """The layout beside another screen's panel, as in a review: only the board shows."""
    room, outside = area.below(TOP_BAR).inset(12), Rect(window.right + 200, 96, 272, 560)
    return Frame(Rect.around(room.cx, room.cy, min(room.w, room.h)).inset(RIM), outside, outside)


def _scenery(canvas: Canvas, area: Rect, frame: Frame) -> None:
    sky(canvas)
    canvas.sprite("glow", frame.board.inset(-200), "#C060C0", alpha=0.25, soft=True)
    if not canvas.compact:
        canvas.sprite("cottage", Rect.around(frame.left.cx - 10, area.bottom - 100, 116))
