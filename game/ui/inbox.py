"""Opening what a player pastes or drops."""

from typing import TYPE_CHECKING

from game.catalog import GAMES, Game
from game.codes import open_code
from game.opening import open_dropped
from game.playthrough import Playthrough

if TYPE_CHECKING:
    from game.ui.app import App


def open_text(app: "App", text: str) -> None:
    app.play(Playthrough(open_code(text)))


def open_file(app: "App", path: str, likeliest: Game = GAMES[0]) -> None:
    app.play(open_dropped(path, likeliest))
