"""Relics that soften a touch, answer one, or heal."""

from components.dungeon_expedition import Purse, Relic, Stay
from components.health import Health
from components.words import tr
from systems.dungeon.expedition.effects import banish, earn, mend
from systems.dungeon.expedition.state import deeds_of, note
from systems.dungeon.level import player_of
from systems.health import heal
from systems.world import World


def tear_charm(world: World) -> None:
    """Paper charm: halve the first touch of a level."""
    if (harm := deeds_of(world).harm) and not world.one(Stay).touches:
        note(world, harm=harm // 2)


def pay_ferryman(world: World) -> None:
    """Ferryman's purse: coins pay for up to half of a touch."""
    harm = deeds_of(world).harm
    if paid := min(harm // 2, world.one(Purse).coins):
        earn(world, -paid)
        note(world, harm=harm - paid)
        world.say("relic", tr("The ferryman takes {coins} coins.", coins=paid))


def prick(world: World) -> None:
    """Thorn mail: banish the ghosts that touched the player."""
    if banish(world, deeds_of(world).touched_by):
        world.say("banished", tr("The ghost bursts on your thorns."))


def rise_from_ashes(world: World) -> None:
    """Phoenix feather: at no health, it is spent and heals 30."""
    if not world.get(player_of(world), Health).points:
        world.despawn(next(e for e, relic in world.each(Relic) if relic.name == "phoenix feather"))
        heal(world, player_of(world), 30)
        world.say("relic", tr("The phoenix feather burns, and you stand up again."))


def drink_from_chalice(world: World) -> None:
    """Chalice: each pile of coins heals 1."""
    if piles := deeds_of(world).took.count("coins"):
        mend(world, piles)


def unroll_bed(world: World) -> None:
    """Bedroll: leaving a level heals 4."""
    mend(world, 4)


def lean_on_staff(world: World) -> None:
    """Pilgrim's staff: leaving a level untouched heals 6."""
    if not world.one(Stay).touches:
        mend(world, 6)
