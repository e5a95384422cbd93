"""The scenario files that lie beside this one."""

from functools import cache
from pathlib import Path


@cache
def shipped_scenarios() -> dict[str, bytes]:
    """By title."""
    files = sorted(Path(__file__).parent.glob("*.in"))
    return {file.stem.replace("-", " ").title(): file.read_bytes() for file in files}
