"""One run of any game: lines of move text in, scenes and events out."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct, structs

from components.events import Event, Said
from components.faults import Refused
from components.play import Component, Ending, Score, Status
from components.scene import Hint, Scene
from components.words import tr
from game.history.clocked import ClockedHistory, history_of
from game.history.positions import Base, Entry
from game.snapshots import world_hash
from game.start import Start
from systems.movement import plain_move
from systems.real_time import WAIT

DEFAULT_PAUSE_MS = 1000
REWIND_MS = 3000  # an undo, in real time
_LONGEST_AUTO_MS = 10_000
NAME_NOTE, REPEAT_NOTE, DAILY_NOTE = "name", "repeat", "daily"  # of a run, for its challenge
CUP_NOTE = "cup"  # a round of a cup keeps the cup's code and its own number under this name
WASTED_NOTE, TRAIL_NOTE = "wasted clicks", "trail"  # what the hand did beside its moves
UNAIDED_NOTE = "unaided"  # hints, undo and autoplay are off until this run has ended
NO_HELP = tr("Hints, undo and autoplay are off until this round has ended.")
_STAMP = re.compile(r"@([0-9]{1,15})(?:\s+|$)")


class Beat(Struct, frozen=True):
    """One visible phase of a move: what happened, and the scene that it left."""

    name: str
    scene: Scene
    events: tuple[Event, ...] = ()


class Result(Struct):
    """The events, beats and any refusal or hint that one line of move text produced."""

    events: list[Event] = []
    beats: list[Beat] = []  # only when watched
    refusal: Refused | None = None
    hint: Hint | None = None  # if the line asked for one

    @property
    def said(self) -> list[Said]:
        return [event for event in self.events if isinstance(event, Said)]


class Playthrough:
    """One run of a game: its world, its move log, and the help that the player has taken."""

    def __init__(self, start: Start, saved: Base | None = None, recent: Base | None = None) -> None:
        self.start = start
        self.game = start.game
        self.history = history_of(start, saved, recent)
        self.clocked = self.history if isinstance(self.history, ClockedHistory) else None
        self.rules = self.history.rules
        self.world = self.history.world
        self.id = os.urandom(8).hex()  # tells one run of a world from another
        self.undos = 0
        self.hints = 0
        self.elapsed_ms = 0  # the window's clock, which runs on between moves
        self.notes: dict[str, str] = {}  # about the run and outside its rules; saved with it
        self.unfinished_line = ""  # the one being played, for the log of an unexpected error
        self.opening = Result(events=list(self.world.events))
        self._parser = self.rules.parser() if self.rules.parser else None
        self._last_hint: Hint | None = None
        self._times_asked = 0

    @property
    def moves(self) -> int:
        return self.history.cursor

    @property
    def stamp(self) -> int:
        """The time of the latest move, in ms of play. In real time, how far time has run."""
        return self.history.log[self.moves - 1].ms if self.moves else 0

    @property
    def status(self) -> Status:
        return self.world.one(Ending).status

    @property
    def cause(self) -> str:
        """How the game ended, in a sentence. Empty while it is being played."""
        if self.rules.ending and self.status != "playing":
            return self.rules.ending(self.world)
        return self.world.one(Ending).cause

    @property
    def score(self) -> int:
        return self.world.one(Score).points

    @property
    def options(self) -> Component:
        """The options in force, including any that a board file set."""
        options: Component = self.world.one(self.rules.options)
        return options

    @property
    def assisted(self) -> bool:
        return bool(self.undos or self.hints)

    @property
    def allows_help(self) -> bool:
        """Whether hints, undo and autoplay may be used. In a cup's round, only once it is over."""
        return UNAIDED_NOTE not in self.notes or self.status != "playing"

    @property
    def clicks(self) -> int:
        """How many clicks the run took: its moves, those undone, and clicks that did nothing."""
        return self.moves + self.undos + self._wasted

    @property
    def _wasted(self) -> int:
        note = self.notes.get(WASTED_NOTE, "")
        return int(note) if re.fullmatch("[0-9]{1,15}", note) else 0

    def waste_a_click(self) -> None:
        self.notes[WASTED_NOTE] = str(self._wasted + 1)

    def figures(self, scene: Scene) -> dict[str, float]:
        """The game's measures of speed, such as 3BV a second, for the run's latest scene."""
        return self.rules.figures(scene, self.stamp, self.clicks) if self.rules.figures else {}

    @property
    def hash(self) -> str:
        return world_hash(self.world.snapshot())

    def copy_at(self, moves: int) -> "Playthrough":
        """Another run with this log, after so many of its moves. This one is not disturbed."""
        copy = Playthrough(self.start, Base(self.moves, self.world.snapshot()))
        copy.history.take_past_of(self.history)
        copy.history.seek(moves)
        copy.undos, copy.hints, copy.notes = self.undos, self.hints, dict(self.notes)
        copy.notes.pop(UNAIDED_NOTE, None)
        copy.opening = self.opening
        return copy

    def copy_before(self, number: int) -> "Playthrough":
        """A copy of the run just before the move with this number, counted from 1."""
        copy = self.copy_at(number - 1)
        copy.history.approach_next_move()
        return copy

    def pass_time(self, ms: int, watch: bool = False) -> Result:
        """Run a real-time game on to `ms`, playing any logged moves on the way."""
        result, history = Result(), self.clocked
        while history and history.made < history.due_by(ms):
            made = history.made
            self._advance(partial(history.seek, made + 1), result, watch)
            if history.made == made:
                break
        if history and self.status == "playing" and ms > self.stamp:
            self._advance(partial(history.wait_until, ms), result, watch)
        return result

    def scene(self, reveal: bool = False) -> Scene:
        scene = self.rules.scene(self.world, reveal)
        return structs.replace(scene, score=self.score, status=self.status)

    def hint(self) -> Hint | None:
        """The suggested move, if there is one. Taking it marks the run as assisted."""
        hint = self.rules.hint(self.world) if self.status == "playing" else None
        self.hints += hint is not None
        return hint

    def play(self, line: str, at: int | None = None, watch: bool = False) -> Result:
        """Play a move, or `undo`, `redo`, `auto` or `hint`, at `at` ms or at the line's stamp."""
        result = Result()
        line = line.strip()
        self.unfinished_line = line if at is None else f"@{at} {line}"
        if stamp := _STAMP.match(line):
            at, line = int(stamp[1]), line[stamp.end() :]
        try:
            if at is not None and at < self.stamp:
                reason = tr(
                    "The stamp @{at} is before the last move's, @{stamp}.",
                    at=str(at),
                    stamp=str(self.stamp),
                )
                raise Refused(reason, "stamp_backwards")
            if stamp and not line:
                raise Refused(
                    tr("The stamp @{at} needs a move after it.", at=str(at)), "unknown_move"
                )
            for move in self._resolve(line):
                if isinstance(move, Said):
                    result.events.append(move)
                else:
                    self._perform(move, at, result, watch)
        except Refused as refusal:
            result.refusal = refusal
            if refusal.id in self.rules.wasted_by:
                self.waste_a_click()
            result.events.append(Said(refusal.id, refusal.reason))
        self.unfinished_line = ""
        return result

    def _resolve(self, line: str) -> Iterator[str | Said]:
        if self._parser:
            return self._parser(self.world, line)
        return iter((plain_move(line),))

    def _perform(self, move: str, at: int | None, result: Result, watch: bool) -> None:
        if move in ("undo", "redo", "hint", "auto"):
            if not self.allows_help:
                raise Refused(NO_HELP, "no_help")
            self.notes.pop(UNAIDED_NOTE, None)
        if move == "undo":
            self._step_history(move)
            if watch:
                result.beats.append(Beat(move, self.scene()))
        elif move == "redo":
            self._advance(partial(self._step_history, move), result, watch)
        elif move == "hint":
            result.hint = self._require_hint()
            result.events.append(Said("hint", self._advice(result.hint)))
        elif move == "auto" and self.clocked:
            self._play_next_decision(self.clocked, at, result, watch)
        else:
            move = self._require_hint().move if move == "auto" else move
            entry = Entry(self.stamp + DEFAULT_PAUSE_MS if at is None else at, move)
            self._advance(partial(self.history.append, entry), result, watch)

    def _play_next_decision(
        self, history: ClockedHistory, at: int | None, result: Result, watch: bool
    ) -> None:
        """Play `auto` in real time: run on to the next turn that the hints would make."""
        if self.status != "playing":
            raise Refused(tr("The game is over."), "game_over")
        self.hints += 1
        history.forget_future()
        decided: list[str | None] = []

        def wait() -> None:
            if at is None:
                latest = self.stamp + _LONGEST_AUTO_MS
                decided.append(history.wait_until(latest, history.real_time.decide))
            else:
                history.wait_until(at)
                hint = self.rules.hint(self.world) if self.status == "playing" else None
                decided.append(hint.move if hint else None)

        self._advance(wait, result, watch)
        if self.status == "playing":
            entry = Entry(self.stamp, decided[0] or WAIT)
            self._advance(partial(history.append, entry), result, watch)

    def _advance(self, turn: Callable[[], object], result: Result, watch: bool) -> None:
        if watch:
            result.beats += self._beats_of(turn)
        else:
            turn()
        result.events += self.world.events
        if self.rules.afterword and not watch and self.status != "playing":
            result.events += filter(None, [self.rules.afterword(self.world)])

    def _step_history(self, move: str) -> None:
        before = self.moves, self.stamp
        if not self.clocked:
            self.history.seek(self.moves + (1 if move == "redo" else -1))
        elif move == "redo":
            self.clocked.seek_time(self.stamp + REWIND_MS)
        else:
            self.clocked.rewind(REWIND_MS)
        if (self.moves, self.stamp) == before:
            undoing = move == "undo"
            reason = tr("There is nothing to undo.") if undoing else tr("There is nothing to redo.")
            raise Refused(reason, f"nothing_to_{move}")
        self.undos += move == "undo"

    def _require_hint(self) -> Hint:
        if hint := self.hint():
            return hint
        if self.status != "playing":
            raise Refused(tr("The game is over."), "game_over")
        raise Refused(tr("There is no hint for this position."), "no_hint")

    def _advice(self, hint: Hint) -> str:
        """The words of a hint. Asking again gives its next nudge, and at last its reason."""
        same = self._last_hint and self._last_hint.nudges == hint.nudges
        self._times_asked = self._times_asked + 1 if same else 0
        self._last_hint = hint
        return (*hint.nudges, hint.reason)[min(self._times_asked, len(hint.nudges))]

    def _beats_of(self, turn: Callable[[], object]) -> list[Beat]:
        beats: list[Beat] = []

        def capture(name: str) -> None:
            shown = sum(len(beat.events) for beat in beats)
            beats.append(Beat(name, self.scene(), tuple(self.world.events[shown:])))

        self.world.on_beat = capture
        try:
            turn()
        finally:
            self.world.on_beat = None
        capture("end")
        return beats
