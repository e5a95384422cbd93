"""The app as a club runs it. Its data folder is `.`, so no notice can hold a server's path."""

import contextlib
import re
from pathlib import Path

from components.faults import BadInput, MachineFault
from components.words import shown, tr
from game.catalog import find_game
from game.club.play_messages import Action, KeyChange, Pasted, Pointed
from game.cup.cups import daily_cup
from game.dailies import today
from game.storage.files import data_folder
from game.storage.saves import Slot
from game.ui.app import App
from game.ui.input.events import NOWHERE, Pointer
from game.ui.input.habits import X11
from game.ui.playing.live_game import LiveGame
from game.ui.remote.browser import Browser
from game.ui.screens.frame.notice import NoticeScreen
from game.ui.screens.play.game import GameScreen
from game.ui.screens.play.pause import PauseScreen

_EXPORTS = re.compile(r"\bexports(?:[/\\]|$)")


class HostedApp(App):
    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, habits=X11)
        self._browser = browser
        self._noted_game = ""

    @property
    def live(self) -> LiveGame | None:
        """The unfinished game that the member is playing, even if a dialog covers it."""
        games = (screen.live for screen in self.screens if isinstance(screen, GameScreen))
        return next((g for g in games if g.autosave and g.run.status == "playing"), None)

    def notify(self, text: str, colour: str = "moon") -> None:
        """Show a notice, in which a file that was exported is among the browser's downloads."""
        if _EXPORTS.search(text):
            text = _EXPORTS.sub("Downloads/", shown(text))
        super().notify(text, colour)

    def recover(self, error: Exception) -> str:
        notice = super().recover(error)
        self.pop()
        words = tr("The club's organiser has the log. Your game goes on from its last save.")
        self.push(NoticeScreen(self, tr("Something went wrong"), words))
        return notice

    def take(self, action: Action) -> None:
        """Handle a key, some text or a pointer from the browser."""
        if isinstance(action, Pointed):
            self._point(action)
        elif isinstance(action, KeyChange) and action.down:
            self.key_down(action.name, release_is_sure=action.sure_release)
            if action.text:
                self.type(action.text)
        elif isinstance(action, KeyChange):
            self.key_up(action.name)
        elif isinstance(action, Pasted):
            self._browser.clipboard = action.text
            self.send("paste")
            self._browser.clipboard = None
        elif self.top.field:
            for _ in range(action.erased):
                self.top.field.key("backspace")
            self.key_up("")  # this text belongs to no key's press
            self.type(action.text)
            self.key_up("")

    def stand_by(self) -> None:
        """Let go of every key and pause any game, since the member can no longer see it."""
        self.key_up(None)
        self.lose_focus()
        live = self.live
        if live and live.run.moves and isinstance(self.top, GameScreen) and self.top.live is live:
            self.push(PauseScreen(self, live))
        if live and live.autosave:
            live.autosave.save()

    def open_cup(self) -> None:
        """Show today's cup, unless a game is under way."""
        if not self.live:
            self.go_home()
            self.present(daily_cup(today()))

    def note_game(self) -> None:
        """Write down which game is open, for `resume_game` in the member's next process."""
        live = self.live
        if (name := live.run.game.name if live else "") != self._noted_game:
            self._noted_game = name
            with contextlib.suppress(OSError):
                _note().write_text(name, "utf-8")

    def resume_game(self) -> None:
        with contextlib.suppress(OSError, BadInput, MachineFault):
            self._noted_game = _note().read_text("utf-8")
            slot = Slot(find_game(self._noted_game))
            if saves := slot.unfinished():
                self.play(slot.load(saves[0].path), slot)
                self.stand_by()

    def _point(self, event: Pointed) -> None:
        if event.kind == "leave":
            return self.point(Pointer("move", *NOWHERE, touch=event.touch))
        at = event.x / self.canvas.scale, event.y / self.canvas.scale
        self.point(Pointer(event.kind, *at, event.button, event.scroll, event.touch))
        if event.touch and event.kind == "release":
            self._mouse.at = NOWHERE  # a finger that has lifted hovers over nothing


def _note() -> Path:
    return data_folder() / "open-game"
