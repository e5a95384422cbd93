"""Seeds as people type them."""

import hashlib
import os
import re
import unicodedata

from components.faults import BadInput, quoted
from components.words import tr

LARGEST_SEED = (1 << 63) - 1
_NUMBER = re.compile(r"[-+\u2212]?([0-9]+|[0-9]{1,3}([,_ ][0-9]{3})+)")
_LIKE_A_NUMBER = re.compile(r"[\W_]*(?:\d[\W_]*)+(?:e[-+]?\d+)?|0x[0-9a-f]+")
_DRAWN_BELOW = 10**9
_HASHED_BITS = 36  # few enough that a word's share code stays as short as any other


def draw_seed() -> int:
    return int.from_bytes(os.urandom(8)) % _DRAWN_BELOW


def parse_seed(text: str) -> int:
    """The seed for typed text: a number is itself, words are hashed, and nothing is random."""
    plain = _plain(text)
    if not plain:
        return draw_seed()
    if not _NUMBER.fullmatch(plain):
        digest = hashlib.sha256(plain.encode(errors="backslashreplace")).digest()
        return int.from_bytes(digest) >> (256 - _HASHED_BITS)
    digits = re.sub(r"\D", "", plain).lstrip("0") or "0"
    negative = plain[0] in "-\u2212" and digits != "0"
    if negative or len(digits) > len(str(LARGEST_SEED)) or int(digits) > LARGEST_SEED:
        raise BadInput(
            tr(
                "The seed {text} is out of range: use 0 to {most}.",
                text=quoted(text.strip()),
                most=str(LARGEST_SEED),
            )
        )
    return int(digits)


def seed_note(text: str) -> str:
    """A warning for text that looks like a number and is hashed as words. Otherwise empty."""
    plain = _plain(text)
    if _NUMBER.fullmatch(plain) or not _LIKE_A_NUMBER.fullmatch(plain):
        return ""
    return tr(
        "The seed {text} was taken as words. For a number, type only digits.",
        text=quoted(text.strip()),
    )


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()
