"""Reads move text into an `Order`, and refuses one that is not legal."""

from components.faults import Refused, quoted
from components.league_tactics import SIDE, Campaign, Hero, Identity, Order
from levels.league.tactics.abilities import abilities_of
from levels.league.tactics.cells import cell_at
from systems.league.tactics.battle.legality import check
from systems.league.tactics.offers import on_offer
from systems.league.tactics.words import name_of
from systems.movement import not_a_move, read_cell
from systems.world import ROOT, World

_FORMS = "move HERO x y, use HERO ABILITY x y, back, end or choose N"


def read(world: World, move: str) -> None:
    world.put(ROOT, order_of(world, move))


def order_of(world: World, move: str) -> Order:
    offer = on_offer(world)
    match move.split():
        case ["choose", number]:
            if not offer:
                raise Refused("Nothing is on offer during a battle.", "no_offer")
            if number not in map(str, range(len(offer))):
                reason = f"There is no choice {quoted(number)}. Choose 0 to {len(offer) - 1}."
                raise Refused(reason, "no_choice")
            return Order("choose", int(number))
        case ["move" | "use" | "back" | "end", *_] if offer:
            kind = world.one(Campaign).offer
            raise Refused(f"Choose your {kind} first: choose 0 to {len(offer) - 1}.", "must_choose")
        case ["move", who, x, y]:
            order = Order("move", _hero(world, who).number, _cell(x, y))
        case ["use", who, what, x, y]:
            hero = _hero(world, who)
            order = Order("use", hero.number, _cell(x, y), _ability(hero, what))
        case ["back"]:
            order = Order("back")
        case ["end"]:
            order = Order("end")
        case _:
            raise not_a_move(move, _FORMS)
    check(world, order)
    return order


def _hero(world: World, word: str) -> Identity:
    """The hero that a word names by class, initial or number."""
    heroes = [world.get(hero, Identity) for hero in world.ids(Hero)]
    for hero in heroes:
        if word in (hero.kind, hero.kind[0], str(hero.number)):
            return hero
    party = ", ".join(hero.kind for hero in heroes)
    raise Refused(f"{quoted(word)} is not in your party: {party}.", "unknown_hero")


def _ability(hero: Identity, word: str) -> str:
    if word not in (known := abilities_of(hero.kind)):
        reason = f"The {name_of(hero)} has {' and '.join(known)}, not {quoted(word)}."
        raise Refused(reason, "unknown_ability")
    return word


def _cell(x: str, y: str) -> int:
    position = read_cell(x, y, SIDE, SIDE)
    return cell_at(position.x, position.y)
