"""Bare `seedcade`: the window, at Home."""

import argparse
import sys

from game.ui.platform.launch import NoDisplay, launch


def run_menu() -> int:
    try:
        launch(None)
    except NoDisplay:
        from game.cli import text

        print("seedcade: There is no display, so here is the dungeon as text.", file=sys.stderr)
        parser = argparse.ArgumentParser()
        text.add_arguments(parser)
        return text.run(parser.parse_args(["dungeon"]))
    return 0
