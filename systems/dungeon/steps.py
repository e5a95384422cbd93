"""Reading the moves that every mode has, and the footprints that a step leaves."""

from components.dungeon import FLOOR, Door, Item, Player, Terrain, Trail
from components.faults import Refused, quoted
from components.grid import DIRECTIONS, Step
from components.words import tr
from levels.dungeon.layout import STEPS
from systems.dungeon.level import placed, player_cell, player_of
from systems.dungeon.tools import read_shut, read_use
from systems.world import ROOT, World

_LOCKED = tr("The door is locked. Find the key.")
_WARDED = tr("The door is locked until the warden is beaten.")
_STONE = tr("Only the warden's blow can break a ward stone.")


def read(world: World, move: str, also: tuple[str, ...] = ()) -> None:
    """Turn a step, `wait`, `shut` or `use TOOL` into intent components, or refuse it.

    `also` names a mode's other moves, to list when the move is unknown.
    """
    if move in DIRECTIONS:
        _read_step(world, DIRECTIONS[move])
    elif move == "wait":
        world.put(player_of(world), Step())
    elif move == "shut":
        read_shut(world)
    elif move.partition(" ")[0] == "use":
        read_use(world, move.split()[1:])
    else:
        known = ", ".join((*DIRECTIONS, "wait", *also, "shut"))
        raise Refused(
            tr("{move} is not a move. Try {known} or use TOOL.", move=quoted(move), known=known),
            "unknown_move",
        )


def leave_footprints(world: World) -> None:
    player, (x, y) = player_of(world), player_cell(world)
    step = world.get(player, Step)
    if step == Step():
        return
    heading = (step.dx > 0) - (step.dx < 0), (step.dy > 0) - (step.dy < 0)
    world.put(player, Player(heading))
    trail, index = bytearray(world.one(Trail).cells), y * world.one(Terrain).width + x
    if trail[index] <= len(STEPS):
        trail[index] = 1 + list(STEPS.values()).index(heading)
        world.put(ROOT, Trail(bytes(trail)))


def _read_step(world: World, step: Step) -> None:
    terrain, (x, y) = world.one(Terrain), player_cell(world)
    x, y = x + step.dx, y + step.dy
    inside = 0 <= x < terrain.width and 0 <= y < terrain.height
    if door := placed(world, Door).get((x, y)):
        if not world.get(door, Door).open:
            is_warded = any(item.kind in ("ward stone", "snare") for item in world.column(Item))
            raise Refused(_WARDED if is_warded else _LOCKED, "door_locked")
    elif not inside or terrain.cells[y * terrain.width + x] != FLOOR:
        thing = placed(world, Item).get((x, y))
        is_stone = thing and world.get(thing, Item).kind == "ward stone"
        raise Refused(_STONE if is_stone else tr("A wall is in the way."), "wall")
    world.put(player_of(world), step)
