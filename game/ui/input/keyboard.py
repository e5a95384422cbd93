"""Turns the keys that a system reports into the keymap's names, on any layout."""

from collections.abc import Callable, Set
from typing import Protocol

from game.ui.input.habits import Habits
from game.ui.input.keymap import Keymap, Layout, code_in, is_letter, is_modifier

_SAME_KEYS = {
    **dict.fromkeys(("return", "linefeed", "num_enter"), "enter"),
    **dict.fromkeys(("plus", "num_add"), "equal"),
}
_X11_SHIFT_TAB = "user_key(17)"


class TakesKeyboard(Protocol):
    keymap: Keymap

    def key_down(self, name: str, *, release_is_sure: bool = ...) -> None: ...
    def key_up(self, name: str | None) -> None: ...
    def use_layout(self, layout: Layout) -> None: ...


class Keyboard:
    """Turns the system's key events into named keys for the app.

    A `symbol` is pyglet's name for a key in lower case, or "" where it has none.
    """

    def __init__(
        self, app: TakesKeyboard, habits: Habits, read_layout: Callable[[], Layout]
    ) -> None:
        self._app, self._habits, self._read_layout = app, habits, read_layout
        self._latin_letters: Layout = {}  # for what a non-Latin layout has among its letters
        self._down: set[str] = set()

    def follow_layout(self) -> None:
        """Read the keyboard layout again, since no event says when the player switches it."""
        layout = {position: _plain(symbol) for position, symbol in self._read_layout().items()}
        named = {position: name for position, name in layout.items() if name}
        is_latin = sum(map(is_letter, named.values())) > 13
        self._latin_letters = {} if is_latin else {n: p for p, n in named.items() if is_letter(p)}
        self._app.use_layout({p: n for p, n in named.items() if is_latin and p != n})

    def press(self, symbol: str, modifiers: Set[str], code: int | None = None) -> None:
        """Pass a key press to the app by name. `code` is the system's own code for the key."""
        self.follow_layout()
        name = self._name(symbol, code)
        self._down.add(name)
        if name.endswith("command"):  # a Mac reports no release from now on
            self._app.key_up(None)
        if not name or is_modifier(name):
            return
        if modifiers & self._habits.alt_flags:  # before Ctrl, because Windows' AltGr is both
            name = f"alt+{name}"
        elif modifiers & {"ctrl", "command"}:
            name = f"ctrl+{name}"
        elif name == "tab" and "shift" in modifiers:
            name = "shift+tab"
        self._app.key_down(name, release_is_sure="command" not in modifiers)

    def release(self, symbol: str, code: int | None = None) -> None:
        """Pass a key release to the app. A key that was not known to be down releases all."""
        name = self._name(symbol, code)
        self._app.key_up(name if name in self._down else None)
        self._down.discard(name)

    def release_all(self) -> None:
        self._down.clear()
        self._app.key_up(None)

    def _name(self, symbol: str, code: int | None) -> str:
        name, habits, keymap = _plain(symbol), self._habits, self._app.keymap
        if habits.unnamed_keys_have_codes and code is None:
            code = code_in(name)
        if symbol == "num_subtract":
            return keymap.layout.get(name, name)
        if symbol == _X11_SHIFT_TAB and habits.unnamed_keys_have_codes:
            return "tab"
        if code in habits.unnamed_modifiers:
            return "modeswitch"
        if keymap.is_stored(name) or symbol.startswith("num_"):
            return name
        if code is not None and (not name or code_in(name) is not None):
            return habits.positions.get(code, f"user_key({code:x})")
        return self._latin_letters.get(name, name)


def _plain(symbol: str) -> str:
    name = symbol.lstrip("_")
    return _SAME_KEYS.get(name, name.replace("subtract", "minus").removeprefix("num_"))
