"""The half of the dungeon's view that takes keys and clicks."""

from components.dungeon import Cell
from components.words import tr
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.directions import direction_of
from game.ui.input.events import Key, Pointer
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.views.dungeon.belt import Belt
from game.ui.views.dungeon.caution import Caution
from game.ui.views.dungeon.codex import Codex
from game.ui.views.dungeon.framing import Framing
from game.ui.views.dungeon.messages import Messages
from game.ui.views.dungeon.picker import Picker
from game.ui.views.dungeon.things import ground_at, thing_at
from game.ui.views.dungeon.walker import WALKERS_NOTE, Walker, is_perilous, move_to
from game.ui.widgets.controls import Controls, KeyHint
from levels.dungeon.layout import STEPS, apart

_HINTS = ((WASD, tr("Move")), ("act", tr("Wait")))
_READING = (("inspect", tr("Ghosts")), ("travel", tr("Go to")), ("codex", tr("Codex")))
_FIRST_MOVES = 10
_SWIPE = 24  # pixels that a finger must travel
_PICKING = (
    (WASD, tr("Point")),
    ("next", tr("Next thing")),
    ("act", tr("Walk there")),
    ("travel", tr("Stop")),
)
_CHOOSING = (("left,right", tr("Choose")), ("act", tr("Take")), ("overlay", tr("Route")))


