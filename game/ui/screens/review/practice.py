"""Playing on from a position, with each move rated. Nothing is saved, and no record changes."""

from components.review import Rating
from components.words import tr
from game.playthrough import Playthrough, Result
from game.review.moves import rate_latest
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.live_game import LiveGame
from game.ui.playing.shell import Shell
from game.ui.playing.view import view_of
from game.ui.screens.frame.help import HelpScreen
from game.ui.screens.frame.screen import Navigator, Screen
from game.ui.screens.review import panel
from game.ui.screens.review.beside import draw_beside
from game.ui.screens.settings.switches import SwitchesScreen
from game.ui.widgets.controls import THUMB, Button, Controls


class PracticeGame(LiveGame):
    """A live game that takes moves and rates each one, but stores nothing."""

    def __init__(self, app: Shell, run: Playthrough) -> None:
        del run.history.log[run.moves :]
        run.undos += 1  # the moves so far were not played in this run
        self.first = run.moves
        self.latest: tuple[str, Rating] | None = None  # a move that was just played
        self.is_frozen = False  # the view only shows
        super().__init__(app, run, None)
        if self.clock:
            self.clock.is_waiting = True

    @property
    def is_watched(self) -> bool:
        return self.is_frozen

    def play(self, line: str) -> Result:
        history = self.run.history
        before = history.made
        result = super().play(line)
        if history.made < before:
            self.latest = None
        elif history.made > before and not self.is_frozen:
            self.latest = history.log[history.made - 1].move, rate_latest(self.run)
        return result


class PracticeScreen(Screen):
    title = tr("Practice")

    def __init__(self, app: Navigator, run: Playthrough) -> None:
        super().__init__(app)
        self.live = PracticeGame(app, run)

    def buttons(self) -> list[Button]:
        run, send = self.live.run, self.app.send
        has_moved, is_playing = run.moves > self.live.first, run.status == "playing"
        undo = (lambda: send("undo")) if has_moved else None
        return [
            Button(tr("Hint"), (lambda: send("hint")) if is_playing else None, "icon-hint", "hint"),
            Button(self.live.undo_label, undo, "icon-undo", "undo"),
            Button(
                tr("Start again"), self._restart if has_moved else None, "icon-restart", "restart"
            ),
        ]

    def takes(self, command: str | None) -> bool:
        """Whether the view gets this command."""
        return command not in ("export", "new", "restart")

    def draw_marks(self, board: Rect) -> None:
        pass

    def draw_card(self, ui: Controls, rect: Rect) -> None:
        canvas, live = ui.canvas, self.live
        if live.run.status != "playing":
            panel.draw_note(canvas, rect.foot(96), tr("The end"), live.run.cause)
            rect = rect.top(rect.h - 106)
        if live.hint:
            panel.draw_note(canvas, rect, tr("Hint"), live.hint.reason, "moon")
        elif live.latest:
            panel.draw_verdict(
                canvas, rect, tr("Move {number}", number=live.run.moves), *live.latest
            )
        else:
            words = tr(
                "Play on from here, and each move is rated as you make it. No record changes."
            )
            panel.draw_note(canvas, rect, tr("Your move"), words)

    def draw(self, ui: Controls) -> None:
        _, side = draw_beside(ui, self.live, self.title, self.draw_marks)
        buttons = self.buttons()
        height = THUMB + 2 if ui.canvas.narrow else 56 * len(buttons) - 10
        self.draw_card(ui, side.top(min(320, side.h - height - 12)))
        if ui.canvas.narrow:
            ui.button_row(side.foot(height).top(THUMB), buttons)
        else:
            ui.buttons(side.foot(height), buttons, 42)
        hints = [hint for hint in view_of(self.live).key_hints if self.takes(hint[0])]
        ui.hint_bar(hints, (("help", tr("Help")), ("back", tr("Back"))))

    def tick(self) -> None:
        self.live.tick()

    def key(self, key: Key) -> None:
        live = self.live
        if key.command == "restart":
            self._restart()
        elif self.takes(key.command) and view_of(live).key(key):
            pass
        elif key.command in ("hint", "redo") or (
            key.command == "undo" and live.run.moves > live.first
        ):
            live.play(key.command)
        elif key.command == "switches":
            self.app.push(SwitchesScreen(self.app, live.run.game))
        elif key.command == "help":
            self.app.push(HelpScreen(self.app, live.run.game, view_of(live).help_subject))
        elif key.command in ("back", "leave"):
            self.app.pop()

    def pointer(self, pointer: Pointer) -> None:
        view_of(self.live).pointer(pointer)

    def set_on_top(self, on_top: bool) -> None:
        self.live.set_paused(not on_top)

    def _restart(self) -> None:
        self.live = PracticeGame(self.app, self.live.run.copy_at(self.live.first))

    def lose_focus(self) -> None:
        if self.live.clock:
            self.live.clock.is_waiting = True
