"""Doors: what they say, going through one, and arriving on the level behind it."""

from msgspec.structs import replace

from components.dungeon import Cell, Depth, Door, DungeonOptions, Item
from components.dungeon_expedition import (
    LOCKS,
    OFFERING,
    Arriving,
    Deeds,
    Offer,
    Omen,
    Route,
    Sign,
    Stay,
)
from components.grid import Position
from components.health import Health
from components.play import Origin
from components.words import from_data, joined, tr
from levels.dungeon.expedition.content import OMENS
from levels.dungeon.expedition.spots import cell_of, heading_of
from levels.dungeon.expedition.tree import Place
from levels.dungeon.expedition.vetting import Level
from levels.dungeon.expedition2.content import WARDENS
from levels.dungeon.expedition2.wardens import Warden
from levels.dungeon.layout import Layout
from systems.dungeon.descent import ARRIVALS, ESCAPE_SCORE, LEVEL_SCORE, award, chart_of
from systems.dungeon.expedition import endings
from systems.dungeon.expedition.effects import give, hasten_power, reveal, spawn_ghost, spawn_warden
from systems.dungeon.expedition.offers import open_offer
from systems.dungeon.expedition.state import edition_of, laws_in, place_at, place_of
from systems.dungeon.level import (
    FIXTURES,
    carried,
    enter_level,
    level_turn,
    placed,
    player_cell,
    player_of,
)
from systems.dungeon.names import (
    TITLES,
)
from systems.world import ROOT, World

HEALTH_SCORE = 2  # for each point, at each door
PAR_TURNS, PACE_SCORE = 120, 5  # for each turn under par
PERIL_SCORE = 1000  # for each step of peril, on escaping
WARDEN_ARRIVALS = {
    "ox": tr("The Ox guards the doors. Lure his charge into the three ward stones."),
    "widow": tr("The Widow never rests. Lead her over the three snares, close on your heels."),
    "king": tr("The Hollow King brings the dark. Snatch both keys, and run east!"),
}


def signs_of(world: World) -> tuple[Sign, ...]:
    """What each door shows, from left to right. The last level's doors lead outside."""
    place, signs = place_of(world), []
    for number, cell in enumerate(sorted(placed(world, Door))):
        if place.is_last:
            signs.append(Sign(cell, "outside", 0, "escape", "", ""))
        else:
            to = place_at(world, place.level + 1, place.onwards[number % 2])
            signs.append(Sign(cell, to.region, to.danger, to.reward, to.omen, to.stage.warden))
    return tuple(signs)


def is_in_a_door(world: World) -> bool:
    return player_cell(world) in placed(world, Door)


def go_through_door(world: World) -> None:
    """Score the level, then win or extend the route. The turn ends before any ghost moves."""
    world.drop(ROOT, Deeds)
    place, options = place_of(world), world.one(DungeonOptions)
    escape = (ESCAPE_SCORE + PERIL_SCORE * options.peril) * place.is_last
    award(world, "depth", LEVEL_SCORE + escape)
    award(world, "health", HEALTH_SCORE * world.get(player_of(world), Health).points)
    award(world, "pace", PACE_SCORE * max(0, PAR_TURNS - level_turn(world)))
    if place.is_last:
        endings.end(world, "won", "escaped")
        return
    number = sorted(placed(world, Door)).index(player_cell(world))
    world.put(ROOT, Route((*world.one(Route).lanes, place.onwards[number % 2])))
    if options.mode == "expedition":
        open_offer(world, "door")


def descend(world: World) -> None:
    """Enter the next level, once the player has gone through a door and taken its offer."""
    if len(world.one(Route).lanes) > world.one(Depth).level and not world.has(ROOT, Offer):
        world.spawn(chart_of(world))
        enter_next_level(world)


def level_at(world: World, place: Place) -> Level:
    """The level that this run's generator makes for a place."""
    seed, peril = world.one(Origin).seed, world.one(DungeonOptions).peril
    return edition_of(world).generate(seed, place, peril)


def enter_next_level(world: World, drawn: Level | None = None) -> None:
    lanes = world.one(Route).lanes
    place = place_at(world, len(lanes), lanes[-1])
    level = drawn or level_at(world, place)
    fixtures = [thing for thing in level.things if thing[1] in FIXTURES]
    region = "halls" if drawn else place.region
    enter_level(world, place.level, Layout(region, level.terrain, level.start, fixtures, [], []))
    for cell, name in level.things:
        if name not in FIXTURES:
            world.spawn(Position(*cell), Item(name))
    for ghost in level.ghosts:
        if isinstance(ghost, Warden):
            spawn_warden(world, cell_of(ghost.at), ghost.kind, ghost.mood)
        else:
            spawn_ghost(world, cell_of(ghost.at), ghost.kind, ghost.mood, heading_of(ghost.facing))
    world.put(ROOT, Omen("" if drawn else place.omen))
    world.put(ROOT, Stay(sum(name in LOCKS for _, name in level.things)))
    world.put(ROOT, Arriving())
    hasten_power(world)
    warden = "" if drawn else place.stage.warden
    words = WARDEN_ARRIVALS.get(warden) or ARRIVALS[region]
    if warden and place.warden:
        entry = WARDENS[warden]
        words = tr("{title}. {text}", title=from_data(entry.title), text=from_data(entry.text))
    if place.level > 1 or warden:
        world.say(
            "warden" if warden else "descended",
            joined([tr("Level {level}.", level=place.level), words]),
        )
    if place.warden and not drawn:
        world.say("rule", from_data(WARDENS[place.warden].phases[0].text))
    if omen := world.one(Omen).name:
        world.say("omen", tr("{name}: {text}", name=TITLES[omen], text=from_data(OMENS[omen].text)))


def light_the_level(world: World) -> None:
    """Set the lantern's reach by the laws, and give a map if they say so."""
    laws, depth = laws_in(world), world.one(Depth)
    world.put(ROOT, replace(depth, light=laws.light))
    if laws.mapped and not carried(world, "map"):
        give(world, "map")


def show_landmarks(world: World) -> None:
    """Reveal the doors and any chest, pedlar, shrine or spring."""
    cells: list[Cell] = list(placed(world, Door))
    for _, at, item in world.each(Position, Item):
        if item.kind in (*OFFERING, "spring"):
            cells.append((at.x, at.y))
    reveal(world, cells)
