from components.play import Origin
from systems.world import ROOT

OPTIONS = [{}, {"size": 3}, {"size": 6}, {"goal": 128}]
BAD_MOVES = ["wait", "left 2"]


def scramble(world):
    """The seed decides the coming tiles."""
    world.put(ROOT, Origin(12345))
