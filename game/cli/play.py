"""`seedcade play`, and bare `seedcade`: the window."""

import argparse
import sys

from game.cli import text
from game.cli.start_arguments import add_start, open_with_claim
from game.ui.platform.launch import NoDisplay, launch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start(parser)


def run(chosen: argparse.Namespace) -> int:
    opened, claim = open_with_claim(chosen)
    launch(claim or opened)
    return 0


def run_menu() -> int:
    try:
        launch(None)
    except NoDisplay:
        print("seedcade: There is no display, so here is the dungeon as text.", file=sys.stderr)
        parser = argparse.ArgumentParser()
        text.add_arguments(parser)
        return text.run(parser.parse_args(["dungeon"]))
    return 0
