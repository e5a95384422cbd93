from components.play import Origin
from systems.world import ROOT

OPTIONS = [
    {},
    {"mode": "zen", "colours": 5},
    {"mode": "zen", "specials": "off"},
    {"mode": "puzzle", "level": 20},
    {"mode": "climb"},
    {"mode": "blitz"},
]
BAD_MOVES = ["swap", "swap 0 0 up", "swap 7 3 right", "swap 8 0 left", "swap 1 1 across", "left"]


def scramble(world):
    """The seed decides the gems to come."""
    world.put(ROOT, Origin(12345))
