"""How rivals choose a step.

They seek home ground, good angels and weak foes, and shun bad fights.
"""

from components.league import Standing
from levels.league.arena import Cell
from levels.rng import Rng
from systems.league.forecast import duel
from systems.league.outlook import Outlook, apart, can_move, worth_of

WHIM = 24  # a step that is this much worse than the best is never taken
SIGHT = 3
_DOOM = -10_000
_KILL, _DEATH, _BOTH_DIE = 240, -240, -40


def choose_step(outlook: Outlook, hero: Standing, rng: Rng) -> str:
    odds = step_odds(outlook, hero)
    return rng.choice([move for move, weight in odds.items() for _ in range(weight)])


def step_odds(outlook: Outlook, hero: Standing) -> dict[str, int]:
    """The relative chance of each step that a rival might take."""
    choices = outlook.choices(hero)
    if len(choices) == 1:
        return dict.fromkeys(choices, 1)
    here = hero.x, hero.y
    foes = [foe for foe in outlook.foes(hero) if apart(here, (foe.x, foe.y)) <= SIGHT]
    liking = {
        move: _ground(outlook, hero, cell)
        + _angels(outlook, hero, cell)
        + sum(_foe(outlook, hero, foe, cell) for foe in foes)
        for move, cell in choices.items()
    }
    least = max(liking.values()) - WHIM
    return {move: value - least for move, value in liking.items() if value > least}


def _ground(outlook: Outlook, hero: Standing, cell: Cell) -> int:
    return -10 * outlook.steps_home(hero.fighter.kind, cell) if outlook.is_open(cell) else _DOOM


def _angels(outlook: Outlook, hero: Standing, cell: Cell) -> int:
    best = harm = 0
    for omen in outlook.omens:
        angel = omen.angel
        if apart(cell, (angel.x, angel.y)) >= omen.rounds:
            continue
        worth = _DOOM if angel.name == "TheDoomer" else worth_of(angel.name, hero)
        best = max(best, worth)
        if omen.rounds == 1:
            harm += min(0, worth)
    return min(best // 3, 40) + harm


def _foe(outlook: Outlook, hero: Standing, foe: Standing, cell: Cell) -> int:
    away = apart(cell, (foe.x, foe.y))
    ground = outlook.ground(cell if away <= 1 else (foe.x, foe.y))
    own, theirs = duel(hero.fighter, foe.fighter, ground)
    if own and theirs:
        traded = 60 * (foe.fighter.health - theirs) // foe.fighter.maximum
        appetite = traded - 90 * (hero.fighter.health - own) // hero.fighter.maximum
    else:
        appetite = _KILL if own else _DEATH if theirs else _BOTH_DIE
    if not can_move(foe.fighter):
        return appetite if away == 0 else max(0, appetite) // (2 + 2 * away)
    return appetite // (4 if away <= 1 else 4 * away)
