"""The settings of one game."""

from functools import partial

from components.words import from_data, tr
from game.catalog import Game
from game.ui.playing.switches import flipped, is_on, switches_of
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.setting_rows import draw_setting, setting_height
from game.ui.widgets.controls import Controls


class SwitchesScreen(Dialog):
    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app)
        self.game, self.switches = game, switches_of(game)
        self.focus = next(iter(self.switches))

    def draw(self, ui: Controls) -> None:
        title, pitch = tr("{game} settings", game=self.game.title), setting_height(ui)
        rect = self.draw_panel(ui, title, 680, pitch * len(self.switches))
        for name, switch in self.switches.items():
            control = draw_setting(ui, rect, from_data(switch.title), from_data(switch.text))
            value = tr("On") if is_on(self.app.settings, self.game, name) else tr("Off")
            ui.stepper(name, control, value, partial(self._flip, name), from_data(switch.title))
            rect = rect.below(pitch)

    def _flip(self, name: str, _by: int) -> None:
        self.app.change_settings(switches=flipped(self.app.settings, self.game, name))
