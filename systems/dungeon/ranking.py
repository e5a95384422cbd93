"""How far a run has come, in a race."""

from components.scene import Scene


def progress(scene: Scene) -> float:
    has_key, has_won = "key" in scene.facts["inventory"], scene.status == "won"
    return float(scene.facts["level"] - 1 + (1 if has_won else has_key / 2))
