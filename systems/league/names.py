"""What the player sees heroes, angels and abilities called. Files and hashes keep the keys."""

from components.league import CLASSES
from components.words import joined, tr, tr_as

ANGEL_NAMES = {
    str(name): name
    for name in (
        tr("DamageAngel"),
        tr("DarkAngel"),
        tr("Dracula"),
        tr("GoodBoy"),
        tr("LevelUpAngel"),
        tr("LifeGiver"),
        tr("SmallAngel"),
        tr("Spawner"),
        tr("TheDoomer"),
        tr("XPAngel"),
    )
}
ABILITY_NAMES = {
    "execute": tr_as("ability", "Execute"),
    "slam": tr_as("ability", "Slam"),
    "fireblast": tr_as("ability", "Fireblast"),
    "ignite": tr_as("ability", "Ignite"),
    "backstab": tr_as("ability", "Backstab"),
    "paralysis": tr_as("ability", "Paralysis"),
    "drain": tr_as("ability", "Drain"),
    "deflect": tr_as("ability", "Deflect"),
}


def hero_name(kind: str, number: int) -> str:
    return joined([CLASSES[kind], str(number)])
