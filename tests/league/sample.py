from components.play import Origin
from systems.world import ROOT

OPTIONS = [
    {},
    {"hero": "wizard", "heroes": 2, "size": 5},
    {"hero": "rogue", "heroes": 9, "size": 14},
    {"mode": "tactics"},
    {"battles": 1},
]
BAD_MOVES = ["north", "up 2", "_"]


def scramble(world):
    """The seed decides the rivals' whims, the angels still to come, and how the field closes."""
    world.put(ROOT, Origin(12345))
