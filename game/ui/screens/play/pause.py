"""The pause: six buttons over a hidden board."""

from functools import partial

from components.words import tr
from game.cup.cups import Cup
from game.cup.progress import round_of
from game.ui.drawing.fonts import BODY
from game.ui.input.events import Key
from game.ui.playing.live_game import LiveGame
from game.ui.playing.new_runs import play_again
from game.ui.playing.view import view_of
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.dialog import Dialog, button_grid_height, draw_button_grid, press_by_key
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.lessons.offering import how_to_play
from game.ui.screens.new_game.setup import SetupScreen
from game.ui.screens.runs.naming import naming_button
from game.ui.screens.runs.run_actions import sharing_buttons
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.widgets.controls import Button, Controls


def see_the_cup(app: Navigator, cup: Cup) -> None:
    app.go_home()
    app.present(cup)


class PauseScreen(Dialog):
    has_close_button = False

    def __init__(self, app: Navigator, live: LiveGame) -> None:
        super().__init__(app)
        self.live, self.focus = live, tr("Resume")

    def buttons(self) -> list[Button]:
        app, live = self.app, self.live
        share = ChoiceScreen(app, tr("Pass it on"), "", sharing_buttons(app, live))
        more = ChoiceScreen(app, tr("More"), "", self._others())
        away = Button(tr("New game"), self._set_up, "icon-plus", "new")
        if part := round_of(live.run):  # where the round can be given up
            away = Button(tr("See the cup"), partial(see_the_cup, app, part[0]), "icon-scores")
        return [
            Button(tr("Resume"), app.pop, "icon-play", "back", primary=True),
            Button(tr("How to play"), lambda: how_to_play(app, live), "icon-help", "help"),
            away,
            Button(tr("Share"), lambda: app.push(share), "icon-share"),
            Button(tr("More"), lambda: app.push(more), "icon-more"),
            Button(tr("Save and leave"), app.go_home, "icon-home", "leave"),
        ]

    def draw(self, ui: Controls) -> None:
        buttons, columns = self.buttons(), 1 if ui.canvas.narrow else 2
        rect = self.draw_panel(ui, tr("Paused"), 540, 36 + button_grid_height(buttons, columns))
        ui.canvas.text(self.live.scene.summary, rect.x, rect.y + 6, BODY, "muted", width=rect.w)
        draw_button_grid(ui, rect.below(36), buttons, columns)

    def key(self, key: Key) -> None:
        every = [*self.buttons(), *self._others(), *sharing_buttons(self.app, self.live)]
        if not press_by_key(every, key.command):
            super().key(key)

    def _others(self) -> list[Button]:
        app, live = self.app, self.live
        return [
            Button(tr("Same world"), lambda: play_again(live), "icon-restart", "restart"),
            Button(
                tr("Settings"), lambda: app.push(SettingsScreen(app)), "icon-settings", "settings"
            ),
            naming_button(app, live),
            *view_of(live).extra_buttons(),
        ]

    def _set_up(self) -> None:
        run = self.live.run
        self.app.push(SetupScreen(self.app, run.game, run.start.options, ""))
