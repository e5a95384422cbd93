"""Reads the world as plain values, for scenes, hints and forecasts."""

from components.health import Health
from components.hedge import (
    Builds,
    Defence,
    Garden,
    Hedge,
    Lamp,
    Lantern,
    Outlook,
    Schedule,
    Seedling,
    Spot,
    Stock,
    Wave,
)
from components.play import Turn
from systems.world import World


def seedling_of(world: World) -> int:
    return world.ids(Seedling)[0]


def wave_number(world: World) -> int:
    """The wave that is coming or being played, from 1. After the end, it is the last one played."""
    return min(world.one(Turn).number + 1, len(world.one(Schedule).waves))


def coming_wave(world: World) -> Wave:
    return world.one(Schedule).waves[wave_number(world) - 1]


def defence_of(world: World) -> Defence:
    hedges = frozenset([world.get(hedge, Spot).cell for hedge in world.ids(Hedge)])
    lamps = [Lamp(spot.cell, it.kind, it.upgrade) for _, spot, it in world.each(Spot, Lantern)]
    return Defence(world.one(Garden), hedges, tuple(sorted(lamps, key=lambda lamp: lamp.cell)))


def outlook_of(world: World) -> Outlook:
    waves, number = world.one(Schedule).waves, wave_number(world)
    later = (troop.kind for wave in waves[number : number + 1] for troop in wave.troops)
    return Outlook(
        defence_of(world),
        number,
        len(waves),
        world.get(seedling_of(world), Health).points,
        world.one(Stock),
        coming_wave(world).troops,
        tuple(dict.fromkeys(later)),
        world.one(Builds).done,
    )
