"""Which of two runs is the better."""

from systems.ranking import Outcome


def standing(outcome: Outcome) -> tuple[float, str]:
    """Most wins have the same points, so fewer moves break the tie."""
    return outcome.score + 1 / (2 + outcome.moves), f"{outcome.score} in {outcome.moves:,} moves"
