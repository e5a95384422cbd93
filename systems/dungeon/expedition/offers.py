"""Choices: a relic at each door, and the wares of chests, pedlars and shrines."""

from components.dungeon import TOOLS
from components.dungeon_expedition import Card, Choice, Offer, Purse, Route, Ware
from components.faults import Refused, quoted
from components.health import Health
from levels.dungeon.expedition.content import RELICS, STAGES
from levels.rng import Rng
from systems.dungeon.expedition.effects import change_most_health, earn, give, give_relic, mend
from systems.dungeon.expedition.state import laws_in, place_of, relics_of
from systems.dungeon.level import player_of
from systems.health import hurt
from systems.world import ROOT, World

RELIC_COINS, BANDAGE_COINS, TOOL_COINS, BLESSING_COINS = 70, 35, 20, 40
RELIC_HEALTH, TITHE_HEALTH = 20, 10
BANDAGES, BLESSING, TITHE = 20, 10, 40  # what each gives
HOARD = 17
LEAVE = Ware("leave")
WARE_TEXTS = {
    "bandages": f"Heal {BANDAGES}.",
    "blessing": f"Your health and its maximum rise by {BLESSING}.",
    "tithe": f"Gain {TITHE} coins.",
    "salt": "Pour it, and no ghost can cross that cell.",
    "bell": "Throw it, and the ghosts go to it.",
    "blink": "A scroll that leaps you past ghosts and walls.",
    "leave": "Walk on. You cannot come back.",
}
_OPENINGS = {
    "door": "You are through. Take one relic.",
    "chest": "The chest creaks open. Take one relic.",
    "pedlar": "A pedlar spreads out his wares.",
    "shrine": "The shrine asks a price.",
}


def partners(name: str, held: tuple[str, ...]) -> tuple[str, ...]:
    """The relics of `held` that share a build with this one."""
    builds = set(RELICS[name].builds)
    return tuple(other for other in held if other != name and builds & set(RELICS[other].builds))


def hoard_of(world: World) -> list[str]:
    """The relics that can be offered in this run: a part of them all, chosen by the seed."""
    world.stream("relics").shuffle(names := list(RELICS))
    place = place_of(world)
    if place.level + 1 == len(STAGES[place.mode]) and len(world.one(Route).lanes) > place.level:
        names = [name for name in names if not RELICS[name].early]
    return names[: max(HOARD, len(relics_of(world)) + 6)]


def draw_relics(rng: Rng, among: list[str], held: tuple[str, ...], count: int) -> list[str]:
    """Draw `count` relics that are not held. If it can, the last shares a build with one held."""
    rng.shuffle(names := [name for name in among if name not in held])
    drawn, rest = names[: count - 1], names[count - 1 :]
    return [*drawn, next((name for name in rest if partners(name, held)), rest[0])]


def open_offer(world: World, source: str) -> None:
    place, halves = place_of(world), laws_in(world).prices
    rng = world.stream(f"{source} offer", place.level, place.lane)
    relics = draw_relics(rng, hoard_of(world), relics_of(world), 3 if source == "door" else 2)
    wares = [Ware(name) for name in relics]
    if source == "pedlar":
        wares = [Ware(name, RELIC_COINS) for name in relics]
        wares += [Ware("bandages", BANDAGE_COINS), Ware(rng.choice(TOOLS[:3]), TOOL_COINS), LEAVE]
    elif source == "shrine":
        wares = [Ware(name, health=RELIC_HEALTH) for name in relics]
        wares += [Ware("blessing", BLESSING_COINS), Ware("tithe", health=TITHE_HEALTH), LEAVE]
    priced = (Ware(w.name, w.coins * halves // 2, w.health * halves // 2) for w in wares)
    world.put(ROOT, Offer(source, tuple(priced)))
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
        relic = RELICS.get(ware.name)
        cost = f"{ware.coins} coins" if ware.coins else f"{ware.health} health" * bool(ware.health)
        text, price = (relic.text, relic.price) if relic else (WARE_TEXTS[ware.name], "")
        goes_with = partners(ware.name, held) if relic else ()
        cards.append(Card(ware.name, text, price, cost, _can_pay(world, ware), goes_with))
    return tuple(sorted(cards, key=lambda card: not card.can_pay))


def read_choice(world: World, words: list[str]) -> None:
    wares = {str(number): ware for number, ware in enumerate(on_offer(world))}
    if not wares:
        raise Refused("Nothing is on offer.", "no_offer")
    if (number := " ".join(words)) not in wares:
        raise Refused(f"Choose from 0 to {len(wares) - 1}, not {quoted(number)}.", "no_choice")
    world.put(ROOT, Choice(wares[number]))


def take_choice(world: World) -> None:
    """Pay for the chosen ware and give it. The offer then closes, unless it is a pedlar's."""
    ware, offer = world.one(Choice).ware, world.one(Offer)
    earn(world, -ware.coins)
    if ware.health:
        hurt(world, player_of(world), ware.health)
    if ware.name in RELICS:
        give_relic(world, ware.name)
    elif ware.name in TOOLS:
        give(world, ware.name)
    elif ware.name == "tithe":
        earn(world, TITHE)
    elif ware != LEAVE:
        change_most_health(world, BLESSING * (ware.name == "blessing"))
        mend(world, BLESSING if ware.name == "blessing" else BANDAGES)
    name = "blink scroll" if ware.name == "blink" else ware.name
    world.say("chosen", "You walk on." if ware == LEAVE else f"You take the {name}.")
    world.put(ROOT, Offer(offer.source, tuple(w for w in offer.wares if w != ware)))
    if offer.source != "pedlar" or ware == LEAVE or on_offer(world) == [LEAVE]:
        world.drop(ROOT, Offer)


def _can_pay(world: World, ware: Ware) -> bool:
    health = world.get(player_of(world), Health).points
    return ware.coins <= world.one(Purse).coins and ware.health < health
