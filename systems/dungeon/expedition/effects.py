"""What powers, things, relics and omens can do to an expedition's world."""

from msgspec.structs import replace

from components.dungeon import Cell, Explored, Fading, Ghost, Item, Lure, Salt, Terrain
from components.dungeon_expedition import WARDEN_LETTERS, Deeds, Power, Purse, Relic, Risen
from components.dungeon_ghosts import HABITS, WARDEN_HABITS, Warden
from components.grid import Position
from components.health import Health
from components.items import Inside
from levels.dungeon.layout import apart
from systems.dungeon.descent import award
from systems.dungeon.expedition.state import laws_in, note
from systems.dungeon.level import placed, player_of
from systems.health import heal, hurt
from systems.world import ROOT, World

COIN_SCORE = 20
LEAST_MOST_HEALTH = 10  # no price takes the player's maximum below this


def spawn_ghost(world: World, cell: Cell, kind: str, mood: str, facing: Cell = (0, 0)) -> int:
    ghost = Ghost(kind, rests_every=0, mood=mood, facing=facing)  # only classic reads that field
    return world.spawn(Position(*cell), ghost, *HABITS[kind])


def spawn_warden(world: World, cell: Cell, kind: str, mood: str) -> int:
    """Put a warden of generator 2 into the world."""
    ghost = Ghost(kind, rests_every=0, mood=mood)
    return world.spawn(Position(*cell), ghost, Warden(), *WARDEN_HABITS[kind])


def raise_ghost(world: World, kind: str, cell: Cell) -> None:
    world.put(spawn_ghost(world, cell, kind, "waking"), Risen())


def ghosts_near(world: World, cell: Cell, cells: int) -> list[int]:
    return [e for e, at, _ in world.each(Position, Ghost) if apart((at.x, at.y), cell) <= cells]


def daze(world: World, ghosts: list[int], turns: int = 0) -> None:
    """Daze ghosts for so many turns, or for the laws' usual time. It never shortens a daze."""
    turns = turns or laws_in(world).daze
    for entity in ghosts:
        ghost = world.get(entity, Ghost)
        world.put(entity, replace(ghost, stunned=max(turns, ghost.stunned)))
    if deeds := world.find(ROOT, Deeds):
        note(world, dazed=(*deeds.dazed, *ghosts))


def banish(world: World, ghosts: tuple[int, ...]) -> bool:
    """Remove these ghosts, except wardens, and return whether any went."""
    mortal = [
        e for e in ghosts if world.exists(e) and world.get(e, Ghost).kind not in WARDEN_LETTERS
    ]
    for entity in mortal:
        world.despawn(entity)
    return bool(mortal)


def harm(world: World, amount: int, cause: str) -> None:
    hurt(world, player_of(world), amount)
    note(world, cause=cause)


def mend(world: World, amount: int) -> int:
    """Heal the player by an amount that the laws may lessen, and return the health gained."""
    return heal(world, player_of(world), max(1, amount * laws_in(world).healing // 2))


def earn(world: World, coins: int) -> None:
    world.put(ROOT, Purse(world.one(Purse).coins + coins))
    if coins > 0:
        award(world, "treasure", COIN_SCORE * coins)


def pick_pockets(world: World, ghosts: tuple[int, ...], coins: int) -> int:
    """Take so many coins from each of these ghosts that has any, and return the total."""
    earn(world, taken := coins * sum(not world.has(ghost, Risen) for ghost in ghosts))
    return taken


def is_whole(world: World) -> bool:
    """Whether the player is at full health."""
    health = world.get(player_of(world), Health)
    return health.points == health.maximum


def give(world: World, kind: str) -> None:
    world.spawn(Item(kind), Inside(player_of(world)))


def give_relic(world: World, name: str) -> None:
    before = laws_in(world).health
    world.spawn(Relic(name))
    change_most_health(world, by := laws_in(world).health - before)
    if by > 0:
        heal(world, player_of(world), by)


def change_most_health(world: World, by: int) -> None:
    health = world.get(player_of(world), Health)
    most = max(LEAST_MOST_HEALTH, health.maximum + by)
    world.put(player_of(world), Health(min(health.points, most), most))


def hasten_power(world: World, turns: int = 999) -> None:
    """Bring the power's return so many turns nearer. By default it is ready at once."""
    power = world.one(Power)
    if power.ready_in:
        world.put(ROOT, Power(power.explorer, max(0, power.ready_in - turns)))


def pour_salt(world: World, cell: Cell, turns: int) -> None:
    if cell not in placed(world, Salt):
        world.spawn(Position(*cell), Salt(), Fading(turns))


def ring_bell(world: World, cell: Cell, turns: int) -> None:
    if not world.ids(Lure):
        world.spawn(Position(*cell), Lure(), Fading(turns))


def reveal(world: World, cells: list[Cell]) -> None:
    before, width = world.one(Explored).cells, world.one(Terrain).width
    explored = bytearray(before)
    for x, y in cells:
        explored[y * width + x] = 1
    if explored != before:
        world.put(ROOT, Explored(bytes(explored)))
