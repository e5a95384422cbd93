"""Draws the abilities' effects and the angels."""

import math
from collections.abc import Callable

from components.league import ANGELS, CLASSES, Fought, Placed
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.league.figures import figure_rect
from game.ui.views.league.looks import hero_sprite, sprite_of
from systems.league.angels import HOSTILE
from systems.league.names import ABILITY_NAMES

LANDS_AT = 0.45  # of the beat in which angels descend
_TURNED = {"league-fireblast": 180, "league-execute": -70, "league-backstab": -100}
_MARKS = ("stun", "grave", "swords", "skull", "crown", "ring", "blessing", "curse", "beam")
SPRITES = (*map(sprite_of, (*_MARKS, *ABILITY_NAMES, *ANGELS)), *map(hero_sprite, CLASSES))


def draw_fight(canvas: Canvas, grid: Grid, fight: Fought, t: float) -> None:
    """Draw a fight at time `t`, from 0 to 1: both first abilities, and then both second ones."""
    cell = figure_rect(grid, fight.x, fight.y)
    for side, attack in zip((1, -1), fight.attacks, strict=True):
        for blow, share in ((attack.first, t / 0.55), (attack.second, (t - 0.42) / 0.58)):
            if 0 < share < 1 and blow.base:
                draw_ability(canvas, cell, blow.ability, side, share)


def draw_ability(canvas: Canvas, cell: Rect, name: str, side: int, t: float) -> None:
    """Draw an ability's effect at time `t`. `side` is 1 if it is used from the left, or -1."""
    _EFFECTS[name.title()](_Stage(canvas, cell, side, t, sprite_of(name)))


class _Stage:
    """Draws the parts of an ability's effect.

    Places are in cells from the middle of the fight, with the victim at +0.3.
    """

    def __init__(self, canvas: Canvas, cell: Rect, side: int, t: float, sprite: str) -> None:
        self.canvas, self.cell, self.side, self.t, self.sprite = canvas, cell, side, t, sprite
        self.out, self.alpha = easing.out_cubic(t), min(1, 6 * t, 4 * (1 - t))

    def put(self, x: float, y: float, zoom: float, angle: float = 0) -> None:
        """Draw the ability's sprite, turned round if it points and is used from the right."""
        turn = angle if self.side > 0 else _TURNED.get(self.sprite, 0) - angle
        self.canvas.sprite(self.sprite, self._at(x, y), zoom=zoom, angle=turn, alpha=self.alpha)

    def shock(self, zoom: float, tint: str) -> None:
        self.canvas.sprite("league-ring", self._at(0.3, 0), tint, zoom=zoom, alpha=1 - self.t**2)

    def _at(self, x: float, y: float) -> Rect:
        return self.cell.moved(x * self.side * self.cell.w, y * self.cell.h)


def _execute(stage: _Stage) -> None:
    drop = easing.in_quad(min(1, stage.t * 1.8))
    stage.put(0.4, -1.1 + 0.9 * drop, 1.15, -75 + 45 * drop)


def _slam(stage: _Stage) -> None:
    stage.shock(0.6 + 1.5 * stage.out, "#FFE890")
    stage.put(-0.1 + 0.5 * stage.out, -0.05, 0.9 * easing.out_back(min(1, 2 * stage.t)))


def _fireblast(stage: _Stage) -> None:
    stage.put(-0.7 + 1.05 * stage.out, -0.55 + 0.5 * stage.out, 0.6 + 0.6 * stage.out, 25)
    if stage.t > 0.45:
        stage.shock(3 * (stage.t - 0.3), "#FF7A30")


def _ignite(stage: _Stage) -> None:
    stage.put(0.3, 0.2 - 0.4 * stage.out, 0.5 + 0.65 * stage.out, 7 * math.sin(14 * stage.t))


def _backstab(stage: _Stage) -> None:
    thrust = min(1, stage.t * 2.5)
    stage.put(1.1 - 0.6 * thrust, -0.6 + 0.5 * thrust, 0.95)


def _paralysis(stage: _Stage) -> None:
    stage.put(0.3 + 0.04 * math.sin(30 * stage.t), -0.05, 1.3 - 0.5 * stage.out)


def _drain(stage: _Stage) -> None:
    stage.put(0.3, -0.05, 1.1 - 0.6 * stage.t, -540 * stage.t)
    for lag in (0, 0.15, 0.3):
        along = easing.share(stage.t - lag, 0.7)
        stage.put(0.3 - 0.6 * along, -0.6 * math.sin(math.pi * along), 0.3, 360 * along)


def _deflect(stage: _Stage) -> None:
    stage.put(-0.25, -0.05, 0.95 * easing.out_back(min(1, 2.5 * stage.t)))
    stage.put(0.7 * stage.out, -0.1, 0.35, 180 * stage.t)


_EFFECTS: dict[str, Callable[[_Stage], None]] = {
    "Execute": _execute,
    "Slam": _slam,
    "Fireblast": _fireblast,
    "Ignite": _ignite,
    "Backstab": _backstab,
    "Paralysis": _paralysis,
    "Drain": _drain,
    "Deflect": _deflect,
}


def draw_landing_mark(canvas: Canvas, grid: Grid, angel: Placed) -> None:
    """Mark the cell where an angel will land: round if it helps, and spiked if it harms."""
    mark = "league-curse" if angel.name in HOSTILE else "league-blessing"
    canvas.sprite(mark, figure_rect(grid, angel.x, angel.y), zoom=1, alpha=0.9)


def draw_angel(
    canvas: Canvas, grid: Grid, angel: Placed, place: int, lift: float = 0, alpha: float = 1
) -> Rect:
    """Draw an angel and return its rectangle.

    A `place` of 0 is the cell's middle, and any other is a corner.
    """
    dx, dy, zoom = (0.42 if place % 2 else -0.42, -0.5, 0.6) if place else (0, -0.03, 0.88)
    rect = figure_rect(
        grid, angel.x + dx, angel.y + dy + 0.25 * ((place - 1) // 2 % 3) * (place > 0)
    )
    canvas.sprite(sprite_of(angel.name), rect.moved(0, -lift * rect.h), zoom=zoom, alpha=alpha)
    return Rect.around(rect.cx, rect.cy, rect.w * zoom)


def draw_descent(
    canvas: Canvas, grid: Grid, angel: Placed, place: int, t: float, stays: bool
) -> None:
    cell, tint = (
        figure_rect(grid, angel.x, angel.y),
        "#FF4A60" if angel.name in HOSTILE else "cream",
    )
    beam = cell.moved(0, -0.6 * cell.h)
    canvas.sprite("league-beam", beam, tint, zoom=(1.1, 2.2), alpha=0.6 * math.sin(math.pi * t))
    if t > LANDS_AT:
        spread = easing.share(t - LANDS_AT, 1 - LANDS_AT)
        canvas.sprite("league-ring", cell, tint, zoom=0.5 + spread, alpha=1 - spread)
    lift = 1.3 * (1 - easing.out_cubic(easing.share(t, LANDS_AT)))
    draw_angel(canvas, grid, angel, place, lift, min(5 * t, 1 if stays else 4 * (1 - t)))
