"""Chance in Gems: a fresh board, the gems that drop in, and a reshuffle."""

from components.gems import BLOCK, COLOURS, EMPTY, SEED, Board
from levels.gems.lines import CELLS, find_lines, has_swap, would_line_up
from levels.rng import Rng

_ATTEMPTS = 200  # an open board needs a handful; only one that is walled in by blocks runs out


def deal(rng: Rng, colours: int, around: Board | None = None) -> Board:
    """A board with no line and at least one swap. Gems fill the empty cells of `around`."""
    while True:
        board = list(around or [EMPTY for _ in CELLS])
        for cell in (cell for cell in CELLS if board[cell] == EMPTY):
            board[cell] = rng.choice(
                [colour for colour in COLOURS[:colours] if not would_line_up(board, cell, colour)]
            )
        if has_swap(board):
            return board


def refilled(board: Board, rng: Rng, colours: int, kindly: bool) -> Board:
    """The board with a new gem in every empty cell. `kindly` avoids leaving it with no swap."""
    for _ in range(_ATTEMPTS):
        full = [COLOURS[rng.below(colours)] if token == EMPTY else token for token in board]
        if not kindly or find_lines(full) or has_swap(full):
            break
    return full


def reshuffled(board: Board, rng: Rng) -> dict[int, int] | None:
    """A new cell for each gem, so that nothing matches yet and a swap is possible, or None.

    Blocks and seeds stay where they are.
    """
    cells = [cell for cell in CELLS if board[cell] not in (BLOCK, SEED)]
    for _ in range(_ATTEMPTS):
        waiting, moves = list(cells), {}
        rng.shuffle(waiting)
        mixed = [token if token in (BLOCK, SEED) else EMPTY for token in board]
        for cell in cells:
            fitting = (old for old in waiting if not would_line_up(mixed, cell, board[old]))
            if (old := next(fitting, None)) is None:
                break
            waiting.remove(old)
            mixed[cell], moves[old] = board[old], cell
        if not waiting and has_swap(mixed):
            return moves
    return None
