"""What lies over the dungeon: the status bar, the minimap and the message log."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from PIL import Image

from components.dungeon import FLOOR, Sight
from components.scene import Scene
from game.ui.controls import Controls
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, FIGURE, HEADING, KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.dungeon.things import THINGS
from game.ui.widgets import count_badge, meter, panel, top_bar

_SLOTS = ("key", "potion", "map", "marker")
_ON_THE_MAP = ("key", "locked door", "open door", "ghost")


def draw_status(ui: Controls, scene: Scene, code: str | None, under_mouse: str) -> None:
    canvas, facts, compact = ui.canvas, scene.facts, ui.canvas.compact
    bar, x = top_bar(canvas), 16.0 if compact else 32.0
    end = ui.code_chip(bar.right - x, bar.cy, code, 230 if compact else 330)
    canvas.text("Dungeon", x, 20, LABEL, "muted")
    canvas.text(f"Level {facts['level']}", x, 42, HEADING)
    x += 104 if compact else 136
    health = Rect(x, 21, 84 if compact else 190, 22)
    meter(
        canvas,
        health,
        facts["health"] / 100,
        *(("#6FB030", "#C8F060") if facts["irradiated"] else ("#E03050", "#FF8593")),
    )
    canvas.sprite("hazard-radioactive" if facts["irradiated"] else "heart", Rect.around(x, 32, 38))
    x = health.right + 10
    width = canvas.text(str(facts["health"]), x, 32, FIGURE.sized(20))
    if not compact:
        canvas.text("/ 100", x + width + 5, 34, SMALL, "muted")
    x += 42 if compact else 90
    held, side = Counter(facts["inventory"]), 34 if compact else 46
    for kind in _SLOTS:
        slot = Rect(x, bar.cy - side / 2, side, side)
        canvas.box(slot, "night", 10, "line")
        canvas.sprite(THINGS[kind].sprite, slot.inset(5), alpha=1 if held[kind] else 0.22)
        if held[kind] > 1:
            count_badge(canvas, held[kind], slot.right - 5, slot.bottom - 6)
        if slot.holds(*ui.pointer):
            under_mouse = THINGS[kind].title
        x += side + (4 if compact else 8)
    if not compact:
        canvas.fill(Rect(x + 16, 14, 1, 36), "line")
        canvas.sprite("pointer", Rect(x + 36, 21, 24, 24))
        canvas.text("Under the mouse", x + 66, 22, LABEL, "muted", width=end - x - 74)
    left, y = (x + 6, 32) if compact else (x + 66, 42)
    canvas.text(under_mouse, left, y, STRONG.sized(14) if compact else STRONG, width=end - left - 4)


def draw_minimap(canvas: Canvas, room: Rect, scene: Scene) -> None:
    sight: Sight = scene.detail
    width, height = (176, 132) if canvas.compact else (216, 166)
    rect = Rect(room.right - width, room.y, width, height)
    panel(canvas, rect)
    canvas.text("Map", rect.x + 16, rect.y + 20, LABEL, "muted")
    explored = f"{sight.explored_percent}% explored"
    canvas.text(
        explored, rect.right - 16, rect.y + 20, KEY._replace(face="Sans_Regular"), "muted", "right"
    )
    well = rect.below(24).inset(10)
    canvas.box(well, "void", 8)
    cell = min((well.w - 4) / scene.width, (well.h - 4) / scene.height, 8)
    whole = Rect.around(well.cx, well.cy, cell * scene.width, cell * scene.height)
    pixels = max(1, round(whole.w * canvas.scale)), max(1, round(whole.h * canvas.scale))
    canvas.image("minimap", (sight.terrain, sight.lit), lambda: _map_image(scene, pixels), whole)
    grid = Grid(whole.x, whole.y, cell, cell)
    for piece in scene.pieces:
        at = grid.rect(piece.x, piece.y)
        if piece.sprite in _ON_THE_MAP:
            canvas.sprite(THINGS[piece.sprite].sprite, Rect.around(at.cx, at.cy, 14))
        elif piece.sprite == "player":
            canvas.box(Rect.around(at.cx, at.cy, 10), "white", 5, "ink")


def draw_log(canvas: Canvas, room: Rect, messages: Sequence[tuple[str, str]]) -> None:
    """`messages` are sprites with their texts, the latest last."""
    shown = list(messages)[-2 if canvas.compact else -3 :]
    if not shown:
        return
    width = min(room.w, 68 + max(canvas.measure(text, STRONG) for _, text in shown))
    rect = Rect(room.x, room.bottom - 20 - 28 * len(shown), width, 20 + 28 * len(shown))
    panel(canvas, rect)
    for index, (sprite, text) in enumerate(shown):
        y, latest = rect.y + 24 + 28 * index, index == len(shown) - 1
        style, colour = (STRONG, "text") if latest else (BODY, "muted")
        canvas.sprite(sprite, Rect.around(rect.x + 27, y, 22))
        canvas.text(text, rect.x + 48, y, style, colour, width=rect.w - 60)


def _map_image(scene: Scene, pixels: tuple[int, int]) -> Image.Image:
    sight: Sight = scene.detail
    floor = np.frombuffer(sight.terrain, dtype=np.uint8) == FLOOR
    shades = floor * (1 + np.frombuffer(sight.lit, dtype=np.uint8))
    image = Image.frombytes("P", (scene.width, scene.height), shades.tobytes())
    image.putpalette(bytes.fromhex("0C0916 56649C EAB060"))
    return image.resize(pixels, Image.Resampling.NEAREST).convert("RGBA")
