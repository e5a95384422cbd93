"""Puts a goal's counts into words."""

from collections.abc import Callable

from components.gems import Counts
from components.words import listed, tr_count

_COUNTED: dict[str, Callable[[int], str]] = {
    "score": lambda count: tr_count("{count} point", "{count} points", count),
    "blocks": lambda count: tr_count("{count} block", "{count} blocks", count),
    "ice": lambda count: tr_count("{count} layer of ice", "{count} layers of ice", count),
    "seeds": lambda count: tr_count("{count} seed", "{count} seeds", count),
    "heart": lambda count: tr_count("{count} heart", "{count} hearts", count),
    "hex": lambda count: tr_count("{count} hex", "{count} hexes", count),
    "star": lambda count: tr_count("{count} star", "{count} stars", count),
    "bar": lambda count: tr_count("{count} bar", "{count} bars", count),
    "drop": lambda count: tr_count("{count} drop", "{count} drops", count),
    "kite": lambda count: tr_count("{count} kite", "{count} kites", count),
    "triangle": lambda count: tr_count("{count} triangle", "{count} triangles", count),
    "moon": lambda count: tr_count("{count} moon", "{count} moons", count),
}


def in_words(counts: Counts) -> str:
    """Such as "900 points, 1 block and 12 hexes"."""
    return listed(_COUNTED[name](count) for name, count in counts.items())
