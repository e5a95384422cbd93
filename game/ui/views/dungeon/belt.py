"""The tool belt: choosing a tool, aiming it, and the buttons for the mouse."""

from collections.abc import Callable
from functools import partial

from components.dungeon import AIMED_TOOLS, TOOLS, Cell, Sight
from components.scene import Scene
from game.ui.drawing.fonts import FIGURE
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.hud import draw_slot
from game.ui.views.dungeon.things import topic_of
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import keycap, keycap_width, panel
from levels.dungeon.layout import STEPS, apart

_SLOTS = (*TOOLS, "open gate")
_COMMANDS = {name: f"slot {n}" for n, name in enumerate((*_SLOTS, "power"), start=1)} | {
    "explore": "explore"
}


class Belt:
    def __init__(self, live: LiveGame, play: Callable[[str], None]) -> None:
        self.live, self._play = live, play
        self.aiming = ""
        self.rect = Rect(0, 0, 0, 0)  # of its panel, under which the level takes no clicks
        self._chosen = ""  # by next and previous, for a gamepad

    @property
    def targets(self) -> dict[str, Cell]:
        sight: Sight = self.live.scene.detail
        return sight.aims.get(self.aiming, {})

    def key(self, command: str | None) -> bool:
        aiming, self.aiming = self.aiming, ""
        usable = _usable(self.live.scene)
        if aiming and command in STEPS:
            self._play(f"use {aiming} {command}")
            self._chosen = "" if "power" in usable else self._chosen
        elif aiming and command in ("back", "act", "flag", _COMMANDS[aiming]):
            pass
        elif command in ("next", "previous"):
            chosen = self.choice(self.live.scene)
            by = 1 if command == "next" else -1
            self._chosen = chosen and usable[(usable.index(chosen) + by) % len(usable)]
        elif command == "flag":
            self._use(self.choice(self.live.scene) or "open gate")
        elif slot := next(
            (name for name in _slots(self.live.scene) if _COMMANDS[name] == command), None
        ):
            self._use(slot)
        else:
            return False
        return True

    def draw(self, ui: Controls, room: Rect, scene: Scene) -> tuple[Rect, str]:
        """Draw the belt. Returns its rectangle and the name of the slot under the mouse."""
        canvas, pointed = ui.canvas, ""
        has_tools = scene.facts["level"] > 1 or self.choice(scene)
        names = (*_slots(scene), "explore") if has_tools else ("explore",)
        side = 46 if not canvas.compact else 34 if "power" in names else 38
        width = len(names) * (side + 6) + 14
        rect = Rect(room.right - width, room.bottom - side - 42, width, side + 42)
        self.rect = rect
        panel(canvas, rect)
        for index, name in enumerate(names):
            slot = Rect(rect.x + 10 + index * (side + 6), rect.y + 10, side, side)
            command, is_chosen = _COMMANDS[name], name == (self.aiming or self.choice(scene))
            pointed = name if self._draw_slot(ui, slot, scene, name, is_chosen) else pointed
            caption = ui.keymap.caption("flag" if name == "power" and is_chosen else command)
            keycap(canvas, caption, slot.cx - keycap_width(canvas, caption) / 2, slot.bottom + 14)
        return rect, pointed

    def draw_row(self, ui: Controls, row: Rect, scene: Scene) -> None:
        """Draw the belt as a row of buttons for a thumb."""
        names, self.rect = (*_slots(scene), "explore"), row
        for name, cell in zip(names, row.columns(len(names), 5), strict=True):
            self._draw_slot(ui, cell, scene, name, name == self.aiming)

    def _draw_slot(
        self, ui: Controls, slot: Rect, scene: Scene, name: str, is_chosen: bool
    ) -> bool:
        """Draw one slot as a button. Returns whether the mouse is over it."""
        advised = self.live.hint.move.replace("shut", "open gate") if self.live.hint else ""
        border, topic = (
            "sprout" if name in advised else "amber" if is_chosen else "line",
            topic_of(scene, name),
        )
        draw_slot(ui.canvas, slot, name, _count(scene, name), border, topic.sprite)
        if name == "power" and (turns := scene.facts["power"]["ready_in"]):
            ui.canvas.text(str(turns), slot.cx, slot.cy, FIGURE.sized(20), align="centre")
        action = partial(ui.send, _COMMANDS[name])
        return ui.zone(Zone(name, slot, action, focusable=False, name=topic.title))

    def choice(self, scene: Scene) -> str:
        usable = _usable(scene)
        return self._chosen if self._chosen in usable else next(iter(usable), "")

    def _use(self, name: str) -> None:
        scene = self.live.scene
        is_aimed = name in AIMED_TOOLS or (name == "power" and scene.facts["explorer"] != "monk")
        if is_aimed and _count(scene, name):
            self.aiming = name
        else:
            self._play("shut" if name == "open gate" else f"use {name}")


def _slots(scene: Scene) -> tuple[str, ...]:
    return ("power", *_SLOTS) if scene.facts["explorer"] else _SLOTS


def _usable(scene: Scene) -> list[str]:
    """The slots that can be chosen. A power counts even while it is not ready, so that its key
    never spends a tool by mistake."""
    return [name for name in _slots(scene) if name == "power" or _count(scene, name)]


def _count(scene: Scene, name: str) -> int:
    if name == "power":
        return int(scene.facts["power"]["ready"])
    if name == "open gate":
        here = scene.facts["position"]
        return any(p.sprite == name and apart((p.x, p.y), here) == 1 for p in scene.pieces)
    return 1 if name == "explore" else int(scene.facts["inventory"].count(name))
