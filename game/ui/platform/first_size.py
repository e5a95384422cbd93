"""The size at which the window opens."""

_WIDTH, _HEIGHT = 1280, 720
_MOST_OF_SCREEN = 0.85  # the rest is for the title bar and the desktop's own bars


def first_size(screen: tuple[int, int], scale: float) -> tuple[int, int]:
    """The size to ask for, so that it fits this screen once it is multiplied by `scale`."""
    fit = min(screen[0] / _WIDTH, screen[1] / _HEIGHT)
    share = min(scale, fit, max(1, fit * _MOST_OF_SCREEN)) / scale
    return int(_WIDTH * share), int(_HEIGHT * share)
