"""Ways of getting about the story in a test."""

import random

from components.adventure import Room
from systems.adventure.world.locations import holder_of, name_of, room_of, the_one
from tests.playing import follow_hints, play

LEAVE = "lock bicycle; e; take peanut-butter; eat it; w; w; take ruby; e; s"


def start(moves="", seed=1):
    return play("adventure", moves, seed=seed)


def ids(run, line):
    return [said.id for said in run.play(line).said]


def text(run, line):
    return "\n".join(said.text for said in run.play(line).said)


def facts(run):
    return run.scene().facts


def until(move, seed=1):
    """Follows the hints, and stops just before one that begins like this."""
    run = start(seed=seed)
    while not run.hint().move.startswith(move):
        follow_hints(run, 1)
    return run


def meddle(run, seed):
    """Random play at a random stage of the story: things get scattered, shut in and locked up."""
    rng = random.Random(seed)
    for _ in range(3):
        follow_hints(run, rng.randrange(40))
        for _ in range(rng.randrange(20, 90)):
            scene = run.scene()
            seen = scene.detail
            moves = [move for thing in (*seen.here, *seen.carried) for move in thing.moves]
            moves = [move for move in moves if not move.startswith(("examine", "read"))]
            wander = [*scene.facts["exits"] * 3, f"go to {rng.choice(seen.rooms).name}"]
            run.play(rng.choice(moves + wander + ["take all", "drop all"]))
    return run


def fewest_moves(seed):
    """No win is shorter than this. Each stop below is needed before the next can be made.

    It leaves out weight, the ballast's and the iron key's collection, and finding the combination.
    Whatever one command could do to several things at once counts as one move.
    """
    world = start(seed=seed).world

    def hiding(name):
        return name_of(world, room_of(world, holder_of(world, the_one(world, name))))

    def distance(a, b):
        steps, reached = 0, {the_one(world, a)}
        while the_one(world, b) not in reached:
            reached |= {to for room in reached for _, to in world.get(room, Room).exits}
            steps += 1
        return steps

    stops = [
        (hiding("sardines"), "search, take"),
        ("roof", "give, take"),
        ("parlour", "give"),
        ("square", "put"),
        ("park gate", "put"),
        (hiding("stamp"), "search, take"),
        ("lost property", "give, dial, take"),
        ("quay", "unlock"),
        ("boathouse", "take"),
        ("belfry", "wind"),
        ("bakery", "talk"),
        ("quay", "give"),
        ("jetty", "unlock"),
        ("lighthouse", "put, put"),  # every load is more than can be carried
        ("keeper's room", "search, take"),
        ("lamp room", "use"),
        ("jetty", "talk"),
    ]
    total, room = len(LEAVE.split(";")), "outside"
    for stop, acts in stops:
        total, room = total + distance(room, stop) + len(acts.split(",")), stop
    return total
