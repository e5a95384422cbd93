"""Predicts fights on plain values. A property test holds this equal to the systems."""

from functools import lru_cache

from msgspec import structs

from components.league import Attack, Fighter, Forecast, Fought
from systems.league.abilities import attack, health_after
from systems.league.classes import full_health, level_with, shifted_by, strategy, xp_for

_LONGEST_DUEL = 6  # fights


@lru_cache(maxsize=1024)
def readied(hero: Fighter) -> Fighter:
    """A hero as it will enter the coming round's fights, after lasting damage and strategy."""
    health, modifiers, stun = hero.health, hero.modifiers, hero.stun_rounds
    if health <= 0:
        return hero
    if hero.lingering_rounds:
        health = max(0, health - hero.lingering)
    if health and stun:
        stun -= 1
    elif health and (chosen := strategy(hero.kind, health, hero.maximum)):
        health, modifiers = chosen[0], shifted_by(modifiers, chosen[1])
    rounds = max(0, hero.lingering_rounds - 1)
    return structs.replace(
        hero, health=health, modifiers=modifiers, lingering_rounds=rounds, stun_rounds=stun
    )


def meeting(
    hero: Fighter, foe: Fighter, cell: tuple[int, int], ground: str, move: str = ""
) -> Forecast | None:
    """Predict two heroes' fight in the coming round, or None if either would die before it."""
    hero, foe = readied(hero), readied(foe)
    if not (hero.health and foe.health):
        return None
    dealt, taken = attack(hero, foe, ground), attack(foe, hero, ground)
    fight = Fought(*cell, (hero.number, foe.number), (dealt, taken))
    hero, foe = _after_fight(hero, foe, dealt, taken)
    survives = _after_lingering(hero) > 0, _after_lingering(foe) > 0
    return Forecast(move, fight, (hero.health, foe.health), survives)


def duel(hero: Fighter, foe: Fighter, ground: str) -> tuple[int, int]:
    """The health that two heroes would have left after meeting in the coming round.

    They fight on while a stun holds one of them, unless the other is free and would only die.
    """
    if hero.number < foe.number:
        return _duel(hero, foe, ground, _LONGEST_DUEL)
    theirs, own = _duel(foe, hero, ground, _LONGEST_DUEL)
    return own, theirs


@lru_cache(maxsize=4096)
def _duel(a: Fighter, b: Fighter, ground: str, fights: int) -> tuple[int, int]:
    a, b = readied(a), readied(b)
    if a.health and b.health:
        a, b = _after_fight(a, b, attack(a, b, ground), attack(b, a, ground))
    parted = _after_lingering(a), _after_lingering(b)
    if not (fights > 1 and a.health and b.health and (a.stun_rounds or b.stun_rounds)):
        return parted
    fought = _duel(a, b, ground, fights - 1)
    gives_up = (not a.stun_rounds and not fought[0]) or (not b.stun_rounds and not fought[1])
    return parted if gives_up else fought


def _after_fight(a: Fighter, b: Fighter, by_a: Attack, by_b: Attack) -> tuple[Fighter, Fighter]:
    a, b = _struck(a, by_b), _struck(b, by_a)
    return _rewarded(a, b), _rewarded(b, a)


def _rewarded(hero: Fighter, foe: Fighter) -> Fighter:
    """A hero with the XP and any new level that it gets for outliving its foe."""
    if foe.health or not hero.health:
        return hero
    xp = hero.xp + xp_for(hero, foe)
    level = level_with(xp, hero.level)
    full = full_health(hero.kind, level)
    health = full if level > hero.level else hero.health
    return structs.replace(hero, level=level, xp=xp, health=health, maximum=full)


def _struck(hero: Fighter, by: Attack) -> Fighter:
    hero = structs.replace(hero, health=health_after(hero, by), fights=hero.fights + 1)
    if not (by.lingering_rounds or by.stun_rounds):
        return hero
    return structs.replace(
        hero,
        lingering=by.lingering,
        lingering_rounds=by.lingering_rounds,
        stun_rounds=by.stun_rounds,
    )


def _after_lingering(hero: Fighter) -> int:
    """A hero's health once its damage over time has run out."""
    while hero.health and hero.lingering_rounds:
        hero = readied(hero)
    return hero.health
