"""The frame of a screen that has a page for each game."""

from functools import partial

from game.catalog import GAMES, Game
from game.ui.drawing.fonts import STRONG, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing.view import WASD
from game.ui.screens.help import HelpScreen
from game.ui.screens.screen import Navigator, Screen
from game.ui.widgets.controls import HINT_BAR, Button, Controls, Zone
from game.ui.widgets.panels import TOP_BAR, focus_ring, sky, top_bar

GAMES_BY_SLOT = {f"slot {number}": game for number, game in enumerate(GAMES, start=1)}


class ByGameScreen(Screen):
    title = ""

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

    def draw(self, ui: Controls) -> None:
        canvas, margin = ui.canvas, 16 if ui.canvas.compact else 32
        canvas.backdrop("sky", partial(sky, canvas))
        bar = top_bar(canvas)
        canvas.text(self.title, margin + 52, bar.cy, TITLE)
        room = canvas.area.top(canvas.area.h - HINT_BAR).below(TOP_BAR)
        page = Rect.around(room.cx, room.cy, min(room.w - 2 * margin, 1184), min(room.h, 700) - 32)
        for game, tab in zip(GAMES, page.top(38).columns(len(GAMES), 10), strict=True):
            hovered = ui.zone(Zone(game.name, tab, partial(self.show, game)))
            if ui.focus == game.name:
                focus_ring(canvas, tab.inset(2), 10)
            fill = "text" if game == self.game else "lifted" if hovered else "panel"
            canvas.box(tab, fill, 12, "edge", lip=3)
            ink = "night" if game == self.game else "text"
            canvas.text(game.title, tab.cx, tab.cy, STRONG, ink, "centre")
        self.draw_page(ui, page.below(54))
        ui.button(Rect(margin, 13, 36, 35), Button("", self.app.pop, "icon-back"))
        hints = ((WASD, "Choose"), ("Enter", "Open"), ("1-7", "Jump to a game"))
        ui.hint_bar(hints, (("help", "Help"), ("back", "Menu")))

    def key(self, key: Key) -> None:
        if key.command in GAMES_BY_SLOT:
            self.focus = GAMES_BY_SLOT[key.command].name
        elif key.command == "leave":
            self.app.pop()
        elif key.command == "help":
            self.app.push(HelpScreen(self.app, None))
        else:
            super().key(key)
        if tab := next((g for g in GAMES if g.name == self.focus and g != self.game), None):
            self.show(tab)
