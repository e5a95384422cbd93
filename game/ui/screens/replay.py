"""Watching a run: its game's view, with a transport under it."""

from game.playthrough import Playthrough
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing import transport
from game.ui.playing.autosave import note_watched
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import view_of
from game.ui.screens.help import HelpScreen
from game.ui.screens.run_actions import save_film, save_picture
from game.ui.screens.screen import Navigator, Screen
from game.ui.widgets.controls import HINT_BAR, Button, Controls


class ReplayScreen(Screen):
    def __init__(self, app: Navigator, run: Playthrough) -> None:
        """`run` has played its whole log, and is this screen's to move about in."""
        super().__init__(app)
        run.history.seek(0)
        self.live = LiveGame(app, run, None)
        self.transport = transport.Transport(self.live)
        note_watched(app, run)

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        area = canvas.area.top(canvas.area.h - HINT_BAR - transport.HEIGHT)
        view_of(self.live).draw(Controls(canvas, ui.keymap, ui.send, inert=True), area)
        strip = Rect(0, area.bottom, area.w, transport.HEIGHT)
        canvas.fill(strip, "panel")
        canvas.fill(strip.top(1), "line")
        row = strip.inset(16 if canvas.compact else 32, 0)
        self.transport.draw(ui, row._replace(w=row.w - 140))
        take_over = self._take_over if self.live.run.status == "playing" else None
        ui.button(Rect(row.right - 124, row.y + 8, 124, 36), Button("Take over", take_over))
        right = (("flag", "Take over"), ("picture", "Picture"), ("export", "GIF"), ("back", "Back"))
        ui.hint_bar(transport.KEY_HINTS, right[canvas.compact :])

    def tick(self) -> None:
        if not self.live.paused:
            self.transport.tick()
        self.live.tick()

    def key(self, key: Key) -> None:
        run = self.live.run
        if key.command in ("back", "leave"):
            self.app.pop()
        elif key.command == "flag" and run.status == "playing":
            self._take_over()
        elif key.command == "picture":
            save_picture(self.app, run)
        elif key.command == "export":
            save_film(self.app, run.copy_at(len(run.history.log)))
        elif key.command == "help":
            self.app.push(HelpScreen(self.app, run.game))
        else:
            self.transport.key(key)

    def set_on_top(self, on_top: bool) -> None:
        self.live.set_paused(not on_top)

    def _take_over(self) -> None:
        """It counts as an undo, because the moves so far were not played in this run."""
        run = self.live.run.copy_at(self.live.run.moves)
        del run.history.log[run.moves :]
        run.undos += run.moves > 0
        self.app.play(run)
