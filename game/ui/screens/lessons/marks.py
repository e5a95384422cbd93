"""What a lesson draws over the game: its sentence, and marks where to look and to move."""

import math

from components.grid import DIRECTIONS
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import LABEL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.input.directions import ANGLES
from game.ui.playing.view import view_of
from game.ui.screens.lessons.game import LessonGame
from game.ui.widgets.badges import draw_badge
from game.ui.widgets.controls import Controls
from game.ui.widgets.panels import TOP_BAR

_PULSE_SECONDS, _PULSES = 0.6, 4
_SMALLEST_RING, _ROOMY = 26, 60


def draw_sentence(ui: Controls, live: LessonGame, room: Rect) -> None:
    """Draw the lesson's bar in place of the title bar, with the sentence in `room`."""
    canvas, step, bar = ui.canvas, live.step, ui.canvas.area.top(TOP_BAR)
    canvas.fill(bar, "#3A1438")
    canvas.fill(bar.foot(4), "ink")
    share = (live.number + 1) / len(live.lesson.steps)
    canvas.fill(bar.foot(4)._replace(w=bar.w * share), "gold")
    words = step.words(ui.keymap.caption, by_touch=canvas.narrow)
    if not canvas.compact:
        title = tr("Lesson: {game}", game=live.run.game.title)
        canvas.text(title, room.x, room.y + 10, LABEL, "gold")
        room = room.below(18)
    for size in (20, 17, 15, 14, 13, 12):
        if (height := canvas.paragraph_height(words, STRONG.sized(size), room.w)) <= room.h:
            break
    ink = "gold" if live.has_strayed else "cream"
    canvas.paragraph(words, room.below((room.h - height) / 2), STRONG.sized(size), ink)


def draw_pointers(ui: Controls, live: LessonGame) -> None:
    """Ring the control and the cells that the step is about, numbered if there are both."""
    canvas, step, view = ui.canvas, live.step, view_of(live)
    if live.animator.busy or live.is_running:
        return
    for cell in filter(None, (view.cell_rect(*cell) for cell in step.see)):
        disc = Rect.around(cell.cx, cell.cy, max(_SMALLEST_RING, cell.w, cell.h))
        canvas.box(disc.inset(-1), None, disc.h / 2 + 1, "ink", border_width=5)
        canvas.box(disc, None, disc.h / 2, "#86C5FF", border_width=3)
    zones = {zone.id: zone.rect for zone in ui.zones}
    control = [zones[id] for id in step.press if id in zones][-1:]
    cells = list(filter(None, (view.cell_rect(*cell) for cell in step.at)))
    pulse = _pulse(live)
    for rect in (*control, *cells):
        _draw_ring(canvas, rect, pulse)
    if control and cells:
        for number, rect in enumerate((control[0], cells[0]), start=1):
            draw_badge(canvas, Rect.around(rect.x + 2, rect.y + 2, 20), number, "gold")
    if cells and step.arrow:
        towards, first = DIRECTIONS[step.arrow], cells[0]
        reach = max(first.w / 2, 28) + 8 * pulse
        _draw_arrow(
            canvas, first.cx + towards.dx * reach, first.cy + towards.dy * reach, step.arrow
        )
    elif first_marked := [*control, *cells][:1]:
        x, y, width, height = first_marked[0]
        y += 10 if height >= _ROOMY else -14  # a large cell holds it, and hides no neighbour
        _draw_arrow(canvas, x + width / 2, y - 8 * pulse, "down")


def _draw_arrow(canvas: Canvas, x: float, y: float, direction: str) -> None:
    disc = Rect.around(x, y, 30)
    canvas.box(disc, "gold", 15, "ink", border_width=2.5)
    canvas.sprite("icon-arrow", disc.inset(5), "ink", angle=ANGLES[direction])


def _pulse(live: LessonGame) -> float:
    """How far the marks have swollen, from 0 to 1. They come to rest, so that the window can."""
    beats = (live.app.clock() - live.asked_at) / _PULSE_SECONDS
    if beats >= _PULSES or live.app.reduced_motion:
        return 0
    live.app.wake()
    return abs(math.sin(beats * math.pi))


def _draw_ring(canvas: Canvas, rect: Rect, pulse: float) -> None:
    width, height = max(_SMALLEST_RING, rect.w), max(_SMALLEST_RING, rect.h)
    ring = Rect.around(rect.cx, rect.cy, width, height).inset(-2 - round(5 * pulse))
    canvas.box(ring.inset(-2), None, 14, "ink", border_width=8)
    canvas.box(ring, None, 12, "gold", border_width=4)
