"""Move text to an `Order`, and back. An impossible order is refused here, with the reason."""

from components.faults import Refused, quoted
from components.league_tactics import NO_CELL, SIDE, Campaign, Order, Unit
from levels.league.tactics.abilities import abilities_of, abilities_with
from levels.league.tactics.board import Board
from levels.league.tactics.cells import APART, RAYS, cell_at, direction_to, opposite
from levels.league.tactics.foes import snarer_of
from levels.league.tactics.heroes import destinations, in_range, objection
from levels.league.tactics.kinds import KINDS, PARTY
from systems.league.tactics.offers import on_offer
from systems.league.tactics.situation import board_of
from systems.league.tactics.words import name_of, place, span
from systems.movement import read_cell
from systems.world import ROOT, World

_FORMS = "move HERO x y, use HERO ABILITY x y, back, end or choose N"


def read(world: World, move: str) -> None:
    world.put(ROOT, order_of(world, move))


def order_of(world: World, move: str) -> Order:
    board, offer = board_of(world), on_offer(world)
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
            order = Order("move", _hero(board, who).number, _cell(x, y))
        case ["use", who, what, x, y]:
            hero = _hero(board, who)
            order = Order("use", hero.number, _cell(x, y), _ability(hero, what))
        case ["back"]:
            order = Order("back")
        case ["end"]:
            order = Order("end")
        case _:
            raise Refused(f"{quoted(move)} is not a move. Try {_FORMS}.", "unknown_move")
    check(board, order)
    return order


def text_of(board: Board, order: Order) -> str:
    if order.verb in ("move", "use"):
        words = order.verb, board.units[order.number].kind, order.ability, place(order.cell)
        return " ".join(filter(None, words))
    return f"choose {order.number}" if order.verb == "choose" else order.verb


def check(board: Board, order: Order) -> None:
    if order.verb == "back" and all(hero.origin == NO_CELL for hero in board.units[:PARTY]):
        raise Refused("There is no step to take back. An ability makes steps final.", "no_step")
    if order.verb in ("move", "use"):
        hero = board.units[order.number]
        if not hero.health:
            raise Refused(f"The {name_of(hero)} has fallen.", "fallen")
        if hero.acted:
            raise Refused(f"The {name_of(hero)} has already acted this round.", "acted")
        (_check_step if order.verb == "move" else _check_ability)(board, hero, order)


def _check_step(board: Board, hero: Unit, order: Order) -> None:
    name, cell = name_of(hero), order.cell
    if cell == hero.cell:
        raise Refused(f"The {name} is already at {place(cell)}.", "already_there")
    if cell in destinations(board, hero):
        return
    start = hero.cell if hero.origin == NO_CELL else hero.origin
    if hero.moved:
        raise Refused(f"The {name} has moved, and an ability has made that final.", "moved")
    if spider := snarer_of(board, start):
        reason = f"The {name} is snared by {name_of(spider)}. Kill, push, pin or turn it first."
        raise Refused(reason, "snared")
    if cell in board.at:
        raise Refused(f"{_thing_at(board, cell)}.", "occupied")
    steps = KINDS[hero.kind].steps + hero.stride
    why = "" if APART[start][cell] > steps else ", and the way round is longer"
    raise Refused(f"The {name} can walk {steps} cells from {place(start)}{why}.", "too_far")


def _check_ability(board: Board, hero: Unit, order: Order) -> None:
    name, cell = order.ability.title(), order.cell
    ability, direction = (
        abilities_with(board.upgrades)[order.ability],
        direction_to(hero.cell, cell),
    )
    if direction is None or not ability.near <= APART[hero.cell][cell] <= ability.far:
        reach = f"{span(ability)} away, in the row or column of {place(hero.cell)}"
        raise Refused(f"{name} reaches {reach}.", "out_of_range")
    if (cell, direction) not in in_range(board, hero, hero.cell, ability):
        if cell in board.field.rocks:
            raise Refused("That is a rock.", "blocked")
        first = next(each for each in RAYS[hero.cell][direction] if each in board.at)
        raise Refused(f"{_thing_at(board, first)}, in the way of {name}.", "blocked")
    target = board.unit_at(cell)
    if not (id := objection(ability, target, direction)):
        return
    if not target:
        raise Refused(f"{name} needs a target, and nobody is at {place(cell)}.", id)
    if id == "not_a_foe":
        raise Refused(f"{name} works only on a foe.", id)
    behind = RAYS[cell][opposite(target.facing)]
    where = f"Stand at {place(behind[0])}, or pin" if behind else "Pin"
    raise Refused(f"{name} needs the back of {name_of(target)}. {where} or turn it first.", id)


def _thing_at(board: Board, cell: int) -> str:
    unit = board.unit_at(cell)
    return f"{name_of(unit) if unit else 'A rock'} is at {place(cell)}"


def _hero(board: Board, word: str) -> Unit:
    """By class, initial or number."""
    for hero in board.units[:PARTY]:
        if word in (hero.kind, hero.kind[0], str(hero.number)):
            return hero
    party = ", ".join(hero.kind for hero in board.units[:PARTY])
    raise Refused(f"{quoted(word)} is not in your party: {party}.", "unknown_hero")


def _ability(hero: Unit, word: str) -> str:
    if word not in (known := abilities_of(hero.kind)):
        reason = f"The {name_of(hero)} has {' and '.join(known)}, not {quoted(word)}."
        raise Refused(reason, "unknown_ability")
    return word


def _cell(x: str, y: str) -> int:
    position = read_cell(x, y, SIDE, SIDE)
    return cell_at(position.x, position.y)
