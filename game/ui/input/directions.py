"""The four directions: their angles, and which one a drag, a stick or a click points in."""

ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}  # clockwise, of an arrow


def direction_of(dx: float, dy: float, ties_across: bool = False) -> str:
    """The direction that is nearest to a vector whose `dy` grows downwards."""
    if abs(dx) > abs(dy) or (ties_across and abs(dx) == abs(dy)):
        return "right" if dx > 0 else "left"
    return "down" if dy > 0 else "up"
