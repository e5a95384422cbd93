"""Every game's recorded runs: a table to sort, and statistics beside it."""

import datetime
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from components.durations import clock_text
from components.plurals import counted
from game.challenges import find_challenge
from game.codes import open_code
from game.playthrough import Playthrough
from game.storage import scores
from game.storage.scores import Row
from game.ui.drawing.fonts import BODY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Pointer
from game.ui.playing.view import view_class
from game.ui.screens.by_game import ByGameScreen
from game.ui.screens.challenge import ChallengeScreen
from game.ui.screens.notice import NoticeScreen
from game.ui.screens.statistics import draw_statistics
from game.ui.widgets.controls import Button, Controls, Zone
from game.ui.widgets.panels import focus_ring, panel

_ROW, _HEAD, _FOOT = 36, 40, 56
_ALL_MODES = "All modes"


class Column(NamedTuple):
    title: str
    share: float  # of the table's width
    text: Callable[[Row], str]
    order: Callable[[Row], Any]  # the first click puts the least first


class ScoresScreen(ByGameScreen):
    title = "Scores"
    sorted_by, is_reversed = "Result", False
    page, mode = 0, _ALL_MODES

    def load(self) -> None:
        self.view = view_class(self.game)
        self.recorded: list[Row] = []  # what is shown if reading them fails
        self.recorded = scores.rows(self.game.name)
        if self.mode not in self.modes():
            self.mode = _ALL_MODES

    def modes(self) -> list[str]:
        return [_ALL_MODES, *sorted({self.view.mode_of(row) for row in self.recorded} - {""})]

    def columns(self) -> list[Column]:
        standing, mode_of = self.view.standing, self.view.mode_of
        return [
            Column("Result", 0.17, lambda r: standing(r)[1], lambda r: -standing(r)[0]),
            Column("Name", 0.14, lambda r: r.name, lambda r: (not r.name, r.name.casefold())),
            Column("Mode", 0.34, mode_of, mode_of),
            Column("Time", 0.08, lambda r: clock_text(r.ms), lambda r: r.ms),
            Column("Date", 0.12, _day, lambda r: -_moment(r).timestamp()),
            Column("Marks", 0.15, _marks, _marks),
        ]

    def of_this_mode(self) -> list[Row]:
        return [r for r in self.recorded if self.mode in (_ALL_MODES, self.view.mode_of(r))]

    def listed(self) -> list[Row]:
        order = next(column.order for column in self.columns() if column.title == self.sorted_by)
        return sorted(self.of_this_mode(), key=order, reverse=self.is_reversed)

    def draw_page(self, ui: Controls, rect: Rect) -> None:
        if ui.canvas.compact:
            aside, table = rect.top(84), rect.below(98)
        else:
            table = rect._replace(w=rect.w - 288)
            aside = Rect(table.right + 16, rect.y, 272, rect.h)
        draw_statistics(ui.canvas, aside, self.of_this_mode(), self.view)
        panel(ui.canvas, table)
        rows, inner = self.listed(), table.inset(14, 8)
        if not rows:
            note = f"No game of {self.game.title} has been finished yet."
            ui.canvas.text(note, inner.cx, inner.cy, BODY, "muted", "centre")
            return
        fit = max(1, int((inner.h - _HEAD - _FOOT) // _ROW))
        pages = -(-len(rows) // fit)
        self.page %= pages
        self._draw_head(ui, inner.top(_HEAD))
        for index, row in enumerate(rows[self.page * fit :][:fit]):
            self._draw_row(ui, inner.below(_HEAD + index * _ROW).top(_ROW - 3), row, index)
        foot = inner.foot(46).top(38)
        ui.stepper("mode", foot._replace(w=foot.w - 340), self.mode, self._change_mode)
        pager = Rect(foot.right - 326, foot.y, 190, foot.h)
        ui.stepper("page", pager, f"{self.page + 1} of {pages}", self._turn)
        ui.button(Rect(foot.right - 122, foot.y, 122, 36), Button("Reset", self._ask, "icon-bin"))

    def pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll" and pointer.scroll:
            self._turn(-1 if pointer.scroll > 0 else 1)

    def _cells(self, rect: Rect) -> list[tuple[Column, Rect]]:
        cells, x = [], rect.x
        for column in self.columns():
            cells.append((column, Rect(x, rect.y, rect.w * column.share, rect.h)))
            x += rect.w * column.share
        return cells

    def _draw_head(self, ui: Controls, rect: Rect) -> None:
        for column, cell in self._cells(rect.top(32)):
            chosen = column.title == self.sorted_by
            hovered = ui.zone(Zone(column.title, cell, partial(self._sort, column.title)))
            if ui.focus == column.title:
                focus_ring(ui.canvas, cell.inset(6), 4)
            colour = "amber" if chosen else "text" if hovered else "muted"
            x = cell.x + 10 + ui.canvas.text(column.title, cell.x + 10, cell.cy, LABEL, colour)
            if chosen:
                angle = 270 if self.is_reversed else 90
                ui.canvas.sprite("icon-next", Rect.around(x + 8, cell.cy, 11), colour, angle=angle)

    def _draw_row(self, ui: Controls, rect: Rect, row: Row, index: int) -> None:
        hovered = ui.zone(Zone(f"row {index}", rect, partial(self._open, row)))
        ui.canvas.box(rect, "raised" if hovered else "night", 8)
        if ui.focus == f"row {index}":
            focus_ring(ui.canvas, rect.inset(5), 2)
        for place, (column, cell) in enumerate(self._cells(rect)):
            style, colour = (
                (SMALL, "muted" if place > 1 else "text") if place else (STRONG, "amber")
            )
            text, room = column.text(row), cell.w - 12
            style = style.sized(max(12, ui.canvas.fitted(text, style, room).size))
            ui.canvas.text(text, cell.x + 10, cell.cy, style, colour, width=room)

    def _open(self, row: Row) -> None:
        if claim := find_challenge(row.challenge or ""):
            self.app.push(ChallengeScreen(self.app, claim, "A recorded run"))
        elif row.code:
            self.app.play(Playthrough(open_code(row.code)))
        else:
            self.app.notify("That game came from a board file. Open the file to play it again.")

    def _sort(self, title: str) -> None:
        self.is_reversed = title == self.sorted_by and not self.is_reversed
        self.sorted_by, self.page = title, 0

    def _turn(self, by: int) -> None:
        self.page += by

    def _change_mode(self, by: int) -> None:
        modes = self.modes()
        self.mode, self.page = modes[(modes.index(self.mode) + by) % len(modes)], 0

    def _ask(self) -> None:
        what = f"{counted(len(self.recorded), 'recorded run')} of {self.game.title}"
        text = f"This deletes {what}, and any progress that they hold. It cannot be undone."
        self.app.push(NoticeScreen(self.app, "Reset the scores?", text, ("Delete", self._reset)))

    def _reset(self) -> None:
        scores.reset(self.game.name)
        self.focus = self.game.name
        self.load()


def _moment(row: Row) -> datetime.datetime:
    return datetime.datetime.fromisoformat(row.date)


def _day(row: Row) -> str:
    return _moment(row).astimezone().strftime("%d %b %Y").lstrip("0")


def _marks(row: Row) -> str:
    marks = {"assisted": row.assisted, "repeat": row.repeat, "early": row.status == "playing"}
    return ", ".join(mark for mark, applies in marks.items() if applies)
