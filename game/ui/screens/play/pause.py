from game.ui.drawing.fonts import BODY, LABEL
from game.ui.input.events import Key
from game.ui.playing.live_game import LiveGame
from game.ui.playing.new_runs import play_again
from game.ui.playing.view import view_of
from game.ui.screens.frame.dialog import Dialog, button_grid_height, draw_button_grid, press_by_key
from game.ui.screens.frame.help import HelpScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.new_game.setup import SetupScreen
from game.ui.screens.runs.naming import naming_button
from game.ui.screens.runs.run_actions import SHARING_HEIGHT, draw_sharing, sharing_buttons
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.widgets.controls import Button, Controls


class PauseScreen(Dialog):
    def __init__(self, app: Navigator, live: LiveGame) -> None:
        super().__init__(app)
        self.live, self.focus = live, "Resume"

    def buttons(self) -> list[Button]:
        app, live, game = self.app, self.live, self.live.run.game
        setup = SetupScreen(app, game, live.run.start.options)
        return [
            Button("Resume", app.pop, "icon-play", "back", primary=True),
            Button("Same world", lambda: play_again(live), "icon-restart", "restart"),
            Button("New game", lambda: app.push(setup), "icon-plus", "new"),
            Button(
                "How to play",
                lambda: app.push(HelpScreen(app, game, view_of(live).help_subject)),
                "icon-help",
                "help",
            ),
            Button("Settings", lambda: app.push(SettingsScreen(app)), "icon-settings", "settings"),
            naming_button(self.app, live),
            *view_of(live).extra_buttons(),
            Button("Save and leave", app.go_home, "icon-home", "leave"),
        ]

    def draw(self, ui: Controls) -> None:
        canvas, buttons = ui.canvas, self.buttons()
        grid = button_grid_height(buttons, 3)
        rect = self.draw_panel(ui, "Paused", 760, 64 + grid + SHARING_HEIGHT)
        canvas.text(self.live.scene.summary, rect.x, rect.y + 6, BODY, "muted", width=rect.w)
        draw_button_grid(ui, rect.below(36), buttons, 3)
        canvas.text("Pass it on", rect.x, rect.y + 56 + grid, LABEL, "muted")
        draw_sharing(ui, rect.below(72 + grid), sharing_buttons(self.app, self.live))

    def key(self, key: Key) -> None:
        if not press_by_key([*self.buttons(), *sharing_buttons(self.app, self.live)], key.command):
            super().key(key)
