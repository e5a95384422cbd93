"""Players of Chase, for its tests and benchmarks."""

import random
from collections import deque

from msgspec import structs

from components.chase import Runner, Wish
from components.grid import DIRECTIONS
from systems.chase.hint import is_time_to_think, sight_of
from systems.chase.maze import PLAYER
from systems.chase.solver import weigh_ways


def with_reaction(run, ms):
    """`auto` then knows its own path, but sees the ghosts and the prize as they were `ms` ago."""
    seen = deque(maxlen=1 - -ms // run.rules.real_time.tick_ms)

    def decide(world):
        seen.append(now := sight_of(world))
        if not is_time_to_think(world):
            return None
        late = now._replace(hunters=seen[0].hunters, prey=seen[0].prey, prize=seen[0].prize)
        best, wish = weigh_ways(late)[0].direction, world.find(PLAYER, Wish)
        keeps_on = best == (wish.direction if wish else world.get(PLAYER, Runner).heading)
        return None if keeps_on else best

    run.clocked.real_time = structs.replace(run.rules.real_time, decide=decide)
    return run


def random_lines(seed, shortest=100, longest=500):
    chance, ms = random.Random(seed), 0
    while True:
        ms += chance.randint(shortest, longest)
        yield f"@{ms} {chance.choice(list(DIRECTIONS))}"
