"""A playthrough in the window: its clock, its animation, the hint on show, and its view."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, Protocol

from msgspec import structs

from components.faults import MachineFault
from components.scene import Hint, Scene
from components.words import tr
from game.catalog import Game
from game.codes.share_codes import seed_code
from game.playthrough import REPEAT_NOTE, Beat, Playthrough, Result
from game.processes import crashes
from game.ranking.records import candidates_for_best
from game.storage import scores
from game.storage.saves import Slot
from game.ui.playing.animator import Animator, Pace
from game.ui.playing.autosave import Autosave
from game.ui.playing.game_clock import GameClock
from game.ui.playing.occasion import Occasion, occasion_of
from game.ui.playing.race import race_of
from game.ui.playing.shell import Shell

_QUIET_BEFORE_REBUILDING = 0.5  # seconds with no input


class Viewer(Protocol):
    """The part of `View` that a live game calls."""

    icon: str
    is_spectacle: bool

    def tick(self) -> None: ...
    def pace(self, beat: Beat) -> Pace: ...
    def beat_began(self, beat: Beat) -> None: ...
    def time_passed(self, result: Result) -> None: ...
    def jumped(self) -> None: ...
    def played(self, line: str, result: Result) -> None: ...


def load_view(game: Game) -> Any:
    """A game's `VIEW`, imported by name as its rules are."""
    view = import_module(f"game.ui.views.{game.package}").VIEW
    view.game = game
    return view


