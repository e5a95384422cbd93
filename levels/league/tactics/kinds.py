"""The numbers of heroes, foes, angels and objectives, which the systems and the model share."""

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

CRASH = 1  # damage to a unit that is pushed into something, and to what it hits
BURN = TRAMPLE = 1  # damage from fire, and from standing where a foe would come up
SHIELD_FADES = 3  # health that the Great Magician's shield gives up each round
FEWEST_FOES = 2  # so that a party that is winning is not left with nothing to do
LANTERNS, LANTERNS_TO_KEEP = 3, 2
MOST_A_ROUND = {"hold": 1, "gather": 2}  # what one round can add to an objective's count


class Lures(NamedTuple):
    """What a foe weighs when it chooses a cell: whom it could attack, and what lies there."""

    hero: int = 20
    ward: int = 26
    already_aimed_at: int = -8  # for each other foe that attacks the same victim
    gift: int = 9
    circle: int = 24
    danger: int = -30  # fire, or another foe's attack


LURES = Lures()


class Gift(NamedTuple):
    """What an angel adds to the unit that it lands on."""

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


def shield_in(round: int) -> int:
    """The health below which the Great Magician cannot be brought in this round."""
    return max(0, KINDS["magician"].health - SHIELD_FADES * round)


def new_unit(number: int, name: str, cell: int) -> Unit:
    kind = KINDS[name]
    return Unit(number, name, kind.side, cell, kind.health, kind.health)
