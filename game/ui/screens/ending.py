"""How a game ended, and what to do next. Closing it shows the final position."""

from game.results import assistance
from game.storage.scores import row_of
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.input.events import Key
from game.ui.playing.live_game import LiveGame
from game.ui.playing.new_runs import play_again, play_new_world
from game.ui.playing.race import COMPARISON_HEIGHT
from game.ui.playing.view import view_of
from game.ui.screens.dialog import (
    MARGIN,
    Dialog,
    button_grid_height,
    draw_button_grid,
    press_by_key,
)
from game.ui.screens.naming import naming_button
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.run_actions import (
    SHARING_HEIGHT,
    draw_sharing,
    sharing_buttons,
)
from game.ui.screens.screen import Navigator
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import figure

_WIDTH = 768
_FIGURES = COMPARISON_HEIGHT + 8


class EndScreen(Dialog):
    def __init__(self, app: Navigator, live: LiveGame) -> None:
        super().__init__(app)
        self.live = live
        self.focus = self.buttons()[0].label
        standing = view_of(live).standing
        earlier = [standing(row)[0] for row in live.comparable_runs]
        self._is_best = bool(earlier) and standing(row_of(live.run))[0] > max(earlier)
        self._title = (
            live.race.verdict(live.run, standing) if live.race else view_of(live).headline()
        )

    def buttons(self) -> list[Button]:
        """The first is the amber one: a view's own, if it has a better next step."""
        live, extra = self.live, view_of(self.live).extra_buttons()
        lead = [button for button in extra if button.primary]
        return [
            *lead,
            Button("New world", lambda: play_new_world(live), "icon-plus", "new", not lead),
            Button("Same world", lambda: play_again(live), "icon-restart", "restart"),
            Button("Undo", self._undo if live.run.moves else None, "icon-undo", "undo"),
            Button("Replay", self._replay if live.run.moves else None, "icon-play", "watch"),
            naming_button(self.app, live),
            *(button for button in extra if not button.primary),
            Button("Menu", self.app.go_home, "icon-home", "leave"),
        ]

    def draw(self, ui: Controls) -> None:
        canvas, live, buttons = ui.canvas, self.live, self.buttons()
        view, run = view_of(live), live.run
        words = f"{view.headline().rstrip('!')}. {run.cause}" if live.race else run.cause
        cause = canvas.paragraph_height(words, BODY, _WIDTH - 2 * MARGIN) + 8
        below = button_grid_height(buttons, 3) + SHARING_HEIGHT
        rect = self.draw_panel(
            ui, self._title, _WIDTH, cause + _FIGURES + 44 + view.ending_height() + below
        )
        canvas.paragraph(words, rect.moved(0, -6))
        rect = rect.below(cause)
        if live.race:
            live.race.draw_comparison(canvas, rect.top(COMPARISON_HEIGHT), run)
        else:
            canvas.box(rect.top(COMPARISON_HEIGHT), "night", 12)
            results = view.results()
            columns = rect.top(_FIGURES).inset(20, 16).columns(len(results), 12)
            for index, (column, (label, value)) in enumerate(zip(columns, results, strict=True)):
                figure(canvas, column, label, value, colour="text" if index else "amber")
        rect = rect.below(_FIGURES)
        left = ui.code_chip(rect.right, rect.y + 16, live.code)
        canvas.text(self._note(), rect.x, rect.y + 16, SMALL, "muted", width=left - rect.x - 12)
        rect = rect.below(44)
        if view.ending_height():
            view.draw_ending(ui, rect.top(rect.h - below - 12))
        draw_button_grid(ui, rect.foot(below), buttons, 3)
        draw_sharing(ui, rect.foot(SHARING_HEIGHT - 10), sharing_buttons(self.app, live))

    def key(self, key: Key) -> None:
        if not press_by_key([*self.buttons(), *sharing_buttons(self.app, self.live)], key.command):
            super().key(key)

    def _undo(self) -> None:
        self.app.pop()
        self.live.play("undo")

    def _replay(self) -> None:
        self.app.push(ReplayScreen(self.app, self.live.run.copy_at(0)))

    def _note(self) -> str:
        run = self.live.run
        return "A new best. " * self._is_best + assistance(run.undos, run.hints)
