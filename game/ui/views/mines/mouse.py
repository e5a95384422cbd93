"""Turns mouse and finger presses into moves."""

from collections.abc import Callable

from game.ui.input.events import NOWHERE, Pointer
from game.ui.widgets.camera import Camera
from levels.mines.layout import shape_of

_DOUBLE_CLICK, _LONG_PRESS = 0.5, 0.35  # seconds


class Mouse:
    """Turns presses and releases on the board into calls of `act` or `waste`.

    `act` gets `open`, `chord` or `mark`, and a cell. `waste` gets `left`, `right` or `chord`.
    `is_on` tells whether a switch is on. A finger flags by a long press, or by a tap while
    `is_flagging`, and chords by a tap on a number.
    """

    def __init__(
        self,
        camera: Camera,
        act: Callable[[str, int], object],
        waste: Callable[[str], object],
        is_on: Callable[[str], bool],
    ) -> None:
        self.camera, self.act, self._waste, self._is_on = camera, act, waste, is_on
        self._shape = shape_of(camera.columns, camera.rows)
        self.held: set[str] = set()
        self.is_finger = self.is_flagging = False
        self._pressed_at = 0.0
        self._pressed_on: int | None = None  # None once the press is cancelled or spent
        self._over: int | None = None
        self._is_chording = self._is_panning = self._has_marked = False
        self._last = Pointer("move", 0, 0)
        self._clicked: tuple[int, float] | None = None  # an open cell, and when

    @property
    def _aim(self) -> int | None:
        """The cell that letting go would act on."""
        slides = self._pressed_on is not None and self._is_on("slide")
        return self._over if slides or self._over == self._pressed_on else None

    def sunk(self, marks: str) -> list[int]:
        """The cells that look pressed."""
        if (cell := self._aim) is None or not (self._is_chording or "left" in self.held):
            return []
        cells = self._shape.around(cell) if marks[cell].isdigit() else [cell]
        return [cell for cell in cells if marks[cell] in "#?"]

    def switch(self) -> None:
        self.is_flagging = not self.is_flagging

    def let_go(self) -> None:
        self.held.clear()
        self._pressed_on, self._is_chording, self._is_panning = None, False, False

    def handle(self, pointer: Pointer, marks: str, now: float) -> None:
        self._over = self.camera.cell_at(pointer.x, pointer.y)
        if pointer.kind == "press":
            self._pressed_at = now
            self._press(pointer.button, marks)
        elif pointer.kind == "release":
            self._release(pointer.button, marks, now)
        elif pointer.kind == "scroll" and pointer.scroll:
            self._pressed_on = None
            self.camera.zoom(1 if pointer.scroll > 0 else -1, pointer.x, pointer.y)
        elif self.held:
            self._drag(pointer)
        self._last = pointer

    def hold(self, marks: str, now: float) -> float:
        """Flag the cell that a finger has rested on. Returns the seconds until it will, or 0."""
        cell = self._aim if self.is_finger and self.held == {"left"} else None
        if cell is None or marks[cell].isdigit() or not self.camera.is_readable:
            return 0
        if (wait := self._pressed_at + _LONG_PRESS - now) > 0:
            return wait
        self._pressed_on = None
        self.act("mark", cell)
        return 0

    def _press(self, button: str, marks: str) -> None:
        if button in self.held:  # its release went to another window
            self.let_go()
        if self._over is None or not button:
            return
        self.held.add(button)
        self._pressed_on = self._over
        self._is_chording = "middle" in self.held or {"left", "right"} <= self.held
        is_covered = self.camera.is_readable and not marks[self._over].isdigit()
        self._has_marked = self.held == {"right"} and is_covered
        if self._has_marked:
            self.act("mark", self._over)

    def _drag(self, pointer: Pointer) -> None:
        """Start panning once the pointer has moved far enough from where it was pressed."""
        start, over, slack = self._pressed_on, self._over, self._is_on("slide")
        is_far = start is not None and (over is None or self._shape.distance(start, over) > slack)
        if self.camera.is_cropped and is_far:
            self._pressed_on, self._is_panning = None, True
        if self._is_panning and min(pointer.x, self._last.x) > NOWHERE[0]:
            self.camera.pan(pointer.x - self._last.x, pointer.y - self._last.y)

    def _release(self, button: str, marks: str, now: float) -> None:
        self.hold(marks, now)  # no frame may have come since it was due
        cell, click = self._aim, "chord" if self._is_chording else button
        is_spent = self._pressed_on is None or self._over is None or self._has_marked
        self.held.discard(button)
        self._pressed_on, self._is_chording = None, False
        self._is_panning &= bool(self.held)
        if is_spent:
            return
        if not self.camera.is_readable:  # too small to aim at
            self.camera.zoom(1, *self._last[1:3])
        elif cell is not None and (action := self._action(click, cell, marks, now)):
            self.act(action, cell)
        else:
            self._waste(click)

    def _action(self, click: str, cell: int, marks: str, now: float) -> str | None:
        if not marks[cell].isdigit():
            tap = "mark" if self.is_finger and self.is_flagging else "open"
            return tap if click == "left" else None
        if click == "left" and (self.is_finger or self._is_on("left_chords")):
            flags = sum(marks[other] == "F" for other in self._shape.around(cell))
            return "chord" if flags == int(marks[cell]) else None
        is_chord = click == "chord" or (click == "left" and self._is_second_click(cell, now))
        return "chord" if is_chord else None

    def _is_second_click(self, cell: int, now: float) -> bool:
        first = self._clicked
        is_second = first is not None and first[0] == cell and now - first[1] <= _DOUBLE_CLICK
        self._clicked = None if is_second else (cell, now)
        return is_second
