"""`seedcade`: choose a command, and turn its faults into a line and an exit status."""

import argparse
import contextlib
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from components.faults import BadInput, MachineFault
from game import __version__

# Each is a module of this package with `add_arguments` and `run`, imported only when it is used.
COMMANDS = {
    "play": "open the window in a game",
    "text": "play with no window",
    "keys": "play the dungeon from keystrokes",
    "league": "run a League scenario file",
    "autoplay": "follow the hints, on many seeds",
    "verify": "replay a run and check the result that it claims",
    "review": "rate every move of a run, and show the moments that mattered",
    "standings": "verify and rank the runs in a chat",
    "cup": "list the five rounds of a cup",
    "club": "join a club, send it a run, or see its standings",
    "serve": "run a club, in which friends share results and play in a browser",
    "render": "draw a position as a PNG, or a run as a GIF",
}
_NOBODY_READS = (errno.EPIPE, errno.EBADF, errno.EINVAL)  # Windows says the last of a closed pipe
_ERROR_ICON = 0x10


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message[0].upper()}{message[1:]}.\nTry: {self.prog} --help")


def build_parser(wanted: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="seedcade",
        description="An arcade in one window. With no command, opens the menu.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"seedcade {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        if name in wanted:
            import_module(f"game.cli.{name}").add_arguments(command)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # nothing here multiplies matrices
    has_console = sys.stderr is not None
    _prepare_streams()
    status, fault = _run(arguments)
    if fault:
        with contextlib.suppress(OSError):  # the terminal may be gone
            print(f"seedcade: {fault}", file=sys.stderr)
        if sys.platform == "win32" and not has_console:
            import_module("ctypes").windll.user32.MessageBoxW(None, fault, "Seedcade", _ERROR_ICON)
    return status


def _prepare_streams() -> None:
    """Replace closed streams with null ones, and make pipes UTF-8 on every system."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")


def _run(arguments: Sequence[str]) -> tuple[int, str]:
    """Run the command. Returns its exit status, and any error message."""
    try:
        chosen = build_parser(arguments[:1]).parse_args(arguments)
        if chosen.command is None:
            status: int = import_module("game.cli.menu").run_menu()
        else:
            status = import_module(f"game.cli.{chosen.command}").run(chosen)
        sys.stdout.flush()
        return status, ""
    except BadInput as error:
        return 2, str(error)
    except MachineFault as error:
        return 1, str(error)
    except KeyboardInterrupt:
        return 130, ""
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the flush at exit fails again, loudly
        if error.errno in _NOBODY_READS and not error.filename:
            return 0, ""
        return 1, f"The system failed us: {error.strerror or error}."
    except Exception as error:
        return 1, import_module("game.processes.crashes").report(error)
