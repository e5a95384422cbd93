"""Board files of Gems: eight rows of eight tokens."""

from components.faults import quoted
from components.gems import BLOCK, COLOURS, ICE, SEED, SIDE, THICKEST_ICE, Board, Layers
from components.words import joined, tr
from levels.gems.lines import BOTTOM_ROW, find_lines, is_special
from levels.grids.reader import read_lines
from levels.grids.tokens import Row, Tokens
from levels.text_files import fault_at

_PIECE = rf"[{COLOURS}][-|*]?|[@#]"
_NO_PIECE = tr(
    "is not a gem (a to h), a striped gem (a- or a|), a bomb (a*), a prism (@) or a block (#)"
)
TOKENS = Tokens(_PIECE, joined([_NO_PIECE, tr("Ice and seeds are for puzzles")], ". "), joined=True)
PUZZLE_TOKENS = Tokens(
    rf"(?:{_PIECE}|{SEED}){ICE}{{0,{THICKEST_ICE}}}",
    joined([_NO_PIECE, tr("A seed is s, and a gem on ice is a~ or a~~")], ". "),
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
        raise fault_at(
            rows[-1].number, tr("this seed is already on the bottom row"), bottom.index(SEED) + 1
        )
    ice = tuple(cell.count(ICE) for row in rows for cell in row.cells)
    return board, ice if any(ice) else ()


def _board(rows: list[Row], specials: bool) -> Board:
    if not rows:
        raise fault_at(
            1, tr("the board is empty, and needs {side} rows of {side} cells", side=SIDE)
        )
    board = [token for row in rows[: SIDE + 1] for token in _checked(row, specials)]
    if len(rows) != SIDE:
        number = rows[: SIDE + 1][-1].number
        raise fault_at(
            number,
            tr("a board is {side}x{side}: {side} rows, not {found}", side=SIDE, found=len(rows)),
        )
    if standing := find_lines(board):
        line = min(standing, key=lambda line: line.start)
        row, column = divmod(line.start, SIDE)
        match = {"length": len(line), "gem": board[line.start][0]}
        cause = (
            tr("a standing match: {length} of '{gem}' are already in a row", **match)
            if line.step == 1
            else tr("a standing match: {length} of '{gem}' are already in a column", **match)
        )
        raise fault_at(rows[row].number, cause, column + 1)
    if set(board) <= {BLOCK, SEED}:
        raise fault_at(
            rows[0].number,
            tr("the board is all blocks and seeds, with no gem to swap")
            if SEED in board
            else tr("the board is all blocks, with no gem to swap"),
        )
    return board


def _checked(row: Row, specials: bool) -> list[str]:
    number, tokens = row
    for column, token in enumerate(tokens, start=1):
        if is_special(token) and not specials:
            raise fault_at(
                number,
                tr("{token} is a special, and this game has specials=off", token=quoted(token)),
                column,
            )
    if len(tokens) != SIDE:
        raise fault_at(
            number,
            tr(
                "a board is {side}x{side}: {side} cells in a row, not {found}",
                side=SIDE,
                found=len(tokens),
            ),
        )
    return tokens
