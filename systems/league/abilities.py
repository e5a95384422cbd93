"""The damage of the heroes' abilities, as pure functions of two heroes and their terrain."""

from components.league import CLASSES, Attack, Blow, Fighter
from systems.league.classes import TRAITS
from systems.league.float32 import narrow, percent, product, rounded

_COLUMNS = {kind: column for column, kind in enumerate(CLASSES)}
_POOL = percent(30)
_BASES = {  # of each ability: at level 0, and for each level
    "K": ((200, 30), (100, 40)),
    "P": ((350, 50), (150, 20)),
    "R": ((200, 20), (40, 10)),
}


def attack(hero: Fighter, victim: Fighter, ground: str) -> Attack:
    if hero.kind == "W":
        return Attack(_drain(hero, victim, ground), _deflect(hero, victim, ground))
    bases = _bases(hero, ground)
    first = _hit(hero, victim, ground, 0, bases[0])
    second = _hit(hero, victim, ground, 1, bases[1])
    if hero.kind == "K":
        slays = 100 * victim.health < min(40, 20 + hero.level) * victim.maximum
        return Attack(first, second, stun_rounds=1, slays=slays)
    if hero.kind == "P":
        burn = _hit(hero, victim, ground, 1, 50 + 30 * hero.level)
        return Attack(first, second, burn.damage, lingering_rounds=2)
    rounds = 6 if ground == "W" else 3
    return Attack(first, second, second.damage, rounds, rounds, _is_critical(hero, ground))


def health_after(victim: Fighter, attack: Attack) -> int:
    return 0 if attack.slays else max(0, victim.health - attack.damage)


def _is_critical(hero: Fighter, ground: str) -> bool:
    return hero.kind == "R" and ground == "W" and hero.fights % 3 == 0


def _bases(hero: Fighter, ground: str) -> tuple[int, int]:
    (first, first_gain), (second, second_gain) = _BASES[hero.kind]
    first += first_gain * hero.level
    if _is_critical(hero, ground):
        first = first * 3 // 2
    return first, second + second_gain * hero.level


def _terrain(hero: Fighter, ground: str) -> int:
    traits = TRAITS[hero.kind]
    return traits.home_percent if ground == traits.home else 100


def _raw(base: int, terrain: int) -> int:
    return rounded(narrow(base * percent(terrain)))


def _modifier(hero: Fighter, victim: Fighter, ability: int) -> tuple[float, int, int]:
    """An ability's float32 multiplier against a victim, with its race percentage and shift."""
    if hero.kind == victim.kind == "K" and ability == 0:  # Execute on a Knight is never shifted
        return 1.0, 100, 0
    index = len(CLASSES) * ability + _COLUMNS[victim.kind]
    return hero.modifiers.values[index], TRAITS[hero.kind].races[index], hero.modifiers.shift


def _hit(hero: Fighter, victim: Fighter, ground: str, ability: int, base: int) -> Blow:
    terrain = _terrain(hero, ground)
    modifier, race, shift = _modifier(hero, victim, ability)
    damage = rounded(narrow(_raw(base, terrain) * modifier))
    return Blow(TRAITS[hero.kind].abilities[ability], base, terrain, race, shift, damage)


def _drain(hero: Fighter, victim: Fighter, ground: str) -> Blow:
    pool = min(narrow(_POOL * victim.maximum), victim.health)
    return _spell(hero, victim, ground, 0, 20 + 5 * hero.level, pool)


def _deflect(hero: Fighter, victim: Fighter, ground: str) -> Blow:
    if victim.kind == "W":
        return Blow("Deflect", 0, 100, 100, 0, 0)
    incoming = sum(_raw(base, _terrain(victim, ground)) for base in _bases(victim, ground))
    return _spell(hero, victim, ground, 1, min(70, 35 + 2 * hero.level), incoming)


def _spell(
    hero: Fighter, victim: Fighter, ground: str, ability: int, share: int, whole: float
) -> Blow:
    """Work out a Wizard's ability, which deals `share` percent of `whole` and is rounded once."""
    terrain = _terrain(hero, ground)
    modifier, race, shift = _modifier(hero, victim, ability)
    damage = rounded(product(percent(share), percent(terrain), modifier, whole))
    return Blow(TRAITS["W"].abilities[ability], rounded(whole), terrain, race, shift, damage, share)
