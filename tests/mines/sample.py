from components.mines import Mine
from components.play import Origin
from systems.mines.cells import FIRST, shape, sight_of
from systems.world import ROOT

OPTIONS = [
    {},
    {"preset": "expert"},
    {"preset": "intermediate", "guessing": "allowed"},
    {"width": 20, "height": 7, "mines": 50, "start": "any"},
    {"width": 12, "height": 12, "mines": 110},
]
BAD_MOVES = ["open 9 0", "flag 0 -1", "chord 0 0", "open 1", "open a b", "open 1 2 3", "left"]


def scramble(world):
    """Moves a mine that no number touches, if one can be, and changes the seed."""
    world.put(ROOT, Origin(12345))
    marks, board = sight_of(world).marks, shape(world)
    unseen = [
        FIRST + cell
        for cell in range(board.size)
        if not any(marks[other].isdigit() for other in (cell, *board.around(cell)))
    ]
    mines = [cell for cell in unseen if world.has(cell, Mine)]
    if 0 < len(mines) < len(unseen):
        world.put(next(cell for cell in unseen if cell not in mines), Mine())
        world.drop(mines[0], Mine)
