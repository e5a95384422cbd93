"""Heroes as entities: making them, reading them, and what XP and shifts do to them."""

from components.grid import Position
from components.health import Health, Lingering
from components.league import (
    Fighter,
    Fights,
    Hero,
    Levelled,
    Modifiers,
    Rank,
    Scenario,
    Standing,
    Stun,
)
from systems.health import is_alive
from systems.league.classes import first_modifiers, full_health, level_with, shifted_by
from systems.world import ROOT, World


def muster(world: World, scenario: Scenario) -> None:
    """Put a scenario in the world, and spawn its heroes in order.

    Only heroes have a `Position` or `Health`, so the columns of those line up with `ids(Hero)`.
    """
    world.put(ROOT, scenario)
    for number, start in enumerate(scenario.starts):
        kind, health = start.name, full_health(start.name, 0)
        body = Position(start.x, start.y), Health(health, health)
        world.spawn(Hero(number, kind), *body, Rank(), first_modifiers(kind), Fights())


def fighter_of(world: World, entity: int) -> Fighter:
    hero, rank, health = world.get(entity, Hero), world.get(entity, Rank), world.get(entity, Health)
    lingering, stun = world.find(entity, Lingering), world.find(entity, Stun)
    return Fighter(
        hero.number,
        hero.kind,
        rank.level,
        rank.xp,
        health.points,
        health.maximum,
        world.get(entity, Modifiers),
        world.get(entity, Fights).count,
        lingering.damage if lingering else 0,
        lingering.turns or 0 if lingering else 0,
        stun.rounds if stun else 0,
    )


def standings(world: World) -> tuple[Standing, ...]:
    """Every hero as plain values, with its cell."""
    return tuple(
        Standing(fighter_of(world, entity), position.x, position.y)
        for entity, position in world.each(Position)
    )


def shift(world: World, entity: int, by: int) -> None:
    world.put(entity, shifted_by(world.get(entity, Modifiers), by))


def gain_xp(world: World, entity: int, amount: int) -> None:
    """Give a hero XP and any levels that it earns. A new level fills a living hero's health."""
    hero, before = world.get(entity, Hero), world.get(entity, Rank)
    xp = before.xp + amount
    level = level_with(xp, before.level)
    for gained in range(before.level + 1, level + 1):
        world.emit(Levelled(hero.number, gained))
    world.put(entity, Rank(level, xp))
    if level > before.level:
        full = full_health(hero.kind, level)
        world.put(entity, Health(full if is_alive(world, entity) else 0, full))
