"""Finding a cup's result in what a command was given."""

import os
from contextlib import suppress

from components.faults import BadInput
from game.codes.cup_results.result_codes import is_cup_result
from game.cup.results import CupResult, open_cup_result
from game.opening import find_codes
from game.storage.files import read_file
from levels.text_files import decode


def text_of_source(source: str) -> str:
    """`source` itself, or the text of the file of that name. Empty for a file that is not text."""
    if not os.path.isfile(source):  # a pipe could not be read again
        return source
    data = read_file(source)
    with suppress(BadInput):
        return decode(data)
    return ""


def find_cup_result(text: str) -> CupResult | None:
    """The cup and its runs, if the first challenge in `text` is a cup's result."""
    first = next((code.text for code in find_codes(text) if code.is_challenge), "")
    return open_cup_result(first) if is_cup_result(first) else None
