"""Which of two runs is the better, and how far one has come in a race."""

from components.durations import exact_time_text
from components.scene import Scene
from systems.ranking import Outcome


def standing(outcome: Outcome) -> tuple[float, str]:
    """Any win beats any loss. Wins go by time, and losses by the share that was opened."""
    if outcome.status == "won":
        return 1 + 60_000 / (outcome.ms + 1000), exact_time_text(outcome.ms)
    share = outcome.score / max(
        1, outcome.options["width"] * outcome.options["height"] - outcome.options["mines"]
    )
    return share, f"{int(100 * share)}% open"


def progress(scene: Scene) -> float:
    """A win by flags may leave cells covered, and is still the whole way."""
    safe: int = scene.width * scene.height - scene.detail.sight.mines
    return safe if scene.status == "won" else scene.score
