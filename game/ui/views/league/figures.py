"""Heroes on the map, with their health, level and lasting effects."""

from typing import NamedTuple

from components.league import PLAYER, Battle, Fighter
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.animator import Animator
from game.ui.views.league.looks import Cell, battle_of, health_colour, hero_sprite

SMALLEST_FIGURE = 16
_WITH_LEVELS = 30  # the cell size from which a level fits
_OUTSIDE = 0.4  # how far past the edge, in cells, a hero that has left the map is drawn
_TEAM_COLOURS = ("gold", "#86C5FF", "#FF8593", "leaf", "#C9A2FF", "#5FE3D2", "#FF9257", "white")


class Figure(NamedTuple):
    hero: Fighter
    x: float
    y: float
    zoom: float
    health: float
    life: float  # 1 for the living and 0 for a grave, and between while that changes
    is_outside: bool


def figures_of(animator: Animator) -> list[Figure]:
    """Each hero's place and look at the present moment of the animation."""
    scene, t = animator.scene, animator.progress
    now = battle_of(scene)
    before = battle_of(animator.before) if animator.busy else now
    spots = _spots(now, scene.width, scene.height)
    earlier = spots if before is now else _spots(before, scene.width, scene.height)
    slid, late = 1 if animator.reduced else easing.out_cubic(t), easing.share(t - 0.7, 0.3)
    figures = []
    for old, new, start, end in zip(before.heroes, now.heroes, earlier, spots, strict=True):
        x, y, zoom = (a + (b - a) * slid for a, b in zip(start, end, strict=True))
        was, hero = old.fighter, new.fighter
        life = (was.health > 0) + ((hero.health > 0) - (was.health > 0)) * late
        if was.health > 0 >= hero.health and life and (old.x, old.y) == (new.x, new.y):
            x, y, zoom = start  # it falls where it fought, and only its grave moves aside
        outside = not (0 <= new.x < scene.width and 0 <= new.y < scene.height)
        health = was.health + (hero.health - was.health) * t
        figures.append(Figure(hero, x, y, zoom, health, life, outside))
    return figures


def figure_rect(grid: Grid, x: float, y: float) -> Rect:
    """The square for a figure in a cell. All have one size, so a sprite is rasterised once."""
    cell = grid.rect(x, y)
    return Rect.around(cell.cx, cell.cy, max(SMALLEST_FIGURE, grid.cell_w))


def draw_figures(
    canvas: Canvas, grid: Grid, bed: Rect, figures: list[Figure], has_player: bool
) -> None:
    margin = bed.inset(-grid.cell_w)
    placed = [
        (f, rect) for f in figures if margin.holds(*(rect := figure_rect(grid, f.x, f.y))[:2])
    ]
    placed.sort(key=lambda pair: pair[0].y)
    for figure, rect in placed:
        if figure.life < 1:
            canvas.sprite("league-grave", rect, zoom=0.5, alpha=0.9 * (1 - figure.life))
    for figure, rect in placed:
        if figure.life:
            _draw_body(canvas, rect, figure, has_player and figure.hero.number == PLAYER)
    for figure, rect in placed:
        if figure.life:
            _draw_state(canvas, rect, figure)


def draw_number(canvas: Canvas, hero: Fighter, x: float, y: float) -> None:
    """Draw a hero's number on its own colour, to tell it from others of its class."""
    text = f"#{hero.number}"
    tag = Rect.around(x, y, canvas.measure(text, KEY) + 6, 15)
    canvas.box(tag, _colour_of(hero), 4, "ink")
    canvas.text(text, x, y, KEY, "ink", "centre")


def _colour_of(hero: Fighter) -> str:
    return _TEAM_COLOURS[hero.number % len(_TEAM_COLOURS)]


def _spots(battle: Battle, width: int, height: int) -> list[tuple[float, float, float]]:
    """Where each hero stands, and its zoom. Those who share a cell stand side by side."""
    sharing: dict[Cell, list[int]] = {}
    for hero in battle.heroes:
        if hero.fighter.health > 0:
            sharing.setdefault((hero.x, hero.y), []).append(hero.fighter.number)
    spots = []
    for hero in battle.heroes:
        x = max(-_OUTSIDE, min(width - 1 + _OUTSIDE, hero.x))
        y = max(-_OUTSIDE, min(height - 1 + _OUTSIDE, hero.y))
        crowd = sharing.get((hero.x, hero.y), [])
        if hero.fighter.health <= 0:
            spots.append((x + 0.26 * (1 if hero.fighter.number % 2 else -1), y + 0.2, 0.8))
        elif len(crowd) == 1:
            spots.append((x, y, 0.94))
        elif hero.fighter.number in crowd[:2]:
            spots.append((x + (0.27 if hero.fighter.number == crowd[1] else -0.27), y, 0.78))
        else:  # onlookers stand behind the two who fight
            spots.append((x + (hero.fighter.number % 3 - 1) * 0.16, y - 0.3, 0.55))
    return spots


def _draw_body(canvas: Canvas, rect: Rect, figure: Figure, is_player: bool) -> None:
    zoom, hero = figure.zoom, figure.hero
    alpha = figure.life * (0.6 if figure.is_outside else 1)
    if rect.w < _WITH_LEVELS:  # a figure this small is lost on bare ground
        canvas.sprite("league-disc", rect, zoom=1.15 * zoom, alpha=alpha)
    if is_player:
        canvas.sprite("league-ring", rect, "cream", zoom=1.3 * zoom, alpha=alpha)
        canvas.sprite("league-ring", rect, "gold", zoom=1.2 * zoom, alpha=alpha)
    elif rect.w < _WITH_LEVELS:  # too small for its number
        canvas.sprite("league-ring", rect, _colour_of(hero), zoom=1.2 * zoom, alpha=alpha)
    canvas.sprite(hero_sprite(hero.kind), rect.moved(0, -rect.h * 0.07), zoom=zoom, alpha=alpha)
    if hero.lingering_rounds:
        sprite = "league-paralysis" if hero.stun_rounds else "league-ignite"
        canvas.sprite(sprite, rect.moved(0, rect.h * 0.18), zoom=0.5 * zoom, alpha=0.9 * alpha)
    if hero.stun_rounds:
        canvas.sprite("league-stun", rect.moved(0, -rect.h * 0.42), zoom=0.7 * zoom, alpha=alpha)


def _draw_state(canvas: Canvas, rect: Rect, figure: Figure) -> None:
    hero, alone = figure.hero, figure.zoom > 0.85
    height = max(4, round(rect.h * 0.13))
    bar = Rect.around(rect.cx, rect.bottom - height * 0.8, rect.w * (0.8 if alone else 0.5), height)
    if rect.w >= _WITH_LEVELS:
        text = str(hero.level)
        width = max(16, canvas.measure(text, KEY) + 6)
        x, y = (bar.x + 4, bar.cy - 2) if alone else (bar.cx, bar.bottom + 7)
        badge = Rect.around(x, y, width, 16)
        if alone:
            bar = Rect(badge.right - 2, bar.y, bar.right + 2 - badge.right + 2, bar.h)
        canvas.box(badge, "cream", 8, "ink", alpha=figure.life)
        canvas.text(text, badge.cx, badge.cy, KEY, "ink", "centre", alpha=figure.life)
        if figure.life == 1:
            draw_number(canvas, hero, rect.x + 7 if alone else rect.cx, rect.y + 5 * alone)
    share, inner = min(1, figure.health / hero.maximum), bar.inset(1)
    canvas.fill(bar, "ink", figure.life)
    canvas.fill(inner._replace(w=max(1, inner.w * share)), health_colour(share), figure.life)
