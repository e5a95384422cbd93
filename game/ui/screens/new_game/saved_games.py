"""The unfinished runs of one game: tell them apart, resume one, or delete one."""

import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from components.durations import clock_text
from components.faults import BadInput
from components.plurals import counted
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
from game.ui.widgets.controls import Button, Controls

_A_PAGE, _ROW, _FOOT = 4, 96, 52
_THUMBNAIL = 128, 72


def resume(app: Navigator, game: Game, path: Path | None = None) -> None:
    app.writer.wait()
    slot = Slot(game)
    app.play(slot.load(path), slot)


class _Preview(NamedTuple):
    """A save's thumbnail and mode, which are known only once it is opened."""

    picture: Image.Image | None
    mode: str


class SavedGamesScreen(Dialog):
    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app)
        self.game, self.saves = game, Slot(game).unfinished()
        self.page, self.focus = 0, "save 0"
        self._asked = ""  # the button that has been pressed once, and deletes if pressed again
        self._previews: dict[Path, _Preview] = {}
        self._has_drawn = False

    @property
    def _shown(self) -> list[Listed]:
        return self.saves[self.page * _A_PAGE :][:_A_PAGE]

    def tick(self) -> None:
        """Make one missing preview in each frame, once the list has been drawn."""
        if waiting := [save for save in self._shown if save.path not in self._previews]:
            if self._has_drawn:
                self._previews[waiting[0].path] = self._preview(waiting[0])
            self.app.wake()

    def draw(self, ui: Controls) -> None:
        pages, self._has_drawn = -(-len(self.saves) // _A_PAGE), True
        short = [save for save in self.saves if not Slot(self.game).is_worth_keeping(save.heading)]
        has_foot = pages > 1 or len(short) > 1
        height = _ROW * min(_A_PAGE, len(self.saves)) + _FOOT * has_foot
        rect = self.draw_panel(ui, f"Continue {self.game.title}", 760, height)
        self._asked = self._asked if self._asked == self.focus else ""
        for index, save in enumerate(self._shown):
            self._draw_row(ui, rect.top(_ROW - 8).moved(0, index * _ROW), save, index)
        foot = rect.foot(40)
        if pages > 1:
            ui.stepper("page", foot._replace(w=220), f"Page {self.page + 1} of {pages}", self._turn)
        if len(short) > 1:
            label = f"Delete {len(short)} barely begun"
            label = "Press again to delete" if self._asked == "delete short" else label
            button = Button(label, partial(self._delete, "delete short", short), "icon-bin")
            ui.button(Rect(foot.right - 260, foot.y, 260, 38), button, "delete short")

    def _draw_row(self, ui: Controls, row: Rect, save: Listed, index: int) -> None:
        canvas, heading, id = ui.canvas, save.heading, f"delete {index}"
        picture, mode = self._previews.get(save.path, (None, ""))
        canvas.box(row, "night", 12)
        frame = Rect(row.x + 8, row.y + 8, *_THUMBNAIL)
        canvas.box(frame.inset(-2), "void", 4, "line")
        if picture:
            canvas.image(f"save {index}", (save.path, save.saved_at), lambda: picture, frame)
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(save.saved_at))
        played = f"{counted(heading.moves, 'move')} in {clock_text(heading.elapsed_ms)}. {when}"
        x, width = frame.right + 14, row.right - 214 - frame.right - 14
        canvas.text(heading.summary, x, row.cy - 22, STRONG, width=width)
        canvas.text(mode, x, row.cy, SMALL, width=width)
        if self._asked == id:
            canvas.text("Press the bin again to delete it for good.", x, row.cy + 22, SMALL, "rose")
        else:
            canvas.text(played, x, row.cy + 22, SMALL, "muted", width=width)
        button = Button("Continue", partial(resume, self.app, self.game, save.path), "icon-play")
        ui.button(Rect(row.right - 208, row.cy - 22, 144, 40), button, f"save {index}")
        bin = Button("", partial(self._delete, id, [save]), "icon-bin")
        ui.button(Rect(row.right - 52, row.cy - 22, 40, 40), bin, id)

    def _preview(self, save: Listed) -> _Preview:
        try:
            run = decode_save(read_file(save.path))
        except BadInput:  # continuing it is what reports the fault
            return _Preview(None, "This save may be damaged")
        picture = self.app.photograph(run, (2 * _THUMBNAIL[0], 2 * _THUMBNAIL[1]))
        mode = view_class(self.game).mode_of(row_of(run))
        seed = f"Seed {run.start.seed}" if run.start.board is None else "From a board file"
        return _Preview(picture.convert("RGBA"), ". ".join(filter(None, (seed, mode))))

    def _delete(self, id: str, saves: list[Listed]) -> None:
        if self._asked != id:
            self._asked = self.focus = id
            return
        self.app.writer.wait()
        for save in saves:
            Slot(self.game).delete(save)
        self.saves, self._asked, self.focus = Slot(self.game).unfinished(), "", "save 0"
        self.page = min(self.page, max(0, len(self.saves) - 1) // _A_PAGE)
        if not self.saves:
            self.app.pop()

    def _turn(self, by: int) -> None:
        self.page = (self.page + by) % -(-len(self.saves) // _A_PAGE)
