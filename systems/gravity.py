"""Packing entities towards one side of a board."""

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


def pack(world: World, kind: type[Component], step: Step, size: int) -> bool:
    """Slide every `kind` as far as it goes on a square board. True if any moved."""
    forwards = step.dx + step.dy > 0
    moved = False
    for lane in lanes(world, kind, step):
        for place, (entity, position) in enumerate(lane):
            along = size - 1 - place if forwards else place
            target = Position(along, position.y) if step.dx else Position(position.x, along)
            if target != position:
                world.put(entity, target)
                moved = True
    return moved
