"""The text of an exported chat, which may be a zip of several files."""

import contextlib
import io
import os
import zlib
from pathlib import Path

from components.faults import BadInput, brief
from components.words import tr
from game.codes.pasted.exports import unwrapped
from game.opening import in_file
from game.storage.files import LARGEST_FILE, read_file, read_standard_input
from levels.text_files import text_of

MOST_MEMBERS = 100_000
_TEXTS = (".txt", ".json", ".html", ".htm", ".eml", ".mbox", ".csv", ".md")
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")


def is_zip(path: Path | str) -> bool:
    with contextlib.suppress(OSError, ValueError):
        if os.path.isfile(path):  # a pipe could not be read again
            with open(path, "rb") as file:
                return file.read(4) in _ZIP
    return False


def chat_in_file(path: Path | str) -> str:
    """The text of a file, or of standard input for `-`. A zip's pictures are never read."""
    data = None if is_zip(path) else read_standard_input() if path == "-" else read_file(path)
    try:
        if data is None or data.startswith(_ZIP):
            return _text_in_zip(path if data is None else io.BytesIO(data))
        return text_of(data)
    except BadInput as error:
        raise in_file(tr("Standard input") if path == "-" else path, error) from None


def _text_in_zip(source: Path | str | io.BytesIO) -> str:
    import zipfile  # it is slow to import

    try:
        with zipfile.ZipFile(source) as archive:
            members = archive.infolist()
            texts = [each for each in members if each.filename.lower().endswith(_TEXTS)]
            if len(members) > MOST_MEMBERS:
                raise BadInput(tr("a zip may hold at most {most} files", most=MOST_MEMBERS))
            if sum(each.file_size for each in texts) > LARGEST_FILE:
                raise BadInput(
                    tr("a zip's text may unpack to at most {most} MB", most=LARGEST_FILE >> 20)
                )
            if any(each.compress_type > zipfile.ZIP_DEFLATED for each in texts):
                raise BadInput(tr("this zip is packed in an unusual way. Unpack it first"))
            if not texts:
                raise BadInput(tr("this zip holds no text, JSON, HTML or mail"))
            found = []
            for each in texts:
                with archive.open(each) as file:  # with a size, it never inflates more than that
                    found.append(unwrapped(text_of(file.read(each.file_size + 1))))
            return "\n".join(found)
    except (zipfile.BadZipFile, RuntimeError, ValueError, OSError, EOFError, zlib.error) as error:
        raise BadInput(tr("this zip cannot be read ({cause})", cause=brief(error))) from None
