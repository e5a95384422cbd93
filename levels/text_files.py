"""Text files as people save them: any usual encoding, and any line end."""

import codecs
import functools
import re
import unicodedata

from components.faults import BadInput

_MORE_DASHES = "\u02d7\u2043\u2053\u2212\u23af\u23e4\u2500\u2501\u2796\u30fc"  # than Unicode's Pd
_FILLERS = "\u115f\u1160"  # letters that draw nothing
_TIMES = "\u00d7"  # what a word processor makes of the x in 1x3
_UNUSUAL = re.compile(r"[^\t\n\r -~]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """The text of a file, with LF line ends and plain spaces."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise BadInput(f"this is not whole {encoding.upper()} text") from None
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise BadInput("this is not a text file")
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\xa0", " ")
    return re.sub(r"\r+\n?", "\n", text)


def numbered_lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that are not blank, each with its number in the file."""
    lines = enumerate(decode(data).split("\n"), start=1)
    return [(number, line) for number, line in lines if line.strip()]


def plain_characters(text: str) -> str:
    """`text` with ASCII dashes, spaces and letters for Unicode's others, and nothing invisible."""
    return _UNUSUAL.sub(lambda found: _plain(found[0]), text)


@functools.lru_cache(4096)
def _plain(character: str) -> str:
    """One at a time, because normalising a long run of accents takes quadratic time."""
    normal = unicodedata.normalize("NFKC", character)
    kind = unicodedata.category(normal[0])
    if normal[0].isspace():
        return " "
    if kind == "Pd" or normal in _MORE_DASHES:
        return "-"
    if kind in ("Cc", "Cf", "Cs", "Me", "Mn") or normal in _FILLERS:
        return ""
    return normal.replace(_TIMES, "x") if len(normal) == 1 else character


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: a Latin character leaves every other byte zero.
    even, odd = data[0:64:2], data[1:64:2]
    if odd and all(even) and not any(odd):
        return "utf-16-le"
    if odd and all(odd) and not any(even):
        return "utf-16-be"
    return "utf-8"
