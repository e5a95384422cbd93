"""The kinds of ghost, as numbers."""

from typing import NamedTuple


class Kind(NamedTuple):
    health: int  # as a percentage of a shade's in the same wave
    troop: int  # how many come together
    gap: int  # steps between one of a troop and the next
    bite: int = 1  # the health that it takes from the seedling
    pace: int = 1
    armour: int = 0
    slips: bool = False  # through one hedge that has no lantern
    splits: str = ""  # into two of this kind, each with half of its health


GHOSTS = {
    "shade": Kind(100, troop=4, gap=3),
    "wisp": Kind(55, troop=4, gap=2, pace=2),
    "mote": Kind(55, troop=8, gap=1),
    "helm": Kind(85, troop=3, gap=4, bite=2, armour=2),
    "wraith": Kind(65, troop=3, gap=3, slips=True),
    "twin": Kind(70, troop=3, gap=4, bite=2, splits="mote"),
    "king": Kind(260, troop=1, gap=12, bite=6, armour=1),
}


def half(health: int) -> int:
    """The health of each ghost that a split leaves."""
    return (health + 1) // 2
