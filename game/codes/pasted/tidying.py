"""Undoing what other programs do to text on its way."""

import re

from game.codes.pasted.exports import unwrapped
from levels.text_files import plain_characters

_TAG = re.compile(r"</?(?:w?br|span|div|code|pre|strong|em|[abipu])(?: [^<>]{0,400})?/?>")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,20});")
_IN_A_LINK = re.compile(r"%(2[0BDFbdf]|3[Dd]|0[ADad])")


def tidy(text: str) -> str:
    """`text` with plain dashes, spaces and letters, and nothing invisible.

    JSON and mail are read first, and the escapes of HTML and links are undone.
    """
    text = _IN_A_LINK.sub(lambda escape: chr(int(escape[1], 16)), unwrapped(text))
    text = _ENTITY.sub(_character, _TAG.sub(" ", text))
    return plain_characters(text)


def _character(entity: re.Match[str]) -> str:
    import html  # its table of names is slow to load

    return html.unescape(entity[0])
