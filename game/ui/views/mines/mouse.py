"""From presses and releases to moves."""

from collections.abc import Callable

from game.ui.input.events import Pointer
from game.ui.widgets.camera import Camera
from levels.mines.layout import shape_of

_DOUBLE_CLICK = 0.5  # seconds


class Mouse:
    """`act` gets a cell and `open`, `chord` or `mark`."""

    def __init__(self, camera: Camera, act: Callable[[str, int], object]) -> None:
        self.camera, self.act = camera, act
        self.held: set[str] = set()
        self._pressed_on: int | None = None  # None once the press is cancelled or spent
        self._over: int | None = None
        self._is_chording = self._is_panning = False
        self._last = Pointer("move", 0, 0)
        self._clicked: tuple[int, float] | None = None  # an open cell, and when

    def sunk(self, marks: str) -> list[int]:
        """The cells that look pressed."""
        cell = self._pressed_on
        if cell is None or cell != self._over or not (self._is_chording or "left" in self.held):
            return []
        cells = [cell]
        if marks[cell].isdigit():
            cells = shape_of(self.camera.columns, self.camera.rows).around(cell)
        return [cell for cell in cells if marks[cell] in "#?"]

    def let_go(self) -> None:
        self.held.clear()
        self._pressed_on, self._is_chording, self._is_panning = None, False, False

    def handle(self, pointer: Pointer, marks: str, now: float) -> None:
        self._over = self.camera.cell_at(pointer.x, pointer.y)
        if pointer.kind == "press":
            self._press(pointer.button)
        elif pointer.kind == "release":
            self._release(pointer.button, marks, now)
        elif pointer.kind == "scroll" and pointer.scroll:
            self._pressed_on = None
            self.camera.zoom(1 if pointer.scroll > 0 else -1, pointer.x, pointer.y)
        elif self.held:
            self._drag(pointer)
        self._last = pointer

    def _press(self, button: str) -> None:
        if button in self.held:  # its release went to another window
            self.let_go()
        if self._over is None or not button:
            return
        self.held.add(button)
        self._pressed_on = self._over
        self._is_chording = "middle" in self.held or {"left", "right"} <= self.held
        if self.held == {"right"} and self.camera.is_readable:
            self.act("mark", self._over)

    def _drag(self, pointer: Pointer) -> None:
        if self.camera.is_cropped and self._pressed_on not in (None, self._over):
            self._pressed_on, self._is_panning = None, True
        if self._is_panning and min(pointer.x, self._last.x) > -1000:  # not off the window
            self.camera.pan(pointer.x - self._last.x, pointer.y - self._last.y)

    def _release(self, button: str, marks: str, now: float) -> None:
        cell, was_chording = self._pressed_on, self._is_chording
        self.held.discard(button)
        self._pressed_on, self._is_chording = None, False
        self._is_panning &= bool(self.held)
        if cell is None or cell != self._over:
            return
        if not self.camera.is_readable:  # too small to aim at
            self.camera.zoom(1, *self._last[1:3])
        elif not marks[cell].isdigit():
            if button == "left" and not was_chording:
                self.act("open", cell)
        elif was_chording or (button == "left" and self._is_second_click(cell, now)):
            self.act("chord", cell)

    def _is_second_click(self, cell: int, now: float) -> bool:
        first = self._clicked
        is_second = first is not None and first[0] == cell and now - first[1] <= _DOUBLE_CLICK
        self._clicked = None if is_second else (cell, now)
        return is_second
