"""Scores every place for a shape, by the ways that it would leave."""

import numpy as np

from components.hedge import GRASS, Order, Outlook
from levels.hedge.model.estimate import ONE, Lighting, Numbers, danger, threats_of
from levels.hedge.shapes import size_of, turned
from levels.hedge.ways import STEPS, UNREACHED, distances, walkable, ways


def plantings(outlook: Outlook, number: int, only_across: bool) -> list[tuple[int, Order]]:
    """The best few legal plantings of a shape in the hand, each with the danger that it removes.

    With `only_across`, only those that lie across a present way are tried.
    """
    garden, hedges = outlook.defence.garden, outlook.defence.hedges
    turns, cells, corners = _places(outlook, number)
    if only_across:
        crossing = np.isin(cells, sum(ways(garden, hedges), ())).sum(axis=1) > 0
        turns, cells, corners = turns[crossing], cells[crossing], corners[crossing]
    left = _distances_with(outlook, cells)
    legal = left[:, [gate.cell for gate in garden.gates]].max(axis=1) < UNREACHED
    scores = _dangers(outlook, left[legal])
    gains, places = scores[0] - scores[1:], np.flatnonzero(legal[1:])
    return [
        (int(gains[n]), Order("plant", int(corners[places[n]]), number, int(turns[places[n]])))
        for n in np.argsort(-gains, kind="stable")[:4]
    ]


def _places(outlook: Outlook, number: int) -> tuple[Numbers, Numbers, Numbers]:
    """Each way to lay a shape on free grass: its turns, its cells and its top left."""
    garden, shape = outlook.defence.garden, outlook.stock.hand[number]
    is_free = np.array([mark == GRASS for mark in garden.ground])
    is_free[list(outlook.defence.hedges)] = False
    grid, found = np.arange(len(is_free)).reshape(-1, garden.width), []
    for form, turns in {turned(shape, turns): turns for turns in (3, 2, 1, 0)}.items():
        width, height = size_of(form)
        corners = grid[: max(0, garden.height - height + 1), : max(0, garden.width - width + 1)]
        cells = corners.reshape(-1, 1) + np.array([y * garden.width + x for x, y in form])
        fits = is_free[cells].all(axis=1)
        found.append((np.full(fits.sum(), turns), cells[fits], corners.ravel()[fits]))
    all_turns, all_cells, all_corners = map(np.concatenate, zip(*found, strict=True))
    return all_turns, all_cells, all_corners


def _distances_with(outlook: Outlook, plantings: Numbers) -> Numbers:
    """The steps from each cell to the seedling: as things are, and then with each planting.

    The gardens are stacked with a closed row between them, so that one search serves all.
    """
    garden, count = outlook.defence.garden, 1 + len(plantings)
    size = len(garden.ground)
    stack = np.zeros((count, size + garden.width), np.int8)
    stack[:, :size] = walkable(garden, outlook.defence.hedges).ravel()
    stack[np.arange(1, count)[:, None], plantings] = 0
    goals = np.arange(count) * stack.shape[1] + garden.seedling
    left = distances(stack.reshape(-1, garden.width), goals)
    return left.reshape(count, -1)[:, :size].astype(np.int64)


def _dangers(outlook: Outlook, left: Numbers) -> Numbers:
    """Score each row of distances. A long way counts even where it is not yet lit."""
    garden, threats = outlook.defence.garden, threats_of(outlook)
    heat = Lighting(outlook.defence, threats).heat()
    walked = _walked(left, garden.width, [gate.cell for gate in garden.gates])
    waves_left = min(4, 1 + outlook.waves - outlook.wave)
    hope = ONE + heat.sum(axis=1) * waves_left // (3 * len(garden.ground))  # for each step
    depth = np.where(left < UNREACHED, left, 0).sum(axis=1) * 4 // len(garden.ground)
    damage = [
        walked[threat.gate] @ (heat[n] + hope[n]) + depth * hope[n] // 4
        for n, threat in enumerate(threats)
    ]
    return danger(threats, np.stack(damage, axis=1))


def _walked(left: Numbers, width: int, gates: list[int]) -> Numbers:
    """For each gate and each row of distances: 1 in the cells of the way, and 0 elsewhere."""
    count, size = left.shape
    grid = left.reshape(count, -1, width)
    wide = np.full((count, grid.shape[1] + 2, width + 2), UNREACHED)
    wide[:, 1:-1, 1:-1] = grid
    step = np.zeros_like(grid)
    for dx, dy in reversed(STEPS):
        beside = wide[:, 1 + dy : 1 + dy + grid.shape[1], 1 + dx : 1 + dx + width]
        step[beside < grid] = dy * width + dx
    onward = step.ravel() + np.arange(count * size)
    at = np.array(gates)[:, None] + size * np.arange(count)
    walked, rows = np.zeros((len(gates), count * size), np.int64), np.arange(len(gates))[:, None]
    for _ in range(left[:, gates].max()):
        walked[rows, at] = 1
        at = onward[at]
    return walked.reshape(len(gates), count, size)
