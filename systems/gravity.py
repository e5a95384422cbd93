"""Packing entities towards one side of a board."""

from collections.abc import Collection

from components.grid import Position, Step
from components.play import Component
from systems.world import World


def lanes(world: World, kind: type[Component], step: Step) -> list[list[tuple[int, Position]]]:
    """The rows or columns that `step` runs along, each starting at the wall it runs towards."""
    found: dict[int, list[tuple[int, Position]]] = {}
    ahead_first = sorted(
        world.each(Position, kind), key=lambda row: -row[1].x * step.dx - row[1].y * step.dy
    )
    for entity, position, _ in ahead_first:
        found.setdefault(position.y if step.dx else position.x, []).append((entity, position))
    return [found[index] for index in sorted(found)]


def pack(
    world: World, kind: type[Component], step: Step, size: int, fixed: Collection[Position] = ()
) -> bool:
    """Slide every `kind` as far as it goes on a square board. True if any moved.

    They pass behind the `fixed` cells, and never stop on one.
    """
    from_the_wall = range(size)[:: -1 if step.dx + step.dy > 0 else 1]
    moved = False
    for lane in lanes(world, kind, step):
        first = lane[0][1]
        cells = (Position(n, first.y) if step.dx else Position(first.x, n) for n in from_the_wall)
        free = (cell for cell in cells if cell not in fixed) if fixed else cells
        for (entity, position), target in zip(lane, free, strict=False):
            if target != position:
                world.put(entity, target)
                moved = True
    return moved
