"""The room's picture, with whoever and whatever is in it just now."""

import re
from collections.abc import Iterable, Iterator

from components.adventure import Surroundings
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import NAME
from game.ui.drawing.geometry import Rect
from game.ui.drawing.sprites import definitions

Spot = tuple[float, float, float]  # in a picture 256 by 140: the middle of its foot, and its size

_LIGHTS = {
    ("lamp room", "lit"): "adv-light-lit",
    ("lamp room", "signalled"): "adv-light-signalled",
    ("jetty", "signalled"): "adv-light-beam",
    ("quay", "signalled"): "adv-light-far",
}
_OWN_SPOTS: dict[tuple[str, str], Spot] = {
    ("roof", "cat"): (213, 78, 48),
    ("parlour", "cat"): (152, 132, 40),
    ("lost property", "strongbox"): (152, 82, 30),
    ("jetty", "cat"): (34, 138, 36),
}
_MOST_ON_THE_FLOOR = 8
_ON_THE_FLOOR = 28  # the size of a thing there


def thing_sprite(name: str) -> str:
    return _sprite(f"adv-{name}", "seed")


def room_sprite(name: str) -> str:
    return _sprite(f"adv-room-{name}", "art-adventure")


def heading(room: str) -> str:
    return room[:1].upper() + room[1:]


def draw_picture(canvas: Canvas, frame: Rect, seen: Surroundings) -> None:
    rect = _inside(frame)
    canvas.sprite(room_sprite(seen.room), rect)
    if lights := [_LIGHTS[key] for deed in seen.done if (key := (seen.room, deed)) in _LIGHTS]:
        canvas.sprite(lights[-1], rect)
    unit = rect.w / 256
    for name, (x, y, size) in _spots(seen):
        spot = Rect.around(rect.x + x * unit, rect.y + (y - size * 0.43) * unit, size * unit)
        canvas.sprite(thing_sprite(name), spot)
    canvas.box(frame, None, 12, "#7A482F", border_width=6)
    canvas.box(frame.inset(2.5), None, 9, "#B47C4E")
    canvas.box(frame.inset(-1), None, 13, "ink", border_width=2)
    style = NAME.sized(14) if canvas.compact else NAME
    width = canvas.measure(heading(seen.room), style) + 24
    ribbon = Rect(frame.x + 12, frame.y - 6, width, style.size + 10)
    canvas.box(ribbon, "#3A1438", 8, "#B47C4E")
    canvas.text(heading(seen.room), ribbon.cx, ribbon.cy, style, "cream", "centre")


def preload_rooms(canvas: Canvas, frame: Rect, rooms: Iterable[str]) -> None:
    canvas.preload(map(room_sprite, rooms), _inside(frame))


def preload_things(canvas: Canvas, frame: Rect, chip_sides: tuple[int, ...]) -> None:
    """Rasterise the sprites of all the story's things between frames, ahead of need."""
    is_scenery = ("adv-room-", "adv-light-")
    names = [n for n in definitions() if n.startswith("adv-") and not n.startswith(is_scenery)]
    names = [name for name in names if definitions()[name].startswith("<symbol")]
    for side in (*chip_sides, _ON_THE_FLOOR * _inside(frame).w / 256):
        canvas.preload(names, Rect.around(0, 0, side))


def _inside(frame: Rect) -> Rect:
    return frame.inset(4)


def _spots(seen: Surroundings) -> Iterator[tuple[str, Spot]]:
    people = things = 0
    for thing in seen.here:
        if spot := _OWN_SPOTS.get((seen.room, thing.name)):
            yield thing.name, spot
        elif thing.is_person and thing.weight is None:
            yield thing.name, (224 - 37 * people, 133, 58)
            people += 1
        elif thing.on_floor and things < _MOST_ON_THE_FLOOR:
            size = 58 if thing.weight == seen.carry_limit else _ON_THE_FLOOR
            yield thing.name, (76 + (26 * things + 78) % 156 - 52 + 13 * (things > 5), 133, size)
            things += 1


def _sprite(wanted: str, otherwise: str) -> str:
    """The name of the sprite for a thing, or `otherwise` if it has no art."""
    name = re.sub(r"[^a-z]+", "-", wanted)
    return name if name in definitions() else otherwise