class LiveGame:
    is_lesson = False  # so a view keeps its own tips to itself

    def __init__(
        self, app: Shell, run: Playthrough, slot: Slot | None, reveal: bool = False
    ) -> None:
        """Show `run`. With no slot it is only watched: nothing is stored, and no score is read."""
        self.app, self.run, self.reveal = app, run, reveal
        crashes.watch(run)
        self.code = seed_code(run.start)  # None for a board file, whose code is too long to show
        self.autosave = Autosave(app, run, slot) if slot else None
        self.scene: Scene = run.scene(reveal)  # the latest; the animator's may be behind it
        self.animator = Animator(self.scene, self._pace, self._beat_began)
        self.hint: Hint | None = None
        self.listener: Callable[[str, Scene, Result], None] | None = None  # gets the scene before
        self.paused = False
        self.race = race_of(run) if slot else None
        self.past_runs = self._past_runs() if slot else []  # of this game, with any options
        self.occasion: Occasion | None = None
        self._clock_read_at = app.clock()
        self._spare_ms = 0.0
        run.elapsed_ms = max(run.elapsed_ms, run.stamp)
        self.clock: GameClock | None = None  # for a game in real time
        if real_time := run.rules.real_time:
            self.clock = GameClock(app, real_time.tick_ms, run.stamp)
        self.view: Viewer = load_view(run.game).showing(self)

    @property
    def is_watched(self) -> bool:
        """Whether this is a replay or a picture, in which the player makes no moves."""
        return self.autosave is None

    @property
    def is_running(self) -> bool:
        """Whether the game goes on by itself, so that it has to be paused."""
        is_held = self.paused or self.is_watched or self.run.status != "playing"
        return bool(self.clock and not self.clock.is_waiting and not is_held)

    @property
    def _has_begun(self) -> bool:
        """Whether the clock has been started by a first move, and the game is not yet over."""
        return bool(self.autosave and self.run.moves and self.run.status == "playing")

    @property
    def is_veiled(self) -> bool:
        """Whether the board is hidden, because a stopped clock must give no time to think."""
        is_counting_in = bool(self.clock and self.clock.count) and not self.run.assisted
        return self._has_begun and (self.paused or is_counting_in) and not self.view.is_spectacle

    @property
    def comparable_runs(self) -> list[scores.Row]:
        """The recorded runs that can be a best here: unaided, generated, and with these options."""
        return candidates_for_best(self.past_runs, structs.asdict(self.run.options))

    @property
    def best_score(self) -> int:
        return max((row.score for row in self.comparable_runs), default=0)

    def best_with(self, score: int) -> int:
        """The best score, counting `score` too if this run could set a record."""
        counts = self.code and not self.run.assisted and not self.is_watched
        return max(self.best_score, score if counts else 0)

    @property
    def rivals(self) -> list[tuple[str, Scene]]:
        """Each other runner's name, and where they were at this time.

        A cup's round has none until it ends, as where friends went would give the world away.
        """
        if not (self.race and self.run.allows_help):
            return []
        return [(rival.name, rival.scene) for rival in self.race.rivals]

    @property
    def undo_label(self) -> str:
        """The undo button's label: Rewind in real time, where it goes back by seconds."""
        return tr("Rewind") if self.run.clocked else tr("Undo")

    def read_occasion(self) -> None:
        """Find out whether this is a daily or a cup's round, with its marks and streak."""
        if self.autosave:
            with suppress(MachineFault):  # reading the past runs has reported it
                self.occasion = occasion_of(self.run)

    @property
    def elapsed_ms(self) -> int:
        """The time played, which runs from the first move and stops in a pause and at the end."""
        if self.is_watched or self.clock:
            return self.run.stamp
        now = self.app.clock()
        if self.run.moves and self.run.status == "playing" and not self.paused:
            whole, self._spare_ms = divmod(
                round((now - self._clock_read_at) * 1000 + self._spare_ms, 6), 1
            )
            self.run.elapsed_ms += int(whole)
        self._clock_read_at = now
        return self.run.elapsed_ms

    def set_paused(self, paused: bool) -> None:
        self.run.elapsed_ms = self.elapsed_ms
        self.paused = paused
        if not paused:
            self.animator.stand_still(self.app.clock())
            crashes.watch(self.run)
            if self.autosave:
                self.autosave.resume()
            self.read_occasion()
            self._count_in()

    def play(self, line: str) -> Result:
        """Play a move, `undo`, `redo`, `auto` or `hint`, and then animate, sound and save it."""
        self.animator.finish()
        self.animator.reduced = self.app.reduced_motion
        at = None if self.clock and line == "auto" else max(self.elapsed_ms, self.run.stamp)
        before, result = self.scene, self.run.play(line, at, watch=True)
        if result.beats and self.clock:
            self._set_clock(self.clock, line)
        if result.beats:
            self.hint = None
            self.scene = result.beats[-1].scene
            self.animator.play(result.beats, self.app.clock())
        self.hint = result.hint or self.hint
        if self.autosave and (result.beats or result.hint):
            self.autosave.moved(scored=bool(result.beats) and not self.view.is_spectacle)
        if result.refusal:
            self.app.cue("thud")
        if self.listener:
            self.listener(line, before, result)
        self.view.played(line, result)
        self.app.wake()
        return result

    def seek(self, moves: int) -> None:
        """Jump to a point of the log, as a viewer does: it is no undo."""
        self.run.history.seek(moves)
        self.run.history.approach_next_move()
        self._jumped()

    def seek_time(self, ms: int) -> None:
        """Jump to a time of the log in a real-time game, as a viewer does: it is no undo."""
        if self.run.clocked:
            self.run.clocked.seek_time(ms)
            self._jumped()

    def watch_until(self, ms: float) -> None:
        """Let a game in real time run on to this time, with its beats and its sounds."""
        assert self.clock
        self.clock.ms, log = ms, self.run.history.log
        is_at_end = self.is_watched and log and ms >= log[-1].ms
        result = self.run.pass_time(int(ms) if is_at_end else self.clock.stamp, watch=True)
        if not result.beats:
            return
        before, self.scene = self.scene, result.beats[-1].scene
        if self.listener:
            self.listener("", before, result)
        if any(beat.name != "end" for beat in result.beats):
            self.animator.reduced = self.app.reduced_motion
            self.animator.play(result.beats, self.app.clock())
        elif not self.animator.busy:
            self.animator.jump(self.scene)
        if self.autosave:
            self.autosave.moved(scored=True)
        self.view.time_passed(result)

    def tick(self) -> None:
        if self.is_running:
            self._run_clock()
        self.run.elapsed_ms = self.elapsed_ms
        if not self.paused:
            self.animator.advance(self.app.clock())
            self.view.tick()
            self._follow_rival()
            round = self.occasion and self.occasion.round
            if round and round.measure == "seconds" and self._has_begun:
                self.app.wake(1 - (self.run.elapsed_ms + 50) % 1000 / 1000)  # for the strip's clock
        if self.autosave:
            is_ranked = bool(self.occasion or self.race) and REPEAT_NOTE not in self.run.notes
            self.autosave.tick(is_ranked and self._has_begun and not self.paused)
        if self.animator.busy and not self.paused:
            self.app.wake()
        elif self.run.history.is_rebuilding:
            quiet_in = self.app.last_input_at + _QUIET_BEFORE_REBUILDING - self.app.clock()
            if quiet_in > 0:
                self.app.wake(quiet_in)
            else:
                self.app.canvas.idle_tasks.keep_doing(self._rebuild_a_move)

    def _run_clock(self) -> None:
        assert self.clock and self.run.clocked
        count = self.clock.count
        self.clock.advance()
        if self.clock.count != count:
            self.app.cue("tick", 0 if self.clock.count else 4)
        if self.clock.stamp > self.run.stamp:
            self.run.clocked.forget_future()
            self.watch_until(self.clock.ms)

    def _set_clock(self, clock: GameClock, line: str) -> None:
        """Update the real-time clock after a move: start it, or set it back after an undo."""
        if line in ("undo", "redo", "auto"):
            clock.ms, clock.is_waiting = self.run.stamp, not self.run.moves
        if line in ("undo", "redo"):
            self._count_in()
        elif clock.is_waiting:
            clock.start()

    def _count_in(self) -> None:
        if self.clock and self.is_running:
            self.clock.count_in()

    def _jumped(self) -> None:
        if self.clock:
            self.clock.ms = self.run.stamp
        self.hint, self.scene = None, self.run.scene(self.reveal)
        self.animator.jump(self.scene)
        self.view.jumped()
        self.app.wake()

    def _rebuild_a_move(self) -> bool:
        """Replay one move of a loaded log while no keys are coming. True if more remain."""
        is_quiet = self.app.clock() - self.app.last_input_at >= _QUIET_BEFORE_REBUILDING
        return is_quiet and self.run.history.rebuild(1)

    def _follow_rival(self) -> None:
        """Bring the rivals up to the player's clock, once the player has moved."""
        if self.race and (self.run.moves or self.clock) and self.run.status == "playing":
            wait = self.race.follow(self.elapsed_ms)
            if wait is not None:
                self.app.wake(wait / 1000)

    def _pace(self, beat: Beat) -> Pace:
        return self.view.pace(beat)

    def _beat_began(self, beat: Beat) -> None:
        self.view.beat_began(beat)

    def _past_runs(self) -> list[scores.Row]:
        try:
            return [row for row in scores.rows(self.run.game.name) if row.run != self.run.id]
        except MachineFault as fault:
            self.app.notify(fault.words, "ember")
            return []
