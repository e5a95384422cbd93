"""Salt, bells, blink scrolls, oil and gates: the moves that are not steps."""

from msgspec.structs import replace

from components.dungeon import (
    AIMED_TOOLS,
    TOOLS,
    Cell,
    Depth,
    Fading,
    Gate,
    Ghost,
    Lure,
    Salt,
    Use,
)
from components.faults import Refused, quoted
from components.grid import Position, Step
from components.words import tr, tr_count
from levels.dungeon.layout import STEPS, Mask, apart, end_of_run, ray
from systems.dungeon.level import (
    BELL_TURNS,
    FIXTURES,
    SALT_TURNS,
    carried,
    floor_of,
    heading_of,
    placed,
    player_cell,
    player_of,
)
from systems.dungeon.sight import shown_cells
from systems.world import ROOT, World

THROW, BLINK = 6, 5  # cells
_LACKING = {
    "salt": tr("You have no salt."),
    "bell": tr("You have no bell."),
    "blink": tr("You have no blink scroll."),
    "oil": tr("You have no oil."),
}


def landing(tool: str, seen_floor: Mask, start: Cell, step: Cell) -> Cell | None:
    """The cell on which a bell or a blink would land, or None if it would go nowhere.

    A bell flies over ghosts and stops at a wall. A blink goes through both.
    """
    if tool == "bell":
        end = end_of_run(seen_floor, start, step, THROW)
    else:
        line = ray(start, step, BLINK, seen_floor.shape)
        end = next(((x, y) for x, y in reversed(line) if seen_floor[y, x]), start)
    return None if end == start else end


def gates_to_shut(world: World) -> list[Cell]:
    here, ghosts = player_cell(world), placed(world, Ghost)
    beside = {cell: gate for cell, gate in placed(world, Gate).items() if apart(cell, here) == 1}
    return [c for c, gate in beside.items() if not world.has(gate, Fading) and c not in ghosts]


def read_shut(world: World) -> None:
    if not gates_to_shut(world):
        raise Refused(tr("There is no open gate beside you that will shut."), "no_gate")
    world.put(player_of(world), Use("gate", player_cell(world)))
    world.put(player_of(world), Step())


def read_use(world: World, words: list[str]) -> None:
    """Read the words after `use`, such as `bell left`. With no direction it aims straight ahead."""
    tool, *aim = words or [""]
    if tool not in TOOLS:
        raise Refused(
            tr("You can use salt, bell, blink or oil, not {tool}.", tool=quoted(tool)),
            "unknown_move",
        )
    if aim and (tool not in AIMED_TOOLS or len(aim) > 1 or aim[0] not in STEPS):
        form = f"use {tool}{' DIRECTION' * (tool in AIMED_TOOLS)}"
        raise Refused(
            tr("{aim} does not belong in '{form}'.", aim=quoted(" ".join(aim)), form=form),
            "unknown_move",
        )
    if not carried(world, tool):
        raise Refused(_LACKING[tool], "not_held")
    if tool == "oil" and world.one(Depth).oiled:
        raise Refused(tr("Your lantern is full already."), "no_use")
    here = player_cell(world)
    cell: Cell | None = here
    if tool in AIMED_TOOLS:
        step = STEPS[aim[0]] if aim else heading_of(world)
        cell = landing(tool, floor_of(world) & shown_cells(world), here, step)
    if not cell:
        raise Refused(tr("You can see no floor that way."), "no_target")
    world.put(player_of(world), Use(tool, cell))
    leap = Step(cell[0] - here[0], cell[1] - here[1]) if tool == "blink" else Step()
    world.put(player_of(world), leap)


def use_tool(world: World) -> None:
    player = player_of(world)
    if not (use := world.find(player, Use)):
        return
    world.drop(player, Use)
    if use.tool == "gate":
        for cell in gates_to_shut(world):
            world.put(placed(world, Gate)[cell], FIXTURES["shut gate"][1])
        world.say("shut", tr("The gate clangs shut."))
        return
    world.despawn(carried(world, use.tool)[0])
    if use.tool == "salt":
        if old := placed(world, Salt).get(use.cell):
            world.despawn(old)
        world.spawn(Position(*use.cell), *FIXTURES["salt ring"])
        world.say(
            "salted",
            tr_count(
                "No ghost can cross this salt for {count} turn.",
                "No ghost can cross this salt for {count} turns.",
                SALT_TURNS,
            ),
        )
    elif use.tool == "bell":
        for old in list(world.ids(Lure)):
            world.despawn(old)
        world.spawn(Position(*use.cell), *FIXTURES["ringing bell"])
        world.say(
            "rang",
            tr_count(
                "The bell rings. Ghosts will heed it for {count} turn.",
                "The bell rings. Ghosts will heed it for {count} turns.",
                BELL_TURNS,
            ),
        )
    elif use.tool == "oil":
        world.put(ROOT, replace(world.one(Depth), oiled=True))
        world.say("oiled", tr("Your lantern flares, until you leave this level."))
    else:
        world.say("blinked", tr("The scroll crumbles, and you are elsewhere."))


def open_gate_underfoot(world: World) -> None:
    if world.ids(Gate, Fading) and (gate := placed(world, Gate, Fading).get(player_cell(world))):
        world.drop(gate, Fading)
        world.say("opened", tr("You push the gate open."))


def fade(world: World) -> None:
    """Count down salt, bells and shut gates, and end those whose time is up."""
    for entity, fading in world.each(Fading):
        if fading.turns > 1:
            world.put(entity, Fading(fading.turns - 1))
        elif world.has(entity, Gate):
            world.drop(entity, Fading)
        else:
            world.despawn(entity)
