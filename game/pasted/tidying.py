"""Undoing what other programs do to text on its way."""

import functools
import html
import quopri
import re
import unicodedata

_MORE_DASHES = "\u02d7\u2043\u2053\u2212\u23af\u23e4\u2500\u2501\u2796\u30fc"  # than Unicode's Pd
_FILLERS = "\u115f\u1160"  # letters that draw nothing
_TIMES = "\u00d7"  # what a word processor makes of the x in 1x3
_UNUSUAL = re.compile(r"[^\t\n\r -~]")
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
    return _UNUSUAL.sub(lambda found: _plain(found[0]), text)


def _unescaped(escape: re.Match[str]) -> str:
    number = escape[1] or escape[2]
    return chr(int(number, 16)) if number else " "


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
