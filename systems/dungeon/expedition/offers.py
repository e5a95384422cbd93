"""Choices: a relic at each door, and the wares of chests, pedlars and shrines."""

from components.dungeon import TOOLS
from components.dungeon_expedition import Card, Choice, Offer, Purse, Ware
from components.faults import Refused, quoted
from components.health import Health
from components.words import from_data, joined, tr, tr_count
from levels.dungeon.expedition2.content import RELICS
from systems.dungeon.expedition.effects import change_most_health, earn, give, give_relic, mend
from systems.dungeon.expedition.state import edition_of, generator_of, laws_in, relics_of
from systems.dungeon.expedition.wares import LEAVE, first_wares, partners, wares
from systems.dungeon.level import player_of
from systems.dungeon.names import (
    TITLES,
)
from systems.health import hurt
from systems.world import ROOT, World

BANDAGES, BLESSING, TITHE, RESTING = 20, 10, 40, 20  # what each gives
RESTED = 5  # added to the maximum
HEALS = {"bandages": BANDAGES, "blessing": BLESSING, "rest": RESTING}
WARE_TEXTS = {
    "reroll": tr("Draw other relics. These will not return."),
    "blessing": tr("Your health and its maximum rise by {health}.", health=BLESSING),
    "tithe": tr("Gain {coins} coins.", coins=TITHE),
    "salt": tr("Pour it, and no ghost can cross that cell."),
    "bell": tr("Throw it, and the ghosts go to it."),
    "blink": tr("A scroll that leaps you past ghosts and walls."),
    "leave": tr("Walk on. You cannot come back."),
}
_CHOSEN = {"leave": tr("You walk on."), "rest": tr("You rest, and leave the relics.")}
_OPENINGS = {
    "door": tr("You are through. Choose one."),
    "chest": tr("The chest creaks open. Choose one."),
    "pedlar": tr("A pedlar spreads out his wares."),
    "shrine": tr("The shrine asks a price."),
}


def open_offer(world: World, source: str, rerolls: int = 0) -> None:
    halves, stock = laws_in(world).prices, first_wares if generator_of(world) == 1 else wares
    priced = (
        Ware(ware.name, ware.coins * halves // 2, ware.health * halves // 2)
        for ware in stock(world, source, rerolls)
    )
    world.put(ROOT, Offer(source, tuple(priced), rerolls))
    choices = (
        tr("{number}: {name}", number=n, name=TITLES[w.name]) for n, w in enumerate(on_offer(world))
    )
    world.say(
        "offer", joined([_OPENINGS[source], tr("Choose {wares}.", wares=joined(choices, ", "))])
    )


def on_offer(world: World) -> list[Ware]:
    """The wares of the open offer that the player can pay for."""
    offer = world.find(ROOT, Offer)
    return [ware for ware in offer.wares if _can_pay(world, ware)] if offer else []


def cards_of(world: World) -> tuple[Card, ...]:
    offer, relics, cards = world.find(ROOT, Offer), edition_of(world).relics, []
    for ware in offer.wares if offer else ():
        cost = tr_count("{count} coin", "{count} coins", ware.coins) if ware.coins else ""
        cost = tr("{health} health", health=ware.health) if ware.health else cost
        if relic := relics.get(ware.name):
            words = from_data(relic.text), from_data(relic.price) if relic.price else ""
            goes_with = partners(ware.name, relics_of(world), relics)
        else:
            words, goes_with = (_text_of(world, ware.name), ""), ()
        cards.append(Card(ware.name, *words, cost, _can_pay(world, ware), goes_with))
    return tuple(sorted(cards, key=lambda card: not card.can_pay))


def read_choice(world: World, words: list[str]) -> None:
    choices = {str(number): ware for number, ware in enumerate(on_offer(world))}
    if not choices:
        raise Refused(tr("Nothing is on offer."), "no_offer")
    if (number := " ".join(words)) not in choices:
        raise Refused(
            tr(
                "Choose from 0 to {choices}, not {number}.",
                choices=len(choices) - 1,
                number=quoted(number),
            ),
            "no_choice",
        )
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
    world.say("chosen", _CHOSEN.get(ware.name) or tr("Taken: {name}.", name=TITLES[ware.name]))
    world.put(ROOT, Offer(offer.source, tuple(w for w in offer.wares if w != ware)))
    if offer.source != "pedlar" or ware == LEAVE or on_offer(world) == [LEAVE]:
        world.drop(ROOT, Offer)


def _text_of(world: World, name: str) -> str:
    """What a ware that is no relic does."""
    healed = HEALS.get(name, 0) * laws_in(world).healing // 2
    if name == "rest":
        return tr(
            "Take no relic. Heal up to {health}, and your maximum rises by {more}.",
            health=healed,
            more=RESTED,
        )
    return tr("Heal up to {health}.", health=healed) if name == "bandages" else WARE_TEXTS[name]


def _can_pay(world: World, ware: Ware) -> bool:
    health = world.get(player_of(world), Health).points
    return ware.coins <= world.one(Purse).coins and ware.health < health
