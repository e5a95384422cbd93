"""The cursor, the gem in hand and a drag under way: from keys and the mouse to swaps."""

from collections.abc import Callable

from components.gems import SIDE
from components.grid import DIRECTIONS, Position
from game.ui.drawing.geometry import Grid
from game.ui.input.directions import direction_of
from game.ui.input.events import Key, Pointer
from systems.movement import shifted

_DRAG = 0.4  # of a cell, before it counts as a swap


def on_board(cell: Position) -> bool:
    return 0 <= cell.x < SIDE and 0 <= cell.y < SIDE


class Hand:
    def __init__(
        self, swap: Callable[[Position, str], bool], may_lift: Callable[[Position], bool]
    ) -> None:
        """Begin with no gem in hand. `swap` plays a move, and says whether it was accepted."""
        self.cursor = Position(3, 4)
        self.holding = False  # the gem under the cursor
        self._swap, self._may_lift = swap, may_lift
        self._pressed: tuple[Position, Pointer] | None = None
        self._spent_key: str | None = None

    def key(self, key: Key) -> bool:
        if key.command in DIRECTIONS:
            self._steer(key.command, key.is_repeat)
        elif key.command == "act":
            self.holding = not self.holding and self._may_lift(self.cursor)
        elif key.command == "back" and self.holding:
            self.holding = False
        else:
            return False
        return True

    def ignores(self, key: Key) -> bool:
        """Whether this is a repeat of the key that made the last swap, and so should do nothing."""
        return key.is_repeat and key.command == self._spent_key

    def pointer(self, pointer: Pointer, grid: Grid) -> None:
        cell = Position(*grid.cell_at(pointer.x, pointer.y))
        if pointer.kind == "press":
            is_grab = pointer.button == "left" and on_board(cell)
            self._pressed = (cell, pointer) if is_grab else None
            self.holding = self.holding and is_grab
        elif self._pressed and pointer.kind != "scroll":
            start, press = self._pressed
            dx, dy = pointer.x - press.x, pointer.y - press.y
            if max(abs(dx), abs(dy)) >= _DRAG * grid.cell_w:
                self._pressed = None
                self._move(start, direction_of(dx, dy))
            elif pointer.kind == "release":
                self._pressed = None
                self._click(start)

    def let_go(self) -> None:
        self.holding, self._pressed = False, None

    def _steer(self, direction: str, is_repeat: bool) -> None:
        if self.holding and not is_repeat:
            self._spent_key = direction
            self._move(self.cursor, direction)
        elif not self.holding:
            self._spent_key = None
            ahead = shifted(self.cursor, DIRECTIONS[direction])
            self.cursor = ahead if on_board(ahead) else self.cursor

    def _click(self, cell: Position) -> None:
        towards = [name for name, step in DIRECTIONS.items() if shifted(self.cursor, step) == cell]
        if self.holding and towards:
            self._move(self.cursor, towards[0])
        else:
            puts_down = self.holding and cell == self.cursor
            self.cursor, self.holding = cell, not puts_down and self._may_lift(cell)

    def _move(self, start: Position, direction: str) -> None:
        self.cursor, self.holding = start, False
        if self._swap(start, direction):
            self.cursor = shifted(start, DIRECTIONS[direction])
