"""Draws an ability or an attack as it flies to its cell and lands."""

import math

from components.league import Placed
from components.league_tactics import Landed, Struck
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid
from game.ui.views.league import effects
from game.ui.views.league.looks import sprite_of
from game.ui.views.league.tactics.looks import HARM, cell_rect
from levels.league.tactics.abilities import ABILITIES
from levels.league.tactics.cells import APART, xy
from levels.league.tactics.model.board import Board

LANDS_AT = 0.4  # of the beat
_MISSILES = {"archer": "cream", "toad": "leaf", "magician": "#FF74C0"}


def draw_strike(canvas: Canvas, grid: Grid, before: Board, strike: Struck, t: float) -> None:
    source = before.units[strike.unit].cell
    cell = strike.cells[-1 if strike.name == "magician" else 0]
    start, end = cell_rect(grid, source), cell_rect(grid, cell)
    is_far, flown = APART[source][cell] > 1, easing.share(t, LANDS_AT)
    if strike.name == "magician":
        width = start.w * 0.4 * math.sin(math.pi * t)
        canvas.line((start.cx, start.cy), (end.cx, end.cy), width, _MISSILES[strike.name])
        canvas.line((start.cx, start.cy), (end.cx, end.cy), width / 3, "white")
    elif is_far and flown < 1:
        is_lobbed = strike.name in ("toad", "fireblast", "ignite")
        lift = 2.4 * flown * (1 - flown) * start.h * is_lobbed
        at = start.moved((end.x - start.x) * flown, (end.y - start.y) * flown - lift)
        angle = math.degrees(math.atan2(end.y - start.y, end.x - start.x))
        if strike.name in ABILITIES:
            canvas.sprite(sprite_of(strike.name), at, zoom=0.55, angle=angle)
        else:
            canvas.sprite("tactics-wedge", at, _MISSILES[strike.name], zoom=0.4, angle=angle + 90)
    begins = LANDS_AT * (0.8 if is_far or strike.name not in ABILITIES else 0)
    if not 0 < (share := (t - begins) / (1 - begins)) < 1:
        return
    for rect in (cell_rect(grid, each) for each in strike.cells):
        if strike.name in ABILITIES:
            side = -1 if end.x < start.x else 1
            effects.draw_ability(
                canvas, rect.moved(-0.3 * side * rect.w, 0), strike.name, side, share
            )
        else:
            canvas.sprite("league-ring", rect, HARM, zoom=0.4 + share, alpha=1 - share**2)


def draw_landing(canvas: Canvas, grid: Grid, landing: Landed, t: float) -> None:
    effects.draw_descent(canvas, grid, Placed(landing.angel, *xy(landing.cell)), 0, t, stays=False)
