"""Heroes, foes and wards on the field, with their health, facing and state."""

from components.league_tactics import Unit
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.league.looks import signed
from game.ui.views.league.tactics.looks import (
    HARM,
    STEP,
    cell_rect,
    draw_pips,
    draw_tag,
    unit_sprite,
)
from levels.league.tactics.cells import STEPS
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.foes import snarer_of

_PIP_COLOURS = {"hero": "leaf", "foe": "gold", "ward": STEP}


def draw_at_rest(
    canvas: Canvas, grid: Grid, real: Board, shown: Board, ended: Board, selected: int | None
) -> None:
    """Draw the units with a preview of an order and of the round's end.

    `shown` is `real` after the order being pointed at, and `ended` is that after the round.
    """
    for was, unit in zip(real.units, shown.units, strict=True):
        if was.health and (was.cell != unit.cell or not unit.health):
            canvas.sprite(unit_sprite(was.kind), cell_rect(grid, was.cell), zoom=0.86, alpha=0.4)
        if was.health and not unit.health:
            canvas.sprite("league-skull", cell_rect(grid, unit.cell), zoom=0.6)
    standing = sorted((unit for unit in shown.units if unit.health), key=lambda unit: unit.cell)
    for unit in standing:
        rect, was = cell_rect(grid, unit.cell), real.units[unit.number]
        if unit.side == "hero":
            ring = "cream" if unit.number == selected else STEP
            canvas.sprite("league-ring", rect.moved(0, rect.h * 0.22), ring, zoom=(1.05, 0.55))
        _draw_body(canvas, rect, unit, is_spent=was.acted)
        if unit.side == "hero" and snarer_of(shown, unit.cell):
            canvas.sprite("tactics-web", rect, zoom=0.95)
    for unit in standing:
        rect, kept = cell_rect(grid, unit.cell), ended.units[unit.number].health
        _draw_state(canvas, rect, unit, kept)
        if unit.kind == "magician" and unit.health <= shown.shield:
            canvas.sprite("league-deflect", rect, zoom=1.1, alpha=0.5)
        if not kept:
            canvas.sprite("league-skull", rect.moved(0, -rect.h * 0.4), zoom=0.36)
        if gained := unit.health - real.units[unit.number].health:
            draw_tag(canvas, signed(gained), rect.cx, rect.cy, "leaf" if gained > 0 else "cream")


def draw_moving(
    canvas: Canvas, grid: Grid, before: Board, now: Board, t: float, lunging: int | None
) -> None:
    """Draw the units as they slide, fall and rise, at `t` from 0 to 1.

    Below 0, a blow is still in flight.
    """
    slid = easing.out_cubic(max(0, t))
    for unit in sorted(now.units, key=lambda unit: unit.cell):
        is_old = unit.number < len(before.units) and before.units[unit.number].health > 0
        was = before.units[unit.number] if is_old else unit
        if not (is_old or unit.health):
            continue
        start, end = cell_rect(grid, was.cell), cell_rect(grid, unit.cell)
        rect = start.moved((end.x - start.x) * slid, (end.y - start.y) * slid)
        if unit.number == lunging and unit.side == "foe" and t < 0:
            dx, dy = STEPS[unit.facing]
            rect = rect.moved(dx * rect.w * 0.3 * (1 + t), dy * rect.h * 0.3 * (1 + t))
        alpha = 1 - slid if not unit.health else 1 if is_old else slid
        _draw_body(canvas, rect, shown := was if t < 0 else unit, alpha=alpha)
        if alpha == 1 and shown.health:
            _draw_state(canvas, rect, shown, shown.health)


def _draw_body(
    canvas: Canvas, rect: Rect, unit: Unit, is_spent: bool = False, alpha: float = 1
) -> None:
    tint, body = "#A8A0B8" if is_spent else "white", rect.moved(0, -rect.h * 0.06)
    zoom = 1 if unit.kind == "magician" else 0.86
    canvas.sprite(unit_sprite(unit.kind), body, tint, zoom=zoom, alpha=alpha)
    if unit.pinned:
        canvas.sprite("league-stun", rect.moved(0, -rect.h * 0.36), zoom=0.6, alpha=alpha)


def _draw_state(canvas: Canvas, rect: Rect, unit: Unit, kept: int) -> None:
    if unit.side == "foe":
        dx, dy = STEPS[unit.facing]
        tip, tint = (
            rect.moved(dx * rect.w * 0.5, dy * rect.h * 0.5),
            HARM if unit.reach else "cream",
        )
        canvas.sprite("tactics-wedge", tip, tint, zoom=0.3, angle=90 * unit.facing)
    if unit.side == "foe" or unit.kind == "lantern":
        draw_tag(canvas, str(unit.number), rect.x + 10, rect.y + 10, "ink", "cream")
    width = min(rect.w - 4, 3 + rect.w * 0.15 * unit.maximum)
    bar = Rect.around(rect.cx, rect.bottom - 9, width, 9)
    draw_pips(canvas, bar, unit.maximum, unit.health, kept, _PIP_COLOURS[unit.side])
    if unit.power:
        sprite = "league-damageangel" if unit.power > 0 else "league-dracula"
        canvas.sprite(sprite, rect.moved(-0.36 * rect.w, 0.14 * rect.h), zoom=0.3)
