"""The button that opens the example scenarios."""

from components.words import tr
from game.playthrough import Playthrough
from game.start import new_start
from game.ui.playing.live_game import LiveGame
from game.ui.widgets.controls import Button
from levels.league.shipped import shipped_scenarios


def shipped_title(board: bytes | None) -> str:
    return next((title for title, data in shipped_scenarios().items() if data == board), "")


def library_button(live: LiveGame) -> Button:
    """A button that opens the first example scenario, or the one after that being watched."""
    titles, watched = list(shipped_scenarios()), shipped_title(live.run.start.board)
    title = titles[(titles.index(watched) + 1) % len(titles) if watched else 0]
    start = new_start(live.run.game, 0, board=shipped_scenarios()[title])
    label = tr("Watch {title}", title=title) if watched else tr("Watch a battle")
    return Button(label, lambda: live.app.play(Playthrough(start)), "icon-play")
