"""Making a cup from chosen games."""

from collections.abc import Callable
from functools import partial

from components.words import tr
from game.catalog import find_game
from game.cup.cups import Cup, cup_of_games
from game.cup.generator2.kinds import GAMES
from game.start.seeds import draw_seed
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.frame.dialog import Dialog, text_width
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Button, Controls, Zone
from game.ui.widgets.panels import focus_ring

_WIDTH, _PITCH = 620, 60
_WORDS = tr("Choose its games. With fewer than five, a game gives several rounds.")


class NewCupScreen(Dialog):
    def __init__(self, app: Navigator, then: Callable[[Cup], object]) -> None:
        super().__init__(app)
        self.then, self.chosen, self.focus = then, set(GAMES), "make"

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        words = canvas.paragraph_height(_WORDS, SMALL, text_width(canvas, _WIDTH)) + 12
        rect = self.draw_panel(
            ui, tr("A new cup"), _WIDTH, words + -(-len(GAMES) // 2) * _PITCH + 60
        )
        canvas.paragraph(_WORDS, rect, SMALL, "muted")
        cells = rect.below(words).top(_PITCH - 8).columns(2, 8)
        for index, game in enumerate(GAMES):
            self._draw_game(ui, cells[index % 2].moved(0, index // 2 * _PITCH), game)
        make = self._make if self.chosen else None
        ui.button(
            rect.foot(52).top(48),
            Button(tr("Make the cup"), make, "icon-plus", primary=True),
            "make",
        )

    def _draw_game(self, ui: Controls, rect: Rect, game: str) -> None:
        canvas, is_in, title = ui.canvas, game in self.chosen, find_game(game).title
        toggle = partial(self.chosen.symmetric_difference_update, {game})
        hovered = ui.zone(Zone(game, rect, toggle, name=title))
        if ui.focus == game:
            focus_ring(canvas, rect.inset(3), 9)
        canvas.box(rect, "lifted" if hovered else "raised" if is_in else "night", 12, "line")
        art = rect._replace(w=rect.h - 4 if canvas.narrow else 84).inset(3)
        canvas.sprite(f"art-{game}", art, corner=9, alpha=1 if is_in else 0.35)
        ink, room = "text" if is_in else "muted", rect.right - art.right - 34
        canvas.text(title, art.right + 8, rect.cy, STRONG, ink, width=room)
        if is_in:
            canvas.sprite("icon-check", Rect.around(rect.right - 16, rect.cy, 18), "sprout")

    def _make(self) -> None:
        self.app.pop()
        is_any = len(self.chosen) == len(GAMES)  # which has the shorter code
        self.then(Cup(draw_seed()) if is_any else cup_of_games(draw_seed(), self.chosen))
