"""Writing a log and a save when an unexpected error happens."""

import contextlib
import platform
import tempfile
import time
import traceback
from pathlib import Path

from game import __version__
from game.playthrough import Playthrough
from game.storage.save_format import encode_save

_latest: Playthrough | None = None


def watch(run: Playthrough | None) -> None:
    """Set the run that a crash report will describe."""
    global _latest
    _latest = run


def report(error: BaseException, folder: Path | None = None) -> str:
    """Write the log in `folder`, or failing that a temporary one. Returns what to tell a player."""
    for parent in (folder, None) if folder else (None,):
        with contextlib.suppress(OSError):
            if parent:
                parent.mkdir(parents=True, exist_ok=True)
            name = time.strftime("seedcade-error-%Y%m%d-%H%M%S-")
            log = _write(error, Path(tempfile.mkdtemp(prefix=name, dir=parent)))
            return f"An unexpected error ({type(error).__name__}). Its log is {log}"
    return f"An unexpected error ({type(error).__name__}), and no log could be written."


def _write(error: BaseException, folder: Path) -> Path:
    lines = [f"Seedcade {__version__}, Python {platform.python_version()}, {platform.platform()}"]
    if run := _latest:
        from game.codes.share_codes import share_code

        start, moves = run.start, [f"@{e.ms} {e.move}" for e in run.history.log[: run.moves]]
        moves += [run.unfinished_line] if run.unfinished_line else []
        (folder / "moves.txt").write_text("\n".join(moves) + "\n", "utf-8", "replace")
        opening = f"--from {share_code(start)}"
        if start.board is not None:
            (folder / "board.txt").write_bytes(start.board)
            options = (
                f"-o {name}={getattr(start.options, name)}"
                for name in start.options.__struct_fields__
            )
            world = f"--seed {start.seed} --generator {start.generator} --board board.txt"
            opening = f"{run.game.name} {world} {' '.join(options)}"
        lines += [f"To reproduce it: seedcade text {opening} --moves-file moves.txt"]
        lines += [f"Moves: {'; '.join(moves)}"]
        with contextlib.suppress(Exception):  # the error may lie in what a save needs
            (folder / "save.json").write_bytes(encode_save(run))
            lines += ["To play on: seedcade play --from save.json"]
    log = folder / "log.txt"
    log.write_text("\n".join([*lines, "", *traceback.format_exception(error)]), "utf-8", "replace")
    return log
