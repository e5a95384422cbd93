"""The stack of screens: it routes input to the top one, and makes frames. It needs no display.

What the menu does not need is imported where it is first used, to keep the launch short.
"""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs
from PIL import Image

from components.faults import BadInput, MachineFault
from components.words import joined, tr
from game.catalog import Game
from game.cup.cups import Cup
from game.filing import Filing
from game.languages import ENGLISH, use_language
from game.playthrough import Playthrough
from game.processes import crashes
from game.storage.files import clear_drafts, data_folder
from game.storage.saves import Slot
from game.storage.settings import Settings, load_settings, membership_path, store_changes
from game.storage.writer import Writer
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.idle_tasks import IdleTasks
from game.ui.drawing.picture import Batch
from game.ui.drawing.picture_cache import forget_pictures
from game.ui.input.events import Key, Pointer
from game.ui.input.habits import Habits
from game.ui.input.keymap import REPEATING, Keymap, Layout, is_modifier, types
from game.ui.input.strokes import Strokes
from game.ui.playing.host import Host
from game.ui.playing.shell import ClubTie
from game.ui.screens.frame.mouse import Mouse
from game.ui.screens.frame.notice import NoticeScreen
from game.ui.screens.frame.screen import Screen
from game.ui.screens.frame.viewport import Viewport
from game.ui.screens.home.menu import MenuScreen
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.text_field import EDITING_KEYS
from game.ui.widgets.toasts import Toast

if TYPE_CHECKING:
    from game.codes.challenge_codes import Claim
    from game.ui.playing.shell import Offer
    from game.ui.speech.narrator import Narrator

REPEAT_DELAY, REPEAT_EVERY = 0.22, 0.11
_CLUB_AFTER = 0.5  # seconds from the launch, which must not wait for the club's code


