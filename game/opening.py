"""From what a player hands over, a file or a code, to a playthrough."""

import os
from pathlib import Path

from msgspec import structs

from components.faults import BadInput
from game.codes import is_code_shaped, open_code
from game.playthrough import Playthrough
from game.start import Start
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


def in_file(path: Path | str, error: BadInput) -> BadInput:
    return BadInput(f"{path}: {str(error).removesuffix('.')}.")
