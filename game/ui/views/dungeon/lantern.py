"""The lantern's glow and falloff, as one small picture that is stretched over the lit cells."""

import numpy as np
from PIL import Image

from game.ui.drawing.picture import Picture
from game.ui.drawing.picture_cache import picture_cache
from game.ui.views.dungeon.regions import Rgb

_DOTS = 8  # pixels of the picture along one cell
_GLOW = {0.0: 0.5, 0.12: 0.4, 0.3: 0.16, 0.5: 0.0}  # alpha, by share of the lantern's radius
_DUSK = {0.18: 0.0, 0.5: 0.36, 0.8: 0.56, 1.1: 0.64}


@picture_cache(6)
def lantern_picture(glow: Rgb, dusk: Rgb, radius: int, reach: int) -> Picture:
    """The picture of the lantern's light, spanning `reach` cells each way from its centre."""
    along = (np.arange(-reach * _DOTS, reach * _DOTS) + 0.5) / _DOTS
    share = np.hypot(along[:, None], along)[..., None] / radius
    warm, dim = (np.interp(share, list(stops), list(stops.values())) for stops in (_GLOW, _DUSK))
    dim *= 1 - warm
    colour = (warm * glow + dim * dusk) / (warm + dim)
    return Picture(Image.fromarray(np.dstack([colour, 255 * (warm + dim)]).astype(np.uint8)))
