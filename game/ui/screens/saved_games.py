"""The unfinished runs of one game."""

import time
from functools import partial
from pathlib import Path

from game.catalog import Game
from game.storage.saves import Slot
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.dialog import Dialog
from game.ui.screens.screen import Navigator
from game.ui.widgets.controls import Button, Controls

_A_PAGE, _ROW = 5, 64


def resume(app: Navigator, game: Game, path: Path | None = None) -> None:
    app.writer.wait()
    slot = Slot(game)
    app.play(slot.load(path), slot)


class SavedGamesScreen(Dialog):
    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app)
        self.game, self.saves = game, Slot(game).unfinished()
        self.page, self.focus = 0, "save 0"

    def draw(self, ui: Controls) -> None:
        canvas, pages = ui.canvas, -(-len(self.saves) // _A_PAGE)
        height = _ROW * min(_A_PAGE, len(self.saves)) + 52 * (pages > 1)
        rect = self.draw_panel(ui, f"Continue {self.game.title}", 640, height)
        self.page %= max(1, pages)
        for index, save in enumerate(self.saves[self.page * _A_PAGE :][:_A_PAGE]):
            row = rect.top(_ROW - 8).moved(0, index * _ROW)
            when = time.strftime("%d %b %Y, %H:%M", time.localtime(save.saved_at))
            canvas.box(row, "night", 12)
            canvas.text(save.heading.summary, row.x + 16, row.cy - 10, STRONG, width=row.w - 190)
            canvas.text(
                f"Move {save.heading.moves:,}. {when}", row.x + 16, row.cy + 12, SMALL, "muted"
            )
            button = Button(
                "Continue", partial(resume, self.app, self.game, save.path), "icon-play"
            )
            ui.button(Rect(row.right - 154, row.y + 7, 144, 39), button, f"save {index}")
        if pages > 1:
            pager = Rect.around(rect.cx, rect.bottom - 20, 220, 40)
            ui.stepper("page", pager, f"Page {self.page + 1} of {pages}", self._turn)

    def _turn(self, by: int) -> None:
        self.page += by
