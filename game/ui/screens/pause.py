from game.ui.controls import Button, Controls
from game.ui.drawing.fonts import BODY
from game.ui.input import Key
from game.ui.live_game import LiveGame
from game.ui.screens.dialog import Dialog, button_grid_height, draw_button_grid, press_by_key
from game.ui.screens.help import HelpScreen
from game.ui.screens.run_actions import copy_code, play_again
from game.ui.screens.setup import SetupScreen


class PauseScreen(Dialog):
    def __init__(self, live: LiveGame) -> None:
        super().__init__(live.app)
        self.live, self.focus = live, "Resume"

    def buttons(self) -> list[Button]:
        app, live, game = self.app, self.live, self.live.run.game
        setup = SetupScreen(app, game, live.run.start.options)
        return [
            Button("Resume", app.pop, "icon-play", "back", primary=True),
            Button("How to play", lambda: app.push(HelpScreen(app, game)), "icon-help", "help"),
            Button("Same world again", lambda: play_again(live), "icon-restart", "restart"),
            Button("New game", lambda: app.push(setup), "icon-plus", "new"),
            Button("Copy the code", lambda: copy_code(live), "icon-copy", "copy"),
            *live.view.extra_buttons(),
            Button("Save and leave", app.go_home, "icon-home", "leave"),
        ]

    def draw(self, ui: Controls) -> None:
        buttons = self.buttons()
        rect = self.draw_panel(ui, "Paused", 620, 36 + button_grid_height(buttons, 2))
        ui.canvas.text(self.live.scene.summary, rect.x, rect.y + 6, BODY, "muted", width=rect.w)
        draw_button_grid(ui, rect.below(36), buttons, 2)

    def key(self, key: Key) -> None:
        if not press_by_key(self.buttons(), key.command):
            super().key(key)
