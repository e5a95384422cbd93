"""One game's page: its saves, and a new game's mode, difficulty and seed."""

from functools import partial

from components.faults import BadInput
from components.play import Component
from components.words import from_data, from_stored, tr, tr_count
from game.catalog import Game
from game.codes.challenge_codes import MOST_CHARACTERS
from game.playthrough import Playthrough
from game.start import Start
from game.start.options import choose_options, describe
from game.start.seeds import draw_seed, parse_seed, seed_note
from game.storage.saves import Slot
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing.opening import open_if_code
from game.ui.playing.view import view_class
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.lessons.offering import with_lesson
from game.ui.screens.new_game.custom import CustomScreen
from game.ui.screens.new_game.saved_games import SavedGamesScreen, resume
from game.ui.screens.new_game.setups import Tile, last_options, remembering, setup_of
from game.ui.screens.new_game.tiles import draw_tiles, row_height
from game.ui.screens.runs.first_attempts import before_playing
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.text_field import TextField

_PITCH = 54  # of a row of buttons


def play_now(app: Navigator, game: Game) -> None:
    """Start a game as it was last set. If a lesson comes first, it ends by offering the modes."""
    setup = setup_of(game)
    options = last_options(app.settings, game, setup.first)
    start = Start(game, draw_seed(), options, game.rules.generator)
    choose = (lambda: app.push(SetupScreen(app, game, options))) if len(setup.modes) > 1 else None
    with_lesson(app, start, lambda: app.play(Playthrough(start)), choose)


def _start_game(app: Navigator, game: Game, options: Component, seed: int | None) -> None:
    """Start a new game. A typed seed gets no lesson, but a question if it would spoil today's."""
    start = Start(game, draw_seed() if seed is None else seed, options, game.rules.generator)
    run = Playthrough(start)
    (with_lesson if seed is None else before_playing)(app, start, lambda: app.play(run))


class SetupScreen(Dialog):
    def __init__(
        self, app: Navigator, game: Game, options: Component | None = None, seed: str | None = None
    ) -> None:
        """Open at `options`, or at the last choice. Any `seed`, even "", gets the focus."""
        super().__init__(app)
        app.writer.wait()
        self.game, self.setup, self.saves = game, setup_of(game), Slot(game).unfinished()
        self.options = options or last_options(app.settings, game)
        self.focus = tr("Start") if seed is None else "seed"
        self.seed = TextField(self.start, MOST_CHARACTERS, seed or "")
        self.problem = ""
        self._has_chosen = False

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self.saves = Slot(self.game).unfinished()

    def draw(self, ui: Controls) -> None:
        canvas, modes, pitch = ui.canvas, self.setup.modes, row_height(ui)
        rows = max((1 + 2 * mode.picker + len(mode.rows) for mode in modes), default=1)
        foot_height = _PITCH * (1 + canvas.narrow) + 14
        height = _PITCH * bool(self.saves) + pitch * max(2, rows) + foot_height
        rect = self.draw_panel(ui, self.game.title, 820, height)
        if self.saves:
            self._draw_saves(ui, rect.top(44))
        body = rect.top(rect.h - foot_height).below(_PITCH * bool(self.saves))
        if len(modes) > 1:
            self._draw_choices(ui, body)
        else:
            self._draw_about(ui, body)
        self._draw_foot(ui, rect.foot(foot_height))

    def key(self, key: Key) -> None:
        if key.command == "load" and self.saves:
            resume(self.app, self.game, self.saves[0].path)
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
        self._set({name: value})

    def start(self) -> None:
        app = self.app
        try:
            if not open_if_code(app, self.seed.text):
                _start_game(app, self.game, self.options, parse_seed(self.seed.text))
                if self._has_chosen:
                    last = remembering(app.settings, self.game, self.options)
                    app.change_settings(last_options=last)
                if note := seed_note(self.seed.text):
                    app.notify(note)
        except BadInput as error:
            self.problem = error.words
            app.cue("thud")

    def _set(self, options: dict[str, int | str]) -> None:
        try:
            self.options = choose_options(self.game, options, self.options)
            self.problem, self._has_chosen = "", True
        except BadInput as error:
            self.problem = error.words

    def _pick(self, tile: Tile) -> None:
        self._set(tile.options)

    def _draw_saves(self, ui: Controls, rect: Rect) -> None:
        latest, count = self.saves[0], len(self.saves)
        width = 110 if ui.canvas.narrow else 170
        label = tr("Continue: {game}", game=from_stored(latest.heading.summary))
        go_on = partial(resume, self.app, self.game, latest.path)
        button = Button(tr("Continue") if ui.canvas.narrow else label, go_on, "icon-play", "load")
        ui.button(rect._replace(w=rect.w - width - 10), button, tr("Continue"))
        listing = partial(self.app.push, SavedGamesScreen(self.app, self.game, self.saves))
        button = Button(tr_count("{count} save", "{count} saves", count), listing, "icon-list")
        ui.button(Rect(rect.right - width, rect.y, width, rect.h), button, tr("Saves"))

    def _draw_choices(self, ui: Controls, rect: Rect) -> None:
        mode, pitch = self.setup.mode_in(self.options), row_height(ui)
        assert mode
        draw_tiles(ui, rect, tr("Mode"), self.setup.modes, mode, self._pick)
        rect = rect.below(pitch)
        if mode.picker:
            room = rect.top(rect.h - 6)
            view_class(self.game).draw_setup(ui, room, self.game, self.options, self.choose)
        for row in (self.setup.rows[name] for name in mode.rows):
            chosen = next((tile for tile in row.tiles if tile.is_set_in(self.options)), None)
            draw_tiles(ui, rect, from_data(row.title), row.tiles, chosen, self._pick)
            rect = rect.below(pitch)
        if not mode.picker and rect.h >= pitch - 1:
            ui.canvas.sprite(f"art-{self.game.name}", rect.top(rect.h - 8), corner=12, alpha=0.9)

    def _draw_about(self, ui: Controls, rect: Rect) -> None:
        """Draw the picture and description of a game that has no modes to choose from."""
        text = next((from_data(mode.text) for mode in self.setup.modes), self.game.tagline)
        words = rect.foot(ui.canvas.paragraph_height(text, BODY, rect.w) + 4)
        ui.canvas.sprite(f"art-{self.game.name}", rect.top(rect.h - words.h - 12), corner=12)
        ui.canvas.paragraph(text, words)

    def _draw_foot(self, ui: Controls, rect: Rect) -> None:
        canvas, row = ui.canvas, rect.foot(48).top(46)
        custom = (
            (lambda: self.app.push(CustomScreen(self.app, self))) if describe(self.game) else None
        )
        if canvas.narrow:
            field, buttons = row.moved(0, -_PITCH), row
        else:
            field, buttons = row._replace(w=row.w - 330), Rect(row.right - 318, row.y, 318, row.h)
        ui.field("seed", field, self.seed, tr("A seed or a code, if you have one"), "seed", "paste")
        start = Button(tr("Start"), self.start, "icon-play", primary=True)
        ui.button_row(buttons, [Button(tr("Custom"), custom, "icon-settings"), start], 10)
        if self.problem:
            style = SMALL.sized(12) if canvas.narrow else SMALL
            height = canvas.paragraph_height(self.problem, style, rect.w - 20) + 12
            canvas.box(
                note := Rect(rect.x, field.y - height - 6, rect.w, height), "night", 8, "rose"
            )
            canvas.paragraph(self.problem, note.inset(10, 6), style, "rose")
