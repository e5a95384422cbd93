"""A whole cell as one picture, because software GL pays for every layer."""

from functools import cache

from PIL import Image

from game.ui.drawing.idle_tasks import IdleTasks
from game.ui.drawing.picture import Picture
from game.ui.drawing.picture_cache import picture_cache
from game.ui.drawing.sprites import symbol_picture
from game.ui.drawing.theme import rgb
from game.ui.views.dungeon.regions import Look, Rgb
from levels.rng import Rng

_VOID = rgb("void", "dark")
_FLOORS, _WALLS = 5, 2  # variants
_ORNAMENT_ON_FLOORS, _ORNAMENT_ON_WALLS = 15, 5  # one in this many


def preload_tiles(idle_tasks: IdleTasks, look: Look, side: int) -> None:
    floors = (f"{look.floor}-{variant}" for variant in range(_FLOORS))
    walls = (f"{look.wall}-{variant}" for variant in range(_WALLS))
    for symbol in (*floors, *walls, *look.on_floors, *look.on_walls, "dungeon-wall-banner"):
        idle_tasks.add(symbol_picture, symbol, side, side)


def floor_symbols(look: Look, x: int, y: int, under_wall: bool) -> tuple[str, ...]:
    variant, ornament, which = _rolls(x, y, _FLOORS, _ORNAMENT_ON_FLOORS)
    ornaments = [] if ornament else [look.on_floors[which % len(look.on_floors)]]
    return (f"{look.floor}-{variant}", *ornaments, *["wall-shadow"] * under_wall)


def wall_symbols(look: Look, x: int, y: int, from_door: int) -> tuple[str, ...]:
    variant, ornament, which = _rolls(x, y, _WALLS, _ORNAMENT_ON_WALLS)
    stone = f"{look.wall}-{variant}"
    if from_door == 1:
        return stone, "dungeon-wall-banner"
    is_bare = ornament or from_door < 3
    return (stone,) if is_bare else (stone, look.on_walls[which % len(look.on_walls)])


@picture_cache(96)
def lit_tile(symbols: tuple[str, ...], cap: str, caps: int, side: int) -> Picture:
    image = Image.new("RGBA", (side, side))
    for symbol in symbols:
        image.alpha_composite(symbol_picture(symbol, side, side).image)
    for box in _thirds(caps, side):
        stone = symbol_picture(cap, box[2] - box[0], box[3] - box[1])
        image.alpha_composite(stone.image, box[:2])
    return Picture(image)


@picture_cache(256)
def dark_tile(
    symbols: tuple[str, ...], cap: str, caps: int, side: int, memory: Rgb, holes: int | None
) -> Picture:
    """The picture of a remembered cell, which covers the lantern's light except in `holes`.

    With `holes` None there is no light to cover, and the picture is only the stone.
    """
    stone = lit_tile(symbols, cap, caps, side).image
    shades = stone.convert("L")
    shades.putpalette(_ramp(memory))
    image = Image.new("RGBA", (side, side), _VOID)
    image.paste(shades.convert("RGB"), stone)
    if holes is None and (box := stone.getbbox()):
        return Picture(image.crop(box), *box[:2])
    for box in _thirds(holes or 0, side):
        image.paste((*_VOID, 0), box)
    return Picture(image)


@cache
def _ramp(memory: Rgb) -> bytes:
    shares = [(shade / 255) ** 1.4 for shade in range(256)]
    return bytes(round(a + (b - a) * t) for t in shares for a, b in zip(_VOID, memory, strict=True))


def _thirds(bits: int, side: int) -> list[tuple[int, int, int, int]]:
    edges = [round(side * third / 3) for third in range(4)]
    parts = [divmod(bit, 3) for bit in range(9) if bits >> bit & 1]
    return [(edges[x], edges[y], edges[x + 1], edges[y + 1]) for y, x in parts]


def _rolls(x: int, y: int, first: int, second: int) -> tuple[int, int, int]:
    """Three numbers that choose a cell's ornament. They depend on its place alone."""
    mixed = Rng(0, "ornament", x, y).bits()
    return mixed % first, mixed // first % second, mixed // first // second
