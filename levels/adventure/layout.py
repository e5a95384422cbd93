"""What the seed decides: the maze, the hiding places, the combination and the hoist's load."""

from msgspec import Struct

from levels.adventure.story import OPPOSITE, Story, Way
from levels.rng import Rng

Cell = tuple[int, int]
_STEPS: dict[Way, Cell] = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


class Layout(Struct, frozen=True):
    cells: dict[str, Cell]
    exits: dict[str, dict[Way, str]]
    hiding_places: dict[str, str]
    combination: int  # a time of day: 437 is 4:37
    balance: int


def lay_out(story: Story, seed: int) -> Layout:
    cells = {name: room.at for name, room in story.rooms.items() if room.at}
    exits = {name: dict(room.exits) for name, room in story.rooms.items()}
    _grow_maze(story, Rng(seed, "maze"), cells, exits)
    entrance = exits[story.maze.entered_from][story.maze.way]
    hiding, places = Rng(seed, "hiding"), {}
    for name, thing in story.things.items():
        if thing.hides_in:
            # Nothing is hidden at the maze's entrance, or nobody would need to go in.
            deep = [spot for spot in thing.hides_in if story.things[spot].place != entrance]
            places[name] = hiding.choice(deep or thing.hides_in)
    clock = Rng(seed, "combination")
    time = 100 * clock.between(1, 12) + clock.between(1, 59)
    return Layout(cells, exits, places, time, Rng(seed, "balance").choice(story.balances))


def _grow_maze(
    story: Story, rng: Rng, cells: dict[str, Cell], exits: dict[str, dict[Way, str]]
) -> None:
    """Lay out the maze as a tree, joining each room in turn to one that is already placed."""
    maze, names = story.maze, list(story.maze.rooms)
    rng.shuffle(names)
    (x, y), (dx, dy), (inwards, across) = cells[maze.entered_from], _STEPS[maze.way], maze.size
    free = {
        (x + dx * depth + dy * aside, y + dy * depth + dx * aside)
        for depth in range(1, inwards + 1)
        for aside in range(-(across // 2), across - across // 2)
    }
    openings: list[tuple[str, Way, Cell]] = [(maze.entered_from, maze.way, (x + dx, y + dy))]
    for name in names:
        parent, way, (x, y) = rng.choice([each for each in openings if each[2] in free])
        free.remove((x, y))
        cells[name], exits[parent][way], exits[name][OPPOSITE[way]] = (x, y), name, parent
        openings += [(name, way, (x + dx, y + dy)) for way, (dx, dy) in _STEPS.items()]
