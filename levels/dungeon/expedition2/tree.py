"""The branching descent, with the three wardens that the seed draws and the pedlars before them."""

from functools import cache, lru_cache

from msgspec.structs import replace

from levels.dungeon.expedition import tree as first
from levels.dungeon.expedition.content import OMENS, Stage
from levels.dungeon.expedition.tree import FIRST_LANE, LANES, REWARDS
from levels.dungeon.expedition2.content import STAGES, WARDENS
from levels.rng import Rng

WARDEN_LEVELS = (4, 7, 10)
_WITHOUT_OFFERS = ("spring", "tools", "hoard")
_WAYS = ((0, 1), (0, 2), (1, 2))  # the lanes behind the doors of each lane


class Place(first.Place):
    """One level on generator 2's route map."""

    __slots__ = ()

    @property
    def stage(self) -> Stage:
        return _arena(self.warden) if self.warden else STAGES[self.mode][self.level - 1]

    @property
    def is_last(self) -> bool:
        return not self.onwards

    @property
    def has_pedlar(self) -> bool:
        """A pedlar camps on every level before a warden, whatever its door promised."""
        return self.mode == "expedition" and self.level + 1 in WARDEN_LEVELS


@lru_cache(maxsize=8)
def tree_of(seed: int, mode: str, warden: str = "") -> dict[tuple[int, int], first.Place]:
    """Every place of a seed's descent, by level and lane. With a `warden`, it is only his arena."""
    if warden:
        region = _arena(warden).regions[0]
        return {(1, FIRST_LANE): Place(mode, 1, FIRST_LANE, region, "", "tools", (), warden)}
    rng, places = Rng(seed, f"{mode} tree 2"), dict[tuple[int, int], first.Place]()  # English
    omens: list[str] = []
    for level, stage in enumerate(STAGES[mode], start=1):
        among = [name for name, entry in WARDENS.items() if entry.level == level]
        guard = rng.choice(among) if among else ""
        rewards = [name for name in REWARDS if name != "pedlar"]
        rewards = list(_WITHOUT_OFFERS) if mode == "dash" or guard else rewards
        regions, calm_lane = list(stage.regions), rng.below(LANES)
        rng.shuffle(rewards)
        rng.shuffle(regions)
        for lane in {1: (FIRST_LANE,), 2: _WAYS[FIRST_LANE]}.get(level, range(LANES)):
            if not omens:
                rng.shuffle(omens := list(OMENS))
            omen = "" if guard or level == 1 or lane == calm_lane else omens.pop()
            region, reward = regions[lane % len(regions)], rewards[lane] * (level > 1)
            onwards = _WAYS[lane] if level < len(STAGES[mode]) else ()
            places[level, lane] = Place(mode, level, lane, region, omen, reward, onwards, guard)
    return places


@cache
def _arena(warden: str) -> Stage:
    entry = WARDENS[warden]
    stage = STAGES["expedition"][entry.level - 1]
    bends = {law: stage.bends.get(law, 0) + by for law, by in entry.bends.items()}
    return replace(stage, warden=warden, bends=stage.bends | bends)
