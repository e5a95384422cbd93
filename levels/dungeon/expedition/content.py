"""The data in the TOML files beside this one, and the laws that it adds up to."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct


class Laws(NamedTuple):
    """The numbers that a level is played by. An entry's `bends` are added to these."""

    rest: int = 3  # a hunting ghost rests on one turn in this many
    touch: int = 12  # the health that a touch costs
    daze: int = 3  # turns
    poison: int = 15  # the health that poison costs
    health: int = 100  # the player's maximum
    healing: int = 2  # halves of the usual amount
    midnight: int = 220  # the turn on which more ghosts start to rise
    rising: int = 24  # turns from one of those to the next
    light: int = 0  # cells, beyond the region's own
    senses: int = 3  # cells within which a ghost shows even through walls
    cooldown: int = 4  # quarters of the power's usual time to return
    reach: int = 0  # cells, beyond the power's own
    coins: int = 5  # in a pile
    prices: int = 2  # halves of the usual prices
    keys: int = 1
    budget: int = 0  # for ghosts, beyond the level's own
    quiet: int = 0  # if set, sleepers never wake and lurkers hear less
    mapped: int = 0  # if set, the whole level is seen
    powerless: int = 0  # if set, the power does not work
    asleep: int = 0  # if set, every ghost begins asleep


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A row of data that has words for the player, and may change the laws."""

    text: str
    bends: dict[str, int] = {}


class Explorer(Entry, frozen=True, kw_only=True):
    power: str
    cooldown: int
    reach: int


class RelicEntry(Entry, frozen=True, kw_only=True):
    builds: tuple[str, ...]  # the names of the builds that it belongs to
    tier: int  # 1 to 3: how much good it does alone, for hints
    price: str = ""  # its drawback, in words
    early: bool = False  # it is of no use on the last level, and is not offered at its door


class OmenEntry(Entry, frozen=True, kw_only=True):
    danger: int = 0
    ghosts: tuple[str, ...] = ()  # the only kinds that haunt such a level


class Peril(Entry, frozen=True, kw_only=True):
    name: str


class GhostEntry(Struct, frozen=True, kw_only=True):
    mood: str  # the mood in which it begins
    cost: int = 0  # what it takes from a level's budget; 0 for a warden
    first_level: int = 1
    most: int = 2  # of this kind on one level
    shuns: tuple[str, ...] = ()  # regions in which it never appears


class Stage(Entry, frozen=True, kw_only=True):
    """One depth of a descent."""

    text: str = ""
    regions: tuple[str, ...]
    budget: int
    size: tuple[int, int] = (29, 17)
    warden: str = ""


def read_table(name: str, kind: Any) -> Any:
    return msgspec.toml.decode(Path(__file__).with_name(f"{name}.toml").read_bytes(), type=kind)


def laws_of(entries: Iterable[Entry]) -> Laws:
    """The usual laws with the `bends` of all these entries added."""
    laws = Laws()._asdict()
    for entry in entries:
        for name, by in entry.bends.items():
            laws[name] += by
    laws["rest"] = max(2, laws["rest"])
    return Laws(**laws)


EXPLORERS: dict[str, Explorer] = read_table("explorers", dict[str, Explorer])
RELICS: dict[str, RelicEntry] = read_table("relics", dict[str, RelicEntry])
OMENS: dict[str, OmenEntry] = read_table("omens", dict[str, OmenEntry])
GHOSTS: dict[str, GhostEntry] = read_table("ghosts", dict[str, GhostEntry])
PERILS: list[Peril] = read_table("perils", dict[str, list[Peril]])["peril"]
STAGES: dict[str, list[Stage]] = read_table("stages", dict[str, list[Stage]])
