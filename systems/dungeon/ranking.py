"""How runs rank, and how far one has come in a race."""

from components.scene import Scene
from components.words import tr
from levels.dungeon.layout import apart
from systems.ranking import Outcome, by_score

_A_LEVEL = 1_000_000  # more than any score
_UNLOCKED = 0.6  # the share of a level that is done when its doors open
_FARTHEST_DOOR = 50  # cells


def standing(outcome: Outcome) -> tuple[float, str]:
    """A run's rank and its words: by score in classic, and otherwise by depth and then score."""
    if outcome.options.get("mode", "classic") == "classic":
        return by_score(outcome)
    level, has_won = outcome.facts["level"], outcome.status == "won"
    how_far = tr("Escaped") if has_won else tr("Level {level}", level=level)
    return (level + has_won) * _A_LEVEL + outcome.score, tr(
        "{how_far}, {score}", how_far=how_far, score=outcome.score
    )


def progress(scene: Scene) -> float:
    """The levels that a run has finished, plus a share of the present one."""
    facts = scene.facts
    if scene.status == "won":
        return float(facts["level"])
    within = _share_of_level(scene) if facts["explorer"] else ("key" in facts["inventory"]) / 2
    return float(facts["level"] - 1 + within)


def _share_of_level(scene: Scene) -> float:
    """How much of an expedition's level is done, from 0 to 1.

    It goes by the floor seen and the locks undone, and then by the distance to a door.
    """
    facts = scene.facts
    undone, locks = facts["locks"]
    if undone < locks:
        return float(_UNLOCKED * (undone + 0.009 * scene.detail.explored_percent) / locks)
    gaps = (apart(facts["position"], door["position"]) for door in facts["doors"])
    return 1 - (1 - _UNLOCKED) * min([*gaps, _FARTHEST_DOOR]) / _FARTHEST_DOOR
