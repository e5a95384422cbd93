"""What a swap is sure to do, whatever drops in. It gets a board, never the world or its seed."""

from collections import Counter
from typing import NamedTuple

from components.gems import BLOCK, EMPTY, SIDE, Board, Layers, Pair
from levels.gems.lines import swapped
from systems.gems.blasts import charged
from systems.gems.clearing import Clearing, find_clearing, haul, melted


class Forecast(NamedTuple):
    swap: Pair
    board: Board  # what is left, with empty cells for the gems to come
    gains: Counter[str]  # by the names that goals use
    steps: list[Clearing]
    ice: Layers = ()  # what is left


def forecast(board: Board, swap: Pair, specials: bool, ice: Layers = ()) -> Forecast:
    board = swapped(board, swap)
    for cell, token in charged(board, swap).items():
        board[cell] = token
    gains: Counter[str] = Counter()
    steps: list[Clearing] = []
    while (clearing := find_clearing(board, None if steps else swap, specials)).cells:
        steps.append(clearing)
        gains.update(haul(board, clearing.cells))
        if ice:
            ice, layers_before = melted(ice, board, clearing.cells), sum(ice)
            gains["ice"] += layers_before - sum(ice)
        gains["score"] += clearing.points * len(steps)
        for cell in clearing.cells:
            board[cell] = EMPTY
        for match in clearing.matches:
            board[match.at] = match.special or EMPTY
        for x in {cell % SIDE for cell in clearing.cells}:
            _fall(board, x)
    return Forecast(swap, board, gains, steps, ice)


def _fall(board: Board, x: int) -> None:
    cells = [cell for cell in range(x, len(board), SIDE) if board[cell] != BLOCK]
    gems = [board[cell] for cell in cells if board[cell] != EMPTY]
    for cell, token in zip(cells, [EMPTY] * (len(cells) - len(gems)) + gems, strict=True):
        board[cell] = token
