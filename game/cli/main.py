"""`seedcade`: choose a command, and turn its faults into a line and an exit status."""

import argparse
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
    "render": "draw a position as a PNG, or a run as a GIF",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message[0].upper()}{message[1:]}.\nTry: {self.prog} --help")


def build_parser(wanted: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="seedcade",
        description="Seven games in one window. With no command, opens the menu.",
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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        chosen = build_parser(arguments[:1]).parse_args(arguments)
        if chosen.command is None:
            status: int = import_module("game.cli.play").run_menu()
        else:
            status = import_module(f"game.cli.{chosen.command}").run(chosen)
        sys.stdout.flush()
        return status
    except BadInput as error:
        return _fail(str(error), 2)
    except MachineFault as error:
        return _fail(str(error), 1)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the flush at exit fails again, loudly
        if isinstance(error, BrokenPipeError):
            return 0
        return _fail(f"The system failed us: {error.strerror or error}.", 1)
    except Exception as error:
        return _fail(import_module("game.crashes").report(error), 1)


def _fail(message: str, status: int) -> int:
    print(f"seedcade: {message}", file=sys.stderr)
    return status
