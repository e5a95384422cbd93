"""A table that shows a page of its items at a time. A line is worded only when it is shown."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, compress
from typing import NamedTuple, TypeVar

from components.words import joined
from game.ui.drawing.fonts import BODY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.widgets.controls import THUMB, Action, Controls, Zone
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import focus_ring

Item = TypeVar("Item")
ROW, HEAD, FOOT = 36, 40, 56
_PAGER = 168


class Heading(NamedTuple):
    title: str
    width: float = 1  # beside the others
    colour: str = "muted"  # of its cells. Amber ones are bold
    is_minor: bool = False  # the narrow layout leaves it out


class Line(NamedTuple):
    cells: Sequence[str]
    action: Action | None = None
    is_marked: bool = False


class Sorting(NamedTuple):
    title: str
    is_reversed: bool
    choose: Callable[[str], object]


class Table:
    def __init__(self) -> None:
        self.pager = Pager()

    def draw(
        self,
        ui: Controls,
        rect: Rect,
        headings: Sequence[Heading],
        items: Sequence[Item],
        line_of: Callable[[Item], Line],
        empty: str = "",
        sorting: Sorting | None = None,
    ) -> Rect:
        """Draw a page of the items. Returns the room at the table's foot, left of the pager."""
        is_narrow = ui.canvas.narrow
        head, pitch = (THUMB + 2, THUMB + 3) if is_narrow else (HEAD, ROW)
        foot = rect.foot(46).top(ui.row_height)
        kept = [not (is_narrow and heading.is_minor) for heading in headings]
        headings = list(compress(headings, kept))
        if not items:
            words = Rect.around(rect.cx, rect.cy - 20, min(520, rect.w - 32), 60)
            ui.canvas.paragraph(empty, words, BODY, "muted", "centre")
            return foot
        fit = max(1, int((rect.h - head - FOOT) // pitch))
        _draw_head(ui, rect.top(THUMB if is_narrow else 32), headings, sorting)
        for index, item in enumerate(self.pager.cut(items, fit)):
            row, line = rect.below(head + index * pitch).top(pitch - 3), line_of(item)
            line = line._replace(cells=list(compress(line.cells, kept)))
            _draw_line(ui, row, headings, line, f"row {index}")
        self.pager.draw(ui, Rect(foot.right - _PAGER, foot.y, _PAGER, foot.h))
        return foot._replace(w=foot.w - _PAGER - 14) if self.pager.is_needed else foot


def cells_of(rect: Rect, widths: Sequence[float]) -> list[Rect]:
    unit = rect.w / sum(widths)
    return [
        Rect(rect.x + unit * before, rect.y, unit * width, rect.h)
        for before, width in zip(accumulate(widths, initial=0.0), widths, strict=False)
    ]


def _draw_head(
    ui: Controls, rect: Rect, headings: Sequence[Heading], sorting: Sorting | None
) -> None:
    canvas = ui.canvas
    for heading, cell in zip(headings, cells_of(rect, [h.width for h in headings]), strict=True):
        title, chosen = heading.title, sorting and heading.title == sorting.title
        hovered = sorting and ui.zone(Zone(title, cell, partial(sorting.choose, title)))
        if sorting and ui.focus == title:
            focus_ring(canvas, cell.inset(6), 4)
        colour = "amber" if chosen else "text" if hovered else "muted"
        x = cell.x + 10 + canvas.text(title, cell.x + 10, cell.cy, LABEL, colour, width=cell.w - 8)
        if sorting and chosen:
            angle = 270 if sorting.is_reversed else 90
            canvas.sprite("icon-next", Rect.around(x + 8, cell.cy, 11), colour, angle=angle)


def _draw_line(ui: Controls, rect: Rect, headings: Sequence[Heading], line: Line, id: str) -> None:
    canvas = ui.canvas
    hovered = line.action and ui.zone(Zone(id, rect, line.action, name=joined(line.cells, ", ")))
    canvas.box(rect, "raised" if hovered else "night", 8, "amber" if line.is_marked else None)
    if ui.focus == id and line.action:
        focus_ring(canvas, rect.inset(5), 2)
    cells = cells_of(rect, [heading.width for heading in headings])
    for heading, cell, text in zip(headings, cells, line.cells, strict=True):
        style, room = STRONG if heading.colour == "amber" else SMALL, cell.w - 12
        style = canvas.fitted(text, style, room, least=12)
        canvas.text(text, cell.x + 10, cell.cy, style, heading.colour, width=room)
