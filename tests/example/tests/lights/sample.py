from components.play import Origin
from systems.world import ROOT

OPTIONS = [{}, {"size": 7}]
BAD_MOVES = ["touch 9 9", "touch 1"]


def scramble(world):
    """Nothing is hidden but the seed."""
    world.put(ROOT, Origin(12345))
