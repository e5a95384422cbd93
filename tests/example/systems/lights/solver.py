from components.grid import DIRECTIONS, Position
from systems.movement import shifted


def crossed(cell: Position, size: int) -> set[Position]:
    around = (cell, *(shifted(cell, step) for step in DIRECTIONS.values()))
    return {other for other in around if 0 <= other.x < size and 0 <= other.y < size}


def solve(lit: set[Position], size: int) -> list[Position]:
    """The fewest touches. Those in the top row decide all the rest, so each choice is tried."""
    solutions = []
    for top in range(1 << size):
        left, touches = set(lit), []
        for cell in (Position(x, y) for y in range(size) for x in range(size)):
            if Position(cell.x, cell.y - 1) in left if cell.y else top >> cell.x & 1:
                left ^= crossed(cell, size)
                touches.append(cell)
        if not left:
            solutions.append(touches)
    return min(solutions, key=len)
