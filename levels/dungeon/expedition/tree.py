"""The branching descent. Each depth below the first has three places, and a place two ways on."""

from functools import lru_cache
from typing import NamedTuple

from levels.dungeon.expedition.content import OMENS, PERILS, STAGES, Entry, Stage
from levels.rng import Rng

LANES = 3
FIRST_LANE = 1
# What a door may promise, with the danger that comes with it.
REWARDS = {"pedlar": 0, "shrine": 0, "spring": 0, "tools": 0, "hoard": 1, "chest": 2}
_WITHOUT_OFFERS = ("spring", "tools", "hoard")
_BUDGET_A_DANGER = 2


class Place(NamedTuple):
    """One level on the route map."""

    mode: str
    level: int
    lane: int
    region: str
    omen: str
    reward: str
    onwards: tuple[int, ...]  # the lanes behind its left and right doors
    warden: str = ""  # the one that the seed drew, from generator 2 on

    @property
    def stage(self) -> Stage:
        return STAGES[self.mode][self.level - 1]

    @property
    def is_last(self) -> bool:
        return self.level == len(STAGES[self.mode])

    @property
    def has_pedlar(self) -> bool:
        return self.reward == "pedlar"

    @property
    def budget(self) -> int:
        """What may be spent on this level's ghosts."""
        return self.stage.budget + _BUDGET_A_DANGER * REWARDS.get(self.reward, 0)

    @property
    def danger(self) -> int:
        """The skulls on its door, from 1 to 3, which compare it with others of its depth."""
        omen = OMENS[self.omen].danger if self.omen else 0
        return min(3, 1 + omen + REWARDS.get(self.reward, 0) + bool(self.stage.warden))

    def entries(self, peril: int) -> list[Entry]:
        """The stage, perils and omen that set this level's laws, before explorer and relics."""
        return [self.stage, *PERILS[: peril + 1], *([OMENS[self.omen]] if self.omen else [])]


@lru_cache(maxsize=8)
def tree_of(seed: int, mode: str) -> dict[tuple[int, int], Place]:
    """Every place of a seed's descent, by level and lane. No omen repeats until all have come."""
    rng, places = Rng(seed, f"{mode} tree"), {}  # English
    omens: list[str] = []
    for level, stage in enumerate(STAGES[mode], start=1):
        rewards = list(_WITHOUT_OFFERS if mode == "dash" or stage.warden else REWARDS)
        regions, ways = list(stage.regions), [(0, 1), (0, 2), (1, 2)]
        rng.shuffle(rewards)
        rng.shuffle(regions)
        if level == 1:
            places[1, FIRST_LANE] = Place(mode, 1, FIRST_LANE, regions[0], "", "", ways[1])
            continue
        calm_lane = rng.below(LANES)
        for lane in range(LANES):
            if not omens:
                rng.shuffle(omens := list(OMENS))
            omen = "" if stage.warden or lane == calm_lane else omens.pop()
            region = regions[lane % len(regions)]
            places[level, lane] = Place(mode, level, lane, region, omen, rewards[lane], ways[lane])
    del places[2, FIRST_LANE]  # no door leads there
    return places
