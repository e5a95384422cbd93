"""The locks of a level's doors: keys to take, ward stones to break and snares to spring."""

from msgspec.structs import replace

from components.dungeon import Cell, Door, Ghost, Item
from components.dungeon_expedition import BEATEN, LOCKS, Stay
from components.dungeon_ghosts import Warden
from components.grid import Position
from components.words import joined, tr
from levels.dungeon.expedition.spots import spot_of
from systems.dungeon.expedition.ghosts.hunt import Hunt, cell_of, change
from systems.dungeon.expedition.state import deeds_of, laws_in, note
from systems.dungeon.level import level_turn, player_cell
from systems.world import ROOT, World

SNARE_TURNS = 3  # for which a snare stays set, counting the turn on which it is trodden on
_NEWS = {  # of a lock that is undone, and of the last one
    "ward stone": (tr("A ward stone shatters!"), tr("The Ox sinks down, and the doors open.")),
    "snare": (tr("The snare takes the Widow!"), tr("She is bound, and the doors open.")),
}


def tread_on_lock(world: World) -> None:
    """A key under the player counts as found, and a snare under them is set.

    Against a warden of generator 2, standing on a snare does not keep it set.
    """
    here = player_cell(world)
    if here in lying(world, "key"):
        note_undone(world, "key")
    is_fresh = here != deeds_of(world).start or not world.ids(Warden)
    if is_fresh and here in lying(world, "snare"):
        set_snare = spot_of(here), level_turn(world) + SNARE_TURNS - 1
        world.put(ROOT, replace(world.one(Stay), set_snare=set_snare))


def break_stone(world: World, ghost: int, hunt: Hunt) -> None:
    """A charge that has just ended at a ward stone breaks it. The last one beats the ghost."""
    state, (x, y) = world.get(ghost, Ghost), cell_of(world, ghost)
    stones, ahead = lying(world, "ward stone"), (x + state.facing[0], y + state.facing[1])
    if state.stunned and ahead in stones:
        world.put(stones.pop(ahead), Item("broken stone"))
        note_undone(world, "ward stone")
        if not stones:
            change(world, ghost, stunned=BEATEN)


def fall_into_snare(world: World, ghost: int, hunt: Hunt) -> None:
    """A set snare dazes the ghost that stands on it. The last one beats the ghost."""
    stay, here = world.one(Stay), cell_of(world, ghost)
    spot, last_turn = stay.set_snare
    if spot_of(here) == spot and hunt.turn <= last_turn:
        snares = lying(world, "snare")
        world.despawn(snares.pop(here))
        world.put(ROOT, replace(stay, set_snare=(0, 0)))
        note_undone(world, "snare")
        change(world, ghost, stunned=hunt.laws.daze + 1 if snares else BEATEN)


def wake_sleepers(world: World) -> None:
    """Undoing a lock wakes one sleeper, and undoing the last wakes them all."""
    if not deeds_of(world).undid or laws_in(world).quiet:
        return
    asleep = [entity for entity, ghost in world.each(Ghost) if ghost.mood == "asleep"]
    for entity in asleep[:1] if locks_left(world) else asleep:
        change(world, entity, mood="waking")
    if asleep:
        world.say("woken", tr("Something stirs in its sleep."))


def open_doors(world: World) -> None:
    """Tell of the locks that were undone this turn, and open the doors if none is left."""
    if not (undid := deeds_of(world).undid):
        return
    left = locks_left(world)
    for news, last_news in (
        _NEWS[lock] for lock in undid if lock in _NEWS and not world.ids(Warden)
    ):
        world.say("unlocked", joined([news, tr("{left} to go.", left=left) if left else last_news]))
    for door in () if left else world.ids(Door, Position):
        world.put(door, Door(open=True))


def lying(world: World, kind: str) -> dict[Cell, int]:
    """The items of one kind on the level, by cell."""
    return {(at.x, at.y): e for e, at, item in world.each(Position, Item) if item.kind == kind}


def locks_left(world: World) -> int:
    """The keys, stones and snares still to undo. A key under the player counts as undone."""
    underfoot = player_cell(world) in lying(world, "key")
    return sum(len(lying(world, kind)) for kind in LOCKS) - underfoot


def note_undone(world: World, lock: str) -> None:
    note(world, undid=(*deeds_of(world).undid, lock))
