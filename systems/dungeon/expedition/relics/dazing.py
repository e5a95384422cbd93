"""Relics that daze ghosts, or profit by the dazed."""

from components.dungeon import TOOLS, Cell, Fading, Gate, Ghost, Item, Lure, Salt
from components.grid import Position
from components.words import tr
from systems.dungeon.expedition.effects import banish, daze, ghosts_near, mend, pick_pockets
from systems.dungeon.expedition.state import deeds_of, laws_in
from systems.dungeon.level import placed, player_cell
from systems.world import World


def beat_drum(world: World) -> None:
    """Thunder drum: a power also dazes the ghosts within two cells."""
    if deeds_of(world).used == "power":
        daze(world, ghosts_near(world, player_cell(world), 2), laws_in(world).daze + 1)


def raise_smoke(world: World) -> None:
    """Smoke pot: using a tool dazes the ghosts within three cells."""
    if deeds_of(world).used in TOOLS:
        daze(world, ghosts_near(world, player_cell(world), 3), laws_in(world).daze + 1)


def play_music_box(world: World) -> None:
    """Music box: daze every ghost as a level begins."""
    daze(world, world.ids(Ghost), 15)


def flash(world: World) -> None:
    """Flash powder: taking a key dazes every ghost."""
    if "key" in deeds_of(world).took:
        daze(world, world.ids(Ghost), 6)
        world.say("relic", tr("The flash powder goes off, and every ghost reels."))


def strike_gong(world: World) -> None:
    """Gong: a touch dazes the ghosts within six cells."""
    if deeds_of(world).touched_by:
        daze(world, ghosts_near(world, player_cell(world), 6), 2 * laws_in(world).daze)


def spread_daze(world: World) -> None:
    """Silver chain: a daze spreads to the ghosts within three cells."""
    for entity in filter(world.exists, deeds_of(world).dazed):
        at, turns = world.get(entity, Position), world.get(entity, Ghost).stunned
        _daze_the_waking(world, (at.x, at.y), 3, min(turns, laws_in(world).daze))


def blacken_salt(world: World) -> None:
    """Black salt: ghosts beside salt or a shut gate are dazed."""
    for cell in (*placed(world, Salt), *placed(world, Gate, Fading)):
        _daze_the_waking(world, cell, 1)


def crack_bell(world: World) -> None:
    """Cracked bell: ghosts beside a ringing bell are dazed."""
    for cell in placed(world, Lure):
        _daze_the_waking(world, cell, 1)


def raise_grave_dust(world: World) -> None:
    """Grave dust: a ghost on poison is dazed, and uses it up."""
    items = placed(world, Item)
    for cell, ghost in placed(world, Ghost).items():
        if cell in items and world.get(items[cell], Item).kind == "poison":
            world.despawn(items[cell])
            daze(world, [ghost], 2 * laws_in(world).daze)


def cut_purse(world: World) -> None:
    """Cutpurse glove: walking through a dazed ghost takes its coins."""
    crossed = deeds_of(world).crossed
    if coins := pick_pockets(world, crossed, 10):
        world.say("relic", tr("Your glove comes away with {coins} coins.", coins=coins))
    elif crossed:
        world.say("relic", tr("A ghost that has just risen carries no coins."))


def leech(world: World) -> None:
    """Leech tooth: walking through a dazed ghost heals."""
    if (crossed := deeds_of(world).crossed) and (drawn := mend(world, 5 * len(crossed))):
        world.say("relic", tr("The leech tooth draws {health} health.", health=drawn))


def snuff_out(world: World) -> None:
    """Black candle: walking through a dazed ghost banishes it."""
    if banish(world, deeds_of(world).crossed):
        world.say("banished", tr("The black candle snuffs the ghost out."))


def _daze_the_waking(world: World, cell: Cell, cells: int, turns: int = 0) -> None:
    near = ghosts_near(world, cell, cells)
    if waking := [entity for entity in near if not world.get(entity, Ghost).stunned]:
        daze(world, waking, turns)
