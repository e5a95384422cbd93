"""Which of two runs is the better, and how far one has come in a race."""

from components.plurals import counted
from components.scene import Scene
from systems.ranking import Outcome


def standing(outcome: Outcome) -> tuple[float, str]:
    stars = outcome.facts.get("stars", 0)
    shown = f"{outcome.score:,}" + f", {counted(stars, 'star')}" * bool(stars)
    return outcome.score, shown


def progress(scene: Scene) -> float:
    if not (quest := scene.detail.quest):
        return scene.score
    shares = [quest.reached[name] / wanted for name, wanted in quest.puzzle.goal.items()]
    return float(100 * sum(shares) / len(shares))
