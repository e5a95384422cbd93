"""The example scenarios that come with the game."""

from functools import cache
from pathlib import Path


@cache
def shipped_scenarios() -> dict[str, bytes]:
    """The contents of each example scenario, by its title."""
    files = sorted(Path(__file__).parent.glob("*.in"))
    return {file.stem.replace("-", " ").title(): file.read_bytes() for file in files}
