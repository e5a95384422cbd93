"""Input as the screens get it, and which key gives which command."""

from typing import Literal, NamedTuple

PointerKind = Literal["move", "press", "release", "scroll"]


class Pointer(NamedTuple):
    kind: PointerKind
    x: float
    y: float
    button: str = ""  # left, right or middle
    scroll: float = 0  # positive is up


class Key(NamedTuple):
    name: str  # "w", "enter", "ctrl+z"
    command: str | None
    is_repeat: bool = False


# The first key of each is the one that key hints show.
DEFAULT_KEYS: dict[str, tuple[str, ...]] = {
    "up": ("w", "up"),
    "left": ("a", "left"),
    "down": ("s", "down"),
    "right": ("d", "right"),
    "act": ("space", "enter"),
    "flag": ("f",),
    "undo": ("u", "ctrl+z"),
    "redo": ("ctrl+y",),
    "hint": ("h", "f2"),
    "copy": ("c", "ctrl+c"),
    "paste": ("ctrl+v",),
    "leave": ("q", "ctrl+q"),
    "back": ("escape",),
    "help": ("f1",),
    "full screen": ("f11",),
    "next": ("tab",),
    "previous": ("shift+tab",),
    "new": ("n", "ctrl+n"),
    "load": ("l",),
    "restart": ("r", "ctrl+r"),
    "watch": ("p",),
    "explore": ("e",),
    "overlay": ("o",),
    "export": ("x",),
    "more": ("equal",),
    "less": ("minus",),
    **{f"slot {n}": (str(n),) for n in range(1, 10)},
}
REPEATING = frozenset({"up", "left", "down", "right", "undo", "redo", "more", "less"})
_CAPTIONS = {"escape": "Esc", "equal": "+", "minus": "\u2212"}


class Keymap:
    def __init__(self, keys: dict[str, tuple[str, ...]] = DEFAULT_KEYS) -> None:
        self.keys = keys
        self._commands = {name: command for command, names in keys.items() for name in names}

    def command(self, name: str, typing: bool = False) -> str | None:
        return None if typing and types(name) else self._commands.get(name)

    def caption(self, command: str, typing: bool = False) -> str:
        """What a keycap shows for a command. Any other text is shown as it is."""
        names = [name for name in self.keys.get(command, ()) if not (typing and types(name))]
        if command not in self.keys or not names:
            return "" if command in self.keys else command
        return _CAPTIONS.get(names[0], names[0].title())


def types(name: str) -> bool:
    """Whether this key writes a character where text is being typed."""
    return len(name) == 1 or name in ("space", "equal", "minus") or name.startswith("user_key")
