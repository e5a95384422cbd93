"""A screen's outline for a screen reader: its title, its text and its named controls."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from components.words import joined, shown, tr, tr_as
from game.ui.speech.noting import Written
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.names import GREYED_OUT

_ROLES = {
    "button": tr("button"),
    "choice": tr_as("a kind of control", "choice"),
    "tab": tr_as("a kind of control", "tab"),
    "field": tr("text field"),
    "stepper": tr("left and right change it"),
    "slider": tr("left and right change it"),
    "picture": "",
}
_SAME_LINE = 4  # pixels up or down
_NOTHING = Written("", 0, 0, 0)


class Control(NamedTuple):
    id: tuple[str, int]  # its zone's, and how many zones before it have the same
    role: str  # a key of `_ROLES`
    name: str
    detail: str  # the other words that are drawn on it
    shortcut: str
    is_enabled: bool
    zone: Zone

    @property
    def spoken(self) -> str:
        """All that a reader would say of it."""
        state = tr("chosen") if self.zone.is_chosen else "" if self.is_enabled else GREYED_OUT
        key = self.shortcut and tr("key {key}", key=self.shortcut)
        value = self.zone.field.text if self.zone.field else ""
        parts = (self.name, self.detail, _ROLES[self.role], value, state, key)
        return sentence(joined((shown(part).rstrip(".") for part in parts), ", "))


class Outline(NamedTuple):
    title: str
    lines: tuple[str, ...]
    controls: tuple[Control, ...]
    focus: Control | None


def outline_of(ui: Controls, written: Sequence[Written], focus: str | None) -> Outline:
    """The outline of what was just drawn. A control with no name takes the words drawn on it."""
    zones, counts, controls = [*ui.zones, *ui.greyed], Counter[str](), []
    for index, zone in enumerate(zones):
        inside = [each for each in written if zone.rect.holds(each.x, each.y)]
        words = [each.text for each in inside if not each.is_keycap]
        name = shown(zone.name) or ", ".join(words)
        detail = ", ".join(text for text in words if text not in name and not zone.field)
        detail = shown(zone.about) or detail
        keys = " ".join(each.text for each in inside if each.is_keycap and not zone.field)
        id, is_enabled = (zone.id, counts[zone.id]), index < len(ui.zones)
        controls.append(
            Control(id, _role_of(zone), name, detail, zone.key or keys, is_enabled, zone)
        )
        counts[zone.id] += 1
    free = [
        each
        for each in written
        if not (each.is_keycap or each.y > ui.hints_top)
        and not any(zone.rect.holds(each.x, each.y) for zone in zones)
    ]
    title = shown(ui.title) or max(free, key=lambda each: each.size, default=_NOTHING).text
    focused = (c for c in controls if c.zone.id == focus and c.zone.focusable and c.is_enabled)
    heading = next((each for each in free if each.text == title), None)
    lines = _lines([each for each in free if each is not heading])
    return Outline(title, lines, tuple(controls), next(focused, None))


def sentence(text: str) -> str:
    """The text in the player's language, ending so that a voice pauses after it."""
    text = " ".join(shown(text).split())
    return text if not text or text.rstrip("\"'\u201d)]")[-1:] in ".!?:\u2026" else f"{text}."


def _role_of(zone: Zone) -> str:
    if zone.field:
        return "field"
    if zone.adjust:
        return "slider" if zone.drag else "stepper"
    return zone.role or ("button" if zone.action else "picture")


def _lines(written: Sequence[Written]) -> tuple[str, ...]:
    """Join what was drawn side by side, such as the cells of a table's row."""
    lines: list[list[Written]] = []
    for each in written:
        last = lines[-1][-1] if lines else _NOTHING
        if last.text == each.text and abs(last.x - each.x) + abs(last.y - each.y) <= 2 * _SAME_LINE:
            continue  # it was its own shadow
        if lines and abs(last.y - each.y) <= _SAME_LINE:
            lines[-1].append(each)
        else:
            lines.append([each])
    return tuple(", ".join(each.text for each in line) for line in lines)
