"""A hero's use of an ability."""

from msgspec.structs import replace

from components.health import Health
from components.league_tactics import (
    Acted,
    Battlefield,
    Boost,
    Campaign,
    Facing,
    Foe,
    Hero,
    Moved,
    Order,
    Power,
    Progress,
    Repeated,
    Struck,
)
from levels.league.tactics.abilities import Ability, abilities_with, area
from levels.league.tactics.cells import RAYS, direction_to, opposite
from systems.health import is_alive
from systems.league.tactics.battle.effects import heal, hurt, pin, push
from systems.league.tactics.battle.units import cell_of, living, numbered, traits_of, unit_at
from systems.world import ROOT, World


def use_ability(world: World) -> None:
    """Carry out the ordered ability: in its area first, then round it, then on the party."""
    order = world.one(Order)
    hero, ability = numbered(world, order.number), ability_named(world, order.ability)
    direction = direction_to(cell_of(world, hero), order.cell) or 0
    target, bonus = unit_at(world, order.cell), _bonus(world, hero)
    cells = area(ability, order.cell, direction)
    world.put(hero, Acted())
    world.emit(Struck(order.number, order.ability, tuple(dict.fromkeys((order.cell, *cells)))))
    for cell in cells:
        if ability.fire:
            _light_fire(world, cell, ability.fire)
        _strike(world, ability, cell, direction, bonus, is_aimed_at=cell == order.cell)
    if ability.blast:
        _blast(world, order.cell, ability.splash)
    if target is not None and world.has(target, Foe):
        if ability.heals:
            heal(world, _most_wounded(world, hero) if ability.shares else hero, ability.heals)
        if ability.again and not is_alive(world, target):
            _give_another_turn(world, hero)


def ability_named(world: World, name: str) -> Ability:
    """An ability's numbers, with the party's upgrades."""
    return abilities_with(world.one(Campaign).upgrades)[name]


def _bonus(world: World, hero: int) -> int:
    """The damage that home ground and angels add to a hero's ability."""
    power = world.find(hero, Power)
    is_at_home = world.one(Battlefield).ground[cell_of(world, hero)] == traits_of(world, hero).home
    return is_at_home + (power.damage if power else 0)


def _light_fire(world: World, cell: int, rounds: int) -> None:
    if cell not in world.one(Battlefield).rocks:
        progress = world.one(Progress)
        fires = dict(progress.fires)
        fires[cell] = max(progress.round + rounds - 1, fires.get(cell, 0))
        world.put(ROOT, replace(progress, fires=tuple(sorted(fires.items()))))


def _strike(
    world: World, ability: Ability, cell: int, direction: int, bonus: int, is_aimed_at: bool
) -> None:
    """Damage the unit in one cell of the area, and then turn, pin or push it."""
    if (unit := unit_at(world, cell)) is None:
        return
    health, is_foe, damage = world.get(unit, Health), world.has(unit, Foe), ability.damage
    if is_foe and health.points < health.maximum and health.points <= ability.slays:
        damage = health.points
    elif is_aimed_at and not ability.turns:
        damage = max(min(1, damage), damage + bonus)
    hurt(world, cell, damage)
    if ability.turns and is_foe:
        world.put(unit, Facing(direction))
        world.put(unit, Boost(ability.boost + bonus))
    if ability.pins:
        pin(world, cell, ability.pins)
    if ability.push > 0:
        push(world, cell, direction, ability.push)
    elif ability.push < 0:
        push(world, cell, opposite(direction), -ability.push, crashes=False)


def _blast(world: World, centre: int, damage: int) -> None:
    """Hurt the four neighbours of a cell, and push them outwards."""
    for direction, ray in enumerate(RAYS[centre]):
        if ray:
            hurt(world, ray[0], damage)
            push(world, ray[0], direction, 1)


def _most_wounded(world: World, default: int) -> int:
    def wounds(hero: int) -> int:
        health = world.get(hero, Health)
        return health.maximum - health.points

    return max(living(world, Hero), key=wounds, default=default)


def _give_another_turn(world: World, hero: int) -> None:
    """Let a hero walk and act again, at most once a round."""
    if not world.has(hero, Repeated):
        world.drop(hero, Acted)
        world.drop(hero, Moved)
        world.put(hero, Repeated())
