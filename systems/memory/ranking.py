"""The player's own result, how runs rank by it, and how far one has come in a race.

The world is `won` once the table is clear, and its score is the leader's, even a computer's.
"""

from collections.abc import Sequence
from typing import Literal

from components.play import Status
from components.scene import Scene
from components.words import joined, tr
from systems.ranking import Outcome

Result = Literal["playing", "won", "tied", "lost"]
_RESULTS = {"won": tr("won"), "tied": tr("tied"), "lost": tr("lost")}


def own_score(points: Sequence[int], opponent: str) -> int:
    """The score to record: the player's against a computer, or else the highest."""
    return max(points) if opponent == "none" else points[0]


def result_of(points: Sequence[int], opponent: str, is_over: bool) -> Result:
    if not is_over:
        return "playing"
    if opponent == "none" or points[0] > points[1]:
        return "won"
    return "tied" if points[0] == points[1] else "lost"


def own_result(outcome: Outcome) -> tuple[Status, int]:
    """The player's own status and score, where a tie with the computer is a loss."""
    result, score = _result_and_score(outcome)
    return "lost" if result == "tied" else result, score


def standing(outcome: Outcome) -> tuple[float, str]:
    result, score = _result_and_score(outcome)
    is_contest = outcome.options["opponent"] != "none" and result != "playing"
    return score, joined([f"{score:,}", _RESULTS[result] if is_contest else ""], ", ")


def progress(scene: Scene) -> float:
    """How far a race has come, in pairs matched."""
    return len(scene.detail.matched) // 2


def _result_and_score(outcome: Outcome) -> tuple[Result, int]:
    points, opponent = outcome.facts["scores"], outcome.options["opponent"]
    return result_of(points, opponent, outcome.status != "playing"), own_score(points, opponent)
