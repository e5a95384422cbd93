"""The settings of one game."""

from functools import partial

from game.catalog import Game
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.playing.switches import flipped, is_on, switches_of
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Controls

_ROW, _CONTROL = 56, 140


class SwitchesScreen(Dialog):
    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app)
        self.game, self.switches = game, switches_of(game)
        self.focus = next(iter(self.switches))

    def draw(self, ui: Controls) -> None:
        title, height = f"{self.game.title} settings", _ROW * len(self.switches)
        rect = self.draw_panel(ui, title, 620, height)
        for row, (name, switch) in zip(
            rect.rows(len(self.switches), 8), self.switches.items(), strict=True
        ):
            ui.canvas.text(switch.title, row.x, row.cy - 10, STRONG)
            ui.canvas.text(switch.text, row.x, row.cy + 11, SMALL, "muted")
            value = "On" if is_on(self.app.settings, self.game, name) else "Off"
            control = Rect(row.right - _CONTROL, row.cy - 19, _CONTROL, 38)
            ui.stepper(name, control, value, partial(self._flip, name))

    def _flip(self, name: str, _by: int) -> None:
        self.app.change_settings(switches=flipped(self.app.settings, self.game, name))
