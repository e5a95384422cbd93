"""The hint's choices: which door to make for, and which ware to take."""

from components.dungeon import TOOLS
from components.dungeon_expedition import Sign, Ware
from components.health import Health
from components.words import tr
from levels.dungeon.editions import Relics
from systems.dungeon.expedition.offers import BANDAGES, BLESSING, RESTING
from systems.dungeon.expedition.wares import partners
from systems.dungeon.names import (
    TITLES,
)

_LOW = 45  # health at which one touch may kill
_A_DRAW = 30  # what the best of three fresh relics is likely to be worth
_A_DANGER = 12
_A_TIER, _A_PARTNER, _MOST_PARTNERS = 12, 7, 2


def best_sign(signs: tuple[Sign, ...], health: Health, coins: int) -> Sign:
    """The door whose reward is most worth its danger.

    It depends on nothing that a step changes, so the hint keeps to one door.
    """
    missing = health.maximum - health.points
    worth = {
        "spring": min(30, missing),
        "pedlar": 25 * (coins >= 30),
        "shrine": 20 * (coins >= 40),
        "chest": 30 * (health.points > 70),
        "tools": 15,
        "hoard": 8,
    }
    return max(signs, key=lambda sign: worth.get(sign.reward, 0) - _A_DANGER * sign.danger)


def best_ware(
    wares: list[Ware], held: tuple[str, ...], health: Health, relics: Relics
) -> tuple[int, str]:
    """The number of the ware that is most worth its price, and the reason in words."""
    number = max(range(len(wares)), key=lambda n: _worth(wares[n], held, health, relics))
    name = wares[number].name
    if name == "leave":
        return number, tr("Walk on: nothing here is worth its price.")
    if name == "rest":
        return number, tr("Rest: you need the health more than a relic.")
    if name == "reroll":
        return number, tr("Reroll: none of these would do much for you.")
    if name in relics and (others := partners(name, held, relics)):
        return number, tr(
            "Take this: {name}. It goes with what you hold: {other}.",
            name=TITLES[name],
            other=TITLES[others[0]],
        )
    return number, tr("Take this: {name}.", name=TITLES[name])


def _worth(ware: Ware, held: tuple[str, ...], health: Health, relics: Relics) -> int:
    """A ware's value less its price, roughly in points of health."""
    missing = health.maximum - health.points
    cost = ware.coins // 4 + ware.health * (1 if health.points > 70 else 4)
    if ware.name in relics:
        company = min(_MOST_PARTNERS, len(partners(ware.name, held, relics)))
        return _A_TIER * relics[ware.name].tier + _A_PARTNER * company - cost
    if ware.name in TOOLS:
        return 8 - cost
    gains = {"bandages": 2 * min(BANDAGES, missing), "blessing": 2 * BLESSING}
    gains |= {
        "rest": min(RESTING, missing) * (2 if health.points <= _LOW else 1),
        "reroll": _A_DRAW,
    }
    return gains.get(ware.name, 0) - cost
