"""How each system reports keys through pyglet, as data, so that any machine can replay it.

X11's and Windows' habits were seen, the latter under Wine. The Mac's are read from pyglet's source.
"""

from typing import NamedTuple

from game.ui.input.habits import MAC, POSITIONS, WINDOWS, X11, Habits
from game.ui.input.keyboard import Keyboard


class System(NamedTuple):
    habits: Habits
    order: tuple[str, str]  # of a key's two events
    chord_key: str  # the modifier of Undo and Paste
    altgr: dict[str, str]  # the keys that it seems to press, and their flags
    unnamed: str  # the symbol of a key such as é or a Cyrillic letter
    loses_releases_under: str = ""  # this modifier
    swallows_errors: bool = False  # it calls handlers from C


SYSTEMS = {
    "x11": System(
        X11, ("press", "text"), "ctrl", {"user_key(6c)": "scrolllock"}, "user_key({code:x})"
    ),
    "windows": System(
        WINDOWS,
        ("press", "text"),
        "ctrl",
        {"lctrl": "ctrl", "ralt": "alt"},
        "{position}",
        swallows_errors=True,
    ),
    "mac": System(
        MAC,
        ("text", "press"),
        "command",
        {"roption": "alt"},
        "",
        loses_releases_under="command",
        swallows_errors=True,
    ),
}
# What the keys type, in the order of POSITIONS.
LAYOUTS = {
    "us": "1234567890-=qwertyuiopasdfghjklzxcvbnm",
    "de": "1234567890ß\u00b4qwertzuiopasdfghjklyxcvbnm",
    "fr": "&é\"'(-è_çà)=azertyuiopqsdfghjklwxcvbn,",
    "dvorak": "1234567890[]',.pyfgcrlaoeuidhtn;qjkxbm",
    "ru": "1234567890-=йцукенгшщзфывапролдячсмить",
    "gr": "1234567890-=;ςερτυθιοπασδφγηξκλζχψωβνμ",
    "il": "1234567890-=/'קראטוןםפשדגכעיחלךזסבהנמצ",
}
_PUNCTUATION = (
    "- minus = equal & ampersand \" doublequote ' apostrophe ( parenleft ) parenright _ underscore "
    ", comma . period ; semicolon / slash [ bracketleft ] bracketright"
)
_SYMBOLS = dict(zip(_PUNCTUATION.split()[::2], _PUNCTUATION.split()[1::2], strict=True))


class Typist:
    """Presses keys, named by their positions, as a system would report them."""

    def __init__(self, app, system, layout="us"):
        self.app, self.system = app, system
        self.types = dict(zip(POSITIONS, LAYOUTS[layout], strict=True))
        self.codes = {position: code for code, position in system.habits.positions.items()}
        self.keyboard = Keyboard(app, system.habits, self.layout)
        self.keyboard.follow_layout()

    def layout(self):
        symbols = {position: self.symbol(position) for position in POSITIONS}
        return {at: "" if "user_key" in symbol else symbol for at, symbol in symbols.items()}

    def symbol(self, key):
        character = self.types.get(key, key)
        if key in self.types and (
            self.system.unnamed == "{position}" and self._has_latin_code(key)
        ):
            return key
        if character.isascii():
            return _SYMBOLS.get(character, character.lower())
        return self.system.unnamed.format(code=self.codes.get(key, 0xFF), position=key)

    def events(self, name, text=None):
        """For a name such as "w", "ctrl+z" or "altgr+q". `text` is what it types, if unusual."""
        modifier, _, key = name.rpartition("+") if len(name) > 1 else ("", "", name)
        modifier = self.system.chord_key if modifier == "ctrl" else modifier
        held = self.system.altgr if modifier == "altgr" else {f"l{modifier}": modifier}
        held, flags = held if modifier else {}, set()
        if text is None and not modifier:
            text = {"space": " ", "enter": "\r"}.get(key) or self.types.get(
                key, key * (len(key) == 1)
            )
        for symbol, flag in held.items():
            flags = flags | {flag}
            yield "press", symbol, flags, None
        code = self.codes.get(key) if self.system.habits is MAC else None
        halves = {"press": ("press", self.symbol(key), flags, code), "text": ("text", text)}
        yield from (halves[half] for half in self.system.order if half == "press" or text)
        if self.system.loses_releases_under not in flags:
            yield "release", self.symbol(key), code
        yield from (("release", symbol, None) for symbol in held)

    def replay(self, events):
        takers = {"press": self.keyboard.press, "release": self.keyboard.release}
        for kind, *details in events:
            takers.get(kind, self.app.type)(*details)

    def tap(self, name, text=None):
        self.replay(self.events(name, text))

    def _has_latin_code(self, key):
        """Windows names the digit row by position, and a non-Latin layout's letters too."""
        return key.isdigit() or (len(key) == 1 and not self.types["s"].isascii())
