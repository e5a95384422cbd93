"""What each of the ten angels does to a hero."""

from typing import NamedTuple

from components.grid import Position
from components.health import Health
from components.league import CLASSES, Descended, Hero, Killed, Rank, Revived, Scenario, Touched
from components.play import Turn
from systems.health import heal, hurt, is_alive
from systems.league.classes import xp_to_leave
from systems.league.heroes import gain_xp, shift
from systems.world import World


class Gift(NamedTuple):
    shift: int = 0
    health: int = 0
    xp: int = 0


def _by_class(**amounts: tuple[int, int, int, int]) -> dict[str, Gift]:
    return {
        kind: Gift(**{what: row[column] for what, row in amounts.items()})
        for column, kind in enumerate(CLASSES)
    }


GIFTS = {  # for a Knight, a Pyromancer, a Rogue and a Wizard
    "DamageAngel": _by_class(shift=(15, 20, 30, 40)),
    "DarkAngel": _by_class(health=(-40, -30, -10, -20)),
    "Dracula": _by_class(shift=(-20, -30, -10, -40), health=(-60, -40, -35, -20)),
    "GoodBoy": _by_class(shift=(40, 50, 40, 30), health=(20, 30, 40, 50)),
    "LevelUpAngel": _by_class(shift=(10, 20, 15, 25)),
    "LifeGiver": _by_class(health=(100, 80, 90, 120)),
    "SmallAngel": _by_class(shift=(10, 15, 5, 10), health=(10, 15, 20, 25)),
    "Spawner": _by_class(health=(200, 150, 180, 120)),
    "TheDoomer": _by_class(),
    "XPAngel": _by_class(xp=(45, 50, 40, 60)),
}
HOSTILE = frozenset({"DarkAngel", "Dracula", "TheDoomer"})


def send_angels(world: World) -> None:
    """Land this round's angels.

    Spawner acts on the dead in its cell, and the others on the living.
    """
    angels = world.one(Scenario).angels[world.one(Turn).number - 1]
    if not angels:
        return
    found: dict[Position, list[int]] = {Position(angel.x, angel.y): [] for angel in angels}
    for entity, cell in zip(world.ids(Hero), world.column(Position), strict=True):
        if cell in found:
            found[cell].append(entity)
    for angel in angels:
        world.emit(Descended(angel))
        for entity in found[Position(angel.x, angel.y)]:
            if is_alive(world, entity) != (angel.name == "Spawner"):
                _touch(world, angel.name, entity)


def _touch(world: World, angel: str, entity: int) -> None:
    hero = world.get(entity, Hero)
    gift = GIFTS[angel][hero.kind]
    world.emit(Touched(angel, hero.number, angel not in HOSTILE))
    if gift.shift:
        shift(world, entity, gift.shift)
    if gift.health > 0:
        heal(world, entity, gift.health)
    elif gift.health < 0:
        hurt(world, entity, -gift.health)
    elif angel == "TheDoomer":
        hurt(world, entity, world.get(entity, Health).points)
    if not is_alive(world, entity):
        world.emit(Killed(hero.number, None))
    elif angel == "Spawner":
        world.emit(Revived(hero.number))
    elif angel == "LevelUpAngel":
        rank = world.get(entity, Rank)
        gain_xp(world, entity, xp_to_leave(rank.level) - rank.xp)
    elif gift.xp:
        gain_xp(world, entity, gift.xp)
