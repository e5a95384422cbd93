"""Any game being played: its view, and the keys that every game has."""

from components.words import tr
from game.playthrough import Playthrough
from game.storage.saves import Slot
from game.ui.input.events import Key, Pointer
from game.ui.playing.live_game import LiveGame
from game.ui.playing.new_runs import play_again
from game.ui.playing.occasion import draw_strip, strip_height
from game.ui.playing.opening import open_file
from game.ui.playing.view import view_of
from game.ui.screens.frame.screen import Navigator, Screen
from game.ui.screens.lessons.offering import how_to_play
from game.ui.screens.new_game.setup import SetupScreen
from game.ui.screens.play.ending import EndScreen
from game.ui.screens.play.pause import PauseScreen
from game.ui.screens.runs.run_actions import copy_code, save_picture
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.screens.settings.switches import SwitchesScreen
from game.ui.widgets.controls import Controls, above_hints
from game.ui.widgets.text_field import TextField


class GameScreen(Screen):
    def __init__(
        self, app: Navigator, run: Playthrough, slot: Slot | None, reveal: bool = False
    ) -> None:
        super().__init__(app)
        self.live = LiveGame(app, run, slot, reveal)
        self._ended_at: float | None = None
        self._ending_shown = slot is None

    @property
    def field(self) -> TextField | None:
        return view_of(self.live).field

    @property
    def _is_over(self) -> bool:
        return self.live.run.status != "playing" and not self.live.view.is_spectacle

    def draw(self, ui: Controls) -> None:
        live, room, over = self.live, above_hints(ui.canvas), self._is_over
        strip, bar = strip_height(ui.canvas, live.occasion), live.race.height if live.race else 0
        view = view_of(live)
        (view.draw_veiled if live.is_veiled else view.draw)(ui, room.top(room.h - strip - bar))
        if live.occasion:
            draw_strip(ui.canvas, room.foot(strip + bar).top(strip), live.occasion, live.run)
        if live.race:
            live.race.draw_bar(ui.canvas, room.foot(bar), live.scene)
        if ui.canvas.narrow:
            ui.bar_button("icon-scores" if over else "icon-pause", self._open_menu, at_right=True)
        hints = (("restart", tr("Same world")), ("new", tr("New game")))
        right = (("help", tr("Help")), ("back", tr("Result") if over else tr("Pause")))
        ui.hint_bar(hints if over else view_of(live).key_hints, right)

    def tick(self) -> None:
        live, now = self.live, self.app.clock()
        live.tick()
        if not self._is_over:
            self._ended_at, self._ending_shown = None, live.autosave is None
        elif not (self._ending_shown or live.animator.busy or live.paused):
            if self._ended_at is None:
                self._ended_at = now
                self.app.cue("win" if view_of(live).is_victory() else "lose")
            # Keys that were meant for the game must not press the end screen's buttons.
            calm_since = max(self._ended_at, self.app.last_input_at)
            if (wait := calm_since + view_of(live).last_look - now) > 0:
                self.app.wake(wait)
            else:
                self._open_menu()

    def key(self, key: Key) -> None:
        live, app = self.live, self.app
        if view_of(live).key(key):
            return
        if key.command in ("undo", "redo", "hint"):
            live.play(key.command)
        elif key.command == "copy":
            copy_code(live)
        elif key.command == "leave":
            app.go_home()
        elif key.command == "new":
            app.push(SetupScreen(app, live.run.game, live.run.start.options, ""))
        elif key.command == "restart" and live.run.status != "playing":
            play_again(live)
        elif key.command == "picture":
            if not live.is_veiled:
                save_picture(app, live.run)
        elif key.command == "settings":
            app.push(SettingsScreen(app))
        elif key.command == "switches":
            app.push(SwitchesScreen(app, live.run.game))
        elif key.command == "help":
            how_to_play(app, live)
        elif key.command == "back":
            self._open_menu()

    def pointer(self, pointer: Pointer) -> None:
        if not self.live.is_veiled:
            view_of(self.live).pointer(pointer)

    def pasted(self, text: str) -> None:
        if not view_of(self.live).pasted(text):
            super().pasted(text)

    def dropped(self, path: str) -> None:
        open_file(self.app, path, self.live.run.game)

    def set_on_top(self, on_top: bool) -> None:
        self.live.set_paused(not on_top)

    def lose_focus(self) -> None:
        if self.live.is_running:
            self._open_menu()

    def close(self) -> None:
        self.live.set_paused(True)
        if self.live.autosave:
            self.live.autosave.save()

    def _open_menu(self) -> None:
        if not self._is_over:
            self.app.push(PauseScreen(self.app, self.live))
        else:
            self._ending_shown = True
            self.app.push(EndScreen(self.app, self.live))
