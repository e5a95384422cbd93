"""Predicts exactly how a wave would go."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from components.hedge import Defence, Fate, Troop, Way
from levels.hedge.ghosts import GHOSTS, Kind, half
from levels.hedge.lanterns import Light, hit, light_of, reach_of
from levels.hedge.ways import way_of


@dataclass(slots=True, eq=False)
class _Ghost:
    number: int
    name: str
    kind: Kind
    troop: int
    way: Way  # backwards, from the seedling
    left: int  # steps to the seedling
    health: int
    held: int = 0
    passed: Way = ()  # the cells that it has crossed in this step without stopping
    exposure: int = 0


@lru_cache(maxsize=128)
def forecast(defence: Defence, troops: tuple[Troop, ...]) -> tuple[Fate, ...]:
    """The fate of every ghost of a wave, in the order in which they would meet it."""
    lights = [light_of(lamp.kind, lamp.upgrade) for lamp in defence.lamps]
    lit_by, holds, exposes = _light_map(defence, lights)
    due, made = _muster(defence, troops)
    ghosts, fates, step = list[_Ghost](), list[Fate](), 0
    while ghosts or due:
        for ghost in ghosts:
            _walk(ghost, holds)
            if not ghost.left:
                fates.append(Fate(ghost.name, ghost.troop, ghost.way[0], ghost.health))
        ghosts = [ghost for ghost in ghosts if ghost.left]
        if step in due:
            ghosts = sorted(ghosts + due.pop(step), key=lambda ghost: ghost.number)
        in_reach = defaultdict(list)
        for ghost in ghosts:
            cell = ghost.way[ghost.left]
            lamps, ghost.exposure = lit_by[cell], exposes[cell]
            for cell in ghost.passed:
                lamps, ghost.exposure = lamps | lit_by[cell], max(ghost.exposure, exposes[cell])
            for lamp in lamps:
                in_reach[lamp].append(ghost)
        for lamp in sorted(in_reach):
            light = lights[lamp]
            for ghost in _targets(light, in_reach[lamp]):
                ghost.health -= hit(light.damage, ghost.kind.armour, ghost.exposure)
        for ghost in [ghost for ghost in ghosts if ghost.health <= 0]:
            fates.append(Fate(ghost.name, ghost.troop, ghost.way[ghost.left], 0))
            ghosts.remove(ghost)
            if name := ghost.kind.splits:
                state = ghost.troop, ghost.way, ghost.left, half(troops[ghost.troop].health)
                ghosts += [_Ghost(made + n, name, GHOSTS[name], *state) for n in range(2)]
                made += 2
        step += 1
    return tuple(fates)


def damage_of(fates: Iterable[Fate]) -> int:
    """The sum of the bites of the ghosts that get through."""
    return sum(GHOSTS[fate.kind].bite for fate in fates if fate.health)


def _walk(ghost: _Ghost, holds: list[int]) -> None:
    ghost.passed = ()
    if ghost.held:
        ghost.held -= 1
        return
    for stride in range(ghost.kind.pace):
        if stride:
            ghost.passed += (ghost.way[ghost.left],)
        ghost.left -= 1
        ghost.held = holds[ghost.way[ghost.left]]
        if ghost.held or not ghost.left:
            return


def _light_map(
    defence: Defence, lights: list[Light]
) -> tuple[list[set[int]], list[int], list[int]]:
    """For each cell: the lamps that reach it, the steps it holds a ghost, and its exposure."""
    size = len(defence.garden.ground)
    lit_by, holds, exposes = [set[int]() for _ in range(size)], [0] * size, [0] * size
    for number, (lamp, light) in enumerate(zip(defence.lamps, lights, strict=True)):
        for cell in reach_of(defence, lamp):
            lit_by[cell].add(number)
            if light.holds or light.exposes:
                holds[cell] = max(holds[cell], light.holds)
                exposes[cell] = max(exposes[cell], light.exposes)
    return lit_by, holds, exposes


def _muster(defence: Defence, troops: tuple[Troop, ...]) -> tuple[dict[int, list[_Ghost]], int]:
    """A wave's ghosts by the step in which they come, and how many there are."""
    due, made = defaultdict(list), 0
    for index, troop in enumerate(troops):
        kind = GHOSTS[troop.kind]
        way = way_of(defence, troop.gate, kind.slips)[::-1]
        for place in range(troop.count):
            ghost = _Ghost(made, troop.kind, kind, index, way, len(way) - 1, troop.health)
            due[troop.start + place * kind.gap].append(ghost)
            made += 1
    return due, made


def _targets(light: Light, ghosts: list[_Ghost]) -> list[_Ghost]:
    if light.aim == "all":
        return ghosts
    alive = [ghost for ghost in ghosts if ghost.health > 0]
    if len(alive) > light.targets:
        alive.sort(key=lambda ghost: ghost.left if light.aim == "foremost" else -ghost.health)
    return alive[: light.targets]
