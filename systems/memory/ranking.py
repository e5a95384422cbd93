"""The player's own result, how runs rank by it, and how far one has come in a race.

The world is `won` once the table is clear, and its score is the leader's, even a computer's.
"""

from collections.abc import Sequence
from typing import Literal

from components.play import Status
from components.scene import Scene
from systems.ranking import Outcome

Result = Literal["playing", "won", "tied", "lost"]


def own_score(points: Sequence[int], opponent: str) -> int:
    """Against a computer, the first seat's. Between two people, the winner's."""
    return max(points) if opponent == "none" else points[0]


def result_of(points: Sequence[int], opponent: str, is_over: bool) -> Result:
    if not is_over:
        return "playing"
    if opponent == "none" or points[0] > points[1]:
        return "won"
    return "tied" if points[0] == points[1] else "lost"


def own_result(outcome: Outcome) -> tuple[Status, int]:
    """A tie with the computer is no win."""
    result, score = _result_and_score(outcome)
    return "lost" if result == "tied" else result, score


def standing(outcome: Outcome) -> tuple[float, str]:
    result, score = _result_and_score(outcome)
    is_contest = outcome.options["opponent"] != "none" and result != "playing"
    return score, f"{score:,}" + f", {result}" * is_contest


def progress(scene: Scene) -> float:
    """Pairs, for the dog can take a score back to nothing."""
    return len(scene.detail.matched) // 2


def _result_and_score(outcome: Outcome) -> tuple[Result, int]:
    points, opponent = outcome.facts["scores"], outcome.options["opponent"]
    return result_of(points, opponent, outcome.status != "playing"), own_score(points, opponent)
