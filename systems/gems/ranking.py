"""Which of two runs is the better, and how far one has come in a race."""

from components.plurals import counted
from components.scene import Scene
from systems.ranking import Outcome


def standing(outcome: Outcome) -> tuple[float, str]:
    stars = outcome.facts.get("stars", 0)
    shown = f"{outcome.score:,}" + f", {counted(stars, 'star')}" * bool(stars)
    if stage := outcome.facts.get("stage"):
        shown += f", stage {stage}"
    return outcome.score, shown


def progress(scene: Scene) -> float:
    quest = scene.detail.quest
    if not quest or quest.stage:
        return scene.score
    shares = [quest.reached[name] / wanted for name, wanted in quest.puzzle.goal.items()]
    return float(100 * sum(shares) / len(shares))
