"""What each thing does when it is stepped on."""

from components.dungeon import Door, Item
from components.dungeon_expedition import OFFERING
from components.words import tr, tr_count
from systems.dungeon.expedition.effects import earn, harm, is_whole, mend
from systems.dungeon.expedition.offers import open_offer
from systems.dungeon.expedition.state import deeds_of, laws_in, note
from systems.dungeon.items import ON_PICKING_UP
from systems.dungeon.level import placed, player_cell, player_of
from systems.inventory import stow
from systems.world import World

HEALING = {"first aid": 10, "spring": 20}
PILES = {"coins": 1, "jewel": 4}
_FIXED = ("snare", "ward stone", "broken stone")


def take_what_lies_here(world: World) -> None:
    here = player_cell(world)
    if here != deeds_of(world).start and (item := placed(world, Item).get(here)):
        take(world, item)


def take(world: World, item: int) -> None:
    kind, laws = world.get(item, Item).kind, laws_in(world)
    if kind in _FIXED:
        return
    if kind in HEALING and is_whole(world):
        world.say("unhurt", tr("You are unhurt, and leave it for later."))
        return
    note(world, took=(*deeds_of(world).took, kind))
    if kind in ON_PICKING_UP:
        stow(world, item, player_of(world))
        world.say(kind, _key_words(world) if kind == "key" else ON_PICKING_UP[kind])
        return
    world.despawn(item)
    if kind in PILES:
        earn(world, coins := PILES[kind] * laws.coins)
        jewel = tr_count("A jewel, worth {count} coin.", "A jewel, worth {count} coins.", coins)
        world.say(
            kind, jewel if kind == "jewel" else tr_count("{count} coin.", "{count} coins.", coins)
        )
    elif kind == "poison" and laws.poison > 0:
        harm(world, laws.poison, "poison")
        world.say("poison", tr("Poison! You lose {health} health.", health=laws.poison))
    elif kind == "poison":
        world.say(
            "first_aid",
            tr("The poison does you good. You gain {health}.", health=mend(world, -laws.poison)),
        )
    elif kind == "first aid" and laws.poison < 0:
        world.say("first_aid", tr("First aid does nothing for a toad."))
    elif kind in HEALING:
        world.say("first_aid", tr("You gain {health} health.", health=mend(world, HEALING[kind])))
    elif kind in OFFERING:
        open_offer(world, kind)


def _key_words(world: World) -> str:
    is_open = all(door.open for door in world.column(Door))
    return tr("The key! The doors swing open.") if is_open else tr("A key. The doors need more.")
