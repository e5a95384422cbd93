"""Decides, after each frame, what is said aloud. It exists only while someone is listening."""

from collections.abc import Iterable, Sequence
from weakref import WeakKeyDictionary

from components.words import shown, tr
from game.ui.input.events import Key
from game.ui.screens.frame.screen import Navigator, Screen
from game.ui.screens.lessons.screen import LessonScreen
from game.ui.screens.play.game import GameScreen
from game.ui.screens.review.practice import PracticeScreen
from game.ui.speech.commentary import Commentary
from game.ui.speech.noting import NotingCanvas
from game.ui.speech.outline import Outline, outline_of, sentence
from game.ui.widgets.controls import Controls, KeyHint

_READING_KEYS = ("surroundings", "figures")


class Narrator:
    def __init__(self, app: Navigator, says_focus: bool) -> None:
        """Begin to speak. `says_focus` is for a host whose reader cannot see the controls."""
        self.app, self.says_focus = app, says_focus
        self.outline = Outline("", (), (), None)
        self.screen: Screen | None = None  # the one that was outlined
        self._games = WeakKeyDictionary[Screen, Commentary]()
        self._notices: list[str] = []
        self._asked: list[tuple[str, bool]] = []
        self._last_command: str | None = None
        self._had_key = self._has_greeted = self._has_game = False
        self._input_at, self._typed = app.last_input_at, ""

    def notice(self, text: str) -> None:
        self._notices.append(text)

    def takes(self, key: Key) -> bool:
        """Note a key. True if it is a reading key, which the next frame answers."""
        is_again, self._last_command = key.command == self._last_command, key.command
        if key.command in _READING_KEYS and not self.app.top.takes_every_key:
            self._asked.append((key.command, is_again))
            self._last_command = None if is_again else key.command
            return True
        self._had_key = self._had_key or bool(key.command)
        return False

    def close(self) -> None:
        for game in self._games.values():
            game.live.listener = None

    def draw(self, screen: Screen, ui: Controls) -> None:
        """Draw the top screen, outline it, and say what is new."""
        assert isinstance(ui.canvas, NotingCanvas)
        written = ui.canvas.written = []
        screen.draw(ui)
        screen.zones = ui.zones
        is_new, self.screen = screen is not self.screen, screen
        had_input = self._had_key or self._input_at != self.app.last_input_at
        before, self.outline = self.outline, outline_of(ui, written, screen.focus)
        game, had_game = self._game_on(screen), self._has_game
        self._has_game = bool(game)
        if game:
            said = self._of_game(game, is_new or not had_game, had_input)
        else:
            said = self._of_screen(None if is_new or had_game else before, ui.hints, had_input)
        typed = screen.field.text if screen.field else ""
        if not is_new and typed and typed[:-1] != self._typed and typed != self._typed:
            said.append(typed)  # completed, recalled, pasted or cut back
        notices = [text for text in dict.fromkeys(self._notices) if text not in said]
        said = [*notices, *said] if is_new else [*said, *notices]
        self._notices, self._asked, self._had_key = [], [], False
        self._input_at, self._typed = self.app.last_input_at, typed
        if text := " ".join(filter(None, map(sentence, said))):
            self.app.host.say(text)

    def _game_on(self, screen: Screen) -> Commentary | None:
        if not isinstance(screen, GameScreen | LessonScreen | PracticeScreen):
            return None
        game = self._games.get(screen)
        if not game or game.live is not screen.live:
            game = self._games[screen] = Commentary(screen.live)
        return None if game.speech.is_on_a_page else game

    def _of_game(self, game: Commentary, is_new: bool, had_input: bool) -> list[str]:
        said = game.opening() if is_new or not game.has_opened else []
        said += game.news(had_input, self._had_key and not self._notices)
        for command, is_again in self._asked:
            said += game.answer(command, is_again)
        said = list(dict.fromkeys(said))
        lines = () if game.live.is_veiled else tuple(map(shown, filter(None, game.status)))
        self.outline = self.outline._replace(title=shown(game.live.run.game.title), lines=lines)
        return said

    def _of_screen(
        self, before: Outline | None, hints: Sequence[KeyHint], had_input: bool
    ) -> list[str]:
        now, said = self.outline, list[str]()
        focus = now.focus.spoken if now.focus else ""
        if before is None:
            said = [now.title, *now.lines, *self._greeting(hints), focus * self.says_focus]
        elif had_input:
            stayed = now.focus and before.focus and now.focus.id == before.focus.id
            is_typing = stayed and self.app.top.field
            has_changed = not is_typing and focus != (before.focus.spoken if before.focus else "")
            said = [focus] * (has_changed and self.says_focus)
            said += [line for line in (now.title, *now.lines) if line not in _text_of(before)]
            if self._had_key and not (said or has_changed or self._notices):
                said = [focus]
        for command, is_again in self._asked:
            if command == "figures":
                said += self._keys(hints) if is_again else [now.title, focus]
            else:
                controls = (c.spoken for c in now.controls if c.zone.focusable or c.shortcut)
                said += controls if is_again else [*_text_of(now), focus]
        return said

    def _greeting(self, hints: Sequence[KeyHint]) -> Iterable[str]:
        has_greeted, self._has_greeted = self._has_greeted, True
        return () if has_greeted else self._keys(hints)

    def _keys(self, hints: Sequence[KeyHint]) -> list[str]:
        keymap, is_typing = self.app.keymap, bool(self.app.top.field)
        general = tr(
            "{next} and the arrows move, Enter presses, and {back} goes back. "
            "{around} reads the screen, and twice all its controls. "
            "{figures} says where you are, and twice the keys.",
            next=keymap.caption("next"),
            back=keymap.caption("back"),
            around=keymap.caption("surroundings"),
            figures=keymap.caption("figures"),
        )
        named = (
            (" ".join(keymap.caption(key, is_typing) for key in keys.split(",")), shown(deed))
            for keys, deed in hints
        )
        return [general, *(f"{keys}: {deed}" for keys, deed in named if keys.strip())]


def _text_of(outline: Outline) -> tuple[str, ...]:
    return outline.title, *outline.lines
