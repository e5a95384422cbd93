"""What the arena marks on its map: closed ground, announced angels, and where a step leads."""

from components.grid import DIRECTIONS
from components.league import PLAYER, Battle
from components.scene import Hint, Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.directions import ANGLES
from game.ui.views.league import effects
from game.ui.views.league.battle import BattleView
from game.ui.views.league.figures import figure_rect
from game.ui.views.league.hud import danger_first, verdict_of
from game.ui.views.league.looks import Cell, battle_of


def is_closed(battle: Battle, cell: Cell) -> bool:
    return battle.field is not None and not battle.field.holds(*cell)


def is_deadly(battle: Battle, cell: Cell) -> bool:
    dooms = (omen.angel for omen in battle.omens if omen.angel.name == "TheDoomer")
    return is_closed(battle, cell) or any((angel.x, angel.y) == cell for angel in dooms)


def draw_closed(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    battle = battle_of(scene)

    def draw() -> None:
        for y in range(scene.height):
            for x in range(scene.width):
                if is_closed(battle, (x, y)):
                    canvas.sprite("league-closed", grid.rect(x, y))

    canvas.layer("league closed", (grid, battle.field), draw)


def draw_omens(canvas: Canvas, view: BattleView, under_heroes: bool) -> None:
    """Draw the announced angels with their countdowns, or with `under_heroes` their marks."""
    battle = view.battle
    waits = [(omen.angel, omen.rounds) for omen in battle.omens]
    if view.phase in ("march", "fight"):
        waits = [(angel, 0) for angel in battle.angels] + waits
    waits = [(angel, rounds) for angel, rounds in waits if view.shows((angel.x, angel.y))]
    places = view.placed(angel for angel, _ in waits)
    for (angel, place), (_, rounds) in zip(places, waits, strict=True):
        if under_heroes:
            effects.draw_landing_mark(canvas, view.grid, angel)
            continue
        rect = effects.draw_angel(canvas, view.grid, angel, place)
        if rounds and view.grid.cell_w >= 30:
            tag = Rect.around(rect.right - 4, rect.y + 5, 16)  # square, unlike a level's round tag
            canvas.box(tag, "gold" if rounds == 1 else "ink", 4, "ink" if rounds == 1 else "cream")
            canvas.text(
                str(rounds), tag.cx, tag.cy, KEY, "ink" if rounds == 1 else "cream", "centre"
            )
        elif rounds == 1:  # too small for a number
            canvas.sprite("cursor", figure_rect(view.grid, angel.x, angel.y))


def draw_steps(canvas: Canvas, grid: Grid, battle: Battle, hint: Hint | None) -> None:
    """Mark each cell a step away with the worst fight that it could bring, and draw the hint."""
    best_first = sorted(battle.forecasts, key=danger_first, reverse=True)
    for (x, y), forecast in {(f.fight.x, f.fight.y): f for f in best_first}.items():
        sprite, colour, _ = verdict_of(forecast)
        cell = grid.rect(x, y)
        canvas.box(cell.inset(1), None, 7, colour, border_width=2.5)
        badge = figure_rect(grid, x - 0.3, y - 0.3)
        canvas.box(Rect.around(badge.cx, badge.cy, cell.w * 0.44), "ink", cell.w * 0.22, colour)
        canvas.sprite(sprite, badge, zoom=0.33)
    if hint:
        player, step = battle.heroes[PLAYER], DIRECTIONS.get(hint.move)
        dx, dy = (step.dx, step.dy) if step else (0.5, 0.3)
        at = grid.rect(player.x + 0.85 * dx, player.y + 0.85 * dy)
        size = max(18, min(26, round(grid.cell_w * 0.6)))
        canvas.box(Rect.around(at.cx, at.cy, size), "leaf", size / 2, "ink", border_width=2)
        icon, angle = ("icon-arrow", ANGLES[hint.move]) if step else ("icon-pause", 0)
        canvas.sprite(icon, Rect.around(at.cx, at.cy, size - 8), "ink", angle=angle)
