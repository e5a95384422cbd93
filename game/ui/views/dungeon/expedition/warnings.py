"""What an expedition draws to warn the player: costs, blows to come, the dark, and the lean."""

import math
from collections.abc import Callable

from components.dungeon_expedition import ExpeditionSight
from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.animator import Shown
from game.ui.views.dungeon.marks import draw_cost
from game.ui.views.dungeon.things import topic_of
from systems.dungeon.expedition.bearings import COMPASS
from systems.dungeon.expedition.costs import STEPS_AND_WAIT, Cost

_COMING = "#FFB840"
_WAYS = {name: way for way, name in COMPASS.items()}
_LEAN = 1.25  # cells from the player


def draw_floor_warnings(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """Draw a set snare, the cells that a later blow will hit, and the Wyrm's coils."""
    sight: ExpeditionSight = scene.detail
    if sight.set_snare:
        canvas.sprite("dungeon-set-snare", grid.rect(*sight.set_snare))
    for cell in sight.coming:
        alpha = 0.75 if sight.coming_in == 2 else 0.4
        canvas.sprite("dungeon-coming", grid.rect(*cell), _COMING, alpha=alpha)


def draw_coils(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    coils = scene.detail.coils
    for number, cell in reversed(list(enumerate(coils))):
        size = 1.15 - 0.45 * max(0, number - len(coils) + 4) / 3
        canvas.sprite("dungeon-coil", grid.rect(*cell), zoom=size)


def draw_dark(canvas: Canvas, grid: Grid, rect: Rect, scene: Scene, king: Shown) -> None:
    """Draw the dark behind the King, and him over it."""
    way, cell = scene.detail.dark, grid.rect(king.x, king.y)
    edge = cell.right if way > 0 else cell.x
    for cells, alpha in ((0, 0.4), (1, 0.3), (2, 0.3)) if way else ():
        x = max(rect.x, min(rect.right, edge - way * cells * cell.w))
        left, right = (rect.x, x) if way > 0 else (x, rect.right)
        canvas.fill(Rect(left, rect.y, right - left, rect.h), "#060A1C", alpha)
    if way:
        canvas.fill(Rect(edge - 1.5, rect.y, 3, rect.h), "#70E8FF", 0.7)
        art = Rect.around(cell.cx, cell.bottom - 0.9 * cell.w, 1.8 * cell.w)
        canvas.sprite(topic_of(scene, "king").sprite, art)


def draw_costs(
    canvas: Canvas, grid: Grid, scene: Scene, cost_of: Callable[[str], Cost | None], held: str
) -> None:
    """Mark each cell that the player could step to or stay on, if any of them costs something."""
    costs, (x, y) = {move: cost_of(move) for move in STEPS_AND_WAIT}, scene.facts["position"]
    if not any(cost and any(cost) for cost in costs.values()):
        return
    for move, (dx, dy) in STEPS_AND_WAIT.items():
        cell, cost = grid.rect(x + dx, y + dy), costs[move]
        if move == held:
            canvas.box(cell.inset(-2), None, 8, "#FF8593", border_width=3.5)
        if cost is not None:
            out = max(0, 30 - cell.w)  # small cells would crowd the figures
            drop = dy * (out / 3 + 3) if dx or dy else cell.h / 5
            draw_cost(canvas, cell.cx + dx * out, cell.cy + drop, cost)


def draw_lean(canvas: Canvas, grid: Grid, scene: Scene, player: Shown) -> None:
    """Draw a spark that flies from the lantern towards each key, until all are in view."""
    bearings, cell = scene.facts["bearings"], grid.rect(player.x, player.y)
    if sum(piece.sprite == "key" for piece in scene.pieces) >= len(bearings):
        return
    for dx, dy in map(_WAYS.__getitem__, bearings):
        angle = math.atan2(dy, dx)
        x, y = (_LEAN * cell.w * part for part in (math.cos(angle), math.sin(angle)))
        spark = Rect.around(cell.cx + x, cell.cy + y, 0.8 * cell.w)
        canvas.sprite("dungeon-lean", spark, angle=math.degrees(angle))
