"""Which key gives which command."""

import re
from collections.abc import Mapping
from functools import lru_cache

from components.grid import DIRECTIONS
from components.words import tr
from game.ui.input.habits import Habits, habits_here

Bindings = dict[str, tuple[str, ...]]
Layout = Mapping[str, str]  # the name of the key at each position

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
    "surroundings": ("f3",),
    "figures": ("f4",),
    "full screen": ("f11", "alt+enter"),
    "picture": ("f12",),
    "settings": ("f10",),
    "mute": ("m", "ctrl+m"),
    "next": ("tab",),
    "previous": ("shift+tab",),
    "new": ("n", "ctrl+n"),
    "load": ("l",),
    "daily": ("y",),
    "friends": ("b",),
    "scores": ("t",),
    "review": ("v",),
    "take over": ("j",),
    "restart": ("r", "ctrl+r"),
    "watch": ("p",),
    "explore": ("e",),
    "overlay": ("o",),
    "inspect": ("i",),
    "travel": ("g",),
    "codex": ("k",),
    "export": ("x",),
    "more": ("equal",),
    "less": ("minus",),
    **{f"slot {n}": (str(n),) for n in range(1, 10)},
}
# Its digit row types these unless Shift is held. X11 gives accented letters no name.
_AZERTY_DIGITS = (
    *("ampersand", "user_key(b)", "doublequote", "apostrophe", "parenleft"),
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
    "up": tr("Up"),
    "left": tr("Left"),
    "down": tr("Down"),
    "right": tr("Right"),
    "act": tr("Act or wait"),
    "flag": tr("Flag"),
    "undo": tr("Undo"),
    "redo": tr("Redo"),
    "hint": tr("Hint"),
    "explore": tr("Explore"),
    "watch": tr("Autoplay"),
    "overlay": tr("Overlay"),
    "inspect": tr("Inspect"),
    "travel": tr("Travel"),
    "codex": tr("Codex"),
    "more": tr("Faster, nearer"),
    "less": tr("Slower, farther"),
    "copy": tr("Copy code"),
    "leave": tr("Home or quit"),
    "new": tr("New game"),
    "restart": tr("Same world"),
    "load": tr("Load"),
    "review": tr("Review"),
    "take over": tr("Play from here"),
    "export": tr("Export"),
    "picture": tr("Picture"),
    "daily": tr("Today"),
    "friends": tr("Friends"),
    "scores": tr("Scores"),
    "settings": tr("Settings"),
    "mute": tr("Mute"),
    "help": tr("Help"),
    "full screen": tr("Full screen"),
    "surroundings": tr("Surroundings"),
    "figures": tr("Say the figures"),
    **{f"slot {n}": tr("Slot {number}", number=n) for n in range(1, 10)},
}
REPEATING = frozenset({"up", "left", "down", "right", "undo", "redo", "more", "less"})
_CAPTIONS = {
    "escape": "Esc",
    "equal": "+",
    "minus": "\u2212",
    "parenright": ")",
    "parenleft": "(",
    "comma": ",",
    "period": ".",
    "semicolon": ";",
    "apostrophe": "'",
    "slash": "/",
}
_MISSPELT = {"quotedbl": "doublequote"}  # in settings that the first AZERTY preset stored
_SILENT_KEYS = (
    *("up", "down", "left", "right", "enter", "escape", "tab", "shift+tab"),
    *("insert", "home", "end", "pageup", "pagedown", "backspace", "delete"),
)
_SILENT_PREFIXES = ("ctrl+", "alt+", "pad ")
_MODIFIERS = (
    *("shift", "ctrl", "alt", "meta", "windows", "command", "option", "function"),
    *("capslock", "numlock", "scrolllock", "modeswitch", "scriptswitch"),
)


