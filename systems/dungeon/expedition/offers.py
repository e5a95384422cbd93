"""Choices: a relic at each door, and the wares of chests, pedlars and shrines."""

from components.dungeon import TOOLS
from components.dungeon_expedition import Card, Choice, Offer, Purse, Ware
from components.faults import Refused, quoted
from components.health import Health
from levels.dungeon.expedition2.content import RELICS
from systems.dungeon.expedition.effects import change_most_health, earn, give, give_relic, mend
from systems.dungeon.expedition.state import edition_of, generator_of, laws_in, relics_of
from systems.dungeon.expedition.wares import LEAVE, first_wares, partners, wares
from systems.dungeon.level import player_of
from systems.health import hurt
from systems.world import ROOT, World

BANDAGES, BLESSING, TITHE, RESTING = 20, 10, 40, 20  # what each gives
RESTED = 5  # added to the maximum
HEALS = {"bandages": BANDAGES, "blessing": BLESSING, "rest": RESTING}
WARE_TEXTS = {
    "bandages": "Heal up to {healed}.",
    "rest": f"Take no relic. Heal up to {{healed}}, and your maximum rises by {RESTED}.",
    "reroll": "Draw other relics. These will not return.",
    "blessing": f"Your health and its maximum rise by {BLESSING}.",
    "tithe": f"Gain {TITHE} coins.",
    "salt": "Pour it, and no ghost can cross that cell.",
    "bell": "Throw it, and the ghosts go to it.",
    "blink": "A scroll that leaps you past ghosts and walls.",
    "leave": "Walk on. You cannot come back.",
}
_CHOSEN = {"leave": "You walk on.", "rest": "You rest, and leave the relics."}
_OPENINGS = {
    "door": "You are through. Take one relic.",
    "chest": "The chest creaks open. Take one relic.",
    "pedlar": "A pedlar spreads out his wares.",
    "shrine": "The shrine asks a price.",
}


def open_offer(world: World, source: str, rerolls: int = 0) -> None:
    halves, stock = laws_in(world).prices, first_wares if generator_of(world) == 1 else wares
    priced = (
        Ware(ware.name, ware.coins * halves // 2, ware.health * halves // 2)
        for ware in stock(world, source, rerolls)
    )
    world.put(ROOT, Offer(source, tuple(priced), rerolls))
    listed = (f"{n}: {w.name}" for n, w in enumerate(on_offer(world)))
    world.say("offer", f"{_OPENINGS[source]} Choose {', '.join(listed)}.")


def on_offer(world: World) -> list[Ware]:
    """The wares of the open offer that the player can pay for."""
    offer = world.find(ROOT, Offer)
    return [ware for ware in offer.wares if _can_pay(world, ware)] if offer else []


def cards_of(world: World) -> tuple[Card, ...]:
    offer, held = world.find(ROOT, Offer), relics_of(world)
    cards = []
    for ware in offer.wares if offer else ():
        relic, healed = (
            edition_of(world).relics.get(ware.name),
            HEALS.get(ware.name, 0) * laws_in(world).healing // 2,
        )
        cost = f"{ware.coins} coins" if ware.coins else f"{ware.health} health" * bool(ware.health)
        text, price = (
            (relic.text, relic.price)
            if relic
            else (WARE_TEXTS[ware.name].format(healed=healed), "")
        )
        goes_with = partners(ware.name, held, edition_of(world).relics) if relic else ()
        cards.append(Card(ware.name, text, price, cost, _can_pay(world, ware), goes_with))
    return tuple(sorted(cards, key=lambda card: not card.can_pay))


def read_choice(world: World, words: list[str]) -> None:
    choices = {str(number): ware for number, ware in enumerate(on_offer(world))}
    if not choices:
        raise Refused("Nothing is on offer.", "no_offer")
    if (number := " ".join(words)) not in choices:
        raise Refused(f"Choose from 0 to {len(choices) - 1}, not {quoted(number)}.", "no_choice")
    world.put(ROOT, Choice(choices[number]))


def take_choice(world: World) -> None:
    """Pay for the chosen ware and give it. The offer then closes, unless it is a pedlar's."""
    ware, offer = world.one(Choice).ware, world.one(Offer)
    earn(world, -ware.coins)
    if ware.health:
        hurt(world, player_of(world), ware.health)
    if ware.name == "reroll":
        return open_offer(world, offer.source, offer.rerolls + 1)
    if ware.name in RELICS:
        give_relic(world, ware.name)
    elif ware.name in TOOLS:
        give(world, ware.name)
    elif ware.name == "tithe":
        earn(world, TITHE)
    elif ware != LEAVE:
        change_most_health(world, {"blessing": BLESSING, "rest": RESTED}.get(ware.name, 0))
        mend(world, HEALS[ware.name])
    name = "blink scroll" if ware.name == "blink" else ware.name
    world.say("chosen", _CHOSEN.get(name, f"You take the {name}."))
    world.put(ROOT, Offer(offer.source, tuple(w for w in offer.wares if w != ware)))
    if offer.source != "pedlar" or ware == LEAVE or on_offer(world) == [LEAVE]:
        world.drop(ROOT, Offer)


def _can_pay(world: World, ware: Ware) -> bool:
    health = world.get(player_of(world), Health).points
    return ware.coins <= world.one(Purse).coins and ware.health < health
