"""The eight abilities and their upgrades, as numbers. Each is aimed along a row or a column."""

from functools import lru_cache
from typing import Any

from msgspec import Struct, structs

from levels.league.tactics.cells import RAYS, abreast


class Ability(Struct, frozen=True):
    hero: str
    damage: int
    near: int = 1
    far: int = 1
    lobbed: bool = False  # it passes over things
    on_ground: bool = False  # it may be aimed at an empty cell
    wide: bool = False  # it also hits the cells on either side
    deep: bool = False  # it also hits the cell behind
    slays: int = 0  # a wounded foe with no more health than this dies
    push: int = 0  # cells that it pushes its target, or pulls it if negative
    blast: bool = False  # it pushes the four neighbours outwards
    splash: int = 0  # damage to those neighbours
    fire: int = 0  # rounds for which the ground burns
    from_behind: bool = False
    from_beside: bool = False  # a side will do as well as the back
    again: bool = False  # a kill gives the hero another turn, once a round
    pins: int = 0  # rounds for which the foe is pinned
    heals: int = 0
    shares: bool = False  # it heals the most wounded hero, not its user
    turns: bool = False
    boost: int = 0  # added to the attack that it turns


ABILITIES = {
    "execute": Ability("knight", 2, slays=3),
    "slam": Ability("knight", 1, push=2),
    "fireblast": Ability("pyromancer", 2, near=2, far=3, lobbed=True, on_ground=True, blast=True),
    "ignite": Ability("pyromancer", 1, far=2, lobbed=True, on_ground=True, wide=True, fire=2),
    "backstab": Ability("rogue", 3, from_behind=True),
    "paralysis": Ability("rogue", 0, far=3, pins=2),
    "drain": Ability("wizard", 1, far=4, push=-1, heals=1),
    "deflect": Ability("wizard", 0, far=5, lobbed=True, turns=True, boost=2),
}

UPGRADES: dict[str, tuple[str, dict[str, Any]]] = {
    "headsman": ("execute", {"damage": 3, "slays": 4}),
    "cleave": ("execute", {"wide": True}),
    "triumph": ("execute", {"heals": 1}),
    "battering ram": ("slam", {"push": 7}),
    "shockwave": ("slam", {"wide": True}),
    "concussion": ("slam", {"pins": 1}),
    "scorched earth": ("fireblast", {"fire": 2}),
    "shrapnel": ("fireblast", {"splash": 1}),
    "long arc": ("fireblast", {"far": 6}),
    "wildfire": ("ignite", {"deep": True, "fire": 3}),
    "far spark": ("ignite", {"far": 4}),
    "backdraft": ("ignite", {"push": 1}),
    "flanker": ("backstab", {"from_beside": True}),
    "momentum": ("backstab", {"again": True}),
    "thrown knife": ("backstab", {"far": 3}),
    "venom": ("paralysis", {"damage": 1}),
    "net": ("paralysis", {"wide": True}),
    "grapple": ("paralysis", {"push": -2}),
    "siphon": ("drain", {"damage": 2}),
    "undertow": ("drain", {"far": 7, "push": -7}),
    "shared cup": ("drain", {"shares": True}),
    "mirror": ("deflect", {"boost": 4}),
    "prism": ("deflect", {"wide": True}),
    "rebuke": ("deflect", {"damage": 1}),
}


@lru_cache(maxsize=64)
def abilities_with(upgrades: tuple[str, ...]) -> dict[str, Ability]:
    abilities = dict(ABILITIES)
    for name, changes in map(UPGRADES.__getitem__, upgrades):
        abilities[name] = structs.replace(abilities[name], **changes)
    return abilities


@lru_cache
def abilities_of(hero: str) -> tuple[str, ...]:
    return tuple(name for name, ability in ABILITIES.items() if ability.hero == hero)


def area(ability: Ability, cell: int, direction: int) -> tuple[int, ...]:
    """The cells that an ability hits when aimed at `cell`, in the order that it hits them."""
    cells = abreast(cell, direction) if ability.wide else (cell,)
    return (*RAYS[cell][direction][:1], *cells) if ability.deep else cells
