"""Relics that find, fetch or make things."""

from collections.abc import Callable

from components.dungeon import TOOLS, Depth, Item
from components.grid import Position
from components.words import tr
from levels.dungeon.layout import apart
from systems.dungeon.expedition.effects import give, raise_ghost, reveal
from systems.dungeon.expedition.state import deeds_of, generator_of
from systems.dungeon.expedition.things import PILES, take
from systems.dungeon.level import carried, player_cell
from systems.world import World


def attract(world: World) -> None:
    """Lodestone: pick up the coins, jewels and tools within three cells."""
    here = player_cell(world)
    for entity, at, item in world.each(Position, Item):
        if (item.kind in PILES or item.kind in TOOLS) and apart((at.x, at.y), here) <= 3:
            take(world, entity)


def anger_the_calf(world: World) -> None:
    """Golden calf: taking a key raises a chaser."""
    if "key" in deeds_of(world).took:
        raise_ghost(world, "chaser", world.one(Depth).entrance)
        world.say("woken", tr("The golden calf lows. A ghost rises where you came in."))


def distil(world: World) -> None:
    """Alembic: treading on poison gives a blink scroll."""
    if "poison" in deeds_of(world).took:
        give(world, "blink")
        world.say("blink", tr("The alembic makes a blink scroll of it."))


def write_a_scroll(world: World) -> None:
    """Quill: supply a blink scroll. From generator 2 on, only on odd levels."""
    if generator_of(world) == 1 or world.one(Depth).level % 2:
        supply("blink")(world)


def dowse(world: World) -> None:
    """Dowsing rod: reveal every key."""
    keys = [(at.x, at.y) for _, at, item in world.each(Position, Item) if item.kind == "key"]
    reveal(world, keys)


def supply(tool: str) -> Callable[[World], None]:
    """Make a system that gives the player this tool if they have none."""

    def restock(world: World) -> None:
        if not carried(world, tool):
            give(world, tool)

    return restock
