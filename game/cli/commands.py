"""The list of commands, and the parser of their arguments."""

import argparse
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from components.faults import BadInput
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


def run_command(arguments: Sequence[str]) -> int:
    """Run the command that the arguments name, and return its exit status."""
    chosen = build_parser(arguments[:1]).parse_args(arguments)
    if chosen.command is None:
        return int(import_module("game.cli.menu").run_menu())
    return int(import_module(f"game.cli.{chosen.command}").run(chosen))
