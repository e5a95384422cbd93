"""Cells as entities, and plain values read from them. They follow the root, row by row."""

from components.grid import Position
from components.mines import Entrance, Flag, Mine, MinesOptions, Question, Sight, Unlaid
from components.play import Component, Hidden
from levels.mines.layout import Layout, Shape, shape_of
from systems.world import ROOT, World

FIRST = ROOT + 1  # the entity of cell 0
_COVERED = ord("#")


def shape(world: World) -> Shape:
    options = world.one(MinesOptions)
    return shape_of(options.width, options.height)


def spawn_cells(world: World) -> None:
    board, hidden = shape(world), Hidden()
    for cell in range(board.size):
        world.spawn(Position(*board.xy(cell)), hidden)


def bury(world: World, layout: Layout, start_is_zero: bool = True) -> None:
    mine = Mine()
    for cell in layout.mines:
        world.put(FIRST + cell, mine)
    if layout.start is not None:
        world.put(ROOT, Entrance(layout.start, start_is_zero))


def cells_with(world: World, kind: type[Component]) -> list[int]:
    return [entity - FIRST for entity in world.ids(kind)]


def layout_of(world: World) -> Layout:
    options, entrance = world.one(MinesOptions), world.find(ROOT, Entrance)
    mines = tuple(cells_with(world, Mine))
    return Layout(options.width, options.height, mines, entrance.cell if entrance else None)


def sight_of(world: World) -> Sight:
    options, entrance = world.one(MinesOptions), world.find(ROOT, Entrance)
    # On a large board, asking each cell is several times quicker than a query that finds most.
    truth, has = enumerate(layout_of(world).truth().encode(), FIRST), world.has
    marks = bytearray([_COVERED if has(entity, Hidden) else mark for entity, mark in truth])
    for kind, mark in zip((Flag, Question), b"F?", strict=True):
        for entity in world.ids(kind):
            marks[entity - FIRST] = mark
    promised = [entrance.cell] if entrance else []
    if entrance and entrance.is_zero:
        promised += shape(world).around(entrance.cell)
    return Sight(
        options.width,
        options.height,
        options.mines,
        marks.decode(),
        tuple(promised),
        world.has(ROOT, Unlaid),
        options.flags == "on",
    )
