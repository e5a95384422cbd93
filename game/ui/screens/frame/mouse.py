"""Gives the mouse to the control under it, or else to the screen."""

from collections.abc import Callable

from game.ui.input.events import NOWHERE, Pointer
from game.ui.input.wheel import Wheel
from game.ui.screens.frame.screen import Screen
from game.ui.widgets.controls import Zone


class Mouse:
    def __init__(self, on_click: Callable[[], object]) -> None:
        self.at = NOWHERE
        self.pressed: Zone | None = None  # it keeps the mouse until the button is let go
        self._on_click = on_click
        self._wheel = Wheel()

    def route(self, pointer: Pointer, screen: Screen) -> None:
        self.at = pointer.x, pointer.y
        zone = next((zone for zone in reversed(screen.zones) if zone.rect.holds(*self.at)), None)
        if pointer.kind == "press" and pointer.button == "left" and zone:
            self.pressed = zone
            if zone.field or (screen.focus and (zone.focusable or zone.id == screen.focus)):
                screen.focus = zone.id
            self._drag()
        elif pointer.kind == "release" and self.pressed:
            pressed, self.pressed = self.pressed, None
            if zone and zone.id == pressed.id and zone.action:
                self._on_click()
                zone.action()
        elif pointer.kind == "scroll":
            for notch in self._wheel.turn(pointer.scroll):
                screen.pointer(pointer._replace(scroll=notch))
        elif pointer.kind != "move" or not self._drag():
            screen.pointer(pointer)

    def _drag(self) -> bool:
        if not (zone := self.pressed) or not zone.drag:
            return False
        if self.at != NOWHERE:
            zone.drag(max(0, min(1, (self.at[0] - zone.rect.x) / zone.rect.w)))
        return True
