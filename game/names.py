"""Cleaning and checking players' names, which may come from strangers."""

import unicodedata

from components.faults import BadInput

LONGEST_NAME = 24
_JOINERS = "\u200c\u200d"  # Persian and some emoji are spelt with these


def plain_name(text: str) -> str:
    """A name made safe to show: one short line, with no control or direction characters."""
    kept = (
        c
        for c in " ".join(text[: 8 * LONGEST_NAME].split())
        if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept)[:LONGEST_NAME].strip(f" {_JOINERS}")


def check_name(text: str) -> str:
    if len(text) > LONGEST_NAME:
        raise BadInput(f"A name has at most {LONGEST_NAME} characters, not {len(text)}.")
    return text
