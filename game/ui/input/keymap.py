"""Which key gives which command."""

from collections.abc import Mapping
from functools import lru_cache

Bindings = dict[str, tuple[str, ...]]

# The first key of each is the one that key hints show, and that rebinding replaces.
DEFAULT_KEYS: Bindings = {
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
    "picture": ("f12",),
    "settings": ("f10",),
    "mute": ("m", "ctrl+m"),
    "next": ("tab",),
    "previous": ("shift+tab",),
    "new": ("n", "ctrl+n"),
    "load": ("l",),
    "daily": ("y",),
    "scores": ("t",),
    "restart": ("r", "ctrl+r"),
    "watch": ("p",),
    "explore": ("e",),
    "overlay": ("o",),
    "export": ("x",),
    "more": ("equal",),
    "less": ("minus",),
    **{f"slot {n}": (str(n),) for n in range(1, 10)},
}
# Its digit row types these unless Shift is held. X11 gives accented letters no name.
_AZERTY_DIGITS = (
    *("ampersand", "user_key(b)", "quotedbl", "apostrophe", "parenleft"),
    *("minus", "user_key(10)", "underscore", "user_key(12)"),
)
AZERTY: Bindings = {
    "up": ("z", "up"),
    "left": ("q", "left"),
    "leave": ("ctrl+q",),
    "less": ("parenright",),
    **{f"slot {n}": (str(n), key) for n, key in enumerate(_AZERTY_DIGITS, start=1)},
}
GAMEPAD = {
    **{f"pad {direction}": direction for direction in ("up", "left", "down", "right")},
    "pad a": "act",
    "pad b": "back",
    "pad x": "flag",
    "pad y": "hint",
    "pad start": "back",
    "pad back": "overlay",
    "pad leftshoulder": "previous",
    "pad rightshoulder": "next",
    "pad lefttrigger": "undo",
    "pad righttrigger": "explore",
    "pad leftstick": "watch",
    "pad rightstick": "help",
}
REBINDABLE = {
    **{command: command.capitalize() for command in ("up", "left", "down", "right")},
    "act": "Act or wait",
    **{command: command.capitalize() for command in ("flag", "undo", "redo", "hint", "explore")},
    "watch": "Autoplay",
    "overlay": "Overlay",
    "more": "Faster, nearer",
    "less": "Slower, farther",
    "copy": "Copy code",
    "leave": "Menu or quit",
    "new": "New game",
    "restart": "Same world",
    **{c: c.capitalize() for c in ("load", "export", "picture", "daily", "scores", "settings")},
    **{command: command.capitalize() for command in ("mute", "help", "full screen")},
    **{f"slot {n}": f"Slot {n}" for n in range(1, 10)},
}
REPEATING = frozenset({"up", "left", "down", "right", "undo", "redo", "more", "less"})
_CAPTIONS = {"escape": "Esc", "equal": "+", "minus": "\u2212", "parenright": ")"}
_SILENT_KEYS = (
    *("up", "down", "left", "right", "enter", "escape", "tab", "shift+tab"),
    *("insert", "home", "end", "pageup", "pagedown", "backspace", "delete"),
)
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "windows", "command", "option", "capslock", "numlock")


class Keymap:
    def __init__(self, changes: Mapping[str, tuple[str, ...]] | None = None) -> None:
        self.changes = {c: names for c, names in (changes or {}).items() if c in REBINDABLE}
        taken = {name for names in self.changes.values() for name in names}
        free = {c: tuple(n for n in names if n not in taken) for c, names in DEFAULT_KEYS.items()}
        self.keys = free | self.changes
        self._commands = {name: c for c, names in self.keys.items() for name in names} | GAMEPAD

    def command(self, name: str, typing: bool = False) -> str | None:
        return None if typing and types(name) else self._commands.get(name)

    def caption(self, command: str, typing: bool = False) -> str:
        """What a keycap shows for a command. Any other text is shown as it is."""
        if command not in self.keys:
            return command
        names = [name for name in self.keys[command] if not (typing and types(name))]
        return _caption(names[0]) if names else ""

    def conflict(self, command: str, name: str) -> str:
        """Why this key cannot be given to this command, if it cannot."""
        owner = self._commands.get(name, command)
        if owner == command:
            return ""
        return f"{_caption(name)} is taken by {REBINDABLE.get(owner, owner.capitalize())}."

    def rebound(self, command: str, name: str) -> Bindings:
        """The changes once this is the command's first key."""
        spare = DEFAULT_KEYS[command][1:] + self.keys[command][1:]
        kept = [key for key in spare if key != name and not self.conflict(command, key)]
        return self.changes | {command: (name, *dict.fromkeys(kept))}


@lru_cache(maxsize=256)
def types(name: str) -> bool:
    """Whether this key writes a character where text is being typed."""
    is_function_key = name[:1] == "f" and name[1:].isdigit()
    return not (is_function_key or name in _SILENT_KEYS or name.startswith(("ctrl+", "pad ")))


def is_modifier(name: str) -> bool:
    return name.removeprefix("ctrl+").endswith(_MODIFIERS)


@lru_cache(maxsize=256)
def _caption(name: str) -> str:
    return _CAPTIONS.get(name, name.replace("user_key", "key ").title())
