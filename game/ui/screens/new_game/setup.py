"""A new game: a seed or a code, then the game's options."""

from functools import partial

from components.faults import BadInput
from components.play import Component
from game.catalog import Game
from game.codes.challenge_codes import MOST_CHARACTERS
from game.playthrough import Playthrough
from game.start import Start
from game.start.options import Option, choose_options, describe
from game.start.seeds import parse_seed, seed_note
from game.ui.drawing.fonts import NAME, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing.opening import open_if_code
from game.ui.playing.view import view_class
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.text_field import TextField
from game.ui.widgets.topics import topics_of

_ROW, _SEED_ROW, _FOOT = 56, 64, 60


class SetupScreen(Dialog):
    def __init__(
        self, app: Navigator, game: Game, options: Component | None = None, seed: str = ""
    ) -> None:
        super().__init__(app)
        self.game, self.focus = game, "seed"
        self.options = options or choose_options(game, {})
        self.seed = TextField(self.start, MOST_CHARACTERS, seed)
        self.problem = ""
        self.shows_tucked = False
        self._digits = ("", "")  # the option that a number is being typed into, and those so far

    def draw(self, ui: Controls) -> None:
        canvas, every = ui.canvas, describe(self.game)
        tucked = sum(option.tucked for option in every)
        options = [option for option in every if option.tucked == self.shows_tucked]
        options.sort(key=lambda option: option.name != "mode")
        rows = max(tucked, len(every) - tucked) + bool(tucked)
        height = _SEED_ROW + max(200 if every else 156, _ROW * rows) + _FOOT
        rect = self.draw_panel(ui, f"New game of {self.game.title}", 940, height)
        placeholder = "Type a seed or paste a code. Leave it empty for a surprise."
        ui.field("seed", rect.top(48), self.seed, placeholder, "seed", "paste")
        body = rect.below(_SEED_ROW).top(rect.h - _SEED_ROW - _FOOT)
        aside = 176 if canvas.compact else 264
        pitch = min(_ROW, body.h / max(1, rows))
        for index, option in enumerate(options):
            row = Rect(body.x + aside + 24, body.y + index * pitch, body.w - aside - 24, pitch - 8)
            self._draw_option(ui, row, option)
        if tucked:
            label = "Main options" if self.shows_tucked else "More options"
            toggle = Rect(body.right - 172, body.y + (rows - 1) * pitch + 4, 172, 38)
            ui.button(toggle, Button(label, self._toggle_tucked, "icon-list"), "more")
        if len(every) < 3:  # there is room to say what the game is
            topic = next(iter(topics_of(self.game.package).values()))
            spare = Rect(body.x + aside + 24, body.y, body.w - aside - 24, body.h)
            spare = spare.below(len(options) * pitch + 12 * bool(options))
            canvas.text(topic.title, spare.x, spare.y + 12, NAME)
            canvas.paragraph(topic.text, spare.below(30), colour="muted")
        picture = Rect(body.x, body.y, aside, body.h - 8)
        view_class(self.game).draw_setup(ui, picture, self.game, self.options, self.choose)
        foot = rect.foot(48)
        start = Button("Start", self.start, "icon-play", "Enter", primary=True)
        ui.button(Rect(foot.right - 190, foot.y, 190, 46), start)
        note = self.problem or "The same seed and options make the same world for everyone."
        room = Rect(foot.x, foot.y + 4, foot.w - 214, foot.h)
        canvas.paragraph(note, room, SMALL, "rose" if self.problem else "muted")

    def key(self, key: Key) -> None:
        on_stepper = self.focused and self.focused.adjust
        if on_stepper and key.name.isdigit():
            self._type_number(str(self.focus), key.name)
        elif on_stepper and key.command == "act":
            self.start()
        else:
            super().key(key)

    def typed(self, text: str) -> None:
        digits = self.seed.text.isascii() and self.seed.text.isdigit()
        if self.field and digits and text.lower() == "s":
            self.start()
        else:
            self.problem = ""
            super().typed(text)

    def pasted(self, text: str) -> None:
        self.focus, self.problem = "seed", ""
        self.seed.set("")
        self.seed.insert(text.strip())

    def choose(self, name: str, value: int | str) -> None:
        try:
            self.options = choose_options(self.game, {name: value}, self.options)
            self.problem = ""
        except BadInput as error:
            self.problem = str(error)

    def start(self) -> None:
        try:
            if not open_if_code(self.app, self.seed.text):
                seed, generator = parse_seed(self.seed.text), self.game.rules.generator
                self.app.play(Playthrough(Start(self.game, seed, self.options, generator)))
                if note := seed_note(self.seed.text):
                    self.app.notify(note)
        except BadInput as error:
            self.problem = str(error)
            self.app.cue("thud")

    def _toggle_tucked(self) -> None:
        self.shows_tucked = not self.shows_tucked

    def _draw_option(self, ui: Controls, row: Rect, option: Option) -> None:
        canvas, room = ui.canvas, row.w - 184
        name = option.name.replace("_", " ").capitalize()
        x = row.x + canvas.text(name, row.x, row.cy - 10, STRONG) + 10
        canvas.text(option.limits, x, row.cy - 9, SMALL, "moon", width=row.x + room - x)
        style = SMALL.sized(max(12, canvas.fitted(option.help, SMALL, room).size))
        canvas.text(option.help, row.x, row.cy + 11, style, "muted", width=room)
        stepper = Rect(row.right - 172, row.cy - 19, 172, 38)
        if option.modes and getattr(self.options, "mode", "") not in option.modes:
            words = f"{' or '.join(option.modes).capitalize()} only"
            canvas.text(words, stepper.cx, stepper.cy, SMALL, "muted", "centre", width=stepper.w)
            return
        value = str(getattr(self.options, option.name))
        ui.stepper(option.name, stepper, value, partial(self._step, option))

    def _step(self, option: Option, by: int) -> None:
        values, value = option.choices, getattr(self.options, option.name)
        index = (values.index(value) if value in values else 0) + by * view_class(
            self.game
        ).option_steps.get(option.name, 1)
        in_range = max(0, min(len(values) - 1, index))
        self._digits = ("", "")
        self.choose(
            option.name, values[in_range if isinstance(values, range) else index % len(values)]
        )

    def _type_number(self, name: str, digit: str) -> None:
        option = next((o for o in describe(self.game) if o.name == name), None)
        if option and isinstance(option.values, range):
            digits = self._digits[1] * (self._digits[0] == name) + digit
            self._digits = name, digits if int(digits) <= option.values[-1] else digit
            self.choose(name, int(self._digits[1]))
