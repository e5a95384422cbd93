"""Bare `seedcade`: the window, at Home."""

import sys

from game.ui.platform.launch import NoDisplay, launch


def run_menu() -> int:
    try:
        launch(None)
    except NoDisplay:
        from game.cli import commands

        print("seedcade: There is no display, so here is the dungeon as text.", file=sys.stderr)
        return commands.run_command(["text", "dungeon"])
    return 0
