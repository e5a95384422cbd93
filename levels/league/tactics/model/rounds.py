"""The model of a round's end and the next round's start."""

from collections import Counter

from msgspec.structs import replace

from components.league_tactics import NO_CELL, Due, Unit
from levels.league.tactics.cells import APART, CELLS, NEIGHBOURS
from levels.league.tactics.kinds import (
    BURN,
    FEWEST_FOES,
    GIFTS,
    PARTY,
    RAISED_HEALTH,
    TRAMPLE,
    new_unit,
)
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.foes import advance, damage_of, struck_cells
from levels.league.tactics.model.objectives import count_objective, judge


def end_round(board: Board) -> Board:
    """Play fire, attacks, the angel, the objective and the holes, and return the same board."""
    if board.outcome != "playing":
        return board
    burn(board)
    for number in range(PARTY, len(board.units)):
        attack(board, number)
    for angel in board.due(board.field.angels):
        if unit := board.unit_at(angel.cell):
            _touch(board, unit, angel.name)
    count_objective(board)
    for foe_due in board.due(board.field.arrivals):
        if foe_due.cell in board.at:
            board.hurt(foe_due.cell, TRAMPLE)
            board.count += board.field.objective == "rout"  # one that is kept down counts as beaten
        else:
            _bring_on(board, foe_due)
    judge(board, round_is_over=True)
    return board


def burn(board: Board) -> None:
    for cell in board.fires:
        if (unit := board.unit_at(cell)) and unit.kind != "pyromancer":
            board.hurt(cell, BURN)


def attack(board: Board, number: int) -> tuple[int, ...]:
    """Play a unit's announced attack, if it has one, and return the cells that it hit."""
    foe = board.units[number]
    cells = struck_cells(board, foe) if foe.reach else ()
    for cell in cells:
        board.hurt(cell, damage_of(foe))
    return cells


def begin_round(board: Board) -> None:
    board.round += 1
    board.fires = {cell: last for cell, last in board.fires.items() if last >= board.round}
    for number in range(PARTY):
        board.change(number, origin=NO_CELL, moved=False, acted=False, repeated=False)
    for due in board.due(board.field.reserves):
        if len(board.living("foe")) < FEWEST_FOES and due.cell not in board.at:
            _bring_on(board, due)
    show_intents(board)


def show_intents(board: Board) -> None:
    """Foes walk and take aim, and then a harmful angel picks its cell among them."""
    advance(board)
    angels = board.field.angels
    for due in (due for due in board.due(angels) if GIFTS[due.name].health < 0):
        moved = replace(due, cell=_beside_foes(board, due.cell))
        board.field = replace(board.field, angels=tuple(moved if a is due else a for a in angels))


def _beside_foes(board: Board, near: int) -> int:
    """The free cell into which the most foes could be pushed or pulled."""
    field, chances = board.field, Counter[int]()
    taken = {*board.at, *field.circle, *(d.cell for d in board.due(field.seeds + field.arrivals))}
    for foe in board.living("foe"):
        chances.update(cell for cell in NEIGHBOURS[foe.cell] if cell not in taken)
    return min(chances, key=lambda cell: (-chances[cell], APART[near][cell], cell), default=near)


def _bring_on(board: Board, foe: Due) -> None:
    board.at[foe.cell] = len(board.units)
    board.units.append(new_unit(len(board.units), foe.name, foe.cell))


def _touch(board: Board, unit: Unit, angel: str) -> None:
    gift = GIFTS[angel]
    board.change(
        unit.number,
        maximum=unit.maximum + gift.maximum,
        power=unit.power + gift.power,
        stride=unit.stride + gift.stride,
    )
    if gift.health >= 0:
        board.heal(unit.number, gift.health)
    else:
        board.hurt(unit.cell, -gift.health)
    if angel == "Spawner":
        _raise_beside(board, unit)


def _raise_beside(board: Board, taker: Unit) -> None:
    fallen = [u for u in board.units if u.side == taker.side and not u.health]
    if fallen and fallen[0].kind != "magician":
        cell = min((c for c in CELLS if c not in board.at), key=APART[taker.cell].__getitem__)
        board.at[cell] = fallen[0].number
        board.change(fallen[0].number, cell=cell, health=RAISED_HEALTH, reach=0, pinned=0)
