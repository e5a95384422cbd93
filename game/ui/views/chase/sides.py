"""Where the maze lies, and what goes beside it: the score, the lives, and who the ghosts are."""

from typing import NamedTuple

from components.chase import HEIGHT, WIDTH, ChaseDetail
from components.durations import clock_text
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, LABEL, SCORE, SMALL, STRONG
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.board_frame import (
    ACTION_ROW,
    FIGURE_STRIP,
    draw_action_row,
    draw_figures,
    is_board_alone,
    undo_and_hint,
)
from game.ui.playing.live_game import LiveGame
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import TOP_BAR, figure, meter, panel
from systems.chase.characters import NAMES
from systems.chase.endings import RUSH_MS

_SIDE, _STRIP, _GAP = 196, 40, 20
_HABITS = {
    "follower": tr("Follows you"),
    "ambusher": tr("Cuts ahead"),
    "flanker": tr("Flanks you"),
    "shy": tr("Is shy up close"),
}
_SCORE_HEIGHT, _STATE_HEIGHT, _LEGEND_HEIGHT = 158, 226, 258


class Layout(NamedTuple):
    """Where the maze and its side panels go. With little room, `left` is a strip over the maze."""

    grid: Grid
    left: Rect
    right: Rect | None
    beneath: Rect | None = None  # in the narrow layout, for the buttons and a thumb


def lay_out(canvas: Canvas, area: Rect) -> Layout:
    if canvas.narrow:
        return _lay_out_upright(canvas, area)
    room = area.below(TOP_BAR).inset(14, 10)
    has_sides = room.w > 1150
    strip = 0 if has_sides else _STRIP
    across = room.w - 2 * (_SIDE + _GAP) * has_sides
    cell = canvas.snap(min(across / WIDTH, (room.h - strip) / HEIGHT))
    board = Rect.around(room.cx, room.cy + strip / 2, WIDTH * cell, HEIGHT * cell)
    grid = Grid(canvas.snap(board.x), canvas.snap(board.y), cell, cell)
    if not has_sides:
        return Layout(grid, Rect.around(room.cx, board.y - 26, max(board.w, 440), 32), None)
    left = Rect(board.x - _GAP - _SIDE, board.y - 4, _SIDE, board.h)
    return Layout(grid, left, left._replace(x=board.right + _GAP))


def _lay_out_upright(canvas: Canvas, area: Rect) -> Layout:
    room, is_alone = area.below(TOP_BAR).inset(8, 6), is_board_alone(canvas, area)
    rest = room.below(FIGURE_STRIP + 12)
    cell = canvas.snap(min((area.w - 10) / WIDTH, (rest.h - ACTION_ROW * (not is_alone)) / HEIGHT))
    grid = Grid(canvas.snap(area.cx - WIDTH * cell / 2), canvas.snap(rest.y), cell, cell)
    beneath = None if is_alone else rest.below(HEIGHT * cell + 18)
    return Layout(grid, room.top(FIGURE_STRIP), None, beneath)


def draw_still_parts(canvas: Canvas, layout: Layout) -> None:
    if not layout.right:
        return canvas.box(layout.left, "panel", 12, "edge")
    panel(canvas, layout.left.top(_SCORE_HEIGHT))
    panel(canvas, layout.left.below(_SCORE_HEIGHT + 16).top(_STATE_HEIGHT))
    legend = layout.right.top(_LEGEND_HEIGHT)
    panel(canvas, legend)
    canvas.text(tr("The ghosts"), legend.x + 18, legend.y + 24, LABEL, "muted")
    for index, (character, name) in enumerate(NAMES.items()):
        y = legend.y + 68 + 52 * index
        canvas.sprite(f"chase-{character}", Rect.around(legend.x + 38, y, 38))
        canvas.text(name, legend.x + 68, y - 9, STRONG)
        canvas.text(_HABITS[character], legend.x + 68, y + 11, SMALL, "muted", width=legend.w - 74)


