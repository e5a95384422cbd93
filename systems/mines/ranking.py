"""Which of two runs is the better, its figures, and how far one has come in a race."""

from components.scene import Scene
from components.words import tr
from systems.ranking import Outcome, by_time


def standing(outcome: Outcome) -> tuple[float, str]:
    """A run's measure and its text. Wins go by time, and losses by the share that was opened."""
    if outcome.status == "won":
        return by_time(outcome)
    share = outcome.score / max(
        1, outcome.options["width"] * outcome.options["height"] - outcome.options["mines"]
    )
    return share, tr("{percent}% open", percent=int(100 * share))


def figures(scene: Scene, ms: int, clicks: int) -> dict[str, float]:
    """A finished game's time, 3BV, speed and efficiency. A loss counts the 3BV it cleared."""
    if not (review := scene.detail.review):
        return {}
    done = review.clicks_done
    return {
        "seconds": ms / 1000,
        "3bv": review.least_clicks,
        "3bv_done": done,
        "3bv_per_second": round(done * 1000 / ms, 2) if ms else 0,
        "clicks": clicks,
        "efficiency": round(100 * done / max(1, clicks)),
    }


def progress(scene: Scene) -> float:
    """How far a race has come, in safe cells opened. Any win counts as all of them."""
    safe: int = scene.width * scene.height - scene.detail.sight.mines
    return safe if scene.status == "won" else scene.score
