"""Groups crossing lines into matches, and gives each its points and the special that it leaves."""

from typing import NamedTuple

from components.gems import BOMB, COLUMN, PRISM, ROW, Board, Pair
from levels.gems.lines import find_lines

CROSSING_POINTS = 100


class Match(NamedTuple):
    cells: tuple[int, ...]
    points: int
    special: str  # the token that it leaves, if any
    at: int  # and where


def line_points(length: int) -> int:
    return 20 * length * (length - 2)


def find_matches(board: Board, swap: Pair | None, specials: bool) -> list[Match]:
    groups: list[list[range]] = []
    for line in find_lines(board):
        crossed = [group for group in groups if any(set(line) & set(other) for other in group)]
        groups = [group for group in groups if group not in crossed]
        groups.append([*(other for group in crossed for other in group), line])
    return [_match(board, group, swap or (), specials) for group in groups]


def _match(board: Board, lines: list[range], moved: tuple[int, ...], specials: bool) -> Match:
    cells = sorted({cell for line in lines for cell in line})
    crossings = [cell for cell in cells if sum(cell in line for line in lines) > 1]
    longest = max(lines, key=len)
    colour = board[cells[0]][0]
    if not specials or len(cells) == 3:
        special = ""
    elif len(longest) >= 5:
        special = PRISM
    elif crossings:
        special = colour + BOMB
    else:
        special = colour + (ROW if longest.step == 1 else COLUMN)
    places = [*(cell for cell in moved if cell in cells), *crossings, longest[len(longest) // 2]]
    points = sum(line_points(len(line)) for line in lines) + CROSSING_POINTS * len(crossings)
    return Match(tuple(cells), points, special, places[0])
