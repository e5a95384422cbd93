"""Saves a run while it is played, and records its score when it ends."""

from contextlib import suppress
from functools import partial

from components.faults import MachineFault
from game.codes.challenge_codes import DAILY_NOTE, NAME_NOTE, REPEAT_NOTE
from game.cup.progress import finish_round, round_of
from game.dailies import date_of
from game.playthrough import Playthrough
from game.storage import scores
from game.storage.save_format import encode_save
from game.storage.saves import Slot
from game.ui.playing.shell import Shell

SAVE_WITHIN = 0.4  # seconds of a move


def note_watched(app: Shell, run: Playthrough) -> None:
    sight = run.game.name, run.start.world_id, scores.WATCHED
    app.writer.submit(partial(scores.note_sight, *sight))


class Autosave:
    def __init__(self, app: Shell, run: Playthrough, slot: Slot) -> None:
        self._app, self._run, self._slot = app, run, slot
        self._due: float | None = app.clock()
        self._has_moved = False

    def mark(self) -> None:
        """Note what the run's challenge will say: who played, and whether they knew the world."""
        run = self._run
        run.notes[NAME_NOTE] = self._app.settings.name
        with suppress(MachineFault):  # recording the score reports it
            if run.status == "playing" and scores.is_seen(
                run.game.name, run.start.world_id, run.id
            ):
                run.notes[REPEAT_NOTE] = "yes"
        if date_of(run.game, run.start.world_key):
            run.notes[DAILY_NOTE] = "yes"

    def moved(self, scored: bool) -> None:
        run = self._run
        if not self._has_moved and run.moves:
            self._has_moved = True
            sight = run.game.name, run.start.world_id, run.id
            self._app.writer.submit(partial(scores.note_sight, *sight))
        if scored and run.status != "playing":
            self.record()
        if self._due is None:
            self._due = self._app.clock() + SAVE_WITHIN

    def record(self, name: str = "") -> None:
        row = scores.row_of(self._run, name)
        if row.status != "playing" and (round := round_of(self._run)):
            self._app.writer.submit(partial(finish_round, *round, row))
        else:
            self._app.writer.submit(partial(scores.record, row))

    def tick(self) -> None:
        if self._due is not None and self._app.clock() >= self._due:
            self.save()
        elif self._due is not None:
            self._app.wake(self._due - self._app.clock())

    def save(self) -> None:
        self._due = None
        self._app.writer.submit(partial(self._slot.store, encode_save(self._run)))
