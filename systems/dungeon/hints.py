"""The hint: an explorer's next move, from what has been seen.

It heads for what it wants by a way on which no ghost that it knows of can catch it. Failing that
it tries each tool, then a potion, and at last whatever puts off the end longest.
"""

from collections.abc import Iterator

from components.dungeon import AIMED_TOOLS, Cell, Depth
from components.scene import Hint
from components.words import tr
from levels.dungeon.ground import Ground
from levels.dungeon.layout import STEPS, UNREACHABLE, Mask, apart, downhill
from systems.dungeon.aims import UNEXPLORED, Aims, aims_of
from systems.dungeon.evasion import BRISK, PATIENT, Errand, Moment, Search
from systems.dungeon.haunting import danger
from systems.dungeon.knowledge import Knowledge, knowledge_of
from systems.dungeon.names import (
    reason_to_use,
    step_towards,
    step_with_reason,
)
from systems.dungeon.sight import shown_cells
from systems.dungeon.tools import landing
from systems.world import World

_HEED = 10  # cells; a farther ghost hardly matters within the horizon
_HORIZON = 6  # steps of progress that a way has to make
_GETAWAY = 6  # turns that it has to last after that
_BUDGET, _TOOL_BUDGET = 150, 40  # positions
_AT_BAY = 2  # cells from a ghost at which a tool is worth its while
_STALE = 500  # turns on a level, after which dodging has plainly been going in circles


def hint(world: World) -> Hint:
    seen, depth = knowledge_of(world), world.one(Depth)
    is_dark = depth.region != "halls" and not depth.oiled and not seen.known.all()
    is_alone = not _near(seen.now, _HEED).haunts
    if "oil" in seen.held and is_dark and is_alone and not seen.cells("open door"):
        return Hint("use oil", tr("Burn the oil, to see ghosts sooner."))
    return advise(seen, shown_cells(world))


def advise(seen: Knowledge, shown: Mask) -> Hint:
    now, aims = _near(seen.now, _HEED), aims_of(seen)
    onwards = _onwards(now.cell, aims)
    if not now.haunts:
        return onwards
    cost = aims.cost if aims else seen.safe_costs()
    search = Search(seen.ground, cost, seen.cells("key"), _errand(now.cell, aims))
    way = search.run(now, BRISK, _BUDGET)
    if way.arrives and way.steps[0][1] == onwards.move:
        return onwards
    if not way.arrives:
        way = search.run(now, PATIENT, _BUDGET)
    if (not way.arrives or now.turn >= _STALE) and _near(now, _AT_BAY).haunts:
        uses = list(_tool_uses(seen, now, shown))
        for use, after, ground in uses:
            rescue = search._replace(ground=ground, errand=_errand(after.cell, aims))
            if rescue.run(after, BRISK, _TOOL_BUDGET).arrives:
                return use
        if "potion" in seen.held and (aims or not way.steps):
            return Hint(
                onwards.move, step_with_reason(onwards.move, tr("a potion will clear the way"))
            )
        if uses and not way.steps:
            return uses[0][0]
    if not way.steps:
        return Hint("wait", tr("There is no escape that you can see."))
    move = way.steps[0][1]
    why = (
        tr("that gets you past the ghost")
        if way.arrives
        else tr("that keeps the ghost off longest")
    )
    return Hint(move, step_with_reason(move, why))


def _near(now: Moment, cells: int) -> Moment:
    """The moment with only the ghosts that are within so many cells."""
    return now._replace(haunts=tuple(h for h in now.haunts if apart(h.cell, now.cell) <= cells))


def _errand(start: Cell, aims: Aims | None) -> Errand:
    """What the search must achieve: gain some steps towards the aims, and then survive a while.

    Stage 0 is the way there, and each later stage is a turn survived since.
    """
    if not aims or aims.remaining[start[::-1]] == UNREACHABLE:
        return lambda stage, _: (stage + 1, _HORIZON + _GETAWAY - stage)
    enough = max(
        aims.remaining.item(start[1], start[0]) - _HORIZON, aims.remaining.item(aims.goal[::-1])
    )

    def errand(stage: int, cell: Cell) -> tuple[int, int]:
        name, far = aims.names.get(cell), aims.remaining.item(cell[1], cell[0])
        if name == "open door" or name == UNEXPLORED:
            return 0, 0
        if stage or name or far <= enough:
            return stage + 1, _GETAWAY - stage
        return 0, min(UNREACHABLE, far - enough + _GETAWAY)

    return errand


def _tool_uses(seen: Knowledge, now: Moment, shown: Mask) -> Iterator[tuple[Hint, Moment, Ground]]:
    """Each use of a tool that the player would survive, cheapest first, and what it leads to."""
    here, ground = now.cell, seen.ground
    floor, salt, shut, lure = ground.floor, ground.salt, ground.shut, ground.lure
    uses: list[tuple[str, str, Cell, Ground]] = []
    haunted = {haunt.cell for haunt in now.haunts}
    if gates := {g for g in seen.cells("open gate") if apart(g, here) == 1} - haunted:
        uses.append(("shut", "", here, Ground(floor, salt, shut | gates, lure)))
    if "salt" in seen.held:
        uses.append(("use salt", "", here, Ground(floor, salt | {here}, shut, lure)))
    for tool in (tool for tool in AIMED_TOOLS if tool in seen.held):
        for aim, step in STEPS.items():
            at = landing(tool, floor & shown, here, step)
            if at and tool == "bell":
                uses.append(("use bell", aim, here, Ground(floor, salt, shut, at)))
            elif at and seen.safe_costs()[at[::-1]]:
                uses.append(("use blink", aim, at, ground))
    for use, aim, to, left in uses:
        if to not in danger(now.haunts, now.turn + 1, left):
            after = now.after(aim if to != here else "wait", to, to in seen.cells("key"), left)
            yield Hint(f"{use} {aim}".strip(), reason_to_use(use.split()[-1], aim)), after, left


def _onwards(cell: Cell, aims: Aims | None) -> Hint:
    if not aims:
        return Hint("wait", tr("Wait: nothing is left to explore."))
    move = downhill(aims.remaining, cell)
    return Hint(move, step_towards(move, aims.names[aims.goal]))
