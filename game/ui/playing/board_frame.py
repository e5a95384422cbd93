"""The frame of a board game: score on the left, board in the centre, actions on the right.

In the narrow layout the figures are a strip over the board, and the actions a row beneath it.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, HEADING, LABEL, SCORE, SMALL, STRONG, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.widgets.controls import THUMB, Button, Controls
from game.ui.widgets.panels import TOP_BAR, figure, meter, panel, side_margin, sky, top_bar
from game.ui.widgets.topics import Topic

RIM = 16
_THIN_RIM = 10
FIGURE_STRIP = 48
ACTION_ROW = THUMB + 12  # with the gap over it
LEAST_WITH_SIDES = 520  # the height of a narrow area that has room for more than the board


class Frame(NamedTuple):
    """The areas of a board game's screen.

    In a compact window, `left` and `right` are one column. In a narrow one, `left` is a strip over
    the board and `right` is the room under it.
    """

    board: Rect  # inside the wooden rim
    left: Rect
    right: Rect
    has_sides: bool = True  # without them, `left` and `right` lie outside the window


def draw_frame(
    ui: Controls,
    area: Rect,
    live: LiveGame,
    subtitle: str,
    under: tuple[Hashable, Callable[[Rect], object]] | None = None,
    *,
    beneath: float = 0,
    tallest: float = 1,
) -> Frame:
    """Draw the scenery, the rim and the title bar, and return the areas to fill.

    `under` is a key, and what to draw on the board's bed until that key changes. In the narrow
    layout, `beneath` is the room to keep between the board and the actions, and the board may be
    `tallest` times as high as it is wide.
    """
    canvas = ui.canvas
    if is_board_alone(canvas, area):
        frame = _board_alone(area, canvas)
    elif canvas.narrow:
        frame = _lay_out_upright(area, beneath, tallest)
    else:
        frame = _lay_out(area, canvas.compact)

    def still_parts() -> None:
        _scenery(canvas, area, frame)
        draw_rim(canvas, frame.board)
        if under:
            under[1](frame.board)

    canvas.backdrop((live.run.game.name, area, frame, under and under[0]), still_parts)
    draw_title_bar(ui, live, subtitle)
    return frame


def is_board_alone(canvas: Canvas, area: Rect) -> bool:
    """Whether another screen's panel, such as a review's, leaves room for only the board."""
    return area.w < canvas.area.w or (canvas.narrow and area.h < LEAST_WITH_SIDES)


def rim_of(canvas: Canvas) -> float:
    return _THIN_RIM if canvas.narrow else RIM


def draw_title_bar(ui: Controls, live: LiveGame, subtitle: str) -> Rect:
    """Draw the back button, title, subtitle and code. Returns the room that is left."""
    canvas, margin = ui.canvas, side_margin(ui.canvas)
    bar = top_bar(canvas)
    ui.bar_button("icon-back", lambda: ui.send("leave"))
    if canvas.narrow:
        room, y = bar.inset(60, 0), bar.cy - 10 * bool(subtitle)
        canvas.text(live.run.game.title, room.cx, y, HEADING, align="centre", width=room.w)
        canvas.text(subtitle, room.cx, y + 24, SMALL.sized(13), "muted", "centre", width=room.w)
        return room._replace(w=0)
    canvas.sprite(live.view.icon, Rect(margin + 52, 15, 34, 34))
    x = margin + 96 + canvas.text(live.run.game.title, margin + 96, bar.cy, TITLE) + 16
    end = ui.code_chip(bar.right - margin, bar.cy, live.code) - 16
    x += canvas.text(subtitle, x, bar.cy + 4, SMALL, "muted", width=end - x) + 16
    return Rect(x, 0, end - x, bar.h)


def draw_rim(canvas: Canvas, board: Rect) -> None:
    outer = board.inset(-rim_of(canvas))
    if canvas.narrow:
        canvas.box(outer, "#7A482F", 14, "ink", border_width=2, lip=3)
        canvas.box(outer.inset(2.5), None, 12, "#B47C4E")
        canvas.box(outer.inset(7), "#181026", 8, "ink", border_width=2)
        return
    canvas.box(outer, "#7A482F", 22, "ink", border_width=2, lip=5)
    canvas.box(outer.inset(2.5), None, 19, "#B47C4E")
    canvas.box(outer.inset(11), "#181026", 12, "ink", border_width=2)
    for x in (outer.x + 10, outer.right - 10):
        for y in (outer.y + 10, outer.bottom - 10):
            canvas.box(Rect.around(x, y, 12), "#E09A30", 6, "ink", shine="#FFE08A")


def draw_figures(canvas: Canvas, strip: Rect, figures: Sequence[tuple[str, str]]) -> None:
    """Draw labelled figures side by side in the narrow layout's strip, the first in amber."""
    canvas.box(strip, "panel", 12, "edge")
    for index, cell in enumerate(strip.inset(8, 0).columns(len(figures), 4)):
        label, value = figures[index]
        canvas.text(label, cell.cx, cell.cy - 12, SMALL.sized(12), "muted", "centre", width=cell.w)
        style = canvas.fitted(value, FIGURE.sized(22), cell.w, least=12)
        canvas.text(value, cell.cx, cell.cy + 9, style, "text" if index else "amber", "centre")


