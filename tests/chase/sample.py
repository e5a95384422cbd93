from components.play import Origin
from systems.world import ROOT

OPTIONS = [{}, {"mode": "rush", "dark": "on"}, {"speed": "slow"}]
BAD_MOVES = ["sideways", "left 2", "wait 5", "@5000 jump", "@999999999 jump"]


def scramble(world):
    """The seed decides the mazes to come, and the turns of a ghost in panic."""
    world.put(ROOT, Origin(12345))
