"""Which of two runs is the better."""

from systems.ranking import Outcome


def standing(outcome: Outcome) -> tuple[float, str]:
    slow = ", slow" * (outcome.options.get("speed") == "slow")
    return outcome.score, f"{outcome.score:,}, level {outcome.facts.get('level', 1)}{slow}"
