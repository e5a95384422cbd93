"""The tool belt: choosing a tool, aiming it, and the buttons for the mouse."""

from functools import partial

from components.dungeon import AIMED_TOOLS, TOOLS, Cell, Sight
from components.scene import Scene
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.hud import draw_slot
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import keycap, keycap_width, panel
from levels.dungeon.layout import STEPS, apart

_SLOTS = (*TOOLS, "open gate")
_COMMANDS = {name: f"slot {n}" for n, name in enumerate(_SLOTS, start=1)} | {"explore": "explore"}


class Belt:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self.aiming = ""
        self._chosen = ""  # by next and previous, for a gamepad

    @property
    def targets(self) -> dict[str, Cell]:
        sight: Sight = self.live.scene.detail
        return sight.aims.get(self.aiming, {})

    def key(self, command: str | None) -> bool:
        aiming, self.aiming = self.aiming, ""
        usable = [name for name in _SLOTS if _count(self.live.scene, name)]
        if aiming and command in STEPS:
            self.live.play(f"use {aiming} {command}")
        elif aiming and command in ("back", "act", "flag", _COMMANDS[aiming]):
            pass
        elif command in ("next", "previous"):
            chosen = self._choice(self.live.scene)
            by = 1 if command == "next" else -1
            self._chosen = chosen and usable[(usable.index(chosen) + by) % len(usable)]
        elif command == "flag":
            self._use(self._choice(self.live.scene) or "open gate")
        elif slot := next((name for name in _SLOTS if _COMMANDS[name] == command), None):
            self._use(slot)
        else:
            return False
        return True

    def draw(self, ui: Controls, room: Rect, scene: Scene) -> tuple[Rect, str]:
        """Returns its place, and the name of the slot that the mouse is over."""
        canvas, pointed = ui.canvas, ""
        has_tools = scene.facts["level"] > 1 or self._choice(scene)
        names = (*_SLOTS, "explore") if has_tools else ("explore",)
        side = 38 if canvas.compact else 46
        width = len(names) * (side + 6) + 14
        rect = Rect(room.right - width, room.bottom - side - 42, width, side + 42)
        ui.zone(Zone("belt", rect, focusable=False))
        panel(canvas, rect)
        advised = self.live.hint.move.replace("shut", "open gate") if self.live.hint else ""
        for index, name in enumerate(names):
            slot = Rect(rect.x + 10 + index * (side + 6), rect.y + 10, side, side)
            command, is_chosen = _COMMANDS[name], name == (self.aiming or self._choice(scene))
            if ui.zone(Zone(name, slot, partial(ui.send, command), focusable=False)):
                pointed = name
            border = "sprout" if name in advised else "amber" if is_chosen else "line"
            draw_slot(canvas, slot, name, _count(scene, name), border)
            caption = ui.keymap.caption(command)
            keycap(canvas, caption, slot.cx - keycap_width(canvas, caption) / 2, slot.bottom + 14)
        return rect, pointed

    def _choice(self, scene: Scene) -> str:
        return next((name for name in (self._chosen, *_SLOTS) if _count(scene, name)), "")

    def _use(self, name: str) -> None:
        if name in AIMED_TOOLS and _count(self.live.scene, name):
            self.aiming = name
        else:
            self.live.play("shut" if name == "open gate" else f"use {name}")


def _count(scene: Scene, name: str) -> int:
    if name == "open gate":
        here = scene.facts["position"]
        return any(p.sprite == name and apart((p.x, p.y), here) == 1 for p in scene.pieces)
    return 1 if name == "explore" else int(scene.facts["inventory"].count(name))
