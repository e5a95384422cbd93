"""The replay files of any game, as claims."""

from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from components.faults import BadInput
from components.words import tr
from game.catalog import GAMES, Game
from game.codes.challenge_codes import Claim
from game.playthrough import Playthrough


class ReplayFormats(Protocol):
    """The module `game.replays.GAME.formats`, which reads and writes a game's replays."""

    WRITTEN: tuple[str, ...]  # suffixes

    def read(self, data: bytes, suffix: str) -> Claim | None:
        """The run in a replay file. None if it is not one; BadInput if it is one and is damaged."""

    def write(self, run: Playthrough, suffix: str) -> bytes: ...


def read_replay(path: Path | str, data: bytes, game: Game | None = None) -> Claim | None:
    """The run in a replay file of this game, or of any. None if the file is something else."""
    for each in [game] if game else GAMES:
        if each.replay_files and (claim := _formats(each).read(data, Path(path).suffix.lower())):
            return claim
    return None


def write_replay(run: Playthrough, path: Path | str) -> bytes:
    """The run as a replay file, in the format that the suffix of `path` names."""
    if not run.game.replay_files:
        raise BadInput(
            tr("{game} has no replay files. A challenge code holds its run.", game=run.game.title)
        )
    formats, suffix = _formats(run.game), Path(path).suffix.lower()
    if suffix not in formats.WRITTEN:
        raise BadInput(
            tr(
                "A replay's name ends in {suffixes}: {path} does not.",
                suffixes=tr(
                    "{one} or {other}",
                    one=", ".join(formats.WRITTEN[:-1]),
                    other=formats.WRITTEN[-1],
                ),
                path=path,
            )
        )
    if run.status == "playing":
        raise BadInput(tr("Only a finished game can be exported as a replay."))
    if run.history.base:
        raise BadInput(tr("This run cannot be replayed from its start, so it cannot be exported."))
    return formats.write(run, suffix)


def _formats(game: Game) -> ReplayFormats:
    return cast(ReplayFormats, import_module(f"game.replays.{game.package}.formats"))
