"""The kinds of lantern and their upgrades, as numbers, and the cells that each reaches."""

from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from components.hedge import ROCK, Defence, Lamp

Offsets = tuple[tuple[int, int], ...]

_SQUARE = [(x, y) for y in range(-5, 6) for x in range(-5, 6) if x or y]


def _steps_away(near: int, far: int) -> Offsets:
    return tuple((x, y) for x, y in _SQUARE if near <= abs(x) + abs(y) <= far)


def _round(radius: int) -> Offsets:
    return tuple((x, y) for x, y in _SQUARE if x * x + y * y <= radius * radius + 1)


def _diagonals(far: int) -> Offsets:
    return tuple((x, y) for x, y in _SQUARE if abs(x) == abs(y) <= far)


class Light(NamedTuple):
    """What a lantern does in each step of a wave."""

    cost: int
    damage: int
    reach: Offsets = ()
    beam: Literal["", "low", "high"] = ""  # along its row and column. A high one clears hedges
    aim: Literal["all", "foremost", "toughest"] = "all"
    targets: int = 1  # unless it hits all
    holds: int = 0  # steps for which it stops a ghost in each cell
    exposes: int = 0  # damage that it adds to every hit on a ghost


LANTERNS = {
    "candle": Light(5, 4, _steps_away(1, 2), aim="foremost"),
    "wreath": Light(7, 4, _round(1)),
    "beacon": Light(7, 3, beam="low"),
    "moon": Light(9, 7, _steps_away(3, 3), aim="toughest"),
    "frost": Light(7, 1, _steps_away(1, 1), holds=1),
    "prism": Light(8, 1, _diagonals(2), exposes=2),
}
# What each of a lantern's two upgrades costs and changes. A lantern takes only one.
UPGRADES: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "candle": ({"cost": 5, "targets": 3}, {"cost": 5, "reach": _steps_away(1, 3)}),
    "wreath": ({"cost": 7, "damage": 7}, {"cost": 10, "reach": _round(2)}),
    "beacon": ({"cost": 7, "damage": 6}, {"cost": 7, "beam": "high"}),
    "moon": ({"cost": 9, "damage": 13}, {"cost": 7, "reach": _steps_away(2, 4)}),
    "frost": ({"cost": 8, "holds": 2}, {"cost": 9, "reach": _round(1)}),
    "prism": ({"cost": 8, "exposes": 4}, {"cost": 6, "reach": _diagonals(5)}),
}


@cache
def light_of(kind: str, upgrade: int | None = None) -> Light:
    """A lantern's numbers. With an upgrade, `cost` is the price of that upgrade."""
    return LANTERNS[kind]._replace(**({} if upgrade is None else UPGRADES[kind][upgrade]))


def hit(damage: int, armour: int, exposure: int) -> int:
    """The health that one hit takes from a ghost."""
    return max(1, damage - armour) + exposure


def reach_of(defence: Defence, lamp: Lamp) -> tuple[int, ...]:
    """The cells that a lantern lights."""
    garden, light = defence.garden, light_of(lamp.kind, lamp.upgrade)
    if not light.beam:
        return _pattern(garden.width, garden.height, lamp.cell, lamp.kind, lamp.upgrade)
    cells = []
    for ray in _rays(garden.width, garden.height, lamp.cell):
        for cell in ray:
            if light.beam == "low" and (cell in defence.hedges or garden.ground[cell] == ROCK):
                break
            cells.append(cell)
    return tuple(cells)


@lru_cache(maxsize=4096)
def _pattern(width: int, height: int, cell: int, kind: str, upgrade: int | None) -> tuple[int, ...]:
    near = ((cell % width + x, cell // width + y) for x, y in light_of(kind, upgrade).reach)
    return tuple(y * width + x for x, y in near if 0 <= x < width and 0 <= y < height)


@lru_cache(maxsize=1024)
def _rays(width: int, height: int, cell: int) -> tuple[range, ...]:
    """The cells from this one to the rim, in each direction."""
    first = cell - cell % width
    return (
        range(cell + 1, first + width),
        range(cell - 1, first - 1, -1),
        range(cell + width, width * height, width),
        range(cell - width, -1, -width),
    )
