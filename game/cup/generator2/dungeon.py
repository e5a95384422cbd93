"""Rounds of the dungeon: a short dash or one warden, with a par from the generator's safe ways."""

from typing import Any

from game.cup.rounds import frozen_start
from game.start import Start
from levels.dungeon.expedition.content import laws_of
from levels.dungeon.expedition.tree import FIRST_LANE
from levels.dungeon.expedition2.generate import generate
from levels.dungeon.expedition2.tree import tree_of
from levels.dungeon.expedition2.vetting import ways_of
from levels.rng import Rng
from systems.ranking import Outcome

_WARDENS = {
    "dungeon-warden": ("ox", "twin", "bellringer"),
    "dungeon-dread": ("widow", "gorgon", "mason", "king", "rider", "wyrm"),
}
_FIRST_LEVEL = 2  # of a dash's three
# Par as a percentage of the safe ways, which are walked with the whole level known.
_SHARES = {"dungeon-warden": 100, "dungeon-dread": 100, "dungeon-lit": 110}
_IN_THE_DARK = 130


def world(kind: str, seed: int) -> Start:
    options: dict[str, int | str] = {"mode": "dash", "peril": 0}
    if kind in _WARDENS:
        options["warden"] = Rng(seed, kind).choice(_WARDENS[kind])
    elif kind == "dungeon-lit":
        options |= {"level": _FIRST_LEVEL, "fog": "off"}
    else:
        options |= {"level": _FIRST_LEVEL, "build": kind.removeprefix("dungeon-")}
    return frozen_start("dungeon", seed, options, generator=2)


def par(kind: str, start: Start) -> int:
    options: Any = start.options
    if kind in _WARDENS:
        (place,) = tree_of(start.seed, "dash", options.warden).values()
        ways = ways_of(generate(start.seed, place, 0), laws_of(place.entries(0)))
        return min(map(len, ways)) * _SHARES[kind] // 100
    tree = tree_of(start.seed, "dash")
    first = tree[_FIRST_LEVEL, tree[1, FIRST_LANE].onwards[0]]
    lasts = [generate(start.seed, tree[_FIRST_LEVEL + 1, lane], 0) for lane in first.onwards]
    steps = sum(map(len, generate(start.seed, first, 0).ways))
    steps += sum(min(map(len, level.ways)) for level in lasts)
    return steps * _SHARES.get(kind, _IN_THE_DARK) // 200  # the mean of its two routes


def reached(kind: str, run: Outcome) -> tuple[int, int]:
    """By the levels that are left behind and the locks undone. The door is one more step."""
    undone, locks = run.facts["locks"]
    behind, levels = (0, 1) if kind in _WARDENS else (run.facts["level"] - _FIRST_LEVEL, 2)
    return behind * (locks + 1) + undone, levels * (locks + 1)
