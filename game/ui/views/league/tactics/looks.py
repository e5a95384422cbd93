"""The sprites and colours of Tactics. Those on the board are the same in both themes."""

from components.league_tactics import Briefing, Objective
from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect
from levels.league.tactics.cells import xy
from levels.league.tactics.kinds import HEROES, KINDS
from levels.league.tactics.model.board import Board

HARM, STEP, AIM = "#FF5A68", "#86C5FF", "gold"
OBJECTIVE_SPRITES: dict[Objective, str] = {
    "defend": "tactics-lantern",
    "hold": "tactics-circle",
    "gather": "seed",
    "escort": "tactics-pilgrim",
    "rout": "league-swords",
    "magician": "tactics-magician",
}


def unit_sprite(kind: str) -> str:
    return f"hero-{kind}" if kind in HEROES else f"tactics-{kind}"


SPRITES = (*map(unit_sprite, KINDS), "tactics-fire", "tactics-web", "tactics-burrow")


def briefing_of(scene: Scene) -> Briefing:
    briefing: Briefing = scene.detail
    return briefing


def board_in(scene: Scene) -> Board:
    return Board.of(briefing_of(scene).situation)


def cell_rect(grid: Grid, cell: int) -> Rect:
    return grid.rect(*xy(cell))


def draw_tag(canvas: Canvas, text: str, x: float, y: float, fill: str, ink: str = "ink") -> None:
    """Draw a number on a small plate."""
    rect = Rect.around(x, y, max(16, canvas.measure(text, KEY) + 8), 16)
    canvas.box(rect, fill, 5, ink)
    canvas.text(text, x, y, KEY, ink, "centre")


def draw_pips(
    canvas: Canvas, rect: Rect, maximum: int, health: int, kept: int, colour: str
) -> None:
    """Draw a pip for each point of health. Those above `kept` are about to be lost, and hollow."""
    canvas.fill(rect, "ink")
    for number, pip in enumerate(rect.inset(1.5).columns(maximum, 1.5 if maximum < 9 else 0.75)):
        if number >= health:
            canvas.fill(pip, "#4A386A")
        elif number < kept:
            canvas.fill(pip, colour)
        else:
            canvas.fill(pip, "white")
            canvas.fill(pip.inset(1), "#E81840")
