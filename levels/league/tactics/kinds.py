"""The numbers of heroes, foes and angels."""

from typing import NamedTuple

from components.league_tactics import Side, Unit


class Kind(NamedTuple):
    side: Side
    health: int
    steps: int = 0
    home: str = ""  # the terrain on which a hero's abilities are 1 stronger
    damage: int = 0
    attack: str = ""  # bite, snare, sweep, shot, lob or beam
    near: int = 1
    far: int = 1


KINDS = {
    "knight": Kind("hero", 5, 3, "L"),
    "pyromancer": Kind("hero", 4, 3, "V"),
    "rogue": Kind("hero", 4, 4, "W"),
    "wizard": Kind("hero", 4, 4, "D"),
    "imp": Kind("foe", 2, 4, damage=1, attack="bite"),
    "spider": Kind("foe", 3, 4, damage=2, attack="snare"),
    "archer": Kind("foe", 3, 3, damage=1, attack="shot", far=7),
    "toad": Kind("foe", 4, 2, damage=2, attack="lob", near=2, far=4),
    "ogre": Kind("foe", 6, 3, damage=2, attack="sweep"),
    "magician": Kind("foe", 15, 3, damage=3, attack="beam", far=7),
    "lantern": Kind("ward", 2),
    "pilgrim": Kind("ward", 4),
}
HEROES = tuple(name for name, kind in KINDS.items() if kind.side == "hero")
PARTY = 3


class Gift(NamedTuple):
    health: int = 0
    maximum: int = 0
    power: int = 0
    stride: int = 0


DEADLY = 99
RAISED_HEALTH = 2
GIFTS = {
    "DamageAngel": Gift(power=1),
    "DarkAngel": Gift(health=-2),
    "Dracula": Gift(health=-1, power=-1),
    "GoodBoy": Gift(health=1, power=1),
    "LevelUpAngel": Gift(health=DEADLY, maximum=1),
    "LifeGiver": Gift(health=3),
    "SmallAngel": Gift(health=1, stride=1),
    "Spawner": Gift(health=1),  # and it raises one of the taker's side
    "TheDoomer": Gift(health=-DEADLY),
    "XPAngel": Gift(health=1, maximum=1),
}


def new_unit(number: int, name: str, cell: int) -> Unit:
    kind = KINDS[name]
    return Unit(number, name, kind.side, cell, kind.health, kind.health)
