"""Pairs a key's press with its text, whichever comes first."""

from typing import NamedTuple


class _Half(NamedTuple):
    is_text: bool
    value: str
    typing: bool


class Strokes:
    """Decides whether a keystroke is text or a command. The N that opens a field is not typed."""

    def __init__(self) -> None:
        self._first: _Half | None = None

    def press_is_text(self, name: str, typing: bool) -> bool:
        """Whether this press belongs to a text field. `typing` says if one has the keys now."""
        return self._began_in_a_field(_Half(False, name.lower(), typing))

    def text_is_text(self, text: str, typing: bool) -> bool:
        return self._began_in_a_field(_Half(True, text.lower(), typing))

    def end(self) -> None:
        """End the current stroke, so that the next event begins a new one."""
        self._first = None

    def _began_in_a_field(self, half: _Half) -> bool:
        first, self._first = self._first, half
        if first and first.is_text != half.is_text and _may_be_one_key(first.value, half.value):
            self.end()
            return first.typing
        return half.typing


def _may_be_one_key(one: str, other: str) -> bool:
    """Whether a key's name and some typed text could come from the same keystroke."""
    both = one + other
    return one == other or not (len(both) == 2 and both.isascii() and both.isalnum())
