"""Pairs a key's press with its text, whichever comes first."""

from typing import NamedTuple


class _Half(NamedTuple):
    is_text: bool
    value: str
    typing: bool


class Strokes:
    """A stroke is text or a command, never both: the N that opens a field is not typed into it."""

    def __init__(self) -> None:
        self._first: _Half | None = None

    def press_is_text(self, name: str, typing: bool) -> bool:
        """`typing` says whether a field has the keys now."""
        return self._began_in_a_field(_Half(False, name.lower(), typing))

    def text_is_text(self, text: str, typing: bool) -> bool:
        return self._began_in_a_field(_Half(True, text.lower(), typing))

    def end(self) -> None:
        """Whatever comes next begins a new stroke."""
        self._first = None

    def _began_in_a_field(self, half: _Half) -> bool:
        first, self._first = self._first, half
        if first and first.is_text != half.is_text and _may_be_one_key(first.value, half.value):
            self.end()
            return first.typing
        return half.typing


def _may_be_one_key(one: str, other: str) -> bool:
    """Only Latin letters and digits are sure to be named as they type."""
    both = one + other
    return one == other or not (len(both) == 2 and both.isascii() and both.isalnum())
