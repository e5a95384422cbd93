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
