"""Which of two runs is the better, and how far one has come in a race."""

from collections.abc import Mapping
from typing import Any

from components.scene import Scene
from components.words import tr_count
from systems.ranking import Outcome, by_score


def is_tactics(facts: Mapping[str, Any]) -> bool:
    return "battle" in facts


def standing(outcome: Outcome) -> tuple[float, str]:
    """A run's rank and its label. In Tactics, battles won come before the score."""
    if not is_tactics(outcome.facts):
        return by_score(outcome)
    won = outcome.facts["victories"]
    return 100_000 * won + outcome.score, tr_count(
        "{score}, {count} battle won", "{score}, {count} battles won", won, score=outcome.score
    )


def progress(scene: Scene) -> float:
    """How far a run has come in a race: the arena's score, or the percentage of a campaign."""
    if not is_tactics(facts := scene.facts):
        return scene.score
    goal, is_fighting = (
        facts["objective"],
        facts["victories"] < facts["battle"] and not facts["offer"],
    )
    share = goal["done"] / goal["wanted"] if is_fighting else 0
    return float(100 * (facts["victories"] + share) / facts["battles"])
