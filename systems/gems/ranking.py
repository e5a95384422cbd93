"""Which of two runs is the better, and how far one has come in a race."""

from components.scene import Scene
from components.words import joined, tr, tr_count
from systems.ranking import Outcome


def standing(outcome: Outcome) -> tuple[float, str]:
    stars = outcome.facts.get("stars", 0)
    parts = [
        f"{outcome.score:,}",
        tr_count("{count} star", "{count} stars", stars) if stars else "",
    ]
    if stage := outcome.facts.get("stage"):
        parts.append(tr("stage {number}", number=stage))
    return outcome.score, joined(parts, ", ")


def progress(scene: Scene) -> float:
    quest = scene.detail.quest
    if not quest or quest.stage:
        return scene.score
    shares = [quest.reached[name] / wanted for name, wanted in quest.puzzle.goal.items()]
    return float(100 * sum(shares) / len(shares))
