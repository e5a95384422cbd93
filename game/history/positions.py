"""A line of the log, and a position in it."""

from typing import NamedTuple

from systems.world import Snapshot


class Entry(NamedTuple):
    ms: int  # of active play
    move: str


class Base(NamedTuple):
    """The world after this many moves."""

    moves: int
    snapshot: Snapshot