class DungeonInput(View):
    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.messages, self.codex = Messages(live), Codex(live)
        self.belt, self.walker, self.picker = Belt(live, self._attempt), Walker(live), Picker()
        self.caution, self.framing = Caution(live), Framing()
        self._pressed_at: tuple[float, float] | None = None  # by a finger that is still down
        self.shows_map = self.shows_intents = False
        self.grid = Grid(0, 0, 1, 1)  # of the stage or the large map, whichever the mouse is on
        self.level_rect = Rect(0, 0, 0, 0)

    def key(self, key: Key) -> bool:
        command, was_walking = key.command, self.walker.stop()
        if self.app.canvas.narrow and not key.name:
            self.picker.cell = None  # a button was pressed, so the tapped cell is forgotten
        if self.codex.key(command) or self._pick(command):
            pass
        elif self.codex.is_open:
            return command not in ("leave", "help")
        elif command == "overlay" or (command == "back" and self.shows_map):
            self.shows_map = not self.shows_map
        elif command in ("more", "less"):
            self.framing.zoom(1 if command == "more" else -1)
        elif command == "inspect":
            self.shows_intents = not self.shows_intents
        elif self.live.run.status != "playing":
            return command in (*STEPS, "act")
        elif self.belt.key(command) or (was_walking and command in ("back", "act", "explore")):
            pass
        elif command == "travel":
            self.picker.begin(self.live.scene)
            self._keep_picker_in_sight()
        elif command == "explore":
            self.messages.note(WALKERS_NOTE, self.walker.set_out(None))
        elif command == "act":
            self._attempt("wait", key.is_repeat)
        elif command in STEPS:
            (x, y), (dx, dy) = self.live.scene.facts["position"], STEPS[command]
            if not (key.is_repeat and is_perilous(self.live.scene, (x + dx, y + dy))):
                self._attempt(command, key.is_repeat)
        else:
            return False
        return True

    def watch_key(self, key: Key) -> bool:
        return self.key(key) if key.command == "inspect" else super().watch_key(key)

    def pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll" and pointer.scroll:
            self.framing.zoom(1 if pointer.scroll > 0 else -1)
        elif self.live.run.status != "playing" or self.codex.is_open:
            pass
        elif self.is_finger(pointer):
            self._touch(pointer)
        elif pointer.kind == "press":
            self._click(pointer)

    def _touch(self, pointer: Pointer) -> None:
        """A swipe is a step. A tap on a far thing shows its card, and a second tap goes there."""
        if pointer.kind == "press":
            self._pressed_at = (pointer.x, pointer.y) if self._is_on_level(*pointer[1:3]) else None
        if pointer.kind != "release" or not self._pressed_at:
            return
        (x, y), self._pressed_at, scene = self._pressed_at, None, self.live.scene
        cell, dx, dy = self.grid.cell_at(x, y), round(pointer.x - x), round(pointer.y - y)
        is_far = apart(cell, scene.facts["position"]) > 1 and not self.belt.aiming
        if max(abs(dx), abs(dy)) >= _SWIPE and not self.shows_map:
            self.walker.stop()
            self.picker.cell = None
            if not self.belt.key(way := direction_of(dx, dy)):
                self._attempt(way, by_touch=True)
        elif (
            is_far
            and thing_at(scene, *cell)
            and self.picker.cell != cell
            and not self.live.is_lesson
        ):
            self.walker.stop()
            self.picker.cell = cell
        else:
            self._click(pointer._replace(x=x, y=y))

    def _click(self, pointer: Pointer) -> None:
        scene, cell = self.live.scene, self.grid.cell_at(pointer.x, pointer.y)
        was_walking, self.picker.cell = self.walker.stop(), None
        if pointer.button != "left" or not self._is_on_level(pointer.x, pointer.y):
            self.belt.aiming = ""
        elif self.belt.aiming:
            self.belt.key(move_to(scene, cell))
        else:
            self._go_to(cell, was_walking, pointer.touch)

    def _is_on_level(self, x: float, y: float) -> bool:
        return self.level_rect.holds(x, y) and not self.belt.rect.holds(x, y)

    def _attempt(self, move: str, is_repeat: bool = False, by_touch: bool = False) -> None:
        self.caution.play(move, is_repeat, by_touch or self.app.canvas.narrow)

    def tick(self) -> None:
        self.messages.note(WALKERS_NOTE, self.walker.tick())

    def _key_hints(self, is_narrow: bool) -> tuple[KeyHint, ...]:
        """The keys for the hint bar. A narrow window shows moving first, and reading later."""
        if self.picker.cell or self.live.scene.facts["offer"]:
            return _PICKING if self.picker.cell else _CHOOSING
        if is_narrow:
            return _HINTS if self.live.run.moves < _FIRST_MOVES else _READING
        return (*_HINTS, ("overlay", tr("Map")), *_READING)

    def _pointed(self, ui: Controls) -> Cell | None:
        if (
            self.picker.cell
            or ui.canvas.narrow
            or (self.live.scene.facts["offer"] and not self.shows_map)
        ):
            return self.picker.cell
        zones = (*ui.zones, *self.app.zones)
        is_free = self._is_on_level(*ui.pointer) and not any(
            z.rect.holds(*ui.pointer) for z in zones
        )
        return self.grid.cell_at(*ui.pointer) if is_free else None

    def _pick(self, command: str | None) -> bool:
        """Pass a key to the travel cursor, which any other key closes. True if it was used."""
        if self.picker.key(command, self.live.scene):
            self._keep_picker_in_sight()
            return True
        cell, self.picker.cell = self.picker.cell, None
        if self.picker.opened_map and command != "overlay":
            self.shows_map = False
        self.picker.opened_map = False
        if cell and command == "act" and list(cell) != self.live.scene.facts["position"]:
            self._go_to(cell, False)
        return bool(cell) and command in ("act", "back", "travel")

    def _keep_picker_in_sight(self) -> None:
        if self.picker.cell and not self.shows_map:
            at = self.grid.rect(*self.picker.cell)
            self.shows_map = self.picker.opened_map = not self.level_rect.holds(at.cx, at.cy)

    def _go_to(self, cell: Cell, was_walking: bool, by_touch: bool = False) -> None:
        scene = self.live.scene
        if apart(cell, scene.facts["position"]) <= 1 and not was_walking:
            self._attempt(move_to(scene, cell), by_touch=by_touch)
        elif self.walker.route_to(cell) or ground_at(scene, *cell) == ".":
            self.shows_map = False
            self.messages.note(WALKERS_NOTE, self.walker.set_out(cell))
