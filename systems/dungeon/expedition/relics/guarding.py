"""Relics that soften a touch, answer one, or heal."""

from components.dungeon_expedition import Purse, Relic, Stay
from components.health import Health
from systems.dungeon.expedition.effects import banish, earn, mend
from systems.dungeon.expedition.state import deeds_of, note
from systems.dungeon.level import player_of
from systems.health import heal
from systems.world import World


def tear_charm(world: World) -> None:
    if (harm := deeds_of(world).harm) and not world.one(Stay).touches:
        note(world, harm=harm // 2)


def pay_ferryman(world: World) -> None:
    harm = deeds_of(world).harm
    if paid := min(harm // 2, world.one(Purse).coins):
        earn(world, -paid)
        note(world, harm=harm - paid)
        world.say("relic", f"The ferryman takes {paid} coins.")


def prick(world: World) -> None:
    if banish(world, deeds_of(world).touched_by):
        world.say("banished", "The ghost bursts on your thorns.")


def rise_from_ashes(world: World) -> None:
    if not world.get(player_of(world), Health).points:
        world.despawn(next(e for e, relic in world.each(Relic) if relic.name == "phoenix feather"))
        heal(world, player_of(world), 30)
        world.say("relic", "The phoenix feather burns, and you stand up again.")


def drink_from_chalice(world: World) -> None:
    if piles := deeds_of(world).took.count("coins"):
        mend(world, piles)


def lean_on_staff(world: World) -> None:
    if not world.one(Stay).touches:
        mend(world, 6)
