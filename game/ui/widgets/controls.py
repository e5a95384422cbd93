"""Widgets that take input. Drawing one also notes where it is, until the next frame."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from components.words import joined, tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BUTTON, CODE, KEY, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.input.events import NOWHERE
from game.ui.input.keymap import Keymap
from game.ui.widgets.names import ICON_NAMES, NAMES_BY_ID
from game.ui.widgets.panels import focus_ring, keycap, keycap_width, meter, side_margin
from game.ui.widgets.text_field import TextField

HINT_BAR = 44
THUMB = 44  # the least side of a control in the narrow layout
Action = Callable[[], object]
KeyHint = tuple[str, str]  # commands or captions between commas, and what they do


class Zone(NamedTuple):
    id: str
    rect: Rect
    action: Action | None = None
    focusable: bool = True
    adjust: Callable[[int], object] | None = None  # by left and right
    field: TextField | None = None
    drag: Callable[[float], object] | None = None  # given how far across it the mouse is, 0 to 1
    name: str = ""  # what a screen reader calls it, if not by the words drawn on it
    about: str = ""  # more that it says of it
    role: Literal["", "button", "choice", "tab"] = ""  # if its other fields do not tell
    is_chosen: bool = False
    key: str = ""  # the caption of a key that presses it


class Button(NamedTuple):
    label: str
    action: Action | None  # None greys it out
    icon: str = ""
    command: str = ""  # whose key it shows
    primary: bool = False
    name: str = ""  # for a screen reader, if the label is blank


def above_hints(canvas: Canvas) -> Rect:
    """The window above the bar of key hints. The narrow layout has no such bar."""
    return canvas.area.top(canvas.area.h - HINT_BAR * (not canvas.narrow))


class Controls:
    def __init__(self, canvas: Canvas, keymap: Keymap, send: Callable[[str], object]) -> None:
        self.canvas, self.keymap = canvas, keymap
        self.send = send  # acts as if a command's key had been pressed
        self.zones: list[Zone] = []
        self.greyed: list[Zone] = []  # this and the next three are for a screen reader
        self.title = ""
        self.hints: Sequence[KeyHint] = ()
        self.hints_top = canvas.area.bottom
        self.focus: str | None = None
        self.pressed: str | None = None
        self.pointer = NOWHERE
        self.typing = False
        self.tip = ""  # the name of the icon under the pointer, which the hint bar shows
        self._is_idle: Callable[[Button], bool] = lambda button: False

    def for_a_view(self, is_idle: Callable[[Button], bool]) -> "Controls":
        """Separate controls for a game inside another screen. They grey out its idle buttons."""
        inner = Controls(self.canvas, self.keymap, self.send)
        inner.pointer, inner.pressed, inner.typing = self.pointer, self.pressed, self.typing
        inner._is_idle = is_idle
        return inner

    @property
    def row_height(self) -> float:
        """The height of a small control, such as a stepper, in this layout."""
        return THUMB if self.canvas.narrow else 38

    def zone(self, zone: Zone) -> bool:
        """Register an area that takes input. Returns whether the mouse is over it."""
        self.zones.append(zone)
        return zone.rect.holds(*self.pointer)

    def button(self, rect: Rect, button: Button, id: str = "") -> None:
        self._button(rect, button, id or button.label or button.icon, button.label)

    def icon_button(self, rect: Rect, button: Button, id: str = "") -> None:
        """Draw a button as its icon alone. Its label is still its name."""
        self._button(rect, button._replace(label=""), id or button.label, button.label)
        if rect.holds(*self.pointer):
            self.tip = button.label

    def _button(self, rect: Rect, button: Button, id: str, name: str) -> None:
        canvas = self.canvas
        if self._is_idle(button):
            button = button._replace(action=None, primary=False)
        caption = "" if canvas.narrow else self.keymap.caption(button.command, self.typing)
        name = name if name.strip() else button.name or ICON_NAMES.get(button.icon, "")
        zone = Zone(id, rect, button.action, name=name, role="button", key=caption)
        hovered = bool(button.action) and self.zone(zone)
        if not button.action:
            self.greyed.append(zone)
        if id == self.focus:
            focus_ring(canvas, rect, 12)
        down = hovered and id == self.pressed
        rect, lip = (rect.moved(0, 3), 1) if down else (rect, 4)
        alpha = 1 if button.action else 0.45
        if button.primary:
            fill = "#FFC860" if hovered else "gold"
            canvas.box(rect, fill, 12, "#FFE2A0", lip=lip, lip_colour="#A85A1E", shine="#FFD27A")
        else:
            fill, border = ("lifted", "muted") if hovered else ("raised", "line")
            canvas.box(rect, fill, 12, border, lip=lip, shine="lifted")
        ink, accent = ("ink", "ink") if button.primary else ("text", "amber")
        is_small = rect.h < 40 and rect.w < 140
        left, right = rect.x + (14 if not button.icon else 38 if is_small else 44), rect.right - 12
        if not button.label:
            canvas.sprite(button.icon, Rect.around(rect.cx, rect.cy, 20), ink, alpha=alpha)
            return
        least = BUTTON if canvas.narrow else BUTTON.sized(12)
        if button.icon and canvas.measure(button.label, least) > right - left + 6 * (
            least != BUTTON
        ):
            canvas.sprite(button.icon, Rect.around(rect.cx, rect.cy - 8, 20), accent, alpha=alpha)
            y, room = rect.cy + 12, rect.w - 6
            canvas.text(button.label, rect.cx, y, KEY, ink, "centre", width=room, alpha=alpha)
            return
        if button.icon:
            icon = Rect.around(left - 18, rect.cy, 18 if is_small else 22)
            canvas.sprite(button.icon, icon, accent, alpha=alpha)
        style = BUTTON.sized(15) if is_small else BUTTON
        needed = canvas.measure(button.label, style)
        if caption and left + needed + 8 + keycap_width(canvas, caption) <= right:
            keycap(canvas, caption, right - keycap_width(canvas, caption), rect.cy)
        elif not button.icon:
            left = max(left, rect.cx - needed / 2)
        style = canvas.fitted(button.label, style, right - left)
        style = style.sized(max(12, style.size))
        canvas.text(button.label, left, rect.cy, style, ink, width=right - left + 6, alpha=alpha)

    def buttons(self, rect: Rect, buttons: Sequence[Button], height: float = 48) -> float:
        """Draw a column of buttons from the top of `rect`. Returns the height used."""
        for index, button in enumerate(buttons):
            self.button(rect.top(height).moved(0, index * (height + 14)), button)
        return len(buttons) * (height + 14)

    def button_row(self, rect: Rect, buttons: Sequence[Button], gap: float = 8) -> None:
        """Draw buttons side by side, sharing `rect` equally."""
        for cell, button in zip(rect.columns(len(buttons), gap), buttons, strict=True):
            self.button(cell, button)

    def bar_button(self, icon: str, action: Action, at_right: bool = False) -> Rect:
        """Draw an icon button at one end of the title bar, and return where it is."""
        canvas = self.canvas
        margin, side = side_margin(canvas), THUMB if canvas.narrow else 36
        x = canvas.area.right - margin - side if at_right else margin
        self.button(rect := Rect(x, 31 - side / 2, side, side), Button("", action, icon))
        return rect

    def field(
        self, id: str, rect: Rect, field: TextField, placeholder: str, icon: str = "", key: str = ""
    ) -> None:
        canvas, focused = self.canvas, id == self.focus
        self.zone(Zone(id, rect, field=field, name=placeholder))
        canvas.box(rect, "night", 12, "amber" if focused else "line", border_width=1.5 + focused)
        left, right = rect.x + (52 if icon else 16), rect.right - 16
        if icon:
            canvas.sprite(icon, Rect.around(rect.x + 28, rect.cy, 30))
        if key and not canvas.narrow:
            caption = self.keymap.caption(key)
            width = keycap_width(canvas, caption)
            right -= width + 8
            keycap(canvas, caption, right + 8, rect.cy)
            cap = Rect(right, rect.y, width + 16, rect.h)
            self.zone(Zone(f"{id} key", cap, lambda: self.send(key), False, name=tr("Paste")))
        field.draw(canvas, Rect(left, rect.y, right - left, rect.h), placeholder, focused)

    def stepper(
        self, id: str, rect: Rect, value: str, adjust: Callable[[int], object], name: str = ""
    ) -> None:
        """Draw a value between two arrows, which call `adjust` with -1 or 1."""
        canvas, name = self.canvas, name or NAMES_BY_ID.get(id, "")
        self.zone(Zone(id, rect, adjust=adjust, name=joined((name, value), ": ")))
        if id == self.focus:
            focus_ring(canvas, rect, 12)
        canvas.box(rect, "night", 12, "line")
        room = rect.w - 2 * rect.h
        style = canvas.fitted(value, STRONG, room, least=12)
        canvas.text(value, rect.cx, rect.cy, style, align="centre", width=room + 4)
        for by, icon, x in ((-1, "icon-back", rect.x), (1, "icon-next", rect.right - rect.h)):
            end = Rect(x, rect.y, rect.h, rect.h)
            way = joined((name or value, tr("Next") if by > 0 else tr("Previous")), ": ")
            hovered = self.zone(Zone(id, end, partial(adjust, by), focusable=False, name=way))
            canvas.box(end.inset(4), "lifted" if hovered else "raised", 9)
            canvas.sprite(icon, Rect.around(end.cx, end.cy, 16), "amber")

    def slider(
        self,
        id: str,
        rect: Rect,
        share: float,
        drag: Callable[[float], object],
        adjust: Callable[[int], object],
    ) -> None:
        name = joined((NAMES_BY_ID.get(id, ""), f"{share:.0%}"), ": ")
        hovered = self.zone(Zone(id, rect, adjust=adjust, drag=drag, name=name))
        if id == self.focus:
            focus_ring(self.canvas, rect.inset(-6, 2), 12)
        meter(self.canvas, Rect.around(rect.cx, rect.cy, rect.w, 12), share)
        knob = Rect.around(rect.x + rect.w * share, rect.cy, 20)
        self.canvas.box(knob, "white" if hovered else "cream", 10, "ink", border_width=2)

    def code_chip(self, right: float, y: float, code: str | None, widest: float = 330) -> float:
        """Draw the share code as a chip that a click copies. Returns its left edge."""
        if code is None or self.canvas.narrow:
            return right
        canvas, style = self.canvas, CODE.sized(13) if self.canvas.compact else CODE
        width = min(widest, canvas.measure(code, style) + 80)
        rect = Rect(right - width, y - 18, width, 36)
        hovered = self.zone(
            Zone("code", rect, lambda: self.send("copy"), False, name=tr("Copy code"))
        )
        canvas.box(rect, "night", 18, "amber" if hovered else "#8A6438")
        canvas.sprite("seed", Rect(rect.x + 8, y - 13, 26, 26))
        canvas.text(code, rect.x + 40, y, style, "amber", width=width - 79)
        canvas.sprite("icon-copy", Rect(rect.right - 32, y - 9, 18, 18), "muted")
        return rect.x

    def hint_bar(self, left: Sequence[KeyHint], right: Sequence[KeyHint] = ()) -> None:
        """Draw the bar of key hints. Those on the left that do not fit are left out."""
        self.hints = (*left, *right)
        if self.canvas.narrow:
            return
        bar = self.canvas.area.foot(HINT_BAR)
        self.hints_top = bar.y
        self.canvas.fill(bar, "night")
        self.canvas.fill(bar.top(1), "edge")
        margin, gap = side_margin(self.canvas), 16 if self.canvas.compact else 26
        end = bar.right - margin + gap
        for hint in reversed(right):
            captions, width = self._measured(hint)
            end -= width + gap
            self._hint(hint, captions, Rect(end, bar.y, width, bar.h))
        x = bar.x + margin
        self.canvas.text(self.tip, x, bar.cy, SMALL)
        for hint in () if self.tip else left:
            captions, width = self._measured(hint)
            if x + width + gap <= end:
                self._hint(hint, captions, Rect(x, bar.y, width, bar.h))
                x += width + gap

    def _measured(self, hint: KeyHint) -> tuple[list[str], float]:
        """The captions of a hint's keys, and its whole width."""
        captions = [self.keymap.caption(command, self.typing) for command in hint[0].split(",")]
        caps = sum(keycap_width(self.canvas, caption) + 2 for caption in captions)
        return captions, caps + 6 + self.canvas.measure(hint[1], SMALL)

    def _hint(self, hint: KeyHint, captions: list[str], rect: Rect) -> None:
        zone = Zone(f"hint {hint[0]}", rect, lambda: self.send(hint[0]), focusable=False)
        hovered = hint[0] in self.keymap.keys and self.zone(zone)
        x = rect.x
        for caption in captions:
            x += keycap(self.canvas, caption, x, rect.cy) + 2
        self.canvas.text(hint[1], x + 6, rect.cy, SMALL, "text" if hovered else "muted")
