"""Going through a door: its score, the chart of the level left, and the escape that wins."""

import numpy as np
from msgspec.structs import replace

from components.dungeon import (
    DRAWN,
    LAST_LEVEL,
    Chart,
    Depth,
    Door,
    DungeonOptions,
    Explored,
    Tally,
    Trail,
)
from components.health import Health
from components.words import joined, tr
from systems.dungeon import endings
from systems.dungeon.level import (
    as_grid,
    enter_level,
    floor_of,
    generated,
    level_turn,
    placed,
    player_cell,
    player_of,
)
from systems.play import add_score
from systems.world import ROOT, World

LEVEL_SCORE, ESCAPE_SCORE = 1000, 5000
HEALTH_SCORE = 2  # for each point, at each door
PAR_TURNS, PACE_SCORE = 300, 2  # for each turn under par

ARRIVALS = {
    "halls": tr("The door shuts behind you."),
    "caves": tr("The air is damp, and your lantern gutters."),
    "crypt": tr("Cold passages wind between the tombs."),
    "sanctum": tr("Things sleep here. Taking the key will wake them."),
}


def all_charts(world: World) -> list[Chart]:
    """The charts of the levels that are left behind, and then of this one."""
    return [*world.column(Chart), chart_of(world)]


def is_last_level(world: World) -> bool:
    return world.one(Depth).level == LAST_LEVEL and world.one(DungeonOptions).endless == "off"


def descend(world: World) -> None:
    """If the player is in a door, score the level and enter the next, or win on the last."""
    if player_cell(world) not in placed(world, Door):
        return
    health = world.get(player_of(world), Health).points
    award(world, "depth", LEVEL_SCORE + ESCAPE_SCORE * is_last_level(world))
    award(world, "health", HEALTH_SCORE * health)
    award(world, "pace", PACE_SCORE * max(0, PAR_TURNS - level_turn(world)))
    if is_last_level(world):
        endings.end(world, "won", "escaped")
        return
    world.spawn(chart_of(world))
    level = world.one(Depth).level + 1
    enter_level(world, level, generated(world, level))
    world.say(
        "descended", joined([tr("Level {level}.", level=level), ARRIVALS[world.one(Depth).region]])
    )


def award(world: World, source: str, points: int) -> None:
    """Add points to the score, and to one line of the tally."""
    tally = world.one(Tally)
    world.put(ROOT, replace(tally, **{source: getattr(tally, source) + points}))
    add_score(world, points, source)


def chart_of(world: World) -> Chart:
    """Record the floor seen and the route walked on this level."""
    depth, floor, trail = world.one(Depth), floor_of(world), as_grid(world, world.one(Trail).cells)
    seen = floor & as_grid(world, world.one(Explored).cells)
    masks = (np.packbits(mask).tobytes() for mask in (seen, (trail > 0) & (trail != DRAWN)))
    height, width = floor.shape
    return Chart(
        depth.level, width, height, next(masks), next(masks), depth.entrance, player_cell(world)
    )
