"""`seedcade play`: the window, in a game."""

import argparse

from game.cli.start_arguments import add_start, open_with_claim
from game.cup.cups import Cup, find_cup
from game.cup.finding import find_cup_result, text_of_source
from game.opening import find_codes
from game.ui.platform.launch import launch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start(parser)


def run(chosen: argparse.Namespace) -> int:
    if cup := _cup_in(chosen.source or chosen.seed or ""):
        launch(cup)
        return 0
    opened, claim = open_with_claim(chosen)
    launch(claim or opened)
    return 0


def _cup_in(source: str) -> Cup | None:
    """The cup that a code, a result or a file of either names."""
    text = text_of_source(source)
    if result := find_cup_result(text):
        return result[0]
    return None if text.lstrip().startswith("{") or any(find_codes(text)) else find_cup(text)
