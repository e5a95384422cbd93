"""Reading cells and directions, looking things up by cell, and taking steps."""

import re
from collections.abc import Iterable

from components.faults import Refused, quoted
from components.grid import DIRECTIONS, Position, Step
from components.play import Component
from components.words import tr
from levels.text_files import plain_characters
from systems.world import World

_PUNCTUATION = re.compile(r'[(),\[\]"\u201c\u201d]')


def plain_move(line: str) -> str:
    """A move as rules read it: `Open (4, 0)` and a spreadsheet's `open,4,0` are `open 4 0`."""
    return " ".join(_PUNCTUATION.sub(" ", plain_characters(line)).lower().split())


def not_a_move(text: str, forms: str) -> Refused:
    """The refusal of text that cannot be read. `forms` shows moves, which are always English."""
    return Refused(
        tr("{move} is not a move. Try {forms}.", move=quoted(text), forms=forms), "unknown_move"
    )


def read_step(text: str, *, may_wait: bool = False) -> Step:
    if may_wait and text == "wait":
        return Step()
    if text not in DIRECTIONS:
        ways = [*("up", "down", "left", "right"), *["wait"] * may_wait]
        raise not_a_move(text, tr("{one} or {other}", one=", ".join(ways[:-1]), other=ways[-1]))
    return DIRECTIONS[text]


def read_cell(x: str, y: str, width: int, height: int) -> Position:
    for number in (x, y):
        if not (number.isascii() and number.removeprefix("-").isdigit() and len(number) < 20):
            raise Refused(
                tr("A cell is two whole numbers, not {number}.", number=quoted(number)),
                "unknown_move",
            )
    if not (0 <= int(x) < width and 0 <= int(y) < height):
        corner = f"{width - 1} {height - 1}"
        raise Refused(
            tr(
                "{x} {y} is off the board, which runs from 0 0 to {corner}.",
                x=x,
                y=y,
                corner=corner,
            ),
            "off_board",
        )
    return Position(int(x), int(y))


def shifted(position: Position, step: Step) -> Position:
    return Position(position.x + step.dx, position.y + step.dy)


def by_cell(world: World, kind: type[Component]) -> dict[Position, int]:
    """The entity of this kind in each cell that has one."""
    return {position: entity for entity, position, _ in world.each(Position, kind)}


def walk(world: World, walkers: Iterable[tuple[int, Position, Step]]) -> None:
    """Move each entity by its step."""
    world.replace(
        Position, {entity: Position(at.x + by.dx, at.y + by.dy) for entity, at, by in walkers}
    )


def take_steps(world: World) -> None:
    walk(world, world.each(Position, Step))
    for entity in world.ids(Position, Step):
        world.drop(entity, Step)
