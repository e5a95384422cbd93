"""Missions and battles from a seed. A battle is kept only once a search has won it."""

from functools import lru_cache
from typing import NamedTuple

from components.league import ANGELS
from components.league_tactics import (
    SIDE,
    Battlefield,
    Due,
    Mission,
    Objective,
    Progress,
    Situation,
)
from levels.league.tactics.abilities import ABILITIES, UPGRADES
from levels.league.tactics.cells import APART, CELLS, cell_at, xy
from levels.league.tactics.kinds import FEWEST_FOES, LANTERNS, new_unit
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.rounds import begin_round, end_round, show_intents
from levels.league.tactics.model.search import Turn, winning_line
from levels.rng import Rng

LEVELS = 5


class Terms(NamedTuple):
    """An objective's time limit, goal and number of foes."""

    rounds: int
    goal: int
    foes: int  # in all, at level 1


_TERMS: dict[Objective, Terms] = {
    "defend": Terms(5, 0, 8),
    "hold": Terms(6, 5, 8),
    "gather": Terms(6, 7, 7),
    "escort": Terms(7, 0, 8),
    "rout": Terms(6, 0, 7),
    "magician": Terms(7, 0, 4),
}
_MORE_FOES = (0, 1, 3, 5, 6)  # by level
_FOES = ("imp", "archer", "imp", "spider", "toad", "spider", "ogre", "archer", "ogre")
_FIRST_WAVE = (3, 4, 4, 5, 6)


class Vetted(NamedTuple):
    """A generated battle, with the line of play that proves it can be won."""

    situation: Situation
    line: list[tuple[Turn, ...]]  # how a fresh party wins it
    attempts: int


def missions(seed: int, battle: int, battles: int) -> tuple[Mission, ...]:
    """The missions on offer for a battle: one for the first, and two for each later one."""
    order = [objective for objective in _TERMS if objective != "magician"]
    Rng(seed, "tactics objectives").shuffle(order)
    level = 2 if battles == 1 else 1 + (LEVELS - 1) * (battle - 1) // (battles - 1)
    found = []
    for road in range(1 if battle == 1 else 2):
        grounds = list("LVDW")
        Rng(seed, "tactics grounds", battle, road).shuffle(grounds)
        objective = order[(2 * battle - 3 + road) % len(order) if battle > 1 else 0]
        last = level == LEVELS
        found.append(
            Mission("magician" if last else objective, "".join(grounds[:3]), level, road > 0)
        )
    return tuple(found)


def upgrades_on_offer(seed: int, party: tuple[str, ...], held: tuple[str, ...]) -> tuple[str, ...]:
    """The upgrades to choose from: one for each hero that has any left to learn."""
    names = [name for name in UPGRADES if name not in held]
    Rng(seed, "tactics upgrades", len(held)).shuffle(names)
    by_hero = {ABILITIES[UPGRADES[name][0]].hero: name for name in names}
    return tuple(by_hero[hero] for hero in party if hero in by_hero)


def lay_ground(seed: int, mission: Mission) -> str:
    """Make a field's terrain, as a letter for each cell, in nine patches."""
    centres = list(CELLS)
    Rng(seed, "tactics ground", mission.level, mission.is_perilous).shuffle(centres)
    nearest = (min(range(9), key=lambda n: APART[cell][centres[n]]) for cell in CELLS)
    return "".join(mission.grounds[n % len(mission.grounds)] for n in nearest)


@lru_cache(maxsize=8)
def make_battle(seed: int, mission: Mission, party: tuple[str, ...]) -> Vetted:
    """Make a battle that a search wins with a fresh party, and that doing nothing loses.

    After four layouts that the search loses, each further one has a foe fewer.
    """
    ground, losses, attempt = lay_ground(seed, mission), 0, 0
    while True:
        rng = Rng(seed, "tactics battle", mission.level, mission.is_perilous, attempt)
        board = _lay_out(rng, ground, mission, party, _angels(seed, mission), max(0, losses - 3))
        attempt += 1
        if _is_won_by_waiting(board.fork()):
            continue
        if line := winning_line(board):
            return Vetted(board.situation(), line, attempt)
        losses += 1


