"""Share codes with a board file inside: `PREFIX-BOARD-` and Crockford base 32.

The symbols hold a length, the deflated text "SEED-CODE\\n" and board, and a CRC-32.
"""

import base64
import re
import zlib
from collections.abc import Iterator
from functools import lru_cache

from components.faults import BadInput
from components.words import tr
from game.catalog import GAMES

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LARGEST_BOARD = 1 << 20  # bytes
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_LENGTH_SYMBOLS = 8  # hold the five bytes that begin with the length
_GAP = r"[^A-Z0-9]{0,12}+"
_PREFIXES = "|".join(re.sub("[IL]", "[I1L]", _GAP.join(game.prefix)) for game in GAMES)
# Compiled on first use, which a launch need not wait for.
_HEAD = rf"(?i)(?<![A-Z0-9])(?:{_PREFIXES}){_GAP}{_GAP.join(['B', '[O0]', *'ARD'])}"
_LOOKALIKES = str.maketrans("OIL", "011")
_NOT_SYMBOLS = re.compile(r"[\W_]+")
_MOST_SPREAD = 6  # characters of wrapping and quoting for each symbol
_SHAPE = re.compile(r"-[A-Za-z0-9]{8}-")


def plain_symbols(text: str) -> str:
    """`text` in capitals with no separators, and with O, I and L read as 0, 1 and 1."""
    return _NOT_SYMBOLS.sub("", text).upper().translate(_LOOKALIKES)


@lru_cache(maxsize=4)
def board_code(seed_code: str, board: bytes) -> str | None:
    """The code that holds a board and a share code. None if the board is too large."""
    if len(board) > LARGEST_BOARD:
        return None
    body = zlib.compress(seed_code.replace("-", "").encode() + b"\n" + board, 9, wbits=-15)
    sealed = len(body).to_bytes(3) + body + zlib.crc32(body).to_bytes(4)
    sealed += bytes(-len(sealed) % 5)
    symbols = base64.b32encode(sealed).decode().translate(str.maketrans(_STANDARD, ALPHABET))
    return "-".join([seed_code[:3], "BOARD", *re.findall(".{8}", symbols)])


def is_board_code(text: str) -> bool:
    return bool(re.match(_HEAD, text.strip()))


def open_board_code(code: str) -> tuple[str, bytes]:
    """The share code and the board file inside a board code."""
    body = _body(plain_symbols(re.sub(_HEAD, "", code.strip(), count=1)))
    if body is None:
        raise BadInput(tr("This board's code is cut or mistyped: its checksum does not match."))
    try:
        plain = zlib.decompressobj(wbits=-15).decompress(body, 2 * LARGEST_BOARD)
    except zlib.error:
        raise BadInput(tr("This board's code is damaged: it holds no board.")) from None
    seed_code, _, board = plain.partition(b"\n")
    if len(board) > LARGEST_BOARD:
        raise BadInput(
            tr("This board is too large: a code holds at most {most} MB.", most=LARGEST_BOARD >> 20)
        )
    return seed_code[:80].decode("ascii", "replace"), board


def board_codes_in(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, rough end and text of each board code in tidied text, damaged or not."""
    heads = list(re.finditer(_HEAD, text))
    for head, limit in zip(heads, [*(h.start() for h in heads[1:]), len(text)], strict=False):
        opening = plain_symbols(text[head.end() : min(limit, head.end() + 100)])
        length = _length(opening)
        rest = text[head.end() : min(limit, head.end() + 100 + length * _MOST_SPREAD)]
        symbols = plain_symbols(rest)[:length]
        if _body(symbols) is not None:
            yield head.start(), head.end() + length, f"{head[0]}-{symbols}"
        elif _SHAPE.match(rest) and opening[:1] == "0":
            yield head.start(), head.end(), f"{head[0]}-{opening}"


def _bytes(symbols: str) -> bytes:
    """Decode Crockford base 32. Empty if the symbols are not valid."""
    if len(symbols) % 8 or set(symbols) - set(ALPHABET):
        return b""
    return base64.b32decode(symbols.translate(str.maketrans(ALPHABET, _STANDARD)))


def _length(symbols: str) -> int:
    """How many symbols the whole code has, read from its first ones."""
    body = int.from_bytes(_bytes(symbols[:_LENGTH_SYMBOLS])[:3])
    return -(-(3 + body + 4) // 5) * 8


def _body(symbols: str) -> bytes | None:
    sealed = _bytes(symbols)
    length = int.from_bytes(sealed[:3])
    body, tail = sealed[3 : 3 + length], sealed[3 + length :]
    is_whole = length and len(symbols) == _length(symbols) and not any(tail[4:])
    return body if is_whole and tail[:4] == zlib.crc32(body).to_bytes(4) else None
