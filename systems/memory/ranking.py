"""How far a run has come, in a race."""

from components.scene import Scene


def progress(scene: Scene) -> float:
    """Pairs, for the dog can take a score back to nothing."""
    return len(scene.detail.matched) // 2
