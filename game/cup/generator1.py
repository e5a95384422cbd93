"""The rounds of the first generator of cups. They are frozen, with their pars."""

from components.words import tr
from game.cup.rounds import Kind, Round, frozen_start
from game.start import Start
from levels.rng import Rng
from systems.ranking import Outcome

# Gems' puzzles that one sitting can solve, each with its par in moves.
_PUZZLES = ((2, 14), (3, 15), (4, 14), (5, 13), (6, 11), (8, 15), (9, 15), (10, 18), (12, 15))
_SPRINT = Kind("sprint", "2048", tr("Build a 512, fast"), "seconds")
_RUSH = Kind("rush", "chase", tr("Score all you can in two minutes"), "points")
_PAIRS = Kind("pairs", "memory", tr("Match ten pairs in few attempts"), "attempts")
_FIELD = Kind("field", "mines", tr("Clear the field, fast"), "seconds")
_DASH = Kind("dash", "dungeon", tr("Escape three levels in few steps"), "moves")
_BATTLE = Kind("battle", "league", tr("Win one battle, fast"), "seconds")
# By kind: its game, its options and its par.
_TERMS: dict[str, tuple[str, dict[str, int | str], int]] = {
    "sprint": ("2048", {"goal": 512}, 150),
    "rush": ("chase", {"mode": "rush"}, 7000),
    "pairs": ("memory", {"rows": 4, "columns": 5, "dog": "off"}, 21),
    "field": ("mines", {"width": 12, "height": 12, "mines": 22}, 90),
    "dash": ("dungeon", {"mode": "dash"}, 320),
    "battle": ("league", {"mode": "tactics", "battles": 1}, 180),
    **{f"puzzle-{n}": ("gems", {"mode": "puzzle", "level": n}, par) for n, par in _PUZZLES},
}


def rounds(seed: int) -> tuple[Round, ...]:
    puzzle, _ = Rng(seed, "cup puzzle").choice(_PUZZLES)
    kinds = (
        Rng(seed, "cup first round").choice((_SPRINT, _RUSH)),  # English
        _PAIRS,
        _FIELD,
        Kind(f"puzzle-{puzzle}", "gems", tr("Solve the puzzle in few swaps"), "moves"),
        Rng(seed, "cup last round").choice((_DASH, _BATTLE)),  # English
    )
    return tuple(
        Round(*kind, Rng(seed, "cup round", number).below(10**9), 1)
        for number, kind in enumerate(kinds)
    )


def world(kind: str, seed: int) -> Start:
    game, options, _ = _TERMS[kind]
    return frozen_start(game, seed, options)


def par(kind: str, start: Start) -> int:
    return _TERMS[kind][2]


def reached(kind: str, start: Start, run: Outcome) -> tuple[int, int]:
    facts = run.facts
    match kind:
        case "sprint":
            return facts["best_tile"], 512
        case "rush":
            return min(run.score, 7000), 7000
        case "pairs":
            return 0, 1
        case "field":
            return run.score, 12 * 12 - 22
        case "dash":
            return 2 * (facts["level"] - 1) + ("key" in facts["inventory"]), 6
        case "battle":
            return facts["objective"]["done"], facts["objective"]["wanted"]
    goal = facts["goal"]
    return sum(min(facts["reached"][name], goal[name]) for name in goal), sum(goal.values())
