"""`seedcade play`, and bare `seedcade`: the window."""

import argparse
import sys

from game.challenges import Claim
from game.cli.main import main
from game.cli.start_arguments import add_start, open_start
from game.opening import read_source
from game.ui.launch import NoDisplay, launch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start(parser)


def run(chosen: argparse.Namespace) -> int:
    opened = open_start(chosen)
    found = read_source(chosen.source) if chosen.source and not opened.moves else None
    launch(found if isinstance(found, Claim) else opened)
    return 0


def run_menu() -> int:
    try:
        launch(None)
    except NoDisplay:
        print("seedcade: There is no display, so here is the dungeon as text.", file=sys.stderr)
        return main(["text", "dungeon"])
    return 0
