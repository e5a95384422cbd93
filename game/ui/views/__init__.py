"""A view for each game: `game/ui/views/<package>` exports its class as `VIEW`."""

from importlib import import_module

from game.catalog import Game
from game.ui.view import View


def view_class(game: Game) -> type[View]:
    view: type[View] = import_module(f"game.ui.views.{game.package}").VIEW
    return view
