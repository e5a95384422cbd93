"""The base class of every screen, with its keyboard focus."""

from collections.abc import Generator
from typing import Protocol

from PIL import Image

from components.grid import DIRECTIONS
from game.catalog import GAMES
from game.playthrough import Playthrough
from game.ui.input.events import Key, Pointer
from game.ui.playing.shell import Shell
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.text_field import TextField

GAMES_BY_SLOT = {f"slot {number}": game for number, game in enumerate(GAMES, start=1)}


class Navigator(Shell, Protocol):
    """The app, as a screen sees it."""

    @property
    def top(self) -> "Screen": ...
    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def send(self, command: str) -> None: ...
    def key_up(self, name: str | None) -> None: ...
    def change_settings(self, **changes: object) -> None: ...
    def photograph(self, run: Playthrough, size: tuple[int, int]) -> Image.Image: ...
    def film(self, run: Playthrough, size: tuple[int, int]) -> Generator[float, None, bytes]: ...


class Screen:
    is_overlay = False  # the screen below shows through, but takes no input
    shows_results = False  # it reads them in `set_on_top`, which is called again when more arrive

    def __init__(self, app: Navigator) -> None:
        self.app = app
        self.focus: str | None = None
        self.zones: list[Zone] = []  # as last drawn

    @property
    def focused(self) -> Zone | None:
        return next((z for z in self.zones if z.id == self.focus and z.focusable), None)

    @property
    def field(self) -> TextField | None:
        """The text field that has the focus, if any.

        While there is one, letters are not commands.
        """
        return self.focused.field if self.focused else None

    @property
    def takes_every_key(self) -> bool:
        """Whether it also takes the keys that work on every screen, such as full screen."""
        return False

    def draw(self, ui: Controls) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        """Called before every frame."""

    def key(self, key: Key) -> None:
        zone = self.focused
        if key.command == "back":
            self.app.pop()
        elif key.command in ("next", "previous"):
            self._cycle_focus(1 if key.command == "next" else -1)
        elif key.command in ("left", "right") and zone and zone.adjust:
            zone.adjust(1 if key.command == "right" else -1)
        elif key.command in DIRECTIONS:
            self._move_focus(key.command)
        elif key.command == "act" and zone and zone.action:
            zone.action()
        elif key.command == "act" and zone and zone.field:  # a gamepad has no Enter
            zone.field.on_enter()
        elif key.command == "act" and zone and zone.adjust:
            zone.adjust(1)

    def typed(self, text: str) -> None:
        if self.field:
            self.field.insert(text)

    def pasted(self, text: str) -> None:
        from game.ui.playing.opening import open_text  # which a launch does not need

        if self.field:
            self.field.insert(text.strip())
        else:
            open_text(self.app, text)

    def dropped(self, path: str) -> None:
        from game.ui.playing.opening import open_file

        open_file(self.app, path)

    def pointer(self, pointer: Pointer) -> None:
        """Handle a pointer event that no control has taken."""

    def set_on_top(self, on_top: bool) -> None:
        """Called when another screen covers this one, and when it is uncovered."""

    def lose_focus(self) -> None:
        """Called when the player turns to another window."""

    def close(self) -> None:
        """Called when it leaves the stack."""

    def _cycle_focus(self, by: int) -> None:
        if ids := [zone.id for zone in self.zones if zone.focusable]:
            here = ids.index(self.focus) if self.focus in ids else min(0, -by)
            self.focus = ids[(here + by) % len(ids)]

    def _move_focus(self, direction: str) -> None:
        if not (here := self.focused):
            return self._cycle_focus(1)
        if here.adjust and direction == "down":  # it keeps left and right for itself
            row = (z for z in self.zones if z.focusable and abs(z.rect.cy - here.rect.cy) < 4)
            direction = "right" if any(z.rect.x >= here.rect.right for z in row) else direction
        step, start = DIRECTIONS[direction], here.rect
        costs = {}
        for zone in self.zones:
            rect = zone.rect
            gap_x = max(rect.x - start.right, start.x - rect.right)
            gap_y = max(rect.y - start.bottom, start.y - rect.bottom)
            ahead = (rect.cx - start.cx) * step.dx + (rect.cy - start.cy) * step.dy
            along, aside = (gap_x, gap_y) if step.dx else (gap_y, gap_x)
            if zone.focusable and ahead > 0 and along > -1:
                costs[zone.id] = round(along + 4 * max(0, aside + 1))
        if not costs and here.adjust:
            return self._cycle_focus(step.dy)
        self.focus = min(costs, key=costs.__getitem__, default=self.focus)
