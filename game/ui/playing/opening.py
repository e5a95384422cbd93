"""Opening what a player pastes, types or drops."""

import re

from components.faults import BadInput, quoted
from components.words import tr
from game.catalog import GAMES, Game
from game.codes.pasted.cup_messages import messages_without_codes
from game.codes.pasted.invitations import find_invitation
from game.codes.pasted.tidying import tidy
from game.cup.cups import Cup, find_cup
from game.friends.chat_files import chat_in_file, is_zip
from game.friends.chats import is_chat
from game.opening import find_code, find_codes, open_dropped
from game.playthrough import Playthrough
from game.start import new_start
from game.start.seeds import draw_seed
from game.storage.files import read_file
from game.ui.playing.shell import Shell
from levels.text_files import text_of


def open_if_code(app: Shell, text: str) -> bool:
    """Open any code, chat or board in `text`. False if it has none, so it may be a seed."""
    for game in GAMES:
        if game.pasted_board and re.match(game.pasted_board, text.strip()):
            board = text.encode(errors="replace")
            app.play(Playthrough(new_start(game, draw_seed(), board=board)))
            return True
    found = text if is_chat(text) else find_invitation(text) or find_code(text) or find_cup(text)
    if found:
        app.present(found)
    return found is not None


def open_text(app: Shell, text: str) -> None:
    if not open_if_code(app, text):
        raise BadInput(
            tr("There is no share code or challenge in {text}.", text=quoted(text.strip()))
        )


def open_file(app: Shell, path: str, likeliest: Game = GAMES[0]) -> None:
    if is_zip(path):
        return app.present(chat_in_file(path))
    found = _chat_or_cup(read_file(path)) or open_dropped(path, likeliest)
    if isinstance(found, Playthrough):
        app.play(found)
    else:
        app.present(found)


def _chat_or_cup(data: bytes) -> str | Cup | None:
    text = text_of(data)
    if text.lstrip().startswith("{") and '"snapshot"' in text:
        return None  # a save holds its rivals' codes
    if is_chat(text) or messages_without_codes(tidy(text)):
        return text
    return None if "\0" in text or any(find_codes(text)) else find_cup(text)
