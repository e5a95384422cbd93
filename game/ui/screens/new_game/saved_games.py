"""The unfinished runs of one game: tell them apart, resume one, or delete one.

No board is pictured here, because its clock is stopped.
"""

import datetime
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from components.durations import clock_text
from components.faults import BadInput
from components.words import date_text, from_stored, joined, tr, tr_count
from game.catalog import Game
from game.storage.files import read_file
from game.storage.save_format import decode_save
from game.storage.saves import Listed, Slot
from game.storage.scores import row_of
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.playing.view import view_class
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import THUMB, Button, Controls, Zone
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import focus_ring

_A_PAGE, _ROW, _FOOT = 4, 84, 52


def resume(app: Navigator, game: Game, path: Path | None = None) -> None:
    app.writer.wait()
    slot = Slot(game)
    app.play(slot.load(path), slot)


class SavedGamesScreen(Dialog):
    def __init__(self, app: Navigator, game: Game, saves: list[Listed]) -> None:
        super().__init__(app)
        self.game, self.saves = game, saves
        self.pager, self.focus = Pager(), "save 0"
        self.modes: dict[Path, str] = {}  # known only once a save has been opened
        self._asked: tuple[str, Path] | None = None  # a bin that was pressed once, and its save

    @property
    def _shown(self) -> Sequence[Listed]:
        return self.pager.cut(self.saves, _A_PAGE)

    def tick(self) -> None:
        """Open one save in each frame, to learn its seed and its mode."""
        if waiting := [save for save in self._shown if save.path not in self.modes]:
            self.modes[waiting[0].path] = self._mode_of(waiting[0])
            self.app.wake()

    def draw(self, ui: Controls) -> None:
        shown = self._shown
        height = _ROW * min(_A_PAGE, len(self.saves)) + _FOOT * self.pager.is_needed
        rect = self.draw_panel(ui, tr("Saved games"), 680, height)
        if self._asked and self._asked[0] != self.focus:
            self._asked = None
        for index, save in enumerate(shown):
            self._draw_row(ui, rect.top(_ROW - 8).moved(0, index * _ROW), save, index)
        self.pager.draw(ui, Rect.around(rect.cx, rect.bottom - THUMB / 2, 220, ui.row_height))

    def _draw_row(self, ui: Controls, row: Rect, save: Listed, index: int) -> None:
        canvas, heading, id = ui.canvas, save.heading, f"delete {index}"
        card, go_on = (
            row._replace(w=row.w - THUMB - 10),
            partial(resume, self.app, self.game, save.path),
        )
        hovered = ui.zone(Zone(f"save {index}", card, go_on, name=from_stored(heading.summary)))
        if ui.focus == f"save {index}":
            focus_ring(canvas, card.inset(3), 9)
        canvas.box(card, "raised" if hovered else "night", 12)
        canvas.sprite("icon-play", Rect.around(card.x + 22, card.cy, 20), "sprout")
        x, style = card.x + 44, SMALL.sized(12) if canvas.narrow else SMALL
        width = card.right - 8 - x
        canvas.text(from_stored(heading.summary), x, row.cy - 21, STRONG, width=width)
        canvas.text(self.modes.get(save.path, ""), x, row.cy, style, width=width)
        note, colour = tr("Press the bin again to delete it for good."), "rose"
        if self._asked != (id, save.path):
            note, colour = (
                tr_count(
                    "{count} move in {time}, on {date}",
                    "{count} moves in {time}, on {date}",
                    heading.moves,
                    time=clock_text(heading.elapsed_ms),
                    date=date_text(datetime.date.fromtimestamp(save.saved_at)),
                ),
                "muted",
            )
        canvas.text(note, x, row.cy + 21, style, colour, width=width)
        delete = Button(tr("Delete"), partial(self._delete, id, save), "icon-bin")
        ui.icon_button(Rect(row.right - THUMB, row.cy - 24, THUMB, THUMB), delete, id)

    def _mode_of(self, save: Listed) -> str:
        try:
            run = decode_save(read_file(save.path))
        except BadInput:  # continuing it is what reports the fault
            return tr("This save may be damaged")
        seed = tr("Seed {seed}", seed=str(run.start.seed))
        world = seed if run.start.board is None else tr("From a board file")
        return joined((world, view_class(self.game).mode_of(row_of(run))), ". ")

    def _delete(self, id: str, save: Listed) -> None:
        if self._asked != (id, save.path):
            self._asked, self.focus = (id, save.path), id
            return
        self.app.writer.wait()
        Slot(self.game).delete(save)
        self.saves, self._asked, self.focus = Slot(self.game).unfinished(), None, "save 0"
        self.pager.page = min(self.pager.page, max(0, len(self.saves) - 1) // _A_PAGE)
        if not self.saves:
            self.app.pop()
