"""Rounds of the dungeon: a short dash or one warden, with a par from the generator's safe ways."""

from itertools import count, pairwise
from typing import Any, cast

from game.cup.rounds import frozen_start
from game.playthrough import Playthrough
from game.start import Start
from levels.dungeon.expedition.content import laws_of
from levels.dungeon.expedition.spots import STRIDES
from levels.dungeon.expedition.tree import FIRST_LANE
from levels.dungeon.expedition2.generate import generate
from levels.dungeon.expedition2.tree import Place, tree_of
from levels.dungeon.expedition2.vetting import ways_of
from levels.rng import Rng
from systems.dungeon.expedition.state import place_of
from systems.ranking import Outcome

# By kind: its wardens, each with the moves that beating it usually takes.
_WARDENS = {
    "dungeon-warden": {"ox": 56, "twin": 58, "bellringer": 72},
    "dungeon-dread": {"widow": 64, "gorgon": 76, "mason": 44, "wyrm": 68},
}
_FIRST_LEVEL = 2  # of a dash's three
# The moves that a dash takes whatever its world. Half the length of its safe ways is added.
_SEARCHING = {
    "dungeon-lit": 80,
    "dungeon-reaper": 88,
    "dungeon-toad": 88,
    "dungeon-salter": 88,
    "dungeon-miser": 64,
}


def world(kind: str, seed: int) -> Start:
    """A dash that its safe ways win. A relic can spoil those, so seeds are drawn until one does."""
    dashes = (_dash(kind, Rng(seed, kind, attempt)) for attempt in count())
    return next(start for start in dashes if walked(start).status == "won")


def _dash(kind: str, rng: Rng) -> Start:
    options: dict[str, int | str] = {"mode": "dash", "peril": 0}
    if kind in _WARDENS:
        options["warden"] = rng.choice(list(_WARDENS[kind]))
    elif kind == "dungeon-lit":
        options |= {"level": _FIRST_LEVEL, "fog": "off"}
    else:
        options |= {"level": _FIRST_LEVEL, "build": kind.removeprefix("dungeon-")}
    return frozen_start("dungeon", rng.below(10**9), options, generator=2)


def par(kind: str, start: Start) -> int:
    options: Any = start.options
    if kind in _WARDENS:
        (place,) = tree_of(start.seed, "dash", options.warden).values()
        ways = ways_of(generate(start.seed, place, 0), laws_of(place.entries(0)))
        usual = _WARDENS[kind][options.warden]  # a way that is never touched may wait a long time
        return (3 * usual + min(*map(len, ways), usual * 3 // 2)) // 4
    tree = tree_of(start.seed, "dash")
    first = tree[_FIRST_LEVEL, tree[1, FIRST_LANE].onwards[0]]
    lasts = [generate(start.seed, tree[_FIRST_LEVEL + 1, lane], 0) for lane in first.onwards]
    steps = sum(map(len, generate(start.seed, first, 0).ways))
    steps += sum(min(map(len, level.ways)) for level in lasts)
    return _SEARCHING[kind] + steps // 4  # `steps` has both of its routes


def reached(kind: str, start: Start, run: Outcome) -> tuple[int, int]:
    """How far a run got, and out of how much. Each lock counts one, and so does each door."""
    undone, locks = run.facts["locks"]
    behind, levels = (0, 1) if kind in _WARDENS else (run.facts["level"] - _FIRST_LEVEL, 2)
    return behind * (locks + 1) + undone, levels * (locks + 1)


def walked(start: Start) -> Playthrough:
    """The dash as it stands after the first safe way of each level has been walked."""
    run, moves = Playthrough(start), {by: way for way, by in STRIDES.items()} | {0: "wait"}
    for _ in range(2):  # no round has more levels
        if run.status != "playing":
            break
        place = cast(Place, place_of(run.world))
        level = generate(start.seed, place, 0)
        way = ways_of(level, laws_of(place.entries(0)))[0]
        for at, to in pairwise((level.opening.at, *way)):
            if run.play(moves[to - at]).refusal:
                return run
    return run
