"""Deals each wave's shapes and ghosts, at the strength that the generator starts from."""

from typing import NamedTuple

from components.hedge import Garden, Shape, Troop, Wave
from levels.hedge.ghosts import GHOSTS
from levels.hedge.shapes import LARGE, MIDDLING, SMALL
from levels.rng import Rng


class Terms(NamedTuple):
    """What a mode gives and asks."""

    oil: int  # at the start
    openings: tuple[int, ...]  # the wave at which each gate opens
    hands: tuple[str, ...]  # for each wave, a letter for each shape: small, middling or large
    rewards: tuple[int, ...]  # the oil for holding each
    health: tuple[int, ...]  # the most that a shade has in each
    discounts: tuple[int, ...]  # the percentage off that, so that a weak opening can be mended


TERMS = {
    "siege": Terms(
        oil=14,
        openings=(1, 4, 7),
        hands=("ls", "ss", "ms", "ls", "ss", "ms", "ms", "ss", "ss", "ss"),
        rewards=(9, 10, 11, 11, 12, 13, 13, 14, 15, 0),
        health=(22, 42, 70, 110, 160, 225, 305, 400, 510, 640),
        discounts=(40, 40, 30, 20, 10, 5, 0, 0, 0, 0),
    ),
    "skirmish": Terms(
        oil=20,
        openings=(1, 2, 3),
        hands=("lms", "lms", "mss"),
        rewards=(19, 21, 0),
        health=(45, 110, 200),
        discounts=(30, 15, 0),
    ),
}


def deal_waves(seed: int, garden: Garden, terms: Terms) -> list[Wave]:
    rng = Rng(seed, "hedge waves")
    casts, waves = _casts(rng, len(terms.hands)), []
    for index, kinds in enumerate(casts):
        gates = [n for n, gate in enumerate(garden.gates) if gate.opens <= index + 1]
        rng.shuffle(gates)
        troops, start = [], 0
        for number, name in enumerate(kinds + ["shade"] * (len(gates) - len(kinds))):
            kind = GHOSTS[name]
            health = terms.health[index] * kind.health // 100
            troops.append(Troop(name, kind.troop, health, gates[number % len(gates)], start))
            start += kind.troop * kind.gap // 2 if len(gates) > 1 else kind.troop * kind.gap
        waves.append(Wave(_hand(rng, terms.hands[index]), tuple(troops), terms.rewards[index]))
    return waves


def _casts(rng: Rng, waves: int) -> list[list[str]]:
    """The kinds of ghost in each wave. A siege brings in one new kind at a time, then pairs."""
    early, late = ["wisp", "mote", "helm"], ["wraith", "twin"]
    rng.shuffle(early)
    late.append(early.pop())
    rng.shuffle(late)
    if waves == len(TERMS["skirmish"].hands):
        return [["shade"], [early[0], late[0]], [late[1], "king"]]
    again = early + late
    rng.shuffle(again)
    pairs = [again[:2], again[2:4], [again[4], again[0]]]
    return [["shade"], *([kind, "shade"] for kind in early + late), *pairs, [again[2], "king"]]


def _hand(rng: Rng, sizes: str) -> tuple[Shape, ...]:
    """Draw a shape of each size, no two alike."""
    decks = {"s": list(SMALL), "m": list(MIDDLING), "l": list(LARGE)}
    return tuple(decks[size].pop(rng.below(len(decks[size]))) for size in sizes)
