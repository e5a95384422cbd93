"""The model of a hero's steps and abilities."""

from collections.abc import Iterator

from components.league_tactics import NO_CELL, Unit
from levels.league.tactics.abilities import Ability, abilities_with, area
from levels.league.tactics.cells import DIRECTIONS, RAYS, opposite
from levels.league.tactics.kinds import PARTY
from levels.league.tactics.model.board import ROCK, Board
from levels.league.tactics.model.foes import snarer_of
from levels.league.tactics.model.objectives import judge


def destinations(board: Board, hero: Unit) -> list[int]:
    """The cells that a hero may walk to, counted from where its walk in this round began."""
    start = hero.cell if hero.origin == NO_CELL else hero.origin
    if hero.moved or hero.acted or snarer_of(board, start):
        return [hero.cell]
    return board.walk(hero, start)


def step(board: Board, number: int, cell: int) -> None:
    hero = board.units[number]
    start = hero.cell if hero.origin == NO_CELL else hero.origin
    board.place(number, cell)
    board.change(number, origin=NO_CELL if cell == start else start)


def in_range(board: Board, hero: Unit, start: int, ability: Ability) -> Iterator[tuple[int, int]]:
    """Each cell that the ability would reach if the hero stood on `start`, and its direction."""
    for direction in DIRECTIONS:
        for distance, cell in enumerate(RAYS[start][direction][: ability.far], start=1):
            there = board.at.get(cell, hero.number)
            if distance >= ability.near and there != ROCK:
                yield cell, direction
            if there != hero.number and not ability.lobbed:
                break


def objection(ability: Ability, target: Unit | None, direction: int) -> str:
    """Why an ability cannot be used on what is in a cell within its range, or "" if it can."""
    if not target:
        return "" if ability.on_ground else "no_target"
    if target.side != "foe" and (ability.from_behind or ability.turns or not ability.damage):
        return "not_a_foe"
    if ability.from_behind and not target.pinned and direction != target.facing:
        return "" if ability.from_beside and direction != opposite(target.facing) else "not_behind"
    return ""


def use(board: Board, number: int, name: str, cell: int, direction: int) -> None:
    """Play a hero's ability on the board: damage first, then its other effects.

    All steps so far become final.
    """
    for each in board.units[:PARTY]:
        if each.origin != NO_CELL:
            board.change(each.number, origin=NO_CELL, moved=True)
    board.change(number, acted=True)
    hero, ability = board.units[number], abilities_with(board.upgrades)[name]
    target, extra = board.unit_at(cell), hero.power + board.is_at_home(hero, hero.cell)
    for each_cell in area(ability, cell, direction):
        _affect(board, ability, each_cell, direction, extra, is_aimed_at=each_cell == cell)
    for way, ray in enumerate(RAYS[cell]) if ability.blast else ():
        if ray:
            board.hurt(ray[0], ability.splash)
            board.push(ray[0], way, 1)
    if target and target.side == "foe":
        if ability.heals:
            neediest = min(board.living("hero") or [hero], key=lambda h: h.health - h.maximum)
            board.heal(neediest.number if ability.shares else number, ability.heals)
        if ability.again and not (hero.repeated or board.units[target.number].health):
            board.change(number, acted=False, moved=False, repeated=True)
    judge(board)


def _affect(
    board: Board, ability: Ability, cell: int, direction: int, extra: int, is_aimed_at: bool
) -> None:
    """Apply an ability to one cell of its area. `extra` damage counts only where it was aimed."""
    if ability.fire and board.at.get(cell) != ROCK:
        last = max(board.round + ability.fire - 1, board.fires.get(cell, 0))
        board.fires = board.fires | {cell: last}
    if not (unit := board.unit_at(cell)):
        return
    damage = ability.damage
    if is_aimed_at and not ability.turns:
        damage = max(min(1, damage), damage + extra)
    if unit.side == "foe" and unit.health < unit.maximum and unit.health <= ability.slays:
        damage = unit.health
    board.hurt(cell, damage)
    if ability.turns and unit.side == "foe":
        board.change(unit.number, facing=direction, boost=ability.boost + extra)
    if ability.pins:
        board.pin(cell, ability.pins)
    if ability.push > 0:
        board.push(cell, direction, ability.push)
    elif ability.push:
        board.push(cell, opposite(direction), -ability.push, crashes=False)
