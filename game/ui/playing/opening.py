"""Opening what a player pastes, types or drops."""

import re

from components.faults import BadInput, quoted
from game.catalog import GAMES, Game
from game.challenges import Claim
from game.opening import find_code, open_dropped
from game.playthrough import Playthrough
from game.seeds import draw_seed
from game.start import Start, new_start
from game.ui.playing.shell import Shell


def open_if_code(app: Shell, text: str) -> bool:
    """False if `text` holds no code of any kind and no board, so that it may be a seed."""
    for game in GAMES:
        if game.pasted_board and re.match(game.pasted_board, text.strip()):
            board = text.encode(errors="replace")
            app.play(Playthrough(new_start(game, draw_seed(), board=board)))
            return True
    if found := find_code(text):
        _open(app, found)
    return found is not None


def open_text(app: Shell, text: str) -> None:
    if not open_if_code(app, text):
        raise BadInput(f"There is no share code or challenge in {quoted(text.strip())}.")


def open_file(app: Shell, path: str, likeliest: Game = GAMES[0]) -> None:
    _open(app, open_dropped(path, likeliest))


def _open(app: Shell, found: Claim | Start | Playthrough) -> None:
    if isinstance(found, Claim):
        app.offer(found)
    else:
        app.play(Playthrough(found) if isinstance(found, Start) else found)
