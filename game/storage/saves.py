"""The saves folder: a game in progress for each game, and the unfinished ones that it displaced."""

import contextlib
import hashlib
from pathlib import Path
from typing import NamedTuple

from components.faults import BadInput, MachineFault
from components.words import joined, tr
from game.catalog import Game
from game.playthrough import CUP_NOTE, DAILY_NOTE, REPEAT_NOTE, Playthrough
from game.storage.files import FileInUse, data_folder, locked, read_file, write_file
from game.storage.save_format import (
    DamagedSave,
    Heading,
    NewerSave,
    decode_save,
    read_heading,
    require_known_revisions,
)

_LONG_MS = 60_000


class Listed(NamedTuple):
    path: Path
    heading: Heading
    saved_at: float


class Slot:
    """Loads and stores one run in `saves/GAME.json`, moving any other run's save aside."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.folder = data_folder() / "saves"
        self.path = self.folder / f"{game.name}.json"
        self._mine = b""

    def load(self, path: Path | None = None) -> Playthrough:
        path = path or self.path
        if not path.exists():
            raise BadInput(tr("There is no saved {game} game to load.", game=self.game.title))
        data = read_file(path)
        try:
            run = decode_save(data)
            if run.game != self.game:
                raise DamagedSave(tr("this is a save of {game}", game=run.game.title))
        except NewerSave as error:
            raise BadInput(joined([f"{path}:", error.words + "."])) from None
        except DamagedSave as error:
            with locked(self.folder):
                kept = self._move_aside(path, data, "damaged")
            raise BadInput(
                tr(
                    "{name}: {error}. It was set aside as {kept}.",
                    name=path.name,
                    error=error.words,
                    kept=kept,
                )
            ) from None
        self._mine = data
        return run

    def store(self, data: bytes) -> None:
        with locked(self.folder):
            shelved = self._aside(data, "earlier")
            target = self.path if self._make_room() and _written(self.path, data) else shelved
            if target == shelved:
                self._copy_aside(data, "earlier")
            if (superseded := self._aside(self._mine, "earlier")) != target:
                _remove(superseded)
            self._mine = data

    def unfinished(self) -> list[Listed]:
        """The game's unfinished saves: the one in progress, then earlier ones from the latest."""
        earlier = _listed(sorted(self.folder.glob(f"earlier/{self.game.name}-*.json")))
        return _listed([self.path]) + sorted(earlier, key=lambda save: -save.saved_at)

    def holds_another_run(self) -> bool:
        """Whether the slot holds a begun game, which `store` would move aside."""
        return any(save.heading.moves for save in _listed([self.path]))

    def is_worth_keeping(self, heading: Heading) -> bool:
        """Whether a run is too long, in moves or in thought, to drop for another.

        The one attempt that counts at a daily or a cup's round is always kept.
        """
        counts = heading.notes.keys() & {DAILY_NOTE, CUP_NOTE} and REPEAT_NOTE not in heading.notes
        is_long = heading.moves >= self.game.worth_keeping or heading.elapsed_ms >= _LONG_MS
        return bool(counts) or is_long

    def drop_barely_begun(self) -> None:
        """Delete another run's game in progress, if it is not worth keeping among the earlier."""
        with contextlib.suppress(BadInput, MachineFault):  # saving is what reports these
            for save in _listed([self.path]):
                require_known_revisions(save.heading)
                is_short = save.heading.moves and not self.is_worth_keeping(save.heading)
                if is_short and read_file(self.path) != self._mine:
                    self.delete(save)

    def delete(self, save: Listed) -> None:
        """Delete a listed save, unless another window has saved over it since."""
        with locked(self.folder):
            if _listed([save.path]) == [save]:
                _remove(save.path)

    def _make_room(self) -> bool:
        """Move away what another run left here. False if that has to be left alone."""
        if not self.path.exists() or (found := self.path.read_bytes()) == (self._mine or None):
            return True
        try:
            heading = read_heading(found)
            require_known_revisions(heading)
        except NewerSave:
            return False
        except DamagedSave:
            self._move_aside(self.path, found, "damaged")
            return True
        if heading.status == "playing" and heading.moves:
            self._copy_aside(found, "earlier")
        return True

    def _aside(self, data: bytes, shelf: str) -> Path:
        """The path for a copy of a save on a shelf.

        It is named by content, so any window finds it.
        """
        return (
            self.folder / shelf / f"{self.game.name}-{hashlib.sha256(data).hexdigest()[:12]}.json"
        )

    def _copy_aside(self, data: bytes, shelf: str) -> Path:
        target = self._aside(data, shelf)
        target.parent.mkdir(exist_ok=True)
        write_file(target, data)
        return target

    def _move_aside(self, path: Path, data: bytes, shelf: str) -> Path:
        target = self._copy_aside(data, shelf)
        _remove(path)
        return target


def _written(path: Path, data: bytes) -> bool:
    with contextlib.suppress(FileInUse):
        write_file(path, data)
        return True
    return False


def _remove(path: Path) -> None:
    with contextlib.suppress(PermissionError):  # on Windows, a reader keeps it there
        path.unlink(missing_ok=True)


def _listed(paths: list[Path]) -> list[Listed]:
    found = []
    for path in paths:
        with contextlib.suppress(BadInput, OSError):  # loading it is what reports the fault
            found.append(Listed(path, read_heading(read_file(path)), path.stat().st_mtime))
    return [save for save in found if save.heading.status == "playing"]
