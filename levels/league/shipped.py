"""The example scenarios that come with the game."""

from functools import cache
from pathlib import Path

from components.words import tr

_TITLES = {
    "four-corners": tr("Four Corners"),
    "grand-melee": tr("Grand Melee"),
    "last-stand": tr("Last Stand"),
}


@cache
def shipped_scenarios() -> dict[str, bytes]:
    """The contents of each example scenario, by its title."""
    folder = Path(__file__).parent
    return {title: (folder / f"{name}.in").read_bytes() for name, title in _TITLES.items()}
