"""The ghosts' part of a turn, the touch that may come of it, and midnight."""

from msgspec.structs import replace

from components.dungeon import Depth, Door, Ghost, Item
from components.dungeon_expedition import Robbed, Stay
from components.grid import Position
from levels.dungeon.expedition.chase import Moment, advance
from levels.dungeon.expedition.spots import cell_of, spot_of, spots_in, stride_of
from systems.dungeon.expedition.effects import banish, ghost_parts, harm, raise_ghost
from systems.dungeon.expedition.state import (
    deeds_of,
    field_of,
    floor_bits,
    item_bits,
    laws_in,
    moment_of,
    note,
    spooks_of,
)
from systems.dungeon.level import carried, level_turn, placed, player_of
from systems.health import is_alive
from systems.world import ROOT, World

MIDNIGHT_WARNING = 15  # turns
_RISERS, _MOST_GHOSTS = ("chaser", "wraith"), 24
_NEWS = {
    "alarmed": ("spotted", "A sentry has seen you!"),
    "waking": ("woken", "Something stirs in its sleep."),
}
_TOUCHES = {"ram": "A ram runs you down", "ox": "The Ox runs you down", "wailer": "A wail hits you"}
_TOUCHES |= {"king": "The dark closes over you", "widow": "The Widow's hand falls on you"}
_WHOM = {"ox": "him", "king": "him", "widow": "her", "wailer": "the wailer"}


def move_ghosts(world: World) -> None:
    deeds, spooks, field = deeds_of(world), spooks_of(world), field_of(world)
    now = moment_of(world, tuple(spooks.values()), item_bits(world))
    before = replace(
        now, at=spot_of(deeds.start), heading=stride_of(deeds.heading), turn=now.turn - 1
    )
    after, dazed, crossed = advance(before, now.at, field), [], []
    news = {}
    for (entity, was), ghost in zip(spooks.items(), after.ghosts, strict=True):
        if ghost != was:
            for part in ghost_parts(ghost):
                world.put(entity, part)
        if ghost.dazed > was.dazed:
            dazed.append(entity)
        if was.dazed and was.at == now.at and not world.has(entity, Robbed):
            world.put(entity, Robbed())
            crossed.append(entity)
        if ghost.mood != was.mood and ghost.mood in _NEWS:
            news[ghost.mood] = _NEWS[ghost.mood]
    for said in news.values():
        world.say(*said)
    if dazed or crossed:
        touched_by = tuple(list(spooks)[index] for index in after.touched)
        note(world, dazed=(*deeds.dazed, *dazed), crossed=(*deeds.crossed, *crossed))
        note(world, touched_by=touched_by, harm=field.laws.touch * bool(touched_by))
    if after.touched:
        note(world, cause=after.ghosts[after.touched[0]].kind)
    if after.set_snare != before.set_snare:
        world.put(ROOT, replace(world.one(Stay), set_snare=after.set_snare))
    if after.locks != before.locks:
        _undo_locks(world, before, after)


def suffer_touch(world: World) -> None:
    """However many ghosts touch in one turn, it costs once. A potion takes it instead."""
    deeds = deeds_of(world)
    if not deeds.touched_by:
        return
    if (potions := carried(world, "potion")) and banish(world, deeds.touched_by):
        world.despawn(potions[0])
        world.say("banished", "You throw a potion, and the ghost melts away.")
        return
    world.put(ROOT, replace(world.one(Stay), touches=world.one(Stay).touches + 1))
    harm(world, deeds.harm, deeds.cause)
    what = _TOUCHES.get(deeds.cause, "A cold touch")
    whom = _WHOM.get(deeds.cause, "it")
    throw = f", and throw {whom} back" * is_alive(world, player_of(world))
    world.say("touched", f"{what}! You lose {deeds.harm}{throw}.")


def midnight_of(world: World) -> int | None:
    turn = laws_in(world).midnight
    return None if turn > 1000 else max(30, turn - world.one(Stay).hurried)


def toll_midnight(world: World) -> None:
    midnight = midnight_of(world)
    if midnight is None:
        return
    risen, since = divmod(late := level_turn(world) - midnight, laws_in(world).rising)
    if late == -MIDNIGHT_WARNING:
        world.say("late", f"Midnight comes in {MIDNIGHT_WARNING} turns, and more ghosts with it.")
    elif risen >= 0 and not since and len(world.ids(Ghost)) < _MOST_GHOSTS:
        sills = [(x, y + 1) for x, y in sorted(placed(world, Door))]
        cells = [
            world.one(Depth).entrance,
            *(c for c in sills if floor_bits(world) >> spot_of(c) & 1),
        ]
        raise_ghost(world, _RISERS[risen % len(_RISERS)], cells[risen % len(cells)])
        where = "at a door" if risen % len(cells) else "where you came in"
        world.say("midnight", f"The clock tolls. A new ghost rises {where}.")


def _undo_locks(world: World, before: Moment, after: Moment) -> None:
    items, left = placed(world, Item), after.locks.bit_count()
    for spot in spots_in(before.stones ^ after.stones):
        world.put(items[cell_of(spot)], Item("broken stone"))
        how = f"{left} to go." if left else "The Ox sinks down, and the doors open."
        world.say("unlocked", f"A ward stone shatters! {how}")
    for spot in spots_in(before.snares ^ after.snares):
        world.despawn(items[cell_of(spot)])
        how = f"{left} to go." if left else "She is bound, and the doors open."
        world.say("unlocked", f"The snare takes the Widow! {how}")
    for door in () if left else world.ids(Door, Position):
        world.put(door, Door(open=True))
