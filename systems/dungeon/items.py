"""What each thing does when it is stepped on."""

from components.dungeon import TREASURES, Door, Exposed, Item
from components.grid import Position
from components.health import Lingering
from components.words import tr
from systems.dungeon import endings
from systems.dungeon.descent import award, is_last_level
from systems.dungeon.ghosts import haunts_of, raise_ghost
from systems.dungeon.level import placed, player_cell, player_of
from systems.health import heal, hurt, is_alive, tick_lingering
from systems.inventory import stow
from systems.play import is_over
from systems.world import World

POISON_DAMAGE = 35
RADIATION_DAMAGE = 25
RADIATION_TICK = 1
FIRST_AID = 30

ON_PICKING_UP = {
    "potion": tr("A potion. It will banish one ghost."),
    "map": tr("A map! The fog lifts from the whole level."),
    "marker": tr("A marker. Your footprints show from now on."),
    "key": tr("The key! Somewhere, a door swings open."),
    "salt": tr("Salt. Pour it, and no ghost can cross that cell."),
    "bell": tr("A bell. Throw it, and the ghosts go to it."),
    "blink": tr("A blink scroll. It leaps you past ghosts and walls."),
    "oil": tr("Lantern oil. Burn it to see farther on one level."),
}
_TREASURE_WORDS = {
    "coins": tr("Coins, worth {points}.", points=TREASURES["coins"]),
    "jewel": tr("A jewel, worth {points}.", points=TREASURES["jewel"]),
    "idol": tr("The idol, worth {points}.", points=TREASURES["idol"]),
}


def use_what_lies_here(world: World) -> None:
    item = placed(world, Item).get(player_cell(world))
    if item is None or is_over(world):
        return
    player, kind = player_of(world), world.get(item, Item).kind
    if kind in ON_PICKING_UP:
        stow(world, item, player)
        world.say(kind, ON_PICKING_UP[kind])
    else:
        world.despawn(item)
    if kind in TREASURES:
        award(world, "treasure", TREASURES[kind])
        world.say(kind, _TREASURE_WORDS[kind])
    if kind in _EFFECTS:
        _EFFECTS[kind](world, player)


def tick_radiation(world: World) -> None:
    if is_over(world):
        return
    player = player_of(world)
    tick_lingering(world)
    _die_if_spent(world, player, "sickness")
    if world.has(player, Exposed):
        world.drop(player, Exposed)
        world.put(player, Lingering(RADIATION_TICK))


def _unlock_doors(world: World, player: int) -> None:
    for door in world.ids(Door, Position):
        world.put(door, Door(open=True))
    if is_last_level(world):
        world.say("escape", tr("The sanctum shudders. Run for the way out!"))
    elif any(ghost.mood == "asleep" for _, ghost in haunts_of(world).values()):
        world.say("woken", tr("Something stirs in its sleep."))


def _curse(world: World, player: int) -> None:
    raise_ghost(world, "chaser")
    world.say("cursed", tr("A new ghost rises where you came in."))


def _poison(world: World, player: int) -> None:
    hurt(world, player, POISON_DAMAGE)
    world.say("poison", tr("Poison! You lose {health} health.", health=POISON_DAMAGE))
    _die_if_spent(world, player, "poison")


def _irradiate(world: World, player: int) -> None:
    hurt(world, player, RADIATION_DAMAGE)
    world.put(player, Exposed())
    world.say(
        "radioactivity",
        tr("Radioactivity! You lose {health}, then 1 a turn.", health=RADIATION_DAMAGE),
    )
    _die_if_spent(world, player, "radioactivity")


def _give_first_aid(world: World, player: int) -> None:
    if world.has(player, Lingering):
        world.drop(player, Lingering)
        world.say("first_aid", tr("First aid cures your radiation sickness."))
    else:
        world.say(
            "first_aid",
            tr("First aid. You gain {health} health.", health=heal(world, player, FIRST_AID)),
        )


def _die_if_spent(world: World, player: int, cause: str) -> None:
    if not is_alive(world, player):
        endings.end(world, "lost", cause)


_EFFECTS = {
    "key": _unlock_doors,
    "idol": _curse,
    "poison": _poison,
    "radioactivity": _irradiate,
    "first aid": _give_first_aid,
}
