"""The three ways in which things go wrong. Each carries a sentence meant for the player."""


class BadInput(Exception):
    """A seed, code, option or file cannot be used."""


class MachineFault(Exception):
    """The machine failed us: no display, a full disk."""


class Refused(Exception):
    """The rules do not allow a move. `id` names the message for scripts."""

    def __init__(self, reason: str, id: str = "refused") -> None:
        super().__init__(reason)
        self.reason = reason
        self.id = id


def quoted(text: str, limit: int = 40) -> str:
    """A stranger's text, made short and printable for a message."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:limit])
    return f"'{shown}{'...' if len(text) > limit else ''}'"


def brief(error: Exception) -> str:
    """A library's error, shortened: it may quote any amount of a stranger's text."""
    return quoted(str(error), 120)[1:-1]
