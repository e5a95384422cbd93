"""The column beside an expedition's level: the clock, the doors, the wardens and the relics."""

import math
from collections.abc import Callable
from functools import partial

from components.scene import Scene
from components.words import tr
from game.ui.drawing.fonts import STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.dungeon.expedition import signs
from game.ui.views.dungeon.hud import draw_clock
from game.ui.views.dungeon.things import topic_of
from game.ui.widgets.controls import THUMB, Controls, Zone
from game.ui.widgets.panels import panel
from game.ui.widgets.topics import Topic
from levels.dungeon.expedition2.tree import WARDEN_LEVELS

_GAP = 8


def draw_side(ui: Controls, rect: Rect, scene: Scene, in_full: bool) -> tuple[Topic | None, Rect]:
    """Draw the column from the top, and return the topic under the mouse and the room left.

    With `in_full`, the doors' signs have their words even in a small window.
    """
    canvas, head = ui.canvas, rect.top(36)
    opening = Zone("minimap", head, partial(ui.send, "overlay"), focusable=False, name=tr("Map"))
    panel(canvas, head, "raised" if ui.zone(opening) else "panel")
    canvas.sprite("item-map", Rect(head.x + 6, head.y + 6, 24, 24))
    canvas.text(f"{scene.score:,}", head.x + 34, head.cy, STRONG.sized(14), "amber")
    draw_clock(canvas, scene, head.right - 10, head.cy, "right")
    rect, pointed = rect.below(head.h + _GAP), None
    if count := sum(bool(sign.danger) for sign in scene.detail.signs[:2]):
        is_small = not in_full and (canvas.compact or rect.h < 420)
        pointed = (signs.draw_small_signs if is_small else signs.draw_signs)(ui, rect, scene)
        rect = rect.below(32 + _GAP if is_small else count * (signs.SIGN_HEIGHT + 10))
    if names := _tokens(scene):
        across = 6 if canvas.compact else 7
        side = (rect.w - 12) / across
        tray = rect.top(12 + side * math.ceil(len(names) / across))
        ui.zone(Zone("relics", tray, focusable=False, name=tr("Relics")))
        panel(canvas, tray)
        for name, slot in _slots(tray.inset(6), names, across, side):
            _draw_token(ui, slot, scene, name)
            pointed = topic_of(scene, name) if slot.holds(*ui.pointer) else pointed
        rect = rect.below(tray.h + _GAP)
    return pointed, rect


def draw_tokens_to_tap(
    ui: Controls, rect: Rect, scene: Scene, read: Callable[[str], None]
) -> float:
    """Draw the wardens, the omen and the relics as buttons. Returns the height used."""
    names, across = _tokens(scene), int(rect.w // THUMB)
    for name, slot in _slots(rect, names, across, THUMB):
        title = topic_of(scene, name).title
        ui.zone(Zone(f"token {name}", slot, partial(read, name), focusable=False, name=title))
        _draw_token(ui, slot.inset(3), scene, name)
    return THUMB * math.ceil(len(names) / across)


def _tokens(scene: Scene) -> list[str]:
    """The wardens that are still to be passed, this level's omen, and the relics."""
    facts = scene.facts
    passed = sum(level < facts["level"] for level in WARDEN_LEVELS)
    return [name for name in (*facts["wardens"][passed:], facts["omen"], *facts["relics"]) if name]


def _slots(rect: Rect, names: list[str], across: int, side: float) -> list[tuple[str, Rect]]:
    return [
        (name, Rect(rect.x + side * (n % across), rect.y + side * (n // across), side, side))
        for n, name in enumerate(names)
    ]


def _draw_token(ui: Controls, slot: Rect, scene: Scene, name: str) -> None:
    if name not in scene.facts["relics"]:
        rim = "#C9A2FF" if name == scene.facts["omen"] else "#FF8593"
        ui.canvas.box(slot.inset(1), "ink", slot.w / 2, rim)
    ui.canvas.sprite(
        topic_of(scene, name).sprite, slot.inset(2 if name in scene.facts["relics"] else 5)
    )
