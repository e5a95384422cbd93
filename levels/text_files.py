"""Text files as people save them: any usual encoding, and any line end."""

import codecs
import re

from components.faults import BadInput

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
