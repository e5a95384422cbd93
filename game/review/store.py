"""The player's own reviews and puzzles. Each is a small file, so two windows never clash."""

import contextlib
import datetime
import hashlib
import zlib
from collections import Counter
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct, structs

from components.faults import BadInput
from components.words import tr
from game.codes.challenge_codes import Claim
from game.dailies import now
from game.playthrough import Playthrough
from game.review import summary
from game.storage.files import data_folder, make_folder, read_file, write_file
from game.storage.save_format import decode_save, encode_save

MOST_PUZZLES = 100  # of one game; those that have been due longest make room
AFTER_A_MISS, AFTER_A_RECOVERY = datetime.timedelta(minutes=10), datetime.timedelta(days=3)
_LEAST_LOSS = 20  # a smaller mistake makes a dull puzzle

Format = Annotated[int, Meta(ge=1, le=1)]
Key = Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]


class Record(Struct, frozen=True):
    key: Key
    game: str
    date: str  # ISO 8601, in UTC
    accuracy: Annotated[int, Meta(ge=0, le=100)]
    assisted: bool
    faults: dict[str, int]  # how many mistakes of each kind
    format: Format = 1

    @property
    def path(self) -> Path:
        return _folder("reviews", self.game) / f"{self.key}.json"


class Puzzle(Struct, frozen=True):
    """The position before move `number` of a reviewed run, and the mistake that was `played`."""

    key: Key
    game: str
    number: int
    played: str
    position: bytes  # a deflated save
    due: str  # ISO 8601, in UTC
    was_missed: bool = False
    format: Format = 1

    @property
    def path(self) -> Path:
        return _folder("practice", self.game) / f"{self.key}-{self.number}.json"

    def open(self) -> Playthrough:
        with contextlib.suppress(zlib.error, BadInput):
            run = decode_save(zlib.decompress(self.position))
            if not run.copy_at(run.moves).play(self.played).refusal:
                return run
        raise BadInput(tr("This puzzle is damaged: {path}.", path=self.path))


Stored = TypeVar("Stored", Record, Puzzle)


def key_of(claim: Claim) -> str:
    """An id for a run's review, from its world and its moves without their times."""
    run = claim.start.game.name, claim.start.world_id, [e.move for e in claim.log]
    return hashlib.sha256(msgspec.json.encode(run)).hexdigest()[:32]


def lessons_of(
    claim: Claim, run: Playthrough, moves: summary.Moves, date: str = ""
) -> tuple[Record, list[Puzzle]]:
    """A review's record and the puzzles made from its mistakes. `run` has played the claim."""
    key, game, found = key_of(claim), run.game.name, []
    moments = summary.moments(moves)
    for move in summary.mistakes(moves):
        # After a lapse the move itself was sound, and a plan takes more than a puzzle's one move.
        is_a_choice = not (move.rating.is_lapse or move.rating.needs_a_plan)
        if move.number in moments and move.rating.loss >= _LEAST_LOSS and is_a_choice:
            before = run.copy_before(move.number)
            del before.history.log[before.moves :]
            position = zlib.compress(encode_save(before))
            found.append(Puzzle(key, game, move.number, move.move, position, _in()))
    assisted, faults = (
        bool(claim.undos or claim.hints),
        {str(k): n for k, n in summary.faults(moves).items()},
    )
    return Record(key, game, date or _in(), summary.accuracy(moves), assisted, faults), found


def keep(record: Record, new_puzzles: list[Puzzle]) -> None:
    """Store a review and its puzzles, unless this run was reviewed before."""
    if record.key not in (kept.key for kept in _read_all(record.path.parent, Record, record.key)):
        for puzzle in new_puzzles:
            _write(puzzle)
        _write(record)
        for puzzle in _puzzles(record.game)[:-MOST_PUZZLES] if new_puzzles else ():
            discard(puzzle)


def records(game: str) -> list[Record]:
    """A game's stored reviews, oldest first."""
    return sorted(_read_all(_folder("reviews", game), Record), key=lambda record: record.date)


def commonest_faults(reviews: list[Record]) -> list[tuple[str, int]]:
    return sum((Counter(review.faults) for review in reviews), Counter[str]()).most_common()


def puzzles(game: str) -> tuple[list[Puzzle], int]:
    """A game's puzzles that are due, the longest due first, and how many more are not yet."""
    found = _puzzles(game)
    due = [puzzle for puzzle in found if puzzle.due <= _in()]
    return due, len(found) - len(due)


def note_answer(puzzle: Puzzle, is_right: bool) -> None:
    """Reschedule or discard a puzzle after an answer. A missed one returns until solved twice."""
    if is_right and not puzzle.was_missed:
        discard(puzzle)
    else:
        due = _in(AFTER_A_RECOVERY if is_right else AFTER_A_MISS)
        _write(structs.replace(puzzle, due=due, was_missed=not is_right))


def reset(game: str) -> None:
    for puzzle in _puzzles(game):
        discard(puzzle)
    for record in records(game):
        discard(record)


def discard(stored: Record | Puzzle) -> None:
    with contextlib.suppress(OSError):  # at worst it is shown again
        stored.path.unlink()


def _in(wait: datetime.timedelta = datetime.timedelta()) -> str:
    return (now() + wait).isoformat(timespec="seconds")


def _folder(kind: str, game: str) -> Path:
    return data_folder() / kind / game


def _puzzles(game: str) -> list[Puzzle]:
    found = _read_all(_folder("practice", game), Puzzle)
    return sorted(found, key=lambda puzzle: (puzzle.due, puzzle.key, puzzle.number))


def _read_all(folder: Path, kind: type[Stored], name: str = "*") -> list[Stored]:
    """Read a folder's reviews or puzzles, skipping any that is damaged or too new."""
    found = []
    for path in sorted(folder.glob(f"{name}.json")):
        with contextlib.suppress(BadInput, msgspec.DecodeError, UnicodeError, RecursionError):
            if (stored := msgspec.json.decode(read_file(path), type=kind)).path == path:
                found.append(stored)
    return found


def _write(stored: Record | Puzzle) -> None:
    make_folder(stored.path.parent)
    write_file(stored.path, msgspec.json.encode(stored, enc_hook=str))
