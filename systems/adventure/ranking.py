"""Which of two runs is the better."""

from components.words import tr_count
from systems.ranking import Outcome


def standing(outcome: Outcome) -> tuple[float, str]:
    """A run's measure and its text: its points, with fewer moves breaking a tie."""
    text = tr_count(
        "{points} in {count} move", "{points} in {count} moves", outcome.moves, points=outcome.score
    )
    return outcome.score + 1 / (2 + outcome.moves), text
