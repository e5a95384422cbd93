"""Which of two runs is the better."""

from components.words import joined, tr
from systems.ranking import Outcome


def standing(outcome: Outcome) -> tuple[float, str]:
    slow = tr("slow") * (outcome.options.get("speed") == "slow")
    reached = tr("{score}, level {level}", score=outcome.score, level=outcome.facts.get("level", 1))
    return outcome.score, joined([reached, slow], ", ")
