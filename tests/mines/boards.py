"""Boards and an oracle for the tests of Mines. Nothing here uses the game's own solvers."""

import random
from fractions import Fraction
from itertools import combinations

from levels.mines.layout import Layout
from tests.playing import play


def mines(board, moves="", **options):
    return play("mines", moves, board=board, **options)


def shown(run, reveal=False):
    return " ".join(run.scene(reveal).board)


def crowded(side=40, numbers=150):
    """A run with that many scattered numbers open, and the move that would lose it."""
    chance = random.Random(1)
    layout = Layout(side, side, tuple(sorted(chance.sample(range(side**2), side**2 // 5))))
    truth = layout.truth()
    cells = chance.sample([cell for cell, mark in enumerate(truth) if mark not in "*0"], numbers)
    board = "\n".join(truth[first : first + side] for first in range(0, side**2, side))
    run = mines(board, ";".join(f"open {layout.shape.name(cell)}" for cell in cells))
    return run, f"open {layout.shape.name(layout.mines[0])}"


def around(rows, x, y):
    return [
        (x + dx, y + dy)
        for dy in (-1, 0, 1)
        for dx in (-1, 0, 1)
        if (dx or dy) and 0 <= x + dx < len(rows[0]) and 0 <= y + dy < len(rows)
    ]


def cells(rows, marks):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def chances_by_trying_every_board(rows, count):
    covered = cells(rows, "#F?")
    clues = [(set(around(rows, x, y)), int(rows[y][x])) for x, y in cells(rows, "012345678")]
    boards = [
        board
        for board in map(set, combinations(covered, count))
        if all(len(near & board) == number for near, number in clues)
    ]
    return {cell: Fraction(sum(cell in b for b in boards), len(boards)) for cell in covered}


def clears_by_logic(truth, start):
    """With one number, two numbers and the counter, reading only the numbers that it has opened."""
    unknown, opened, found = set(cells(truth, "*012345678")) - {start}, {start}, set()
    total = len(cells(truth, "*"))
    while 0 < total - len(found) < len(unknown):
        clues = {
            (
                frozenset(unknown.intersection(near)),
                int(truth[y][x]) - len(found.intersection(near)),
            )
            for x, y in opened
            if unknown.intersection(near := around(truth, x, y))
        }
        safe = {cell for near, need in clues if need == 0 for cell in near}
        mined = {cell for near, need in clues if need == len(near) for cell in near}
        for a, more in () if safe or mined else clues:
            for b, fewer in clues:
                if more - fewer == len(a - b):
                    mined |= a - b
                    safe |= b - a
        if not safe and not mined:
            return False
        unknown, opened, found = unknown - safe - mined, opened | safe, found | mined
    return True
