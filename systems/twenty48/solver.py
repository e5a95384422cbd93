"""Expectimax for the 4x4 board, a whole layer of the tree at a time.

A board is 64 bits: four for each cell's rank (the exponent of its value), first cell lowest.
Everything is an integer, so a hint is the same on every machine. The weights in `_tables` are
those of nneonneo/2048-ai.
"""

from functools import cache
from math import isqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Boards = NDArray[np.uint64]
Numbers = NDArray[np.int64]

MOVES = ("left", "right", "up", "down")
_CERTAIN = 1 << 30
_CELL_SHIFTS = np.arange(0, 64, 4, dtype=np.uint64)
_RAREST_TIMES_NODES = 90  # at 30,000 nodes, a board rarer than 0.003 is not expanded


class _Tables(NamedTuple):
    left: NDArray[np.uint16]
    right: NDArray[np.uint16]
    worth: Numbers


class _Layer(NamedTuple):
    """How one layer of swiped boards leads to the next."""

    boards: Boards
    expanded: NDArray[np.intp]  # the boards that were likely enough to look beyond
    empties: Numbers  # of each expanded board
    legal: NDArray[np.bool_]  # by swipe, then new tile (2, 4), then empty cell
    successor: NDArray[np.intp] | None  # where each legal swipe is in the next layer, if merged


def pack(rows: list[list[int]]) -> Boards:
    cells = (max(0, value.bit_length() - 1) for row in rows for value in row)
    return np.array([sum(rank << 4 * i for i, rank in enumerate(cells))], dtype=np.uint64)


def transpose(boards: Boards) -> Boards:
    swap: Boards = (boards ^ (boards >> np.uint64(12))) & np.uint64(0x0000F0F00000F0F0)
    boards = boards ^ swap ^ (swap << np.uint64(12))
    swap = (boards ^ (boards >> np.uint64(24))) & np.uint64(0x00000000FF00FF00)
    return boards ^ swap ^ (swap << np.uint64(24))


def swipes(boards: Boards) -> tuple[Boards, NDArray[np.bool_]]:
    """Each of MOVES on each board, and whether it is legal. Up and down come out transposed."""
    tables, turned = _tables(), transpose(boards)
    sources = (boards, boards, turned, turned)
    after = np.stack(
        [
            table.take(source.view(np.uint16)).view(np.uint64)
            for source, table in zip(sources, (tables.left, tables.right) * 2, strict=True)
        ]
    )
    return after, after != np.stack(sources)


def rate_swipes(rows: list[list[int]], nodes: int) -> dict[str, int]:
    """The expected worth of each legal swipe, from a search of about `nodes` boards."""
    after, legal = swipes(pack(rows))
    layers, leaves = _grow(after[legal], nodes)
    worth = _worth(leaves)
    for layer in reversed(layers):
        worth = _back_up(layer, worth)
    moves = [move for move, allowed in zip(MOVES, legal[:, 0], strict=True) if allowed]
    return dict(zip(moves, worth.tolist(), strict=True))


def _grow(boards: Boards, nodes: int) -> tuple[list[_Layer], Boards]:
    rarest = _CERTAIN * _RAREST_TIMES_NODES // nodes
    layers: list[_Layer] = []
    chance = np.full(len(boards), _CERTAIN, dtype=np.int64)
    while len(expanded := np.flatnonzero(chance >= rarest)):
        parent, cell = np.nonzero(_empty_cells(boards[expanded]))
        if layers and 8 * len(parent) > nodes:
            break
        nodes -= 8 * len(parent)
        empties = np.bincount(parent)
        base, two = boards[expanded[parent]], np.uint64(1) << _CELL_SHIFTS[cell]
        after, legal = swipes(np.concatenate([base | two, base | (two << 1)]))
        children = after[legal]
        if len(children) > nodes // 2:  # no room for another layer, so merging would not pay
            layers.append(_Layer(boards, expanded, empties, legal, None))
            return layers, children
        share = (chance[expanded] // (10 * empties))[parent]
        shares = np.broadcast_to(np.concatenate([9 * share, share]), legal.shape)[legal]
        merged, successor = np.unique(
            np.minimum(children, transpose(children)), return_inverse=True
        )
        layers.append(_Layer(boards, expanded, empties, legal, successor))
        boards, chance = merged, np.zeros(len(merged), dtype=np.int64)
        np.add.at(chance, successor, shares)
    return layers, boards


def _empty_cells(boards: Boards) -> NDArray[np.bool_]:
    """For each packed board, which of its sixteen cells are empty."""
    pairs = boards.view(np.uint8)
    return np.stack([pairs & 15 == 0, pairs < 16], axis=1).reshape(-1, 16)


def _back_up(layer: _Layer, below: Numbers) -> Numbers:
    by_swipe = np.zeros(layer.legal.shape, dtype=np.int64)  # a dead board is worth 0
    by_swipe[layer.legal] = below if layer.successor is None else below[layer.successor]
    with_two, with_four = by_swipe.max(axis=0).reshape(2, -1)
    starts = np.cumsum(layer.empties) - layer.empties
    worth = _worth(layer.boards)
    worth[layer.expanded] = np.add.reduceat(9 * with_two + with_four, starts) // (
        10 * layer.empties
    )
    return worth


def _worth(boards: Boards) -> Numbers:
    """The score of each packed board, summed over its rows and columns."""
    table, worth = _tables().worth, np.zeros(len(boards), dtype=np.int64)
    for turned in (boards, transpose(boards)):
        for lines in turned.view(np.uint16).reshape(-1, 4).T:
            worth += table.take(lines)
    return worth


@cache
def _tables() -> _Tables:
    """For each of the 65,536 lines: where it slides to, and what it is worth."""
    shifts = np.arange(0, 16, 4)
    ranks = (np.arange(1 << 16)[:, None] >> shifts) & 15
    left = (_slide(ranks) << shifts).sum(axis=1).astype(np.uint16)
    right = (_slide(ranks[:, ::-1])[:, ::-1] << shifts).sum(axis=1).astype(np.uint16)

    packed = _close_gaps(ranks)
    equal = np.pad((packed[:, :-1] == packed[:, 1:]) & (packed[:, 1:] > 0), ((0, 0), (1, 1)))
    mergeable = (equal[:, :-1] | equal[:, 1:]).sum(axis=1)
    changes = np.diff(ranks**4, axis=1)
    disorder = np.minimum(changes.clip(min=0).sum(axis=1), -changes.clip(max=0).sum(axis=1))
    weight = np.array([isqrt(11**2 * rank**7) for rank in range(16)])[ranks].sum(axis=1)
    worth = 200_000 + 270 * (ranks == 0).sum(axis=1) + 700 * mergeable - 47 * disorder - weight
    return _Tables(left, right, worth.astype(np.int64))


def _close_gaps(ranks: Numbers) -> Numbers:
    return np.take_along_axis(ranks, np.argsort(ranks == 0, axis=1, kind="stable"), axis=1)


def _slide(ranks: Numbers) -> Numbers:
    ranks = _close_gaps(ranks)
    for i in range(3):
        joins = (ranks[:, i] == ranks[:, i + 1]) & (ranks[:, i] > 0) & (ranks[:, i] < 15)
        ranks[joins, i] += 1
        ranks[joins, i + 1] = 0
    return _close_gaps(ranks)
