"""How each region looks: its stone, its ornaments and the colour of its light."""

from typing import NamedTuple

from components.words import tr
from systems.dungeon.names import REGIONS

Rgb = tuple[int, int, int]


class Look(NamedTuple):
    title: str
    floor: str  # and wall: sprite names, to which a variant's number is added
    wall: str
    cap: str
    pillar: str
    on_floors: tuple[str, ...]
    on_walls: tuple[str, ...]
    glow: Rgb  # at the lantern
    dusk: Rgb  # at the edge of its light
    memory: Rgb  # what white becomes, out of the light


def _look(name: str, title: str, on_floors: str, on_walls: str, *colours: Rgb) -> Look:
    floor, wall, cap, pillar = (f"dungeon-{name}-{p}" for p in ("floor", "wall", "cap", "pillar"))
    floors, walls = (
        tuple(f"dungeon-{n}" for n in names.split()) for names in (on_floors, on_walls)
    )
    return Look(title, floor, wall, cap, pillar, floors, walls, *colours)


LOOKS = {
    "halls": _look(
        "halls",
        REGIONS["halls"],
        "moss rubble moss",  # English
        "vine slit chain vine wall-banner",  # English
        (255, 186, 80),
        (48, 22, 48),
        (84, 98, 156),
    )._replace(floor="floor-lit", wall="wall-lit", cap="wall-cap-lit", pillar="pillar"),
    "caves": _look(
        "caves",
        REGIONS["caves"],
        "puddle grass moss grass",  # English
        "glow-worms trickle vine glow-worms",  # English
        (255, 214, 120),
        (14, 40, 40),
        (62, 108, 140),
    ),
    "crypt": _look(
        "crypt",
        REGIONS["crypt"],
        "web rubble",  # English
        "niche candles chain niche web",  # English
        (255, 200, 140),
        (44, 24, 66),
        (78, 78, 146),
    ),
    "sanctum": _look(
        "sanctum",
        REGIONS["sanctum"],
        "rune rubble",  # English
        "glass candles wall-banner glass",  # English
        (255, 176, 96),
        (46, 16, 44),
        (110, 100, 180),
    ),
}
ESCAPE = LOOKS["sanctum"]._replace(title=tr("Escape"), glow=(255, 120, 70), dusk=(110, 10, 24))
