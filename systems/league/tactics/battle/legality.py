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
from components.words import joined, tr, tr_count
from levels.league.tactics.abilities import Ability
from levels.league.tactics.cells import APART, RAYS, direction_to, opposite
from systems.health import is_alive
from systems.league.names import ABILITY_NAMES
from systems.league.tactics.battle.abilities import ability_named
from systems.league.tactics.battle.attacks import snarer_of
from systems.league.tactics.battle.steps import start_of_walk, steps_of, walkable_cells
from systems.league.tactics.battle.units import blocked_cells, cell_of, numbered, unit_at
from systems.league.tactics.words import name_of, place, span
from systems.world import World


def check(world: World, order: Order) -> None:
    """Raise `Refused` unless the order is legal in the present battle."""
    if order.verb == "back" and not world.ids(Stepped):
        raise Refused(tr("There is no step to take back. An ability makes steps final."), "no_step")
    if order.verb in ("move", "use"):
        hero = numbered(world, order.number)
        if not is_alive(world, hero):
            raise Refused(tr("{name} has fallen.", name=_name(world, hero)), "fallen")
        if world.has(hero, Acted):
            raise Refused(
                tr("{name} has already acted this round.", name=_name(world, hero)), "acted"
            )
        (_check_step if order.verb == "move" else _check_ability)(world, hero, order)


def _check_step(world: World, hero: int, order: Order) -> None:
    name, cell, start = _name(world, hero), order.cell, start_of_walk(world, hero)
    if cell == cell_of(world, hero):
        raise Refused(
            tr("{name} is already at {cell}.", name=name, cell=place(cell)), "already_there"
        )
    if world.has(hero, Moved):
        raise Refused(
            tr("{name} has moved, and an ability has made that final.", name=name), "moved"
        )
    if (spider := snarer_of(world, start)) is not None:
        reason = tr(
            "{name} is snared by {other}. Kill, push, pin or turn it first.",
            name=name,
            other=_name(world, spider),
        )
        raise Refused(reason, "snared")
    if cell in blocked_cells(world):
        raise Refused(_thing_at(world, cell), "occupied")
    if cell not in walkable_cells(world, hero):
        steps = steps_of(world, hero)
        walk = tr_count(
            "{name} can walk {count} cell from {cell}.",
            "{name} can walk {count} cells from {cell}.",
            steps,
            name=name,
            cell=place(start),
        )
        why = "" if APART[start][cell] > steps else tr("The way round is longer.")
        raise Refused(joined([walk, why]), "too_far")


def _check_ability(world: World, hero: int, order: Order) -> None:
    name, ability = ABILITY_NAMES[order.ability], ability_named(world, order.ability)
    start, cell = cell_of(world, hero), order.cell
    direction, distance = direction_to(start, cell), APART[start][cell]
    if direction is None or not ability.near <= distance <= ability.far:
        reach = tr(
            "{name} reaches {range} away, in the row or column of {cell}.",
            name=name,
            range=span(ability),
            cell=place(start),
        )
        raise Refused(reach, "out_of_range")
    if cell in world.one(Battlefield).rocks:
        raise Refused(tr("That is a rock."), "blocked")
    for between in () if ability.lobbed else RAYS[start][direction][: distance - 1]:
        if between in blocked_cells(world):
            raise Refused(joined([_thing_at(world, between), tr("It is in the way.")]), "blocked")
    if (target := unit_at(world, cell)) is not None:
        _check_target(world, name, ability, target, direction)
    elif not ability.on_ground:
        raise Refused(
            tr("{name} needs a target, and nobody is at {cell}.", name=name, cell=place(cell)),
            "no_target",
        )


def _check_target(world: World, name: str, ability: Ability, target: int, direction: int) -> None:
    needs_a_foe = ability.from_behind or ability.turns or not ability.damage
    if needs_a_foe and not world.has(target, Foe):
        raise Refused(tr("{name} works only on a foe.", name=name), "not_a_foe")
    if not ability.from_behind or world.has(target, Pinned):
        return
    facing = world.get(target, Facing).direction
    if direction == facing or (ability.from_beside and direction != opposite(facing)):
        return
    behind = RAYS[cell_of(world, target)][opposite(facing)]
    how = (
        tr("Stand at {cell}, or pin or turn it first.", cell=place(behind[0]))
        if behind
        else tr("Pin or turn it first.")
    )
    reason = joined(
        [tr("{name} needs the back of {other}.", name=name, other=_name(world, target)), how]
    )
    raise Refused(reason, "not_behind")


def _thing_at(world: World, cell: int) -> str:
    unit = unit_at(world, cell)
    if unit is None:
        return tr("A rock is at {cell}.", cell=place(cell))
    return tr("{name} is at {cell}.", name=_name(world, unit), cell=place(cell))


def _name(world: World, unit: int) -> str:
    return name_of(world.get(unit, Identity))
