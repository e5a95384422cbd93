"""Where one frame differs from the one before, so that only those areas are redrawn."""

import math
from collections.abc import Iterable, Iterator
from itertools import compress
from operator import ne

from game.ui.drawing.picture import Area, Batch, Picture, Stamp

_MOST_AREAS = 3  # each one costs a pass over all the sprites
_MOST_STAMPS = 400  # past this many changes, finding their bounds costs more than it saves
Edges = tuple[float, float, float, float]  # left, top, right, bottom


class Damage:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._shown: list[tuple[list[Stamp], tuple[int, int], Area | None]] = []
        self._versions: dict[Picture, int] = {}

    def since_last(self, batches: list[Batch]) -> list[Area]:
        """Areas that cover every pixel that may have changed."""
        whole = (0, 0, *self._size)
        before, self._shown = self._shown, [(b.stamps, b.offset, b.clip) for b in batches]
        versions = self._versions
        self._versions = {s[0]: s[0].version for b in batches for s in b.stamps if s[0].version}
        remade = {p for p, version in self._versions.items() if versions.get(p) != version}
        if len(before) != len(batches):
            return [whole]
        edges: list[Edges] = []
        for earlier, later in zip(before, self._shown, strict=True):
            (old, old_offset, old_clip), (new, offset, clip) = earlier, later
            has_moved = (old_offset, old_clip) != (offset, clip)
            changed = [] if has_moved else _differing(old, new)
            if remade:
                changed += [stamp for stamp in new if stamp[0] in remade]
            if has_moved or len(changed) > _MOST_STAMPS:
                edges += ((x, y, x + w, y + h) for x, y, w, h in (old_clip or whole, clip or whole))
            else:
                edges += _edges(changed, offset, clip or whole)
        areas = (overlap(_area(band), whole) for band in _bands(edges))
        return [area for area in areas if area[2] and area[3]]


def overlap(a: Area, b: Area) -> Area:
    x, y = max(a[0], b[0]), max(a[1], b[1])
    right, bottom = min(a[0] + a[2], b[0] + b[2]), min(a[1] + a[3], b[1] + b[3])
    return x, y, max(0, right - x), max(0, bottom - y)


def _differing(old: list[Stamp], new: list[Stamp]) -> list[Stamp]:
    """The stamps that are in only one of two lists, or all of them if the order changed."""
    if old == new:
        return []
    if len(old) == len(new) and 4 * sum(differs := list(map(ne, old, new))) < len(new):
        return [*compress(old, differs), *compress(new, differs)]  # the usual case, with no hashing
    changed = set(old) ^ set(new)
    if [stamp for stamp in old if stamp not in changed] != [s for s in new if s not in changed]:
        return old + new
    return list(changed)


def _edges(stamps: list[Stamp], offset: tuple[int, int], clip: Area) -> Iterator[Edges]:
    """The edges of the visible part of each stamp."""
    west, north, east, south = clip[0], clip[1], clip[0] + clip[2], clip[1] + clip[3]
    for _, x, y, width, height, _, angle in stamps:
        across, down = (math.hypot(width, height),) * 2 if angle else (abs(width), abs(height))
        left, top = x + offset[0] - across / 2, y + offset[1] - down / 2
        right, bottom = left + across, top + down
        if left < east and right > west and top < south and bottom > north:
            yield (
                left if left > west else west,
                top if top > north else north,
                right if right < east else east,
                bottom if bottom < south else south,
            )


def _bands(edges: Iterable[Edges]) -> list[Edges]:
    """Merge rectangles into a few bands that lie side by side and do not overlap."""
    bands: list[Edges] = []
    for left, top, right, bottom in sorted(edges):
        if bands and (left < bands[-1][2] + 48 or len(bands) == _MOST_AREAS):
            last = bands[-1]
            if top < last[1] or right > last[2] or bottom > last[3]:
                bands[-1] = last[0], min(top, last[1]), max(right, last[2]), max(bottom, last[3])
        else:
            bands.append((left, top, right, bottom))
    return bands


def _area(edges: Edges) -> Area:
    left, top = math.floor(edges[0]), math.floor(edges[1])
    return left, top, math.ceil(edges[2]) - left, math.ceil(edges[3]) - top