class App:
    def __init__(
        self,
        host: Host,
        clock: Callable[[], float] = time.perf_counter,  # Windows' monotonic steps by a whole frame
        habits: Habits | None = None,
    ) -> None:
        self.host, self.clock = host, clock
        self.settings = Settings()
        self.theme, self.language = "dark", ENGLISH
        self.reduced_motion = False
        self.keymap = Keymap(habits=habits)
        self.writer, self.filing = Writer(), Filing()
        self.club: ClubTie | None = None
        self._club_due_at: float | None = None
        self.toast = Toast()
        self.narrator: Narrator | None = None  # only while someone is listening
        self._new_canvas: type[Canvas] = Canvas
        self.canvas = Canvas((1280, 720), 1, self.theme)
        self.viewport = Viewport()
        self.screens: list[Screen] = []
        self.fresh_starts = 0  # after each, the window frees what came before
        self._last_game: Game | None = None
        self.next_frame_at: float | None = None
        self.last_input_at = clock()
        self._mouse = Mouse(partial(self.cue, "tick"))
        self._held: tuple[str, float] | None = None  # a key, and when it next repeats
        self.keys_down: dict[str, str | None] = {}  # each one's command, in the order pressed
        self._strokes = Strokes()
        self._laid_out = self._has_used_keys = False
        self._has_shown_a_fault = False

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def mouse(self) -> tuple[float, float]:
        return self._mouse.at

    @property
    def zones(self) -> list[Zone]:
        """The controls of the top screen, as it was last drawn."""
        return self.top.zones

    def begin(self, opening: "Playthrough | Claim | Cup | None") -> None:
        self.settings, notice = load_settings()
        self._apply_settings()
        self.writer.submit(self.filing.file_all)
        self.writer.submit(clear_drafts)
        if membership_path().exists():
            self._club_due_at = self.clock() + _CLUB_AFTER
        self.push(MenuScreen(self))
        if isinstance(opening, Playthrough):
            self.play(opening)
        elif opening:
            self.present(opening)
        if notice:
            self.notify(notice, "ember")

    def change_settings(self, **changes: object) -> None:
        self.writer.submit(partial(store_changes, self.settings, changes))
        self.settings = structs.replace(self.settings, **changes)
        self._apply_settings()

    def use_layout(self, layout: Layout) -> None:
        if layout != self.keymap.layout:
            self.keymap = Keymap(self.settings.keys, layout, self.keymap.habits)
            self.wake()

    def start_speaking(self, says_focus: bool = True) -> None:
        """From now on, tell the host's `say` what happens, and where the focus goes if asked."""
        from game.ui.speech.narrator import Narrator
        from game.ui.speech.noting import NotingCanvas

        self.narrator, self._new_canvas = Narrator(self, says_focus), NotingCanvas
        self.canvas = NotingCanvas(self.canvas.pixels, self.canvas.scale, self.theme)
        self.wake()

    def stop_speaking(self) -> None:
        if self.narrator:
            self.narrator.close()
        self.narrator, self._new_canvas = None, Canvas
        self.canvas = Canvas(self.canvas.pixels, self.canvas.scale, self.theme)

    def operate(self, deed: Callable[[], object]) -> None:
        """Do what a screen reader asks of a control."""
        with self._handling_input():
            deed()

    def present(self, offer: "Offer") -> None:
        from game.ui.screens.home.offers import open_offer

        open_offer(self, offer)

    def play(self, run: Playthrough, slot: Slot | None = None) -> None:
        """Save and leave whatever is open, and play this run.

        `slot` is where it was loaded from.
        """
        from game.ui.screens.play.game import GameScreen

        was_saved = self._leave_screens()
        self.canvas.idle_tasks = IdleTasks()
        if self._last_game not in (None, run.game):
            forget_pictures()
        self._last_game = run.game
        (slot or Slot(run.game)).drop_barely_begun()
        if was_saved and not slot and Slot(run.game).holds_another_run():
            self.notify(
                tr("Your unfinished game of {game} is kept, under Continue.", game=run.game.title)
            )
        self.push(GameScreen(self, run, slot or Slot(run.game)))

    def photograph(self, run: Playthrough, size: tuple[int, int]) -> Image.Image:
        from game.ui.studio import take_picture

        return take_picture(App, run, size, theme=self.theme)

    def film(self, run: Playthrough, size: tuple[int, int]) -> Generator[float, None, bytes]:
        from game.ui.studio import take_film

        return take_film(App, run, size, theme=self.theme)

    def recover(self, error: Exception) -> str:
        """Recover from an unexpected error: save, write a log, and show a notice over the menu."""
        notice = crashes.report(error, data_folder() / "logs")
        fault = tr("The game could not be saved.")
        while self.screens:
            with suppress(Exception):  # the screen that failed may fail again
                fault = self._close_screens(self._drop_screens)
        crashes.watch(None)
        self.canvas = self._new_canvas(self.canvas.pixels, self.canvas.scale, self.theme)
        self.push(MenuScreen(self))
        outcome = fault or tr("Any game was saved.")
        self.push(NoticeScreen(self, tr("Something went wrong"), f"{notice}\n{outcome}"))
        return notice

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.top.set_on_top(False)
        self.screens.append(screen)
        self._top_changed()

    def pop(self) -> None:
        self.screens.pop().close()
        self._top_changed()

    def go_home(self) -> None:
        self._leave_screens()

    def close(self) -> str:
        """Save and close everything. Returns why a game could not be saved, if it could not."""
        fault = self._close_screens(self._drop_screens)
        if self.club:
            self.club.stop()
        return fault

    def notify(self, text: str, colour: str = "moon") -> None:
        self.toast.show(text, colour, self.clock())
        if self.narrator:
            self.narrator.notice(text)

    def cue(self, name: str, rise: int = 0) -> None:
        """Play a sound, `rise` notes up the scale, unless sound is off."""
        if self.settings.volume and not self.settings.muted:
            self.host.sound(name, rise, (self.settings.volume / 100) ** 2)

    def wake(self, seconds: float = 0) -> None:
        """Ask for another frame. Nothing is drawn unless there is input, or this is called."""
        at = self.clock() + seconds
        self.next_frame_at = at if self.next_frame_at is None else min(at, self.next_frame_at)

    def frame(self, pixels: tuple[int, int], pixel_ratio: float = 1) -> list[Batch]:
        pixels, scale = self.viewport.fit(pixels, pixel_ratio, self.settings.scale)
        canvas = self.canvas
        if (pixels, scale, self.theme) != (canvas.pixels, canvas.scale, canvas.theme):
            self.canvas = self._new_canvas(pixels, scale, self.theme)
        self.next_frame_at = None
        with self._reporting_faults():
            self._repeat_key()
            self._follow_club()
            for screen in list(self.screens):
                screen.tick()
        self._watch_writer()
        return self._draw()

    def key_down(
        self, name: str, is_repeat: bool = False, *, release_is_sure: bool = False
    ) -> None:
        """Handle a key press, and start repeating it if it is a key that repeats.

        A chord repeats only if its release is sure to be reported, which on a Mac it is not.
        """
        if is_modifier(name) or (name.startswith("alt+") and not self.keymap.command(name)):
            return
        with self._handling_input():
            field, self._has_used_keys = self.top.field, self._has_used_keys or not self.top.field
            if not is_repeat and not types(name):
                self._strokes.end()
            elif not is_repeat and self._strokes.press_is_text(name, bool(field)) and not field:
                return  # its text came first, and closed the field
            command = self.keymap.command(name, typing=bool(field))
            if "+" not in name:
                self.keys_down[name] = command
            repeats = command in REPEATING or (field and name in EDITING_KEYS)
            may_hold = is_repeat or release_is_sure or "+" not in name
            delay = (
                REPEAT_EVERY / (3 if field else 1)
                if is_repeat
                else REPEAT_DELAY * (1 + bool(field))
            )
            self._held = (name, self.clock() + delay) if repeats and may_hold else None
            if not (field and field.key(name)):
                self._dispatch(Key(name, command, is_repeat))

    def key_up(self, name: str | None) -> None:
        """Stop repeating a key that was released. None releases whatever is held."""
        self._strokes.end()
        self.keys_down = {key: c for key, c in self.keys_down.items() if name not in (key, None)}
        if self._held:
            chord, _, key = self._held[0].rpartition("+")
            if name is None or name == key or (chord and name.endswith(("ctrl", "command"))):
                self._held = None

    def lose_focus(self) -> None:
        if self.screens:
            self.top.lose_focus()

    def send(self, command: str) -> None:
        with self._handling_input():
            self._dispatch(Key("", command))

    def type(self, text: str) -> None:
        if text in "\r\n\t":
            return
        with self._handling_input():
            if self._strokes.text_is_text(text, bool(self.top.field)):
                self.top.typed(text)

    def drop(self, path: str) -> None:
        with self._handling_input():
            self.top.dropped(path)

    def point(self, pointer: Pointer) -> None:
        with self._reporting_faults() if pointer.kind == "move" else self._handling_input():
            if not self.viewport.takes(pointer):
                self._mouse.route(pointer._replace(y=pointer.y + self.viewport.seen.y), self.top)

    def _leave_screens(self) -> bool:
        """Go back to the menu. If a game could not be saved, this says so and returns False."""
        self.fresh_starts += 1
        if fault := self._close_screens(self._pop_to_menu):
            self.notify(fault, "rose")
        return not fault

    def _close_screens(self, close: Callable[[], None]) -> str:
        """Call `close`, and wait for its saves. Returns why one failed, or ""."""
        self.writer.wait()
        self._watch_writer()
        close()
        if self.filing:
            self.writer.submit(self.filing.file_all)
        self.writer.wait()
        faults = self.writer.faults()
        return tr("Could not save the game. {faults}", faults=faults[-1]) if faults else ""

    def _pop_to_menu(self) -> None:
        while len(self.screens) > 1:
            self.pop()

    def _drop_screens(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def _apply_settings(self) -> None:
        self.theme, self.reduced_motion = self.settings.theme, self.settings.reduced_motion
        self.keymap = Keymap(self.settings.keys, self.keymap.layout, self.keymap.habits)
        if (language := use_language(self.settings.language)) != self.language:
            self.language = language
            self.canvas = self._new_canvas(self.canvas.pixels, self.canvas.scale, self.theme)
        self.host.show_full_screen(self.settings.full_screen)
        self.wake()

    def _dispatch(self, key: Key) -> None:
        if self.narrator and self.narrator.takes(key):
            return
        if self.top.takes_every_key and key.name != "alt+enter":
            self.top.key(key)
        elif key.command == "full screen":
            self.change_settings(full_screen=not self.settings.full_screen)
        elif key.command in ("surroundings", "figures"):
            self.notify(tr("That key is for a screen reader, and none is running."))
        elif key.command == "mute":
            self.change_settings(muted=not self.settings.muted)
            self.notify(tr("Sound is off.") if self.settings.muted else tr("Sound is on."))
        elif key.name in ("pageup", "pagedown") and self.viewport.scrolls:
            self.viewport.scroll(self.viewport.seen.h / (2 if key.name == "pagedown" else -2))
        elif key.command != "paste":
            self.top.key(key)
        elif text := self.host.paste().strip():
            self.top.pasted(text)
        else:
            self.notify(tr("The clipboard is empty."))

    def _draw(self) -> list[Batch]:
        first = max(i for i, screen in enumerate(self.screens) if not screen.is_overlay)
        for screen in self.screens[first : first + 1] + self.screens[first + 1 :][-1:]:
            ui = Controls(self.canvas, self.keymap, self.send)
            ui.typing = bool(screen.field)
            if screen is self.top:
                is_by_thumb = self.canvas.narrow and not (self._has_used_keys or screen.field)
                ui.focus, ui.pointer = None if is_by_thumb else screen.focus, self._mouse.at
                ui.pressed = self._mouse.pressed.id if self._mouse.pressed else None
            if self.narrator and screen is self.top:
                self.narrator.draw(screen, ui)
            else:
                screen.draw(ui)
            screen.zones = ui.zones
        focused = self.top.focused
        self.viewport.follow((id(self.top), self.top.focus), focused and focused.rect)
        if self.toast.until > self.clock():
            self.wake(self.toast.draw(self.canvas, self.clock(), self.viewport.seen))
        self._laid_out = True
        return self.viewport.finish(self.canvas)

    def _top_changed(self) -> None:
        self._held = self._mouse.pressed = None
        self._laid_out = False
        with self._reporting_faults():
            self.top.set_on_top(True)
        if self.club:
            self.club.nudge()
        self.wake()

    def _follow_club(self) -> None:
        if self.club:
            self.club.tick()
        elif self._club_due_at is not None and self.clock() < self._club_due_at:
            self.wake(self._club_due_at - self.clock())
        elif self._club_due_at is not None:
            from game.ui.screens.club.following import Following

            self._club_due_at = None
            self.club = Following.of_stored_club(self)

    def _repeat_key(self) -> None:
        if self._held and self.clock() >= self._held[1]:
            self.key_down(self._held[0], is_repeat=True)
        if self._held:
            self.wake(self._held[1] - self.clock())

    def _watch_writer(self) -> None:
        for fault in self.writer.faults():
            if not self._has_shown_a_fault:
                self.notify(
                    tr("{fault} Play goes on, and the last good save stays.", fault=fault), "ember"
                )
            self._has_shown_a_fault = True
        if self.writer.busy:
            self.wake(0.2)

    @contextmanager
    def _handling_input(self) -> Iterator[None]:
        """Wrap the handling of input: lay out a new screen first, and show errors as notices."""
        if not self._laid_out:
            self._draw()
        self.last_input_at = self.clock()
        with self._reporting_faults():
            yield

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        try:
            yield
        except (BadInput, MachineFault) as fault:
            self.notify(joined([fault.words]).capitalize(), "rose")
            self.cue("thud")
