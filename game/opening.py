"""From what a player hands over, a file or a code, to a playthrough."""

import os
from pathlib import Path

from msgspec import structs

from components.faults import BadInput
from game.catalog import GAMES, Game
from game.codes import is_code_shaped, open_code
from game.playthrough import Playthrough
from game.seeds import draw_seed
from game.start import Start, new_start
from game.storage.files import read_file
from game.storage.save_format import decode_save
from levels.text import decode, quoted


def open_board(start: Start, path: Path | str) -> Playthrough:
    board = read_file(path)
    try:
        return Playthrough(structs.replace(start, board=board))
    except BadInput as error:
        raise in_file(path, error) from None


def open_source(source: str) -> Playthrough:
    """A code opens its starting world, and so does a file that holds one. A save resumes."""
    if not os.path.exists(source):
        if not is_code_shaped(source):
            raise BadInput(f"{quoted(source, 200)} is neither a code nor a file.")
        return Playthrough(open_code(source))
    data = read_file(source)
    try:
        text = decode(data)
        return Playthrough(open_code(text)) if is_code_shaped(text) else decode_save(data)
    except BadInput as error:
        raise in_file(source, error) from None


def open_dropped(path: str, likeliest: Game) -> Playthrough:
    """A save, a code, or a board of any game. A file that is none gets `likeliest`'s complaint."""
    opening = read_file(path)[:200].decode(errors="ignore").lstrip("\ufeff \r\n")
    if opening.startswith("{") or is_code_shaped(opening):
        return open_source(path)
    faults = []
    for game in sorted(GAMES, key=lambda game: game != likeliest):
        try:
            return open_board(new_start(game, draw_seed()), path)
        except BadInput as fault:
            faults.append(fault)
    raise faults[0]


def in_file(path: Path | str, error: BadInput) -> BadInput:
    return BadInput(f"{path}: {str(error).removesuffix('.')}.")
