"""Text files as people save them: any usual encoding, and any line end."""

import codecs
import functools
import json
import re
import unicodedata

from components.faults import BadInput
from components.words import tr

_MORE_DASHES = "\u02d7\u2043\u2053\u2212\u23af\u23e4\u2500\u2501\u2796\u30fc"  # than Unicode's Pd
_FILLERS = "\u115f\u1160"  # letters that draw nothing
_TIMES = "\u00d7"  # what a word processor makes of the x in 1x3
_UNUSUAL = re.compile(r"[^\t\n\r -~]")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# Bytes that are not valid Unicode are read this way, so a stray one spoils only itself.
codecs.register_error("windows-1252", _as_windows_1252)


def text_of(data: bytes) -> str:
    """Bytes as text, whether they are UTF-8, UTF-16, UTF-32 or Windows-1252. It never fails."""
    return data.decode(json.detect_encoding(data), "windows-1252")


def decode(data: bytes) -> str:
    """The text of a file, with LF line ends and plain spaces. BadInput if the file is binary."""
    if "\0" in (text := text_of(data)):
        raise BadInput(tr("this is not a text file"))
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\xa0", " ")
    return re.sub(r"\r+\n?", "\n", text)


def fault_at(line: int, cause: str, column: int = 0) -> BadInput:
    """A complaint about one line of a file, or about one cell of it."""
    if column:
        place = {"line": str(line), "column": str(column)}
        return BadInput(tr("line {line}, column {column}: {cause}", cause=cause, **place))
    return BadInput(tr("line {line}: {cause}", line=str(line), cause=cause))


def numbered_lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that are not blank, each with its number in the file."""
    lines = enumerate(decode(data).split("\n"), start=1)
    return [(number, line) for number, line in lines if line.strip()]


def plain_characters(text: str) -> str:
    """`text` with ASCII dashes, spaces and letters for Unicode's others, and nothing invisible."""
    return _UNUSUAL.sub(lambda found: _plain(found[0]), text)


@functools.lru_cache(4096)
def _plain(character: str) -> str:
    """The plain form of one character, or "" if it is invisible."""
    normal = unicodedata.normalize("NFKC", character)
    kind = unicodedata.category(normal[0])
    if normal[0].isspace():
        return " "
    if kind == "Pd" or normal in _MORE_DASHES:  # English
        return "-"
    if kind in ("Cc", "Cf", "Cs", "Me", "Mn") or normal in _FILLERS:  # English
        return ""
    return normal.replace(_TIMES, "x") if len(normal) == 1 else character
