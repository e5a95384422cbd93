"""What is here and what is carried, as chips, and the menu that a click on one opens."""

from collections.abc import Callable, Sequence
from functools import partial

from components.adventure import Surroundings, ThingSeen
from components.words import joined, tr, tr_as
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.adventure.picture import heading, thing_sprite
from game.ui.widgets.controls import THUMB, Button, Controls, Zone
from game.ui.widgets.panels import meter, panel
from systems.adventure.language.messages import title

_GAP, _ROW, _MENU_WIDTH = 6, 30, 236
_ROOMY, _TIGHT, _PADDING = 38, 28, 3  # of a chip
USUAL_ICONS = (_ROOMY - 2 * _PADDING, _TIGHT - 2 * _PADDING)
_NOTHING_HERE = tr("Nothing that wants your attention.")
_NOTHING_CARRIED = tr("Nothing but good intentions.")
_MOST_BUTTONS = 15
_CLEAR, _DIAL = tr_as("a keypad's digits", "Clear"), tr("Dial")
_KEYPAD = ("1", "2", "3", "4", "5", "6", "7", "8", "9", _CLEAR, "0", _DIAL)


class ThingPanels:
    def __init__(self, play: Callable[[str], object]) -> None:
        self._play = play
        self.chosen: str | None = None
        self._digits: str | None = None  # while the menu is a keypad
        self._chips: dict[str, tuple[ThingSeen, Rect]] = {}

    def choose(self, name: str | None) -> None:
        self.chosen, self._digits = name, None

    def draw(self, ui: Controls, here: Rect, carried: Rect, seen: Surroundings) -> None:
        canvas, self._chips = ui.canvas, {}
        pad = 12 if canvas.compact else 18
        for rect, label, things, nothing in (
            (here.inset(pad, pad - 4), tr("Here"), seen.here, _NOTHING_HERE),
            (carried.inset(pad, pad - 4), tr("Carrying"), seen.carried, _NOTHING_CARRIED),
        ):
            canvas.text(label, rect.x, rect.y + 8, LABEL, "muted")
            if things:
                self._draw_chips(ui, rect.below(26), things, weighed=things is seen.carried)
            else:
                canvas.paragraph(nothing, rect.below(26), SMALL, "muted")
        top = carried.inset(pad, pad - 4).top(16)
        load = tr("{load} / {limit} kg", load=seen.load, limit=seen.carry_limit)
        right = top.right - canvas.text(load, top.right, top.cy, KEY.sized(13), "text", "right")
        left = top.x + canvas.measure(tr("Carrying"), LABEL)
        if (bar := Rect(left + 8, top.cy - 6, right - left - 16, 12)).w >= 24:
            meter(canvas, bar, seen.load / max(1, seen.carry_limit))

    def draw_pane(self, ui: Controls, room: Rect, seen: Surroundings, is_bag: bool) -> float:
        """Draw what is here or carried, or the chosen thing's moves, at the foot of `room`.

        It is the narrow layout's one panel. Returns its height.
        """
        canvas, things, pitch = ui.canvas, seen.carried if is_bag else seen.here, THUMB + _GAP
        chosen = next((thing for thing in things if thing.name == self.chosen), None)
        across = int((room.w - 20 + _GAP) // pitch)
        buttons = self._buttons(chosen) if chosen else []
        columns = 4 if self._digits is not None else 2 if len(buttons) < 9 else 3
        rows = -(-len(buttons) // columns) or max(2 + (len(things) > 4), -(-len(things) // across))
        pane = room.foot(38 + pitch * rows)
        panel(canvas, pane)
        inner = pane.inset(10, 0).below(32)
        load = tr("Carrying {load} of {limit} kg", load=seen.load, limit=seen.carry_limit)
        label: str = load if is_bag else tr("Here")
        if chosen:
            label = chosen.title if self._digits is None else joined([_DIAL, self._digits or ""])
            for index, (id, button) in enumerate(buttons):
                row = inner.below(index // columns * pitch).top(THUMB)
                ui.button(row.columns(columns, _GAP)[index % columns], button, id)
        elif things:
            self._draw_chips(ui, inner, things, weighed=is_bag)
        else:
            canvas.paragraph(_NOTHING_CARRIED if is_bag else _NOTHING_HERE, inner, SMALL, "muted")
        canvas.text(label, inner.x + 2, pane.y + 17, LABEL, "amber" if chosen else "muted")
        return pane.h

    def _buttons(self, thing: ThingSeen) -> list[tuple[str, Button]]:
        """A button for each of a thing's moves, or for each key of its dial, with its id."""
        if self._digits is not None:
            return [(f"key {key}", Button(key, partial(self._press, key))) for key in _KEYPAD]
        moves = thing.moves[:_MOST_BUTTONS]
        return [(m, Button(_label(m, thing.name), partial(self._pick, m))) for m in moves]

    def draw_menu(self, ui: Controls, area: Rect) -> None:
        if self.chosen not in self._chips:
            return
        thing, chip = self._chips[self.chosen or ""]
        moves = thing.moves[: int((area.h - 60) // _ROW)]
        height = 46 + _ROW * (len(moves) if self._digits is None else 5)
        x = min(chip.x, area.right - _MENU_WIDTH - 8)
        y = chip.bottom + 4 if chip.bottom + height + 10 < area.bottom else chip.y - height - 8
        menu = Rect(x, max(4, y), _MENU_WIDTH, height)
        ui.zone(Zone("menu", menu, focusable=False))
        panel(ui.canvas, menu, "night")
        rect = menu.inset(8)
        title = (
            heading(thing.title) if self._digits is None else joined([_DIAL, self._digits or ""])
        )
        ui.canvas.text(title, rect.x + 10, rect.y + 14, STRONG, "amber", width=rect.w - 20)
        rect = rect.below(30)
        if self._digits is None:
            for row, move in zip(rect.rows(len(moves), 0), moves, strict=True):
                _draw_choice(ui, row, _label(move, thing.name), move, partial(self._pick, move))
        else:
            cells = [cell for row in rect.rows(4, 4) for cell in row.columns(3, 4)]
            for cell, key in zip(cells, _KEYPAD, strict=True):
                ui.canvas.box(cell, "panel", 8, "line")
                _draw_choice(ui, cell, key, f"key {key}", partial(self._press, key))

    def _pick(self, move: str) -> None:
        if move == "dial":
            self._digits = ""
        else:
            self._play(move)

    def _press(self, key: str) -> None:
        if key is _DIAL:
            self._play(f"dial {self._digits}")
        else:
            self._digits = "" if key is _CLEAR else f"{self._digits}{key}"[:6]

    def _draw_chips(
        self, ui: Controls, rect: Rect, things: Sequence[ThingSeen], weighed: bool
    ) -> None:
        canvas = ui.canvas
        labels = [
            tr("{thing}, {weight} kg", thing=t.title, weight=t.weight)
            if weighed and t.weight
            else t.title
            for t in things
        ]
        for thing, label, chip in zip(things, labels, _flow(canvas, rect, labels), strict=False):
            self._chips[thing.name] = thing, chip
            choose = partial(self.choose, None if thing.name == self.chosen else thing.name)
            hovered = ui.zone(Zone(f"thing {thing.name}", chip, choose, False, name=thing.name))
            border = "amber" if thing.name == self.chosen else "muted" if hovered else "line"
            canvas.box(chip, "lifted" if hovered else "raised", min(10, chip.h / 3), border)
            canvas.sprite(thing_sprite(thing.name), chip._replace(w=chip.h).inset(_PADDING))
            if chip.w > chip.h:
                canvas.text(label, chip.x + chip.h + 1, chip.cy, SMALL)


def _flow(canvas: Canvas, rect: Rect, labels: list[str]) -> list[Rect]:
    """Lay out a chip for each label: named if all fit, and otherwise as ever smaller pictures."""
    bare = ((side, False) for side in (_ROOMY, _TIGHT, 20, 14))
    looks = ((_ROOMY, True), (_TIGHT, True), *bare)
    for side, named in ((THUMB, True), (THUMB, False)) if canvas.narrow else looks:
        chips, x, y, gap = [], rect.x, rect.y, _GAP if side > _TIGHT else 3
        for label in labels:
            width = side + (canvas.measure(label, SMALL) + 11) * named
            if x > rect.x and x + width > rect.right:
                x, y = rect.x, y + side + gap
            chips.append(Rect(x, y, width, side))
            x += width + gap
        if chips[-1].bottom <= rect.bottom + 2:
            break
    return chips


def _label(move: str, name: str) -> str:
    verb, _, rest = move.partition(f" {name}")
    link, _, other = rest.strip().partition(" ")
    return heading(f"{verb.removesuffix(' to')} {link} {title(other)}".strip())


def _draw_choice(ui: Controls, rect: Rect, label: str, id: str, act: Callable[[], object]) -> None:
    if ui.zone(Zone(id, rect, act, focusable=False)):
        ui.canvas.box(rect, "lifted", 8, "muted")
    if id.startswith("key "):
        ui.canvas.text(label, rect.cx, rect.cy, STRONG, align="centre")
    else:
        ui.canvas.text(label, rect.x + 10, rect.cy, width=rect.w - 20)