def draw_score(
    canvas: Canvas, rect: Rect, live: LiveGame, figures: Sequence[tuple[str, str]]
) -> Rect:
    """Draw the score, a meter towards the best, and some figures. Returns the room below."""
    score, best = live.animator.scene.score, live.best_score
    if canvas.narrow:
        draw_figures(canvas, rect, ((tr("Score"), f"{score:,}"), *figures))
        return rect.below(rect.h)
    box = rect.top(148 if canvas.compact else 256)
    inner = box.inset(16, 14) if canvas.compact else box.inset(24, 22)
    panel(canvas, box)
    figure(
        canvas,
        inner,
        tr("Score"),
        f"{score:,}",
        SCORE.sized(36) if canvas.compact else SCORE,
        "amber",
    )
    if not canvas.compact:
        meter(canvas, Rect(inner.x, inner.y + 80, inner.w, 14), score / best if best else 0)
        note = (
            tr("{best} to reach your best", best=best - score)
            if score < best
            else tr("Your best so far")
        )
        note = note if live.best_with(score) else tr("Set your first best")
        canvas.text(note, inner.x, inner.y + 115, SMALL, "muted", width=inner.w)
        canvas.fill(Rect(inner.x, inner.y + 140, inner.w, 1), "edge")
    style = FIGURE.sized(22) if canvas.compact else FIGURE
    for column, (label, value) in zip(
        inner.foot(style.size + 24).columns(len(figures), 8), figures, strict=True
    ):
        figure(canvas, column, label, value, style)
    return rect.below(box.h + 18)


def undo_and_hint(ui: Controls, live: LiveGame) -> tuple[Button, Button]:
    undo = (lambda: ui.send("undo")) if live.run.moves and live.run.allows_help else None
    can_hint = live.run.status == "playing" and live.run.allows_help
    hint = (lambda: ui.send("hint")) if can_hint else None
    return (
        Button(live.undo_label, undo, "icon-undo", "undo"),
        Button(tr("Hint"), hint, "icon-hint", "hint"),
    )


def draw_actions(ui: Controls, rect: Rect, live: LiveGame, *more: Button) -> Rect:
    """Draw Undo, Hint and a game's own buttons. Returns the room that is left."""
    buttons = [*undo_and_hint(ui, live), *more]
    if rect.x > ui.canvas.area.right:
        return rect
    if ui.canvas.narrow:
        return draw_action_row(ui, rect, buttons)
    if ui.canvas.compact:
        row = rect.top(40).columns(len(buttons), 8)
        for cell, button in zip(row, buttons, strict=True):
            ui.icon_button(cell, button)
        return rect.below(56)
    return rect.below(ui.buttons(rect, buttons) + 6)


def draw_action_row(ui: Controls, rect: Rect, buttons: Sequence[Button]) -> Rect:
    """Draw buttons along the foot of `rect`, in a thumb's reach. Returns the room above."""
    ui.button_row(rect.foot(THUMB + 4).top(THUMB), buttons, 6)
    return rect.top(rect.h - ACTION_ROW)


def draw_switch(ui: Controls, rect: Rect, button: Button, is_on: bool, id: str = "") -> None:
    """Draw a button that stays chosen, which a ring and a tab at its top then show."""
    ui.button(rect, button, id)
    if is_on:
        ui.canvas.box(rect, None, 12, "amber", border_width=3)
        ui.canvas.box(Rect.around(rect.cx, rect.y, 20, 7), "gold", 3.5, "ink")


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


def _lay_out_upright(area: Rect, beneath: float, tallest: float) -> Frame:
    room = area.below(TOP_BAR).inset(8, 6)
    strip, rest = room.top(FIGURE_STRIP), room.below(FIGURE_STRIP + 6)
    free = rest.h - beneath - ACTION_ROW - 2
    width = min(area.w - 4, free)
    height = min(width * tallest, free)
    board = Rect(area.cx - width / 2, rest.y + (free - height) // 4, width, height)
    return Frame(board.inset(_THIN_RIM), strip, rest.below(board.bottom + 8 - rest.y))


def _board_alone(area: Rect, canvas: Canvas) -> Frame:
    """The layout beside another screen's panel, as in a review: only the board shows."""
    room = area.below(TOP_BAR).inset(4 if canvas.narrow else 12)
    board = Rect.around(room.cx, room.cy, min(room.w, room.h)).inset(rim_of(canvas))
    outside = Rect(canvas.area.right + 200, 96, 272, 560)
    return Frame(board, outside, outside, has_sides=False)


def _scenery(canvas: Canvas, area: Rect, frame: Frame) -> None:
    sky(canvas)
    canvas.sprite("glow", frame.board.inset(-200), "#C060C0", alpha=0.25, soft=True)
    if not canvas.compact:
        canvas.sprite("cottage", Rect.around(frame.left.cx - 10, area.bottom - 100, 116))
