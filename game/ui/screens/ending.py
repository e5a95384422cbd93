"""How a game ended, and what to do next. Closing it shows the final position."""

from game.ui.controls import Button, Controls
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.input import Key
from game.ui.live_game import LiveGame
from game.ui.screens.dialog import (
    MARGIN,
    Dialog,
    button_grid_height,
    draw_button_grid,
    press_by_key,
)
from game.ui.screens.run_actions import copy_code, play_again, play_new_world
from game.ui.widgets import figure

_WIDTH = 740
_FIGURES = 92


class EndScreen(Dialog):
    def __init__(self, live: LiveGame) -> None:
        super().__init__(live.app)
        self.live, self.focus = live, "New world"

    def buttons(self) -> list[Button]:
        live = self.live
        return [
            Button("New world", lambda: play_new_world(live), "icon-plus", "new", primary=True),
            Button("Same world", lambda: play_again(live), "icon-restart", "restart"),
            Button("Undo", self._undo if live.run.moves else None, "icon-undo", "undo"),
            Button("Copy the code", lambda: copy_code(live), "icon-copy", "copy"),
            *live.view.extra_buttons(),
            Button("Menu", self.app.go_home, "icon-home", "leave"),
        ]

    def draw(self, ui: Controls) -> None:
        canvas, view, run, buttons = ui.canvas, self.live.view, self.live.run, self.buttons()
        cause = canvas.paragraph_height(run.cause, BODY, _WIDTH - 2 * MARGIN) + 12
        below = button_grid_height(buttons, 3)
        height = cause + _FIGURES + 44 + view.ending_height + below
        rect = self.draw_panel(ui, view.headline(), _WIDTH, height)
        canvas.paragraph(run.cause, rect.moved(0, -6))
        rect = rect.below(cause)
        canvas.box(rect.top(_FIGURES - 8), "night", 12)
        results = view.results()
        columns = rect.top(_FIGURES).inset(20, 16).columns(len(results), 12)
        for index, (column, (label, value)) in enumerate(zip(columns, results, strict=True)):
            figure(canvas, column, label, value, colour="text" if index else "amber")
        rect = rect.below(_FIGURES)
        left = ui.code_chip(rect.right, rect.y + 16, self.live.code)
        canvas.text(self._note(), rect.x, rect.y + 16, SMALL, "muted", width=left - rect.x - 12)
        rect = rect.below(44)
        if view.ending_height:
            view.draw_ending(ui, rect.top(rect.h - below - 12))
        draw_button_grid(ui, rect.foot(below), buttons, 3)

    def key(self, key: Key) -> None:
        if not press_by_key(self.buttons(), key.command):
            super().key(key)

    def _undo(self) -> None:
        self.app.pop()
        self.live.play("undo")

    def _note(self) -> str:
        run = self.live.run
        counts = ((run.undos, "undo"), (run.hints, "hint"))
        helps = [f"{count:,} {name}{'s' * (count > 1)}" for count, name in counts if count]
        best = "A new best score. " * (0 < self.live.best_score < run.score)
        return best + (f"Assisted by {' and '.join(helps)}." if helps else "No undo, and no hint.")
