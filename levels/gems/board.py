"""Board files of Gems: eight rows of eight tokens."""

import re

from components.faults import BadInput, quoted
from components.gems import BLOCK, COLOURS, SIDE, Board
from levels.gems.lines import find_lines, is_special

_FIELD = re.compile(r"""[^\s,;"']+""")
_TOKEN = re.compile(rf"[{COLOURS}][-|*]?|[@#]")
_DASHES = str.maketrans("\u2010\u2011\u2013\u2014\u2212", "-----")  # as word processors mend them


def parse_board(lines: list[tuple[int, str]], specials: bool = True) -> Board:
    """From lines of text, each with its number in the file."""
    lines = [(number, line) for number, line in lines if _FIELD.search(line)]
    if not lines:
        raise BadInput(f"line 1: the board is empty, and needs {SIDE} rows of {SIDE} cells")
    board = [t for number, line in lines[: SIDE + 1] for t in _parse_row(number, line, specials)]
    if len(lines) != SIDE:
        number = lines[: SIDE + 1][-1][0]
        raise BadInput(f"line {number}: a board is {SIDE}x{SIDE}: {SIDE} rows, not {len(lines)}")
    if standing := find_lines(board):
        line = min(standing, key=lambda line: line.start)
        row, column = divmod(line.start, SIDE)
        raise BadInput(
            f"line {lines[row][0]}, column {column + 1}: a standing match: {len(line)} of "
            f"'{board[line.start][0]}' are already in a {'row' if line.step == 1 else 'column'}"
        )
    if all(token == BLOCK for token in board):
        raise BadInput(f"line {lines[0][0]}: the board is all blocks, with no gem to swap")
    return board


def _parse_row(number: int, line: str, specials: bool) -> list[str]:
    tokens = _FIELD.findall(line.lower().translate(_DASHES))
    if len(tokens) == 1 and not _TOKEN.sub("", tokens[0]):  # a row typed with no spaces
        tokens = _TOKEN.findall(tokens[0])
    for column, token in enumerate(tokens, start=1):
        place = f"line {number}, column {column}: {quoted(token)}"
        if not _TOKEN.fullmatch(token):
            raise BadInput(
                f"{place} is not a gem (a to h), a striped gem (a- or a|), a bomb (a*), "
                "a prism (@) or a block (#)"
            )
        if is_special(token) and not specials:
            raise BadInput(f"{place} is a special, and this game has specials=off")
    if len(tokens) != SIDE:
        raise BadInput(
            f"line {number}: a board is {SIDE}x{SIDE}: {SIDE} cells in a row, not {len(tokens)}"
        )
    return tokens
