"""The bar above the board, and the strip of words and buttons below it."""

from collections.abc import Callable, Sequence
from functools import partial

from components.durations import clock_text
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, FIGURE, KEY, SMALL, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.playing.board_frame import draw_switch, rim_of
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import view_of
from game.ui.views.mines.mouse import Mouse
from game.ui.widgets.camera import Camera
from game.ui.widgets.controls import THUMB, Button, Controls, Zone
from game.ui.widgets.panels import side_margin, top_bar

STRIP, NARROW_STRIP = 60, 116


def draw_top_bar(
    ui: Controls, live: LiveGame, mode: str, face: str, reset: Callable[[], object]
) -> None:
    canvas, margin = ui.canvas, 16 if ui.canvas.compact else 32
    bar = top_bar(canvas)
    ui.bar_button("icon-back", partial(ui.send, "leave"))
    end = ui.code_chip(bar.right - margin, bar.cy, live.code, 330 if canvas.compact else 400)
    button = Rect.around(min(bar.cx, end - 172), bar.cy - 2, 52, 48)
    counter = Rect(button.x - 136, 11, 124, 42)
    gap = 12
    if canvas.narrow:
        button, gap = Rect.around(bar.cx, bar.cy - 1, THUMB), 5
        counter = Rect(button.x - 100, 11, 95, 42)
    x: float = margin + 52
    title = live.run.game.title
    if not canvas.compact:
        canvas.sprite(live.view.icon, Rect(x, 15, 34, 34))
        x += 44
    if x + canvas.measure(title, TITLE) < counter.x - 8:  # a long code may need the room
        x += canvas.text(title, x, bar.cy, TITLE) + 16
    if counter.x - x > 100:
        canvas.text(mode, x, bar.cy + 4, SMALL, "muted", width=counter.x - x - 12)

    left = 0 if live.scene.status == "won" else live.scene.facts["mines_left"]
    _draw_dial(canvas, counter, "mines-flag", str(left))
    is_running = live.run.status == "playing" and not live.is_watched
    ms = live.elapsed_ms if is_running else view_of(live).replay_ms or live.run.stamp
    _draw_dial(canvas, counter._replace(x=button.right + gap), "mines-clock", clock_text(ms))
    if is_running and live.run.moves and not live.paused:
        live.app.wake(1.002 - ms % 1000 / 1000)

    hovered = not live.is_watched and ui.zone(
        Zone(tr("Reset"), button, reset, False, name=tr("New game"))
    )
    down = hovered and ui.pressed == tr("Reset")
    button = button.moved(0, 3 * down)
    canvas.box(button, "lifted" if hovered else "raised", 12, "line", lip=1 if down else 4)
    canvas.sprite(f"mines-face-{face}", Rect.around(button.cx, button.cy + 1, 38))


def draw_strip(
    ui: Controls, rect: Rect, icon: str, words: str, is_news: bool, buttons: Sequence[Button]
) -> None:
    canvas, margin = ui.canvas, side_margin(ui.canvas)
    canvas.fill(rect, "panel")
    canvas.fill(rect.top(1), "line")
    right = rect.right - margin
    for button in reversed(buttons):
        is_bare = canvas.compact or not button.command
        width = 40 if is_bare else canvas.measure(button.label, BODY) + 104
        draw = ui.icon_button if is_bare else ui.button
        draw(Rect(right - width, rect.y + 8, width, 40), button)
        right -= width + 8
    _draw_caption(canvas, Rect(margin, rect.y, right - margin - 4, rect.h), icon, words, is_news)


def draw_narrow_strip(
    ui: Controls,
    rect: Rect,
    icon: str,
    words: str,
    is_news: bool,
    buttons: Sequence[Button],
    mouse: Mouse,
) -> None:
    """Draw the words over a row of the flag switch and the buttons."""
    ui.canvas.fill(rect, "panel")
    ui.canvas.fill(rect.top(1), "line")
    _draw_caption(ui.canvas, rect.top(STRIP).inset(8, 0), icon, words, is_news)
    if not buttons:
        return
    row = rect.below(STRIP).top(THUMB).inset(8, 0)
    for button in reversed([button for button in buttons if not button.command]):
        ui.icon_button(row._replace(x=row.right - THUMB, w=THUMB), button)
        row = row._replace(w=row.w - THUMB - 5)
    named = [button for button in buttons if button.command]
    first, *others = row.columns(1 + len(named), 5)
    label, sprite = (
        (tr("Flag"), "mines-flag") if mouse.is_flagging else (tr("Dig"), "mines-covered")
    )
    draw_switch(
        ui, first, Button(" ", mouse.switch, name=label), mouse.is_flagging, tr("Flag switch")
    )
    ui.canvas.sprite(sprite, Rect.around(first.cx, first.cy - 7, 22))
    ui.canvas.text(label, first.cx, first.cy + 12, KEY, align="centre")
    for cell, button in zip(others, named, strict=True):
        has_room = ui.canvas.measure(button.label, KEY) <= cell.w - 6
        (ui.button if has_room else ui.icon_button)(cell, button)


def _draw_caption(canvas: Canvas, rect: Rect, icon: str, words: str, is_news: bool) -> None:
    canvas.sprite(icon, Rect.around(rect.x + 17, rect.cy, 34))
    room = Rect(rect.x + 46, rect.y, rect.w - 46, rect.h)
    styles = BODY, SMALL, SMALL.sized(12)
    style = next(
        (s for s in styles if canvas.paragraph_height(words, s, room.w) <= rect.h - 2), styles[-1]
    )
    room = room.below((rect.h - canvas.paragraph_height(words, style, room.w)) / 2)
    canvas.paragraph(words, room, style, "text" if is_news else "muted")


def draw_scroll_marks(canvas: Canvas, camera: Camera) -> None:
    """Draw scroll bars on the rim, to show which part of the board is in view."""
    window, grid, out = camera.window, camera.grid, rim_of(canvas) - 9
    across, down = window.w / (grid.cell_w * camera.columns), window.h / (grid.cell_h * camera.rows)
    if across < 0.999:
        x = window.x + (window.x - grid.x) * across
        canvas.box(Rect(x, window.bottom + out, window.w * across, 7), "cream", 3.5, "ink")
    if down < 0.999:
        y = window.y + (window.y - grid.y) * down
        canvas.box(Rect(window.right + out, y, 7, window.h * down), "cream", 3.5, "ink")


def _draw_dial(canvas: Canvas, rect: Rect, icon: str, value: str) -> None:
    canvas.box(rect, "night", 12, "line")
    side, margin = (24, 6) if canvas.narrow else (30, 10)
    canvas.sprite(icon, Rect(rect.x + margin - 2, rect.cy - side / 2, side, side))
    style = canvas.fitted(value, FIGURE, rect.w - side - 2 * margin - 4)
    canvas.text(value, rect.right - margin - 2, rect.cy, style, "amber", "right")
