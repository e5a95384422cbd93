"""Saves a run while it is played, and records its score when it ends."""

from functools import partial

from game.playthrough import NAME_NOTE, Playthrough
from game.storage import seen
from game.storage.save_format import encode_save
from game.storage.saves import Slot
from game.ui.playing.shell import Shell

SAVE_WITHIN = 0.4  # seconds of a move
_CLOCK_SAVED_EVERY = 2  # seconds, in an attempt that counts, so that a kill wins back no time


class Autosave:
    def __init__(self, app: Shell, run: Playthrough, slot: Slot) -> None:
        self._app, self._run, self._slot = app, run, slot
        self._due: float | None = app.clock()
        self._saved_at = app.clock()

    def resume(self) -> None:
        """Record that the run is about to be shown, and bring its name and marks up to date."""
        self._run.notes[NAME_NOTE] = self._app.settings.name
        seen.open_run(self._run)
        self._due = self._app.clock()

    def moved(self, scored: bool) -> None:
        """Record a move or a hint before it is shown, and any result. The save follows soon."""
        run = self._run
        seen.note_shown(run)
        if scored and run.status != "playing":
            self.record()
        if self._due is None:
            self._due = self._app.clock() + SAVE_WITHIN

    def record(self, name: str = "") -> None:
        self._app.filing.add(self._run, name)
        self._app.writer.submit(self._app.filing.file_all)

    def tick(self, is_timed: bool) -> None:
        """Save when that is due. `is_timed` says that the clock of a ranked attempt is running."""
        if self._due is None and is_timed:
            due: float | None = self._saved_at + _CLOCK_SAVED_EVERY
        else:
            due = self._due
        if due is not None and self._app.clock() >= due:
            self.save()
            due = self._saved_at + _CLOCK_SAVED_EVERY if is_timed else None
        if due is not None:
            self._app.wake(due - self._app.clock())

    def save(self) -> None:
        self._due, self._saved_at = None, self._app.clock()
        self._app.writer.submit(partial(self._slot.store, encode_save(self._run)))
