"""A ghost's touch: the ghost is thrown back dazed, and the player is hurt."""

from msgspec.structs import replace

from components.dungeon import Cell, Ghost
from components.dungeon_expedition import WARDEN_LETTERS, Stay
from components.dungeon_ghosts import Darkens
from components.words import joined, tr
from levels.dungeon.expedition.content import GHOSTS
from levels.dungeon.layout import STEPS, apart
from systems.dungeon.expedition.effects import banish, harm
from systems.dungeon.expedition.ghosts.hunt import Hunt, change, crowd_round, move
from systems.dungeon.expedition.ghosts.paths import run
from systems.dungeon.expedition.state import deeds_of, note
from systems.dungeon.level import carried, player_of
from systems.health import is_alive
from systems.world import ROOT, World

THROW = 3  # cells
_TOUCHES = {
    "ram": tr("A ram runs you down!"),
    "ox": tr("The Ox runs you down!"),
    "wailer": tr("A wail hits you!"),
    "king": tr("The Hollow King strikes you!"),
    "widow": tr("The Widow's hand falls on you!"),
    "twin": tr("The Twin's glare cuts you!"),
    "bellringer": tr("A ring of sound breaks over you!"),
    "gorgon": tr("The Gorgon's gaze finds you!"),
    "mason": tr("A rock comes down on you!"),
    "rider": tr("The Pale Rider takes you!"),
    "wyrm": tr("The Wyrm catches you!"),
}


def touch(world: World, ghost: int, hunt: Hunt, came_from: Cell) -> None:
    """Note the touch of a ghost that has reached the player, and throw the ghost back."""
    state, deeds = world.get(ghost, Ghost), deeds_of(world)
    cause = deeds.cause if deeds.touched_by else state.kind
    note(world, touched_by=(*deeds.touched_by, ghost), harm=hunt.laws.touch, cause=cause)
    mood = GHOSTS[state.kind].mood if state.mood in ("asleep", "aiming") else state.mood
    change(world, ghost, mood=mood, stunned=hunt.laws.daze)
    move(world, ghost, landing(world, ghost, hunt, came_from))


def suffer_touch(world: World) -> None:
    """Hurt a player who was touched, once however many ghosts did it, or spend a potion."""
    deeds = deeds_of(world)
    if not deeds.touched_by:
        return
    if (potions := carried(world, "potion")) and banish(world, deeds.touched_by):
        world.despawn(potions[0])
        world.say("banished", tr("You throw a potion, and the ghost melts away."))
        return
    world.put(ROOT, replace(world.one(Stay), touches=world.one(Stay).touches + 1))
    harm(world, deeds.harm, deeds.cause)
    what = _TOUCHES.get(deeds.cause, tr("A cold touch!"))
    is_thrown = is_alive(world, player_of(world)) and deeds.cause not in WARDEN_LETTERS
    loss = (
        tr("You lose {health}, and throw it back.", health=deeds.harm)
        if is_thrown
        else tr("You lose {health}.", health=deeds.harm)
    )
    world.say("touched", joined([what, loss]))


def landing(world: World, ghost: int, hunt: Hunt, came_from: Cell) -> Cell:
    """Where a ghost is thrown to: back the way it came if there is room, else ahead or aside."""
    x, y = hunt.prey
    if world.has(ghost, Darkens):
        return max(0, x - THROW), y

    def rank(way: Cell) -> tuple[int, bool]:
        return apart((x + way[0], y + way[1]), came_from), way != hunt.heading

    crowd = crowd_round(world, ghost)
    for way in sorted(STEPS.values(), key=rank):
        if free := [c for c in run(hunt.paths.open, hunt.prey, way, THROW) if c not in crowd]:
            return free[-1]
    return hunt.prey
