"""Rounds of Tactics: one battle, with a par from the generator's own wins."""

from itertools import count

from game.cup.rounds import frozen_start
from game.playthrough import Playthrough
from game.start import Start
from levels.league.tactics.cells import xy
from levels.league.tactics.generator import make_battle, missions
from levels.rng import Rng
from systems.ranking import Outcome

_OBJECTIVES = {
    "league-guard": ("defend", "escort"),
    "league-claim": ("hold", "gather"),
    "league-rout": ("rout",),
    "league-mastery": ("defend", "escort", "hold", "gather", "rout"),
}
_HEROES = ("knight", "pyromancer", "rogue", "wizard")
_ROUND_MS, _STEP_MS, _ABILITY_MS = 7000, 3000, 5000


def world(kind: str, seed: int) -> Start:
    """The first of a run of seeds whose battle has one of the kind's objectives."""
    seeds = (Rng(seed, kind, attempt).below(10**9) for attempt in count())
    found = next(each for each in seeds if missions(each, 1, 1)[0].objective in _OBJECTIVES[kind])
    return frozen_start("league", found, {"mode": "tactics", "battles": 1})


def par(kind: str, start: Start) -> int:
    """The par, as a mean over the four parties, since a player may choose any."""
    if kind == "league-mastery":
        return sum(won_by_its_line(start, choice).score for choice in range(4)) // 4
    (mission,), ms = missions(start.seed, 1, 1), 0
    for left_out in _HEROES:
        party = tuple(hero for hero in _HEROES if hero != left_out)
        for turns in make_battle(start.seed, mission, party).line:
            ms += _ROUND_MS + sum(_STEP_MS + _ABILITY_MS * bool(turn.ability) for turn in turns)
    return ms // len(_HEROES) // 1000


def reached(kind: str, start: Start, run: Outcome) -> tuple[int, int]:
    return run.facts["objective"]["done"], run.facts["objective"]["wanted"]


def won_by_its_line(start: Start, choice: int) -> Playthrough:
    """The battle as the generator wins it, with the party that is offered under this number."""
    party = tuple(hero for hero in _HEROES if hero != _HEROES[-1 - choice])
    run, (mission,) = Playthrough(start), missions(start.seed, 1, 1)
    run.play(f"choose {choice}")
    for turns in make_battle(start.seed, mission, party).line:
        for turn in turns:  # a step that goes nowhere is refused, which does no harm
            run.play("move {} {} {}".format(turn.hero, *xy(turn.cell)))
            if turn.ability:
                run.play("use {} {} {} {}".format(turn.hero, turn.ability, *xy(turn.target)))
        run.play("end")
    return run