class Keymap:
    def __init__(
        self,
        changes: Mapping[str, tuple[str, ...]] | None = None,
        layout: Layout | None = None,
        habits: Habits | None = None,
    ) -> None:
        """Bind the default keys at their positions on `layout`, and then the player's `changes`."""
        self.layout, self.habits = layout or {}, habits or habits_here()
        self.changes = {
            command: tuple(_MISSPELT.get(name, name) for name in names)
            for command, names in (changes or {}).items()
            if command in REBINDABLE
        }
        self._stored = {name for names in self.changes.values() for name in names}
        self.keys = self._place_defaults() | self.changes
        self._commands = {name: c for c, names in self.keys.items() for name in names} | GAMEPAD
        self._commands.setdefault("alt+enter", "full screen")

    def command(self, name: str, typing: bool = False) -> str | None:
        return None if typing and types(name) else self._commands.get(_MISSPELT.get(name, name))

    def is_stored(self, name: str) -> bool:
        """Whether the player has bound this key, alone or in a chord."""
        return name in self._stored or f"ctrl+{name}" in self._stored

    def caption(self, command: str, typing: bool = False) -> str:
        """What a keycap shows for a command. Any other text is shown as it is."""
        if command not in self.keys:
            return command.replace("Ctrl+", f"{self.habits.chord_key}+")
        names = [name for name in self.keys[command] if not (typing and types(name))]
        return self._caption(names[0]) if names else ""

    def conflict(self, command: str, name: str) -> str:
        """Why this key cannot be given to this command, or "" if it can."""
        owner = self._commands.get(name, command)
        if owner == command:
            return ""
        if owner not in REBINDABLE:
            return tr("{key} is taken.", key=self._caption(name))
        return tr(
            "{key} is taken by {command}.", key=self._caption(name), command=REBINDABLE[owner]
        )

    def rebound(self, command: str, name: str) -> Bindings:
        """The player's changed bindings, with `name` made the command's first key."""
        spare = DEFAULT_KEYS[command][1:] + self.keys[command][1:]
        kept = [key for key in spare if key != name and not self.conflict(command, key)]
        return self.changes | {command: (name, *dict.fromkeys(kept))}

    def _place_defaults(self) -> Bindings:
        """The default bindings on this layout: by position, and by letter if that is free."""
        named = [
            (command, name)
            for command, names in DEFAULT_KEYS.items()
            for default in names
            for name in (self.habits.stand_ins.get(default, default), default)
            if command not in self.changes
        ]
        placed = [(command, self._at_position(name)) for command, name in named]
        claims = (  # the first claim on a key wins
            *((c, self._at_position(name)) for c, name in named if is_letter(name)),
            *((c, name) for c, name in named if not is_letter(name) and name != "minus"),
            *((c, name) for c, name in placed if c != "leave"),  # or AZERTY's Ctrl+A would quit
            *((c, name) for c, name in named if c not in DIRECTIONS),
        )
        owners = {name: command for command, name in reversed(claims) if name not in self._stored}
        keys: Bindings = dict.fromkeys(DEFAULT_KEYS, ())
        for (command, name), (_, moved) in zip(named, placed, strict=True):
            own = [key for key in (name, moved) if owners.get(key) == command]
            keys[command] = tuple(dict.fromkeys((*keys[command], *own)))
        return keys

    def _at_position(self, name: str) -> str:
        chord, plus, key = name.rpartition("+")
        return chord + plus + self.layout.get(key, key)

    def _caption(self, name: str) -> str:
        chord, plus, key = name.rpartition("+")
        if self.habits.unnamed_keys_have_codes and (code := code_in(key)):
            key = self.habits.positions.get(code, key)
        chord = self.habits.chord_key if chord == "ctrl" else chord.title()
        return chord + plus + _CAPTIONS.get(key, key.replace("user_key", "key ").title())


@lru_cache(maxsize=256)
def types(name: str) -> bool:
    """Whether this key writes a character where text is being typed."""
    is_function_key = name[:1] == "f" and name[1:].isdigit()
    return not (is_function_key or name in _SILENT_KEYS or name.startswith(_SILENT_PREFIXES))


def is_modifier(name: str) -> bool:
    return name.endswith(_MODIFIERS)


def is_letter(name: str) -> bool:
    return len(name) == 1 and name.isalpha()


def code_in(name: str) -> int | None:
    """The number in `user_key(n)`, which is what pyglet calls a key that it has no name for."""
    found = re.fullmatch(r"user_key\(([0-9a-f]+)\)", name)
    return int(found[1], 16) if found else None
