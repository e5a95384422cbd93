"""Reads the world's gems and ice as a plain board, and puts a board into the world."""

from components.gems import BLOCK, EMPTY, SIDE, Block, Board, Gem, Ice, Layers
from components.grid import Position
from levels.gems.lines import CELLS
from systems.world import ROOT, World

POSITIONS = [Position(cell % SIDE, cell // SIDE) for cell in CELLS]


def cell_of(position: Position) -> int:
    return position.y * SIDE + position.x


def board_of(world: World) -> Board:
    board = [EMPTY] * len(CELLS)
    for _, position, gem in world.each(Position, Gem):
        board[cell_of(position)] = gem.token
    for _, position, _ in world.each(Position, Block):
        board[cell_of(position)] = BLOCK
    return board


def ice_of(world: World) -> Layers:
    ice = world.find(ROOT, Ice)
    return ice.layers if ice else ()


def lay_ice(world: World, layers: Layers) -> None:
    if any(layers):
        world.put(ROOT, Ice(layers))
    else:
        world.drop(ROOT, Ice)


def entities_of(world: World) -> dict[int, int]:
    """The entity in each cell."""
    return {cell_of(position): entity for entity, position in world.each(Position)}


def place(world: World, cell: int, token: str) -> int:
    return world.spawn(POSITIONS[cell], Block() if token == BLOCK else Gem(token))


def lay_out(world: World, board: Board) -> None:
    for cell, token in enumerate(board):
        place(world, cell, token)
