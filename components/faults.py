"""The three ways in which things go wrong. Each carries a sentence meant for the player."""

import re

# What a terminal obeys, or what reorders or breaks a line.
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class _Fault(Exception):
    def __str__(self) -> str:
        """The message, with control characters spelled out so that it cannot command a terminal."""
        return "\n".join(map(printable, super().__str__().split("\n")))

    @property
    def words(self) -> str:
        """The message, for the window to show in the player's language."""
        return self.args[0] if self.args and str(self) == self.args[0] else str(self)


class BadInput(_Fault):
    """A seed, code, option or file cannot be used."""


class MachineFault(_Fault):
    """The machine failed us: no display, a full disk."""


class Refused(Exception):
    """The rules do not allow a move. `id` names the message for scripts."""

    def __init__(self, reason: str, id: str = "refused") -> None:
        super().__init__(reason)
        self.reason = reason
        self.id = id


def printable(text: object) -> str:
    """One line, such as a file's name, whole but with its control characters spelled out."""
    return _CONTROLS.sub(lambda control: repr(control[0])[1:-1], str(text))


def quoted(text: str, limit: int = 40) -> str:
    """A stranger's text, made short and printable for a message."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:limit])
    return f"'{shown}{'...' if len(text) > limit else ''}'"


def brief(error: Exception) -> str:
    """A library's error, shortened: it may quote any amount of a stranger's text."""
    return quoted(str(error), 120)[1:-1]
