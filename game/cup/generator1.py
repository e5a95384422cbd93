"""The rounds of the first generator of cups. They are frozen, with their pars."""

from game.cup.rounds import Round
from levels.rng import Rng
from systems.ranking import Outcome

# Gems' puzzles that one sitting can solve, each with its par in moves.
_PUZZLES = ((2, 14), (3, 15), (4, 14), (5, 13), (6, 11), (8, 15), (9, 15), (10, 18), (12, 15))
_SPRINT = Round(
    "2048",
    "\U0001f331",
    "Build a 512, fast",
    {"goal": 512},
    "seconds",
    150,
    lambda run: (run.facts["best_tile"], 512),
)
_RUSH = Round(
    "chase",
    "\U0001f3ee",
    "Score all you can in two minutes",
    {"mode": "rush"},
    "points",
    7000,
    lambda run: (min(run.score, 7000), 7000),
)
_DASH = Round(
    "dungeon",
    "\U0001f47b",
    "Escape three levels in few steps",
    {"mode": "dash"},
    "moves",
    320,
    lambda run: (2 * (run.facts["level"] - 1) + ("key" in run.facts["inventory"]), 6),
)
_BATTLE = Round(
    "league",
    "\U0001f6e1\ufe0f",
    "Win one battle, fast",
    {"mode": "tactics", "battles": 1},
    "seconds",
    180,
    lambda run: (run.facts["objective"]["done"], run.facts["objective"]["wanted"]),
)


def rounds(seed: int) -> tuple[Round, ...]:
    puzzle, puzzle_par = Rng(seed, "cup puzzle").choice(_PUZZLES)
    return (
        Rng(seed, "cup first round").choice((_SPRINT, _RUSH)),
        Round(
            "memory",
            "\U0001f37a",
            "Match ten pairs in few attempts",
            {"rows": 4, "columns": 5, "dog": "off"},
            "attempts",
            21,
            lambda run: (0, 1),
        ),
        Round(
            "mines",
            "\U0001f4a3",
            "Clear the field, fast",
            {"width": 12, "height": 12, "mines": 22},
            "seconds",
            90,
            lambda run: (run.score, 12 * 12 - 22),
        ),
        Round(
            "gems",
            "\U0001f48e",
            "Solve the puzzle in few swaps",
            {"mode": "puzzle", "level": puzzle},
            "moves",
            puzzle_par,
            _collected,
        ),
        Rng(seed, "cup last round").choice((_DASH, _BATTLE)),
    )


def _collected(run: Outcome) -> tuple[int, int]:
    goal, reached = run.facts["goal"], run.facts["reached"]
    return sum(min(reached[name], goal[name]) for name in goal), sum(goal.values())
