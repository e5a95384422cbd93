"""Custom: every option of a new game, one to a line."""

from functools import partial
from typing import Protocol

from components.play import Component
from components.words import from_data, tr
from game.catalog import Game
from game.start.options import Option, describe
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.setting_rows import draw_setting, setting_height
from game.ui.screens.new_game.setups import OptionWords, setup_of
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.pager import Pager


class Chooser(Protocol):
    """The new game's screen, as Custom sees it."""

    game: Game
    options: Component
    problem: str

    def choose(self, name: str, value: int | str) -> None: ...


class CustomScreen(Dialog):
    def __init__(self, app: Navigator, chooser: Chooser) -> None:
        super().__init__(app)
        self.chooser, self.pager, self.focus = chooser, Pager(), self._options(chooser)[0].name
        self._words = setup_of(chooser.game).options
        self._digits = ("", "")  # the option that a number is being typed into, and those so far

    @staticmethod
    def _options(chooser: Chooser) -> list[Option]:
        """The options that count in the chosen mode, with the mode itself first."""
        mode = getattr(chooser.options, "mode", "")
        kept = [o for o in describe(chooser.game) if not o.modes or mode in o.modes]
        return sorted(kept, key=lambda option: option.name != "mode")

    def draw(self, ui: Controls) -> None:
        canvas, options, pitch = ui.canvas, self._options(self.chooser), setting_height(ui)
        fit = int((canvas.area.h - 186) // pitch)
        rect = self.draw_panel(ui, tr("Custom"), 680, pitch * min(fit, len(options)) + 78)
        for index, option in enumerate(self.pager.cut(options, fit)):
            words, value = self._words[option.name], getattr(self.chooser.options, option.name)
            row = rect.below(index * pitch).top(pitch)
            control = draw_setting(ui, row, from_data(words.title), from_data(words.text))
            step = partial(self._step, option)
            ui.stepper(
                option.name, control, _value_text(words, value), step, from_data(words.title)
            )
        foot = rect.foot(46)
        problem = self.chooser.problem
        canvas.paragraph(problem, foot.moved(0, -34), SMALL.sized(12), "rose")
        done = Button(tr("Done"), self.app.pop, "icon-check", primary=True)
        ui.button(Rect(foot.right - 140, foot.y, 140, foot.h), done)
        self.pager.draw(ui, Rect(foot.x, foot.y, 168, ui.row_height))

    def key(self, key: Key) -> None:
        on_stepper = self.focused and self.focused.adjust and self.focus != "page"
        if on_stepper and key.name.isdigit():
            self._type_number(key.name)
        elif on_stepper and key.command == "act":
            self.app.pop()
        else:
            super().key(key)

    def _step(self, option: Option, by: int) -> None:
        values, value = option.choices, getattr(self.chooser.options, option.name)
        index = (values.index(value) if value in values else 0) + by * self._words[option.name].step
        in_range = max(0, min(len(values) - 1, index))
        self._digits = ("", "")
        chosen = values[in_range if isinstance(values, range) else index % len(values)]
        self.chooser.choose(option.name, chosen)

    def _type_number(self, digit: str) -> None:
        option = next(o for o in describe(self.chooser.game) if o.name == self.focus)
        if isinstance(option.values, range):
            digits = self._digits[1] * (self._digits[0] == option.name) + digit
            self._digits = option.name, digits if int(digits) <= option.values[-1] else digit
            self.chooser.choose(option.name, int(self._digits[1]))


def _value_text(words: OptionWords, value: int | str) -> str:
    if str(value) in words.values:
        return from_data(words.values[str(value)])
    if words.in_seconds and isinstance(value, int):
        return tr("{seconds:g} s", seconds=value / 1000)
    return str(value).capitalize()
