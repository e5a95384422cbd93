"""Planning one round: each hero's step and ability, judged by how the round would end."""

from collections.abc import Iterator
from typing import NamedTuple

from components.league_tactics import NO_CELL, Unit
from levels.league.tactics.abilities import abilities_of, abilities_with
from levels.league.tactics.cells import APART, CELLS, NEIGHBOURS, cell_at
from levels.league.tactics.kinds import GIFTS, PARTY
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.foes import damage_of, snarer_of, struck_cells
from levels.league.tactics.model.heroes import destinations, in_range, objection, step, use
from levels.league.tactics.model.objectives import standing
from levels.league.tactics.model.rounds import begin_round, end_round

DECISIVE = 3000
_HERO, _HERO_HEALTH = 170, 30
_FOE, _FOE_HEALTH, _PINNED = 40, 14, 6
_WARD, _WARD_HEALTH, _POWER = 90, 55, 25
_PROGRESS = {"defend": 0, "hold": 130, "gather": 95, "escort": 110, "rout": 30, "magician": 24}
_PLAIN_STEPS = 3  # how many cells are tried with no ability
_MIDDLE = (cell_at(3, 3), cell_at(4, 4))


class Turn(NamedTuple):
    hero: int
    cell: int
    ability: str = ""
    target: int = NO_CELL
    direction: int = 0


class Plan(NamedTuple):
    worth: int
    turns: tuple[Turn, ...]
    board: Board  # after those turns, and before the round ends


def best_plan(board: Board, width: int) -> Plan:
    """Find the heroes' best turns for this round, by a beam search that keeps `width` plans.

    A width of 0 is the quickest: it keeps one plan, and tries the heroes in one order only.
    """
    pull = _pull(board)
    ready = [h.number for h in board.units[:PARTY] if h.health and not h.acted]
    plans = [Plan(_worth(board, pull, []), (), board)]
    for _ in ready:
        longer = []
        for plan in plans:
            left = [n for n in ready if all(turn.hero != n for turn in plan.turns)]
            if plan.board.outcome != "playing":
                longer.append(plan)
                continue
            for number in left if width else left[:1]:
                others = [n for n in left if n != number]
                for turn in _turns(plan.board, plan.board.units[number], pull):
                    after = take_turn(plan.board.fork(), turn)
                    longer.append(Plan(_worth(after, pull, others), (*plan.turns, turn), after))
        longer.sort(key=lambda plan: -plan.worth)
        distinct: dict[frozenset[Turn], Plan] = {}
        for plan in longer:
            if len(distinct) < max(1, width):
                distinct.setdefault(frozenset(plan.turns), plan)
        plans = list(distinct.values()) or plans
    return plans[0]


def worth_of(board: Board, start: Board) -> int:
    """Score ending the round on `board`, on the scale of the plans that begin at `start`."""
    return _worth(board, _pull(start), [])


def take_turn(board: Board, turn: Turn) -> Board:
    if turn.cell != board.units[turn.hero].cell:
        step(board, turn.hero, turn.cell)
    if turn.ability:
        use(board, turn.hero, turn.ability, turn.target, turn.direction)
    return board


def winning_line(board: Board) -> list[tuple[Turn, ...]] | None:
    """The turns of each round of a win, if the quickest search finds one."""
    line = []
    while True:
        plan = best_plan(board, 0)
        line.append(plan.turns)
        board = end_round(plan.board.fork())
        if board.outcome != "playing":
            return line if board.outcome == "won" else None
        begin_round(board)


def _turns(board: Board, hero: Unit, pull: list[int]) -> Iterator[Turn]:
    """The turns worth trying for a hero: each way to hit a foe, and a few plain steps."""
    if not hero.health:
        return
    foes = board.living("foe")
    appeal = {c: pull[c] + 8 * board.is_at_home(hero, c) for c in destinations(board, hero)}
    dangers = [(cell, damage_of(foe)) for foe in foes for cell in struck_cells(board, foe)]
    dangers += [(cell, hero.kind != "pyromancer") for cell in board.fires]
    dangers += [
        (a.cell, max(-1, -GIFTS[a.name].health or -1)) for a in board.due(board.field.angels)
    ]
    dangers += [(seed.cell, -3) for seed in board.due(board.field.seeds)]
    for cell, damage in dangers:
        if cell in appeal:
            appeal[cell] -= _HERO_HEALTH * damage
    cells = sorted(appeal, key=lambda cell: -appeal[cell])
    yield from (Turn(hero.number, cell) for cell in cells[:_PLAIN_STEPS])
    for name in abilities_of(hero.kind):
        ability, marks = abilities_with(board.upgrades)[name], {foe.cell for foe in foes}
        if ability.on_ground:
            marks.update(c for foe in foes if foe.reach for c in NEIGHBOURS[foe.cell])
        tried = set()
        for cell in cells:
            for target, direction in in_range(board, hero, cell, ability):
                way = target, 0 if ability.blast else direction
                if target in marks and way not in tried:
                    there = board.unit_at(target) if target != hero.cell else None
                    if not objection(ability, there, direction):
                        tried.add(way)
                        yield Turn(hero.number, cell, name, target, direction)


def _pull(board: Board) -> list[int]:
    """For each cell, how well placed a hero would be there for the rounds to come."""
    field = board.field
    goals = field.circle or [unit.cell for unit in board.living("ward")]
    if field.objective in ("rout", "magician"):
        goals = [foe.cell for foe in board.living("foe")][: 1 if field.objective != "rout" else 9]
    nearest = map(min, zip(*(APART[goal] for goal in goals or _MIDDLE), strict=True))
    middle = APART[_MIDDLE[0]], APART[_MIDDLE[1]]
    inside = _PROGRESS["hold"] // 8
    return [
        inside * (cell in field.circle) - 3 * far - middle[0][cell] - middle[1][cell]
        for cell, far in zip(CELLS, nearest, strict=True)
    ]


def _worth(board: Board, pull: list[int], yet_to_act: list[int]) -> int:
    """Score the board as it would be once the round has ended.

    Heroes that are yet to act are assumed to step out of harm's way.
    """
    board = board.fork()
    for number in yet_to_act:
        hero = board.units[number]
        if hero.health and not hero.moved and not snarer_of(board, hero.cell):
            del board.at[hero.cell]
    end_round(board)
    worth = {"won": DECISIVE, "lost": -DECISIVE, "playing": 0}[board.outcome]
    for unit in board.units:
        if not unit.health:
            continue
        if unit.side == "foe":
            worth -= _FOE + _FOE_HEALTH * unit.health + _POWER * unit.power
            worth += _PINNED * (unit.pinned > 1)
        elif unit.side == "hero":
            worth += _HERO + _HERO_HEALTH * unit.health + _POWER * unit.power
            worth += 0 if unit.number in yet_to_act else pull[unit.cell] + 20
        else:
            worth += _WARD + _WARD_HEALTH * unit.health
    return worth + _PROGRESS[board.field.objective] * standing(board)[0]
