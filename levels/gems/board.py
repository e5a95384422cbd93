"""Board files of Gems: eight rows of eight tokens."""

from components.faults import BadInput, quoted
from components.gems import BLOCK, COLOURS, ICE, SEED, SIDE, THICKEST_ICE, Board, Layers
from levels.gems.lines import BOTTOM_ROW, find_lines, is_special
from levels.grids.reader import read_lines
from levels.grids.tokens import Row, Tokens

_PIECE = rf"[{COLOURS}][-|*]?|[@#]"
_NO_PIECE = (
    "is not a gem (a to h), a striped gem (a- or a|), a bomb (a*), a prism (@) or a block (#)"
)
TOKENS = Tokens(_PIECE, f"{_NO_PIECE}. Ice and seeds are for puzzles", joined=True)
PUZZLE_TOKENS = Tokens(
    rf"(?:{_PIECE}|{SEED}){ICE}{{0,{THICKEST_ICE}}}",
    f"{_NO_PIECE}. A seed is {SEED}, and a gem on ice is a{ICE} or a{ICE * THICKEST_ICE}",
    joined=True,
)


def parse_board(lines: list[tuple[int, str]], specials: bool = True) -> Board:
    """Read a board from numbered lines of text."""
    return _board(read_lines(lines, TOKENS), specials)


def parse_puzzle_board(lines: list[tuple[int, str]]) -> tuple[Board, Layers]:
    """Read a puzzle's board, which may have seeds, and the ice under it."""
    rows = read_lines(lines, PUZZLE_TOKENS)
    board = _board([Row(number, [c.rstrip(ICE) for c in cells]) for number, cells in rows], True)
    if SEED in (bottom := [board[cell] for cell in BOTTOM_ROW]):
        place = f"line {rows[-1].number}, column {bottom.index(SEED) + 1}"
        raise BadInput(f"{place}: this seed is already on the bottom row")
    ice = tuple(cell.count(ICE) for row in rows for cell in row.cells)
    return board, ice if any(ice) else ()


def _board(rows: list[Row], specials: bool) -> Board:
    if not rows:
        raise BadInput(f"line 1: the board is empty, and needs {SIDE} rows of {SIDE} cells")
    board = [token for row in rows[: SIDE + 1] for token in _checked(row, specials)]
    if len(rows) != SIDE:
        number = rows[: SIDE + 1][-1].number
        raise BadInput(f"line {number}: a board is {SIDE}x{SIDE}: {SIDE} rows, not {len(rows)}")
    if standing := find_lines(board):
        line = min(standing, key=lambda line: line.start)
        row, column = divmod(line.start, SIDE)
        raise BadInput(
            f"line {rows[row].number}, column {column + 1}: a standing match: {len(line)} of "
            f"'{board[line.start][0]}' are already in a {'row' if line.step == 1 else 'column'}"
        )
    if set(board) <= {BLOCK, SEED}:
        pieces = "blocks and seeds" if SEED in board else "blocks"
        raise BadInput(f"line {rows[0].number}: the board is all {pieces}, with no gem to swap")
    return board


def _checked(row: Row, specials: bool) -> list[str]:
    number, tokens = row
    for column, token in enumerate(tokens, start=1):
        if is_special(token) and not specials:
            place = f"line {number}, column {column}: {quoted(token)}"
            raise BadInput(f"{place} is a special, and this game has specials=off")
    if len(tokens) != SIDE:
        raise BadInput(
            f"line {number}: a board is {SIDE}x{SIDE}: {SIDE} cells in a row, not {len(tokens)}"
        )
    return tokens
