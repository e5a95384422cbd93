"""Cells and steps. `x` grows rightwards and `y` downwards, from 0."""

from components.play import Component
from components.words import tr_as


class Position(Component, tag="position"):
    x: int
    y: int


class Step(Component, tag="step"):
    """The intent to move by this much."""

    dx: int = 0
    dy: int = 0


DIRECTIONS = {"up": Step(0, -1), "down": Step(0, 1), "left": Step(-1, 0), "right": Step(1, 0)}
DIRECTION_NAMES = {
    "up": tr_as("direction", "up"),
    "down": tr_as("direction", "down"),
    "left": tr_as("direction", "left"),
    "right": tr_as("direction", "right"),
}
