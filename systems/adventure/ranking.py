"""Which of two runs is the better."""

from systems.ranking import Outcome


def standing(outcome: Outcome) -> tuple[float, str]:
    """A run's measure and its text: its points, with fewer moves breaking a tie."""
    return outcome.score + 1 / (2 + outcome.moves), f"{outcome.score} in {outcome.moves:,} moves"