def _is_won_by_waiting(board: Board) -> bool:
    while end_round(board).outcome == "playing":
        begin_round(board)
    return board.outcome == "won"


def _angels(seed: int, mission: Mission) -> list[str]:
    """A battle's four angels, dealt from one shuffled deck so that a campaign meets all ten."""
    deck = list(ANGELS)
    Rng(seed, "tactics angels").shuffle(deck)
    return [deck[(4 * mission.level + n) % len(deck)] for n in range(4)]


def _lay_out(
    rng: Rng, ground: str, mission: Mission, party: tuple[str, ...], angels: list[str], eased: int
) -> Board:
    """Place one attempt's units, rocks and schedule. `eased` is how many foes to leave out."""
    objective, terms, free = mission.objective, _TERMS[mission.objective], list(CELLS)
    rng.shuffle(free)

    def pick(columns: range, rows: range = range(1, SIDE - 1), keep: bool = False) -> int:
        """Take a free cell in these columns and rows. With `keep`, it may be taken again."""
        fitting = (cell for cell in free if xy(cell)[0] in columns and xy(cell)[1] in rows)
        free.remove(cell := next(fitting, free[0]))
        free.extend([cell] * keep)
        return cell

    placed, circle, road = list[tuple[str, int]](), tuple[int, ...](), list[int]()
    if objective == "hold":
        x, y = rng.between(3, 4), rng.between(2, 4)
        circle = tuple(cell_at(x + dx, y + dy) for dy in (0, 1) for dx in (0, 1))
    elif objective == "escort":
        row = rng.between(2, 5)
        road = [cell_at(x, row) for x in range(1, SIDE)]
        placed.append(("pilgrim", road[0]))
    free[:] = [cell for cell in free if cell not in (*circle, *road)]
    if objective == "defend":
        placed += [
            ("lantern", pick(range(1, 5), range(1 + 2 * n, 3 + 2 * n))) for n in range(LANTERNS)
        ]
    elif objective == "magician":
        placed.append(("magician", pick(range(6, 8))))
    placed[:0] = [(hero, pick(range(1, 3))) for hero in party]
    rocks = tuple(sorted(pick(range(1, 7), range(SIDE)) for _ in range(rng.between(4, 6))))

    total = max(3, terms.foes + _MORE_FOES[mission.level - 1] + mission.is_perilous - eased)
    foes = [rng.choice(_FOES[: 4 + mission.level]) for _ in range(total)]
    first = min(total - 1, _FIRST_WAVE[mission.level - 1] - (objective == "magician"))
    placed += [(foe, pick(range(4, 7), range(SIDE))) for foe in foes[:first]]
    last = 4 if objective in ("rout", "defend") else terms.rounds - 2
    arrivals = tuple(
        Due(last - n * last // (total - first), foe, pick(range(4, SIDE), range(SIDE), keep=True))
        for n, foe in enumerate(foes[first:])
    )
    blessings = tuple(Due(n, a, pick(range(2, 6), keep=True)) for n, a in enumerate(angels, 1))
    seeds = tuple(
        Due(1 + n // 2, "seed", pick(range(2, 6), keep=True))
        for n in range(2 * terms.rounds * (objective == "gather"))
    )
    goal = (
        total
        if objective == "rout"
        else min(terms.goal, max(1, terms.goal - (mission.level == 1) - eased // 2))
    )
    reserves = tuple(
        Due(2 + n // FEWEST_FOES, rng.choice(_FOES[:4]), pick(range(6, SIDE), range(SIDE), True))
        for n in range(FEWEST_FOES * (terms.rounds - 1) * (objective != "rout"))
    )
    script = arrivals, blessings, seeds, reserves
    field = Battlefield(objective, ground, terms.rounds, goal, rocks, circle, *script)
    units = tuple(new_unit(number, *each) for number, each in enumerate(placed))
    show_intents(board := Board.of(Situation(field, Progress(), units)))
    return board
