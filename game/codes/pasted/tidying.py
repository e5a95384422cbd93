"""Undoing what other programs do to text on its way."""

import html
import quopri
import re

from levels.text_files import plain_characters

_TAG = re.compile(r"</?(?:w?br|span|div|code|pre|strong|em|[abipu])(?: [^<>]{0,400})?/?>")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,20});")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|%(2[0BDFbdf]|3[Dd]|0[ADad])|\\[nrt]")


def tidy(text: str) -> str:
    """`text` with plain dashes, spaces and letters, and nothing invisible.

    The escapes of JSON, HTML, links and raw mail are undone too.
    """
    if "Content-Transfer-Encoding: quoted-printable" in text:
        text = quopri.decodestring(text.encode(errors="replace")).decode(errors="replace")
    text = _ESCAPE.sub(_unescaped, text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub(" ", text))
    return plain_characters(text)


def _unescaped(escape: re.Match[str]) -> str:
    number = escape[1] or escape[2]
    return chr(int(number, 16)) if number else " "
