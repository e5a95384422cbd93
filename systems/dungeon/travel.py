"""Routes for walking to a cell and for exploring. They cross only known, harmless floor."""

from components.dungeon import TOOLS, Cell, DungeonOptions, Glimpse
from components.dungeon_expedition import OFFERING
from levels.dungeon.layout import STEPS, UNREACHABLE, Haunt, distances, downhill
from systems.dungeon.knowledge import Knowledge, knowledge_of, knowledge_of_level
from systems.dungeon.level import level_turn
from systems.world import World

_WORTH_FETCHING = ("key", "potion", "map", "marker", "coins", "jewel", *TOOLS)
_ROUND_FIRST_AID, _ROUND_A_GHOST = 9, 30  # steps that a way round may add


def traveller_knowledge(world: World) -> Knowledge:
    """What travel and exploring may know. Outside classic, that has only the ghosts in view."""
    if world.one(DungeonOptions).mode == "classic":
        return knowledge_of(world)
    seen, turn = knowledge_of_level(world), level_turn(world)
    haunts = tuple(Haunt(g.cell, g.ghost) for g in world.column(Glimpse) if g.turn == turn)
    return seen._replace(now=seen.now._replace(haunts=haunts))


def route_to(seen: Knowledge, goals: list[Cell]) -> list[Cell]:
    """The cells to step on, to the nearest goal. Only the last may be a hazard or a door."""
    cost = seen.safe_costs()
    for cells, toll in (
        (seen.cells("first aid", "spring", *OFFERING), _ROUND_FIRST_AID),
        ([haunt.cell for haunt in seen.now.haunts], _ROUND_A_GHOST),
    ):
        for x, y in cells:
            cost[y, x] = toll * bool(cost[y, x])
    x, y = seen.now.cell
    cost[y, x] = 1
    remaining, route = distances(cost, goals), []
    while 0 < remaining[y, x] < UNREACHABLE:
        dx, dy = STEPS[downhill(remaining, (x, y))]
        x, y = x + dx, y + dy
        route.append((x, y))
    return route


def exploring_route(seen: Knowledge) -> list[Cell]:
    """The route to the nearest useful thing or unknown ground, or else up to an open door."""
    safe, wanted = seen.safe_costs(), seen.cells(*_WORTH_FETCHING) + seen.frontier()
    goals = [(x, y) for x, y in wanted if safe[y, x] and (x, y) != seen.now.cell]
    return route_to(seen, goals) or route_to(seen, seen.cells("open door"))[:-1]
