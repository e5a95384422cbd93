"""The frame of a screen that has a page for each game."""

from functools import partial

from game.catalog import GAMES, Game
from game.ui.drawing.fonts import STRONG
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.screens.frame.page import PageScreen, draw_tab
from game.ui.screens.frame.screen import GAMES_BY_SLOT, Navigator
from game.ui.widgets.controls import Controls


class ByGameScreen(PageScreen):
    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app)
        self.game, self.focus = game, game.name

    def load(self) -> None:
        """Read what the page of `game` shows."""
        raise NotImplementedError

    def draw_page(self, ui: Controls, rect: Rect) -> None:
        raise NotImplementedError

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self.show(self.game)

    def show(self, game: Game) -> None:
        self.game = game
        self.app.writer.wait()
        self.load()

    def draw_contents(self, ui: Controls, rect: Rect) -> None:
        tabs = rect.top(ui.row_height)
        if ui.canvas.narrow:
            ui.stepper("game", tabs, self.game.title, self._turn)
        else:
            widths = [ui.canvas.measure(game.title, STRONG.sized(12)) for game in GAMES]
            spare, x = (tabs.w + 6 - sum(widths)) / len(GAMES), tabs.x
            for game, width in zip(GAMES, widths, strict=True):
                tab, x = tabs._replace(x=x, w=width + spare - 6), x + width + spare
                opens = partial(self.show, game)
                draw_tab(ui, tab, game.name, game.title, game == self.game, opens)
        self.draw_page(ui, rect.below(tabs.h + (10 if ui.canvas.narrow else 16)))

    def _turn(self, by: int) -> None:
        self.show(GAMES[(GAMES.index(self.game) + by) % len(GAMES)])

    def key(self, key: Key) -> None:
        if key.command in GAMES_BY_SLOT:
            self.focus = GAMES_BY_SLOT[key.command].name
        else:
            super().key(key)
        if tab := next((g for g in GAMES if g.name == self.focus and g != self.game), None):
            self.show(tab)
