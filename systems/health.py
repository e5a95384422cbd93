"""The one owner of damage and healing."""

from components.events import Healed, Hurt
from components.health import Health, Lingering
from systems.world import World


def is_alive(world: World, entity: int) -> bool:
    return world.get(entity, Health).points > 0


def hurt(world: World, entity: int, amount: int) -> None:
    health = world.get(entity, Health)
    world.put(entity, Health(max(0, health.points - amount), health.maximum))
    world.emit(Hurt(entity, amount))


def heal(world: World, entity: int, amount: int) -> int:
    """Give health up to the maximum, and return how much was gained."""
    health = world.get(entity, Health)
    gained = max(0, min(amount, health.maximum - health.points))
    world.put(entity, Health(health.points + gained, health.maximum))
    world.emit(Healed(entity, gained))
    return gained


def tick_lingering(world: World) -> None:
    """Deal a turn's damage over time to each living bearer, and count it down."""
    for entity, lingering in world.each(Lingering):
        if not is_alive(world, entity):
            continue
        hurt(world, entity, lingering.damage)
        if lingering.turns == 1:
            world.drop(entity, Lingering)
        elif lingering.turns is not None:
            world.put(entity, Lingering(lingering.damage, lingering.turns - 1))
