"""Refuses an order that the rules do not allow, with the reason."""

from components.faults import Refused
from components.league_tactics import (
    Acted,
    Battlefield,
    Facing,
    Foe,
    Identity,
    Moved,
    Order,
    Pinned,
    Stepped,
)
from levels.league.tactics.abilities import Ability
from levels.league.tactics.cells import APART, RAYS, direction_to, opposite
from systems.health import is_alive
from systems.league.tactics.battle.abilities import ability_named
from systems.league.tactics.battle.attacks import snarer_of
from systems.league.tactics.battle.steps import start_of_walk, steps_of, walkable_cells
from systems.league.tactics.battle.units import blocked_cells, cell_of, numbered, unit_at
from systems.league.tactics.words import name_of, place, span
from systems.world import World


def check(world: World, order: Order) -> None:
    """Raise `Refused` unless the order is legal in the present battle."""
    if order.verb == "back" and not world.ids(Stepped):
        raise Refused("There is no step to take back. An ability makes steps final.", "no_step")
    if order.verb in ("move", "use"):
        hero = numbered(world, order.number)
        if not is_alive(world, hero):
            raise Refused(f"The {_name(world, hero)} has fallen.", "fallen")
        if world.has(hero, Acted):
            raise Refused(f"The {_name(world, hero)} has already acted this round.", "acted")
        (_check_step if order.verb == "move" else _check_ability)(world, hero, order)


def _check_step(world: World, hero: int, order: Order) -> None:
    name, cell, start = _name(world, hero), order.cell, start_of_walk(world, hero)
    if cell == cell_of(world, hero):
        raise Refused(f"The {name} is already at {place(cell)}.", "already_there")
    if world.has(hero, Moved):
        raise Refused(f"The {name} has moved, and an ability has made that final.", "moved")
    if (spider := snarer_of(world, start)) is not None:
        reason = f"The {name} is snared by {_name(world, spider)}."
        raise Refused(f"{reason} Kill, push, pin or turn it first.", "snared")
    if cell in blocked_cells(world):
        raise Refused(f"{_thing_at(world, cell)}.", "occupied")
    if cell not in walkable_cells(world, hero):
        steps = steps_of(world, hero)
        why = "" if APART[start][cell] > steps else ", and the way round is longer"
        raise Refused(f"The {name} can walk {steps} cells from {place(start)}{why}.", "too_far")


def _check_ability(world: World, hero: int, order: Order) -> None:
    name, ability = order.ability.title(), ability_named(world, order.ability)
    start, cell = cell_of(world, hero), order.cell
    direction, distance = direction_to(start, cell), APART[start][cell]
    if direction is None or not ability.near <= distance <= ability.far:
        reach = f"{span(ability)} away, in the row or column of {place(start)}"
        raise Refused(f"{name} reaches {reach}.", "out_of_range")
    if cell in world.one(Battlefield).rocks:
        raise Refused("That is a rock.", "blocked")
    for between in () if ability.lobbed else RAYS[start][direction][: distance - 1]:
        if between in blocked_cells(world):
            raise Refused(f"{_thing_at(world, between)}, in the way of {name}.", "blocked")
    if (target := unit_at(world, cell)) is not None:
        _check_target(world, name, ability, target, direction)
    elif not ability.on_ground:
        raise Refused(f"{name} needs a target, and nobody is at {place(cell)}.", "no_target")


def _check_target(world: World, name: str, ability: Ability, target: int, direction: int) -> None:
    needs_a_foe = ability.from_behind or ability.turns or not ability.damage
    if needs_a_foe and not world.has(target, Foe):
        raise Refused(f"{name} works only on a foe.", "not_a_foe")
    if not ability.from_behind or world.has(target, Pinned):
        return
    facing = world.get(target, Facing).direction
    if direction == facing or (ability.from_beside and direction != opposite(facing)):
        return
    behind = RAYS[cell_of(world, target)][opposite(facing)]
    where = f"Stand at {place(behind[0])}, or pin" if behind else "Pin"
    reason = f"{name} needs the back of {_name(world, target)}. {where} or turn it first."
    raise Refused(reason, "not_behind")


def _thing_at(world: World, cell: int) -> str:
    unit = unit_at(world, cell)
    return f"{'A rock' if unit is None else _name(world, unit)} is at {place(cell)}"


def _name(world: World, unit: int) -> str:
    return name_of(world.get(unit, Identity))
