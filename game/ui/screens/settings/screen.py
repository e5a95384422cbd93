"""Settings, which are stored and applied as they are changed."""

from functools import partial

from components.words import tr, tr_as
from game.catalog import GAMES, Game
from game.languages import languages, name_of
from game.storage.settings import SCALES
from game.ui.playing.switches import switches_of
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.setting_rows import draw_setting, setting_height
from game.ui.screens.settings.rebinding import RebindingScreen
from game.ui.screens.settings.switches import SwitchesScreen
from game.ui.widgets.controls import Button, Controls

_LABELS = {
    "volume": (tr("Volume"), ""),
    "muted": (tr("Sound"), tr("Every sound has a twin that you can see")),
    "theme": (tr("Theme"), ""),
    "language": (tr("Language"), tr("All but English are machine translations")),
    "reduced_motion": (tr("Motion"), tr("Reduced keeps only short fades")),
    "scale": (tr("Interface scale"), tr("What no longer fits can be scrolled")),
    "full_screen": (tr("Window"), ""),
}
# Each value that a stepper goes through, and how it is shown.
_CHOICES: dict[str, dict[object, str]] = {
    "muted": {False: tr("On"), True: tr("Muted")},
    "theme": {"dark": tr("Dark"), "light": tr("Light")},
    "language": {"": tr("The system's"), **{code: name_of(code) for code in languages()}},
    "reduced_motion": {False: tr_as("motion", "Full"), True: tr("Reduced")},
    "scale": {scale: f"{scale}%" for scale in SCALES},
    "full_screen": {False: tr("Windowed"), True: tr("Full screen")},
}


class SettingsScreen(Dialog):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.focus = "volume"

    def draw(self, ui: Controls) -> None:
        pitch = setting_height(ui)
        rect = self.draw_panel(ui, tr("Settings"), 620, pitch * len(_LABELS) + 52)
        for name, (label, note) in _LABELS.items():
            value = getattr(self.app.settings, name)
            control = draw_setting(ui, rect, label, f"{value}%" if name == "volume" else note)
            if name == "volume":
                ui.slider(name, control.inset(10, 0), value / 100, self._set_volume, self._turn_up)
            else:
                shown = _CHOICES[name].get(value, f"{value}%")
                ui.stepper(name, control, shown, partial(self._step, name), label)
            rect = rect.below(pitch)
        buttons = [
            Button(game.title, partial(self._open_switches, game), "icon-settings")
            for game in GAMES
            if switches_of(game)
        ]
        keys = Button(tr("Keys"), lambda: self.app.push(RebindingScreen(self.app)), "icon-keys")
        ui.button_row(rect.below(2).top(44), [*buttons, keys], 12)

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
