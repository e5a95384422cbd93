"""Draws what the player plans by: the ways, a lantern's reach, the held piece and the forecast."""

import math
from itertools import pairwise

from components.hedge import Defence, Garden, Lamp, Outlook, Way
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.hedge.garden import draw_tag, rect_of
from game.ui.views.hedge.tool import Plan
from levels.hedge.ghosts import GHOSTS
from levels.hedge.lanterns import reach_of
from levels.hedge.model.forecast import damage_of, forecast
from levels.hedge.shapes import cells_of
from levels.hedge.ways import way_of, ways

_WAY, _LATER_WAY, _SLIPPING = "#E4D4FF", "#5E7480", "#A8FF50"
_TRODDEN = "#4C4C70"
_GOOD, _BAD = "#8FDC6E", "#FF8593"


def draw_ways(canvas: Canvas, grid: Grid, outlook: Outlook) -> None:
    """Draw the way from each gate, faintly if the gate has not opened yet."""
    garden = outlook.defence.garden
    paths = list(zip(garden.gates, ways(garden, outlook.defence.hedges), strict=True))
    for way in (way for gate, way in paths if gate.opens <= outlook.wave):
        for cell, onward in pairwise(way):
            a, b = (
                rect_of(grid, garden, n).inset(0.3 * grid.cell_w) for n in sorted((cell, onward))
            )
            canvas.fill(Rect(a.x, a.y, b.right - a.x, b.bottom - a.y), _TRODDEN)
    for gate, way in reversed(paths):
        is_open = gate.opens <= outlook.wave
        _draw_way(canvas, grid, garden, way, _WAY if is_open else _LATER_WAY, arrows=is_open)


def draw_reach(canvas: Canvas, grid: Grid, defence: Defence, lamp: Lamp) -> None:
    for cell in reach_of(defence, lamp):
        rect = rect_of(grid, defence.garden, cell).inset(1.5)
        canvas.box(rect, "#FFB840", 6, alpha=0.22)
        canvas.box(rect, None, 6, "#FFD27A", alpha=0.8)


def draw_held(canvas: Canvas, grid: Grid, outlook: Outlook, plan: Plan) -> None:
    """Outline the piece in hand, and cross it out if it cannot go there."""
    if not plan.order:
        return
    garden = outlook.defence.garden
    for cell in cells_of(garden, outlook.stock.hand, plan.order):
        rect = rect_of(grid, garden, cell)
        if not plan.objection:
            canvas.box(rect.inset(1), None, 8, "cream", border_width=2.5)
            continue
        sprite = "hedge-bush" if plan.order.verb == "plant" else f"hedge-{plan.order.kind}"
        if plan.order.verb != "upgrade":
            canvas.sprite(sprite, rect, alpha=0.45)
        canvas.box(rect.inset(1), None, 8, _BAD, border_width=2.5)
        canvas.sprite("icon-close", rect.inset(0.28 * rect.w), _BAD)


def draw_forecast(canvas: Canvas, grid: Grid, bed: Rect, real: Outlook, shown: Outlook) -> None:
    """Mark each way's length, how far each troop would get, and what the seedling would lose."""
    defence, garden = shown.defence, shown.defence.garden
    fates = forecast(defence, shown.troops)
    for number, troop in enumerate(shown.troops):
        way = way_of(defence, troop.gate, GHOSTS[troop.kind].slips)
        if way != way_of(defence, troop.gate):
            _draw_way(canvas, grid, garden, way, _SLIPPING, arrows=False)
        last = max((fate.cell for fate in fates if fate.troop == number), key=way.index)
        if last != garden.seedling:
            rect = rect_of(grid, garden, last).moved((number - 1) * 0.12 * grid.cell_w, 0)
            canvas.sprite(f"hedge-{troop.kind}", rect, zoom=0.66, alpha=0.75)
            cross = rect.moved(0.22 * rect.w, 0.22 * rect.h).inset(0.3 * rect.w)
            canvas.box(cross, "ink", cross.w / 2)
            canvas.sprite("icon-close", cross.inset(1.5), "cream")
    for number, gate in enumerate(garden.gates):
        rect, length = rect_of(grid, garden, gate.cell), len(way_of(defence, number)) - 1
        gained = length - len(way_of(real.defence, number)) + 1
        text, fill = str(length), _WAY
        if gained:
            text, fill = f"{length} ({gained:+})", _GOOD if gained > 0 else _BAD
        elif gate.opens > shown.wave:
            text, fill = tr("Wave {opens}", opens=gate.opens), "#B4AAC0"
        draw_tag(canvas, text, rect.cx, rect.bottom - 2, fill, bed)
    if damage := min(shown.health, damage_of(fates)):
        rect = rect_of(grid, garden, garden.seedling)
        draw_tag(canvas, f"\u2212{damage}", rect.right - 2, rect.y + 2, _BAD, bed)


def _draw_way(
    canvas: Canvas, grid: Grid, garden: Garden, way: Way, colour: str, arrows: bool
) -> None:
    dot = max(3, round(grid.cell_w / 11))
    for step, (cell, onward) in enumerate(pairwise(way)):
        here, there = rect_of(grid, garden, cell), rect_of(grid, garden, onward)
        dx, dy = there.x - here.x, there.y - here.y
        for share in (0, 1 / 3, 2 / 3):
            canvas.fill(Rect.around(here.cx + dx * share, here.cy + dy * share, dot), colour)
        if arrows and step % 3 == 1:
            rect = Rect.around(here.cx + dx / 2, here.cy + dy / 2, 0.42 * here.w)
            canvas.sprite(
                "hedge-arrow", rect, colour, angle=round(math.degrees(math.atan2(dy, dx)))
            )
