"""The four classes' numbers, with the rules for levels, shifts and strategies."""

from functools import cache
from typing import NamedTuple

from components.league import Fighter, Modifiers
from systems.league.float32 import add_to_eight, percent


class Strategy(NamedTuple):
    """A wounded hero's trade of health for damage, or of damage for health.

    It applies below `1 / under` of full health, and changes health by `1 / by` of itself.
    """

    under: int
    by: int
    shift: int


class Traits(NamedTuple):
    health: int
    health_a_level: int
    home: str
    home_percent: int
    abilities: tuple[str, str]
    races: tuple[int, ...]  # in the order of `Modifiers.values`
    attack: Strategy
    defence: Strategy


TRAITS = {
    "K": Traits(
        health=900,
        health_a_level=80,
        home="L",
        home_percent=115,
        abilities=("Execute", "Slam"),
        races=(100, 110, 115, 80, 120, 90, 80, 105),
        attack=Strategy(under=2, by=5, shift=50),
        defence=Strategy(under=3, by=4, shift=-20),
    ),
    "P": Traits(
        health=500,
        health_a_level=50,
        home="V",
        home_percent=125,
        abilities=("Fireblast", "Ignite"),
        races=(120, 90, 80, 105, 120, 90, 80, 105),
        attack=Strategy(under=3, by=4, shift=70),
        defence=Strategy(under=4, by=3, shift=-30),
    ),
    "R": Traits(
        health=600,
        health_a_level=40,
        home="W",
        home_percent=115,
        abilities=("Backstab", "Paralysis"),
        races=(90, 125, 120, 125, 80, 120, 90, 125),
        attack=Strategy(under=5, by=7, shift=40),
        defence=Strategy(under=7, by=2, shift=-10),
    ),
    "W": Traits(
        health=400,
        health_a_level=30,
        home="D",
        home_percent=110,
        abilities=("Drain", "Deflect"),
        races=(120, 90, 80, 105, 140, 130, 120, 0),
        attack=Strategy(under=2, by=10, shift=60),
        defence=Strategy(under=4, by=5, shift=-20),
    ),
}

_shift_term = cache(percent)


def full_health(kind: str, level: int) -> int:
    return TRAITS[kind].health + TRAITS[kind].health_a_level * level


def xp_to_leave(level: int) -> int:
    """The XP at which a hero of this level gains the next."""
    return 250 + 50 * level


def level_with(xp: int, level: int) -> int:
    while xp >= xp_to_leave(level):
        level += 1
    return level


def xp_for(killer: Fighter, victim: Fighter) -> int:
    return max(0, 200 - 40 * (killer.level - victim.level))


@cache
def first_modifiers(kind: str) -> Modifiers:
    return Modifiers(tuple(map(percent, TRAITS[kind].races)))


def shifted_by(modifiers: Modifiers, shift: int) -> Modifiers:
    """Add `shift` percent to each of a hero's modifiers.

    Each gathers its own float32 rounding error, and official results depend on that.
    """
    return Modifiers(add_to_eight(modifiers.values, _shift_term(shift)), modifiers.shift + shift)


def strategy(kind: str, health: int, maximum: int) -> tuple[int, int] | None:
    """The health and the shift that a hero's strategy gives it, or None if none applies.

    None applies when health is exactly on a bound.
    """
    traits = TRAITS[kind]
    under, by, shift = traits.defence
    if under * health <= maximum:
        return (health + health // by, shift) if under * health < maximum else None
    under, by, shift = traits.attack
    return (health - health // by, shift) if under * health < maximum else None
