"""What a seed makes for the arena: a map, starting cells, a closing field and angels."""

from functools import lru_cache

from components.league import CLASSES, TERRAINS, Field, LeagueOptions, Placed, Scenario
from levels.rng import Rng

FIRST_CLOSING = 33
CLOSING_EVERY = 3  # rounds, so that one step inwards is always enough
LAST_STAND = 15  # rounds for which the last cell stays open

_CELLS_A_REGION = 14
_CELLS_AN_ANGEL = 36  # each round
_ANGEL_ODDS = {
    "LifeGiver": 5,
    "LevelUpAngel": 4,
    "XPAngel": 2,
    "DamageAngel": 2,
    "GoodBoy": 2,
    "SmallAngel": 2,
    "DarkAngel": 2,
    "Dracula": 2,
    "TheDoomer": 1,
}
_ANGEL_BAG = [name for name, odds in _ANGEL_ODDS.items() for _ in range(odds)]

Cell = tuple[int, int]


def make_arena(seed: int, options: LeagueOptions) -> Scenario:
    """Make an arena's map and heroes from a seed.

    The player is hero 0, and the first rivals are one of each other class.
    """
    rng = Rng(seed, "heroes")
    own = options.hero[0].upper()
    others = [kind for kind in CLASSES if kind != own]
    rng.shuffle(others)
    kinds = [own, *others]
    while len(kinds) < options.heroes:
        deal = list(CLASSES)
        rng.shuffle(deal)
        kinds += deal
    cells = _spread_out(rng, options.size, options.heroes)
    starts = tuple(Placed(kind, *cell) for kind, cell in zip(kinds, cells, strict=False))
    return Scenario(_regions(Rng(seed, "terrain"), options.size), starts)


def field_after(seed: int, size: int, round: int) -> Field:
    """The cells that are still open after a round."""
    fields = _fields(seed, size)
    closings = max(0, (round - FIRST_CLOSING) // CLOSING_EVERY + 1)
    return fields[min(closings, len(fields) - 1)]


def last_round(size: int) -> int:
    """The round in which an arena's last cell closes."""
    return FIRST_CLOSING + CLOSING_EVERY * (2 * (size - 1) - 1) + LAST_STAND


def scheduled_angels(seed: int, size: int, round: int) -> list[Placed]:
    """The angels that land in a round: TheDoomer on closing cells, and others on open ones."""
    before, field = (cells_of(field_after(seed, size, n)) for n in (round - 1, round))
    staying = set(field) if round < last_round(size) else set()
    angels = [Placed("TheDoomer", *cell) for cell in before if cell not in staying]
    if len(staying) < 4:  # there must be room to step aside
        return angels
    rng = Rng(seed, "angels", round)
    count, remainder = divmod(max(len(field), _CELLS_AN_ANGEL // 2), _CELLS_AN_ANGEL)
    for _ in range(count + rng.chance(remainder, _CELLS_AN_ANGEL)):
        angels.append(Placed(rng.choice(_ANGEL_BAG), *field.pop(rng.below(len(field)))))
    return angels


def cells_of(field: Field) -> list[Cell]:
    columns = range(field.left, field.right + 1)
    return [(x, y) for y in range(field.top, field.bottom + 1) for x in columns]


@lru_cache(maxsize=8)
def _fields(seed: int, size: int) -> tuple[Field, ...]:
    """Each size of the open field, as it loses a column and a row by turns down to one cell."""
    rng = Rng(seed, "field")
    fields = [Field(0, 0, size - 1, size - 1)]
    for closing in range(2 * (size - 1)):
        last, near = fields[-1], rng.below(2)
        if closing % 2:
            fields.append(Field(last.left, last.top + near, last.right, last.bottom - 1 + near))
        else:
            fields.append(Field(last.left + near, last.top, last.right - 1 + near, last.bottom))
    return tuple(fields)


def _regions(rng: Rng, size: int) -> tuple[str, ...]:
    """Make a map in which each cell has the terrain of the nearest of some scattered centres."""
    kinds = list(TERRAINS)
    rng.shuffle(kinds)
    centres = _spread_out(rng, size, max(len(kinds), size * size // _CELLS_A_REGION))

    def terrain(cell: Cell) -> str:
        # The roughness is under one squared step, and so never takes a centre from its region.
        distances = [8 * _squared(cell, centre) + rng.below(8) for centre in centres]
        return kinds[distances.index(min(distances)) % len(kinds)]

    return tuple("".join(terrain((x, y)) for x in range(size)) for y in range(size))


def _spread_out(rng: Rng, size: int, count: int) -> list[Cell]:
    """Pick random cells that lie well apart."""
    free, chosen = cells_of(Field(0, 0, size - 1, size - 1)), list[Cell]()
    for _ in range(count):
        drawn = [rng.choice(free) for _ in range(6)]
        cell = max(drawn, key=lambda c: min((_squared(c, other) for other in chosen), default=0))
        free.remove(cell)
        chosen.append(cell)
    return chosen


def _squared(a: Cell, b: Cell) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
