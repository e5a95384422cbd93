"""The map, which grows as rooms are found, and the buttons for the exits."""

import math
from collections.abc import Callable
from functools import partial

from components.adventure import RoomSeen, Surroundings
from components.words import tr, tr_count
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.views.adventure.picture import heading
from game.ui.widgets.controls import THUMB, Button, Controls, Zone

Play = Callable[[str], object]
Point = tuple[float, float]

_BOX, _PITCH = (72, 32), (84, 47)
_STUBS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
_STAIRS = {"up": (-1, -1), "down": (-1, 1)}
_ANGLES = {"up": 270, "down": 90}
_WAYS = {
    "north": tr("North"),
    "south": tr("South"),
    "east": tr("East"),
    "west": tr("West"),
    "up": tr("Up"),
    "down": tr("Down"),
}
_PAD = (("up", "north", "down"), ("west", "south", "east"))


def draw_chart(ui: Controls, panel: Rect, seen: Surroundings, play: Play) -> None:
    canvas, window = ui.canvas, panel.inset(4)
    if not canvas.compact:
        canvas.text(tr("Map"), panel.x + 18, panel.y + 22, LABEL, "muted")
        count = tr_count(
            "{seen} of {count} place",
            "{seen} of {count} places",
            seen.room_count,
            seen=len(seen.rooms),
        )
        canvas.text(count, panel.right - 18, panel.y + 22, SMALL, "muted", "right")
        window = window.below(34)
    centres = _centres(seen, window)
    boxes = {name: Rect.around(*centre, *_BOX) for name, centre in centres.items()}
    hovered = ""
    for name, box in boxes.items():
        reach = Rect.around(box.cx, box.cy, box.w, THUMB) if canvas.narrow else box
        is_in_view = (window.inset(32, 18) if canvas.narrow else window).holds(box.cx, box.cy)
        if name != seen.room and is_in_view:
            zone = Zone(f"map {name}", reach, partial(play, f"go to {name}"), False, name=name)
            hovered = name if ui.zone(zone) else hovered

    def draw() -> None:
        near = [room for room in seen.rooms if window.inset(-100).holds(*centres[room.name])]
        for room in near:
            _draw_links(canvas, room, centres)
        for room in near:
            _draw_room(canvas, room, boxes[room.name], room.name == seen.room, room.name == hovered)

    with canvas.clipped(window):
        canvas.layer("chart", (window, seen.room, seen.rooms, hovered), draw)


def draw_exits(ui: Controls, rect: Rect, ways: list[str], play: Play) -> None:
    for row, names in zip(rect.rows(2, 10), _PAD, strict=True):
        for cell, way in zip(row.columns(3, 6), names, strict=True):
            if way in ways:
                ui.button(cell, Button(_WAYS[way], partial(play, way)))
            else:
                ui.canvas.box(cell.moved(0, 2), "night", 12, "edge")
                ui.canvas.text(
                    _WAYS[way],
                    cell.cx,
                    cell.cy + 2,
                    SMALL,
                    "muted",
                    "centre",
                    width=cell.w - 6,
                    alpha=0.6,
                )


def _centres(seen: Surroundings, window: Rect) -> dict[str, Point]:
    """Where each room goes on the map: all centred if they fit, or else round the player."""
    here = next(room for room in seen.rooms if room.name == seen.room)

    def middle(cells: list[int], own: int, pitch: float, length: float) -> float:
        reach = length / pitch / 2 - 0.75
        low, high = min(cells) + reach, max(cells) - reach
        return (low + high) / 2 if low > high else max(low, min(high, own))

    x = middle([room.x for room in seen.rooms], here.x, _PITCH[0], window.w)
    y = middle([room.y for room in seen.rooms], here.y, _PITCH[1], window.h)
    return {
        room.name: (window.cx + (room.x - x) * _PITCH[0], window.cy + (room.y - y) * _PITCH[1])
        for room in seen.rooms
    }


def _draw_links(canvas: Canvas, room: RoomSeen, centres: dict[str, Point]) -> None:
    x, y = centres[room.name]
    for way, to in room.exits:
        if to and way == "up":
            _draw_dots(canvas, (x, y), centres[to])
        elif to and way in _STUBS and room.name < to:
            canvas.line((x, y), centres[to], 3, "line")
        elif not to and way in _STUBS:
            end = x + _STUBS[way][0] * (_BOX[0] / 2 + 12), y + _STUBS[way][1] * (_BOX[1] / 2 + 12)
            canvas.line((x, y), end, 3, "line")
            canvas.box(Rect.around(*end, 9), "night", 4.5, "amber", border_width=2)


def _draw_dots(canvas: Canvas, start: Point, end: Point) -> None:
    """Draw a dotted line, which marks stairs apart from ways along the compass."""
    count = round(math.dist(start, end) / 6)
    for n in range(count):
        x, y = (a + (b - a) * n / count for a, b in zip(start, end, strict=True))
        canvas.fill(Rect.around(x, y, 3), "violet")


def _draw_room(canvas: Canvas, room: RoomSeen, box: Rect, is_here: bool, hovered: bool) -> None:
    if is_here:
        canvas.box(box.inset(-3), None, 11, "text", border_width=2)
        canvas.box(box, "gold", 8, "ink")
    else:
        canvas.box(box, "lifted" if hovered else "raised", 8, "muted" if hovered else "line")
    lines = canvas.wrap(heading(room.name), KEY, box.w - 8)[:2]
    for index, line in enumerate(lines):
        y = box.cy + (index - (len(lines) - 1) / 2) * 13
        canvas.text(line, box.cx, y, KEY, "ink" if is_here else "text", "centre")
    for way, to in room.exits:
        if way in _STAIRS:
            badge = Rect.around(box.x + 2, box.cy + _STAIRS[way][1] * (box.h / 2 - 1), 14)
            canvas.box(badge, "violet" if to else "night", 7, "ink" if to else "amber")
            canvas.sprite(
                "icon-next", badge.inset(2), "night" if to else "amber", angle=_ANGLES[way]
            )
