"""Settings, which are stored and applied as they are changed."""

from functools import partial

from game.catalog import GAMES, Game
from game.storage.settings import SCALES
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.playing.switches import switches_of
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.settings.rebinding import RebindingScreen
from game.ui.screens.settings.switches import SwitchesScreen
from game.ui.widgets.controls import Button, Controls

_ROW, _CONTROL = 56, 200
_LABELS = {
    "volume": ("Volume", ""),
    "muted": ("Sound", "Every sound has a twin that you can see"),
    "theme": ("Theme", "Boards and pieces are the same in both"),
    "reduced_motion": ("Motion", "Reduced keeps only short fades"),
    "scale": ("Interface scale", "It grows as far as the window has room"),
    "full_screen": ("Window", ""),
}
# Each value that a stepper goes through, and how it is shown.
_CHOICES: dict[str, dict[object, str]] = {
    "muted": {False: "On", True: "Muted"},
    "theme": {"dark": "Dark", "light": "Light"},
    "reduced_motion": {False: "Full", True: "Reduced"},
    "scale": {scale: f"{scale}%" for scale in SCALES},
    "full_screen": {False: "Windowed", True: "Full screen"},
}


class SettingsScreen(Dialog):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.focus = "volume"

    def draw(self, ui: Controls) -> None:
        canvas, settings = ui.canvas, self.app.settings
        rect = self.draw_panel(ui, "Settings", 620, _ROW * (len(_LABELS) + 1))
        for name, (label, note) in _LABELS.items():
            row, value = rect.top(_ROW - 8), getattr(settings, name)
            note = f"{value}%" if name == "volume" else note
            canvas.text(label, row.x, row.cy - 10 * bool(note), STRONG)
            canvas.text(note, row.x, row.cy + 11, SMALL, "muted")
            control = Rect(row.right - _CONTROL, row.cy - 19, _CONTROL, 38)
            if name == "volume":
                ui.slider(name, control.inset(10, 0), value / 100, self._set_volume, self._turn_up)
            else:
                shown = _CHOICES[name].get(value, f"{value}%")
                ui.stepper(name, control, shown, partial(self._step, name))
            rect = rect.below(_ROW)
        buttons = [
            Button(f"{game.title} settings", partial(self._open_switches, game), "icon-settings")
            for game in GAMES
            if switches_of(game)
        ]
        buttons.append(
            Button("Keys", lambda: self.app.push(RebindingScreen(self.app)), "icon-keys")
        )
        row = rect.below(4).top(44)
        for cell, button in zip(row.columns(len(buttons), 16), buttons, strict=True):
            ui.button(cell, button)

    def _open_switches(self, game: Game) -> None:
        self.app.push(SwitchesScreen(self.app, game))

    def _step(self, name: str, by: int) -> None:
        values, value = list(_CHOICES[name]), getattr(self.app.settings, name)
        index = values.index(value) if value in values else 0
        self.app.change_settings(**{name: values[(index + by) % len(values)]})

    def _turn_up(self, by: int) -> None:
        self._set_volume(self.app.settings.volume / 100 + by / 10)

    def _set_volume(self, share: float) -> None:
        volume = max(0, min(100, 5 * round(20 * share)))
        if volume != self.app.settings.volume:
            self.app.change_settings(volume=volume)
            self.app.cue("pop")