def draw_sides(ui: Controls, layout: Layout, live: LiveGame, is_rush: bool) -> None:
    if ui.canvas.narrow:
        return _draw_upright(ui, layout, live, is_rush)
    if not layout.right:
        return _draw_strip(ui, layout.left, live, is_rush)
    canvas, scene = ui.canvas, live.scene
    inner = layout.left.inset(18)
    figure(canvas, inner, tr("Score"), f"{scene.score:,}", SCORE.sized(42), "amber")
    figure(
        canvas, inner.below(76), tr("Best"), f"{live.best_with(scene.score):,}", FIGURE.sized(22)
    )
    inner = inner.below(_SCORE_HEIGHT + 16)
    canvas.text(tr("Time left") if is_rush else tr("Lives"), inner.x, inner.y + 6, LABEL, "muted")
    _draw_lives_or_time(canvas, Rect(inner.x, inner.y + 20, inner.w, 36), live, is_rush)
    sparks = scene.detail.sparks
    _draw_meter(
        canvas, inner.below(80), tr("Sparks left"), str(sparks.left), sparks.left / sparks.total
    )
    _draw_meter(canvas, inner.below(142), tr("Ghosts"), *_mood(scene.detail), "#86A0FF", "#C8D8FF")
    ui.buttons(layout.right.below(_LEGEND_HEIGHT + 18), _buttons(ui, live), 44)


def _draw_upright(ui: Controls, layout: Layout, live: LiveGame, is_rush: bool) -> None:
    canvas, scene, facts = ui.canvas, live.scene, live.scene.facts
    time_left = tr("Time left"), clock_text(max(0, RUSH_MS - facts["ms"]) + 999)
    stock = time_left if is_rush else (tr("Lives"), str(facts["lives"]))
    sparks = tr("Sparks left"), str(scene.detail.sparks.left)
    draw_figures(canvas, layout.left, ((tr("Score"), f"{scene.score:,}"), stock, sparks))
    if not layout.beneath:
        return
    pad = draw_action_row(ui, layout.beneath, undo_and_hint(ui, live))
    if pad.h >= 90:
        canvas.box(pad, "panel", 16, "edge", alpha=0.7)
        _draw_meter(
            canvas, pad.inset(16, 14), tr("Ghosts"), *_mood(scene.detail), "#86A0FF", "#C8D8FF"
        )
        canvas.text(tr("Swipe anywhere to steer."), pad.cx, pad.cy + 24, SMALL, "muted", "centre")


def _buttons(ui: Controls, live: LiveGame) -> list[Button]:
    pause = Button(tr("Pause"), lambda: ui.send("back"), "icon-pause", "back")
    return [pause, *undo_and_hint(ui, live)]


def _mood(detail: ChaseDetail) -> tuple[str, float]:
    if detail.fright:
        return tr("Fleeing"), detail.fright.ticks / detail.fright.length
    return tr("Roaming") if detail.is_scattering else tr("Hunting"), 0


def _draw_meter(
    canvas: Canvas, rect: Rect, label: str, value: str, share: float, *colours: str
) -> None:
    taken = canvas.text(label, rect.x, rect.y + 6, LABEL, "muted", width=rect.w - 32)
    canvas.text(value, rect.right, rect.y + 6, STRONG, align="right", width=rect.w - taken - 4)
    meter(canvas, Rect(rect.x, rect.y + 24, rect.w, 14), share, *colours)


def _draw_lives_or_time(canvas: Canvas, rect: Rect, live: LiveGame, is_rush: bool) -> None:
    facts = live.scene.facts
    if is_rush:
        left = RUSH_MS - facts["ms"]
        colour = "rose" if left <= 10_000 else "text"
        canvas.text(clock_text(left + 999), rect.x, rect.cy, FIGURE.sized(rect.h - 4), colour)
        return
    for life in range(max(3, facts["lives"])):
        box = Rect(rect.x + life * (rect.h + 3), rect.y, rect.h, rect.h)
        canvas.sprite("chase-hero-down-0", box, alpha=1 if life < facts["lives"] else 0.18)


def _draw_strip(ui: Controls, strip: Rect, live: LiveGame, is_rush: bool) -> None:
    canvas, scene, row = ui.canvas, live.scene, strip.inset(12, 4)
    canvas.text(f"{scene.score:,}", row.x, row.cy, FIGURE.sized(22), "amber")
    _draw_lives_or_time(canvas, row.moved(104, 0), live, is_rush)
    mood, share = _mood(scene.detail)
    if share:
        meter(canvas, Rect(row.x + 222, row.cy - 6, 90, 12), share, "#86A0FF", "#C8D8FF")
    else:
        canvas.text(mood, row.x + 222, row.cy, SMALL, "muted")
    for index, button in enumerate(reversed(_buttons(ui, live))):
        cell = Rect(strip.right - 38 * (index + 1), strip.y + 2, 34, 25)
        ui.icon_button(cell, button)
