from msgspec.structs import replace

from components.hedge import Schedule
from components.play import Origin
from systems.hedge.outlook import wave_number
from systems.world import ROOT

OPTIONS = [{}, {"mode": "skirmish", "peril": 3}]
BAD_MOVES = [
    "back",
    "plant 9 1 1",
    "plant 0 99 1",
    "plant 0 1 1 4",
    "hang torch 1 1",
    "upgrade 1 1 0",
]


def scramble(world):
    """Later waves hide their shapes, and all of their troops but the kinds."""
    waves, seen = world.one(Schedule).waves, wave_number(world)
    later = tuple(
        replace(wave, hand=wave.hand[::-1], troops=tuple(replace(t, health=1) for t in wave.troops))
        for wave in waves[seen:]
    )
    world.put(ROOT, Schedule(waves[:seen] + later))
    world.put(ROOT, Origin(12345))
