"""Board files of Gems: eight rows of eight tokens."""

from components.faults import BadInput, quoted
from components.gems import BLOCK, COLOURS, SIDE, Board
from levels.gems.lines import find_lines, is_special
from levels.grids.reader import read_lines
from levels.grids.tokens import Row, Tokens

TOKENS = Tokens(
    rf"[{COLOURS}][-|*]?|[@#]",
    "is not a gem (a to h), a striped gem (a- or a|), a bomb (a*), a prism (@) or a block (#)",
    joined=True,
)


def parse_board(lines: list[tuple[int, str]], specials: bool = True) -> Board:
    """From lines of text, each with its number in the file."""
    rows = read_lines(lines, TOKENS)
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
    if all(token == BLOCK for token in board):
        raise BadInput(f"line {rows[0].number}: the board is all blocks, with no gem to swap")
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
