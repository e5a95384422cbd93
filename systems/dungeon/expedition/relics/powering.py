"""Relics that ready the explorer's power, or add to what it does."""

from msgspec.structs import replace

from components.dungeon import TOOLS, Ghost, Item
from components.dungeon_expedition import Stay
from components.grid import Position
from systems.dungeon.expedition.effects import ghosts_near, hasten_power, pour_salt, ring_bell
from systems.dungeon.expedition.state import deeds_of
from systems.dungeon.level import placed, player_cell
from systems.world import ROOT, World

MOST_SPILLS = 5


def walk_tightrope(world: World) -> None:
    """Tightrope: ending a turn untouched beside a waking ghost hastens the power."""
    ghosts = (world.get(entity, Ghost) for entity in ghosts_near(world, player_cell(world), 1))
    if any(not ghost.stunned and ghost.mood != "asleep" for ghost in ghosts):
        hasten_power(world, 0 if deeds_of(world).touched_by else 3)


def blow_whistle(world: World) -> None:
    """Penny whistle: picking up coins readies the power."""
    if "coins" in deeds_of(world).took:
        hasten_power(world)


def tell_beads(world: World) -> None:
    """Prayer beads: waiting hastens the power."""
    deeds = deeds_of(world)
    if deeds.start == player_cell(world) and not deeds.used:
        hasten_power(world, 3)


def startle_hare(world: World) -> None:
    """Hare's foot: a touch readies the power."""
    if deeds_of(world).touched_by:
        hasten_power(world)


def juggle(world: World) -> None:
    """Juggler's ball: using a tool readies the power."""
    if deeds_of(world).used in TOOLS:
        hasten_power(world)


def scatter_salt(world: World) -> None:
    """Salt spurs: a power leaves salt where the player stood."""
    if deeds_of(world).used == "power":
        pour_salt(world, deeds_of(world).start, 6)


def leave_echo(world: World) -> None:
    """Echo shell: a power leaves a ringing bell where the player stood."""
    if deeds_of(world).used == "power":
        ring_bell(world, deeds_of(world).start, 4)


def leak(world: World) -> None:
    """Leaky flask: a power spills poison where the player stood."""
    deeds, stay = deeds_of(world), world.one(Stay)
    has_room = deeds.used == "power" and deeds.start not in placed(world, Item)
    if has_room and stay.spills < MOST_SPILLS:
        world.spawn(Position(*deeds.start), Item("poison"))
        world.put(ROOT, replace(stay, spills=stay.spills + 1))
