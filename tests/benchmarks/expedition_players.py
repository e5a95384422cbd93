"""The players of the expedition benchmarks. They drive a world directly, with no history."""

from collections import Counter
from dataclasses import dataclass, field

from msgspec.structs import replace

from components.dungeon import Depth, Door, Explored, Ghost
from components.dungeon_expedition import Arriving, Purse
from components.events import Hurt
from components.play import Ending
from game.catalog import find_game
from game.start import new_start
from levels.dungeon.expedition.spots import STRIDES, Flood, beside, spots_in
from systems.dungeon.expedition.effects import ghosts_near, give_relic
from systems.dungeon.expedition.hints.advice import hint
from systems.dungeon.expedition.hints.all_seeing import all_seeing_hint
from systems.dungeon.expedition.hints.goals import Goals
from systems.dungeon.expedition.hints.knowledge import knowledge_of
from systems.dungeon.expedition.offers import on_offer
from systems.dungeon.expedition.rules import ARRIVE, LOOK
from systems.dungeon.expedition.state import place_of, relics_of
from systems.dungeon.level import level_turn, placed, player_cell
from systems.dungeon.sight import in_view
from systems.world import ROOT

STALLED = 500  # turns on one level


@dataclass
class Run:
    has_won: bool = False
    level: int = 0
    warden: str = ""  # of the level on which it ended
    cause: str = ""
    moves: int = 0
    was_hurt: bool = False
    relics: set = field(default_factory=set)
    turns: dict = field(default_factory=dict)  # on each level
    counts: Counter = field(default_factory=Counter)  # of kinds of turn, and of coins


def hinted(world):
    return hint(world).move


def all_seeing(world):
    return all_seeing_hint(world).move


def careless(world):
    """The hints, with no power, and with doors and wares chosen at random."""
    rng = world.stream("careless", world.one(Depth).level, len(wares := on_offer(world)))
    if wares:
        return f"choose {rng.below(len(wares))}"
    return hint(world, uses_power=False, door=rng.below(2)).move


def exploring(world):
    """It makes for loot, the key and a door, and goes round poison, but pays ghosts no heed."""
    if on_offer(world):
        return "choose 0"
    seen = knowledge_of(world)
    goals, at = Goals(seen._replace(now=replace(seen.now, ghosts=())), seen.open_doors), seen.now.at
    ways = [way for way, by in STRIDES.items() if goals.floor >> at + by & 1]
    return min(ways, key=lambda way: goals.steps_to(at + STRIDES[way]))


def heedless(waits):
    """A player who walks the shortest way to each lock, and then waits or goes to the next."""
    visited = set()

    def move(world):
        seen = knowledge_of(world, all_seeing=True)
        now, floor = seen.now, seen.field.floor | seen.open_doors
        stands = {s: beside(1 << s) & floor if now.stones else 1 << s for s in spots_in(now.locks)}
        if reached := [lock for lock, spots in stands.items() if spots >> now.at & 1]:
            if waits:
                return "wait"
            visited.update(reached)
        if stands.keys() <= visited:
            visited.intersection_update(reached)
        goals = sum(spots for lock, spots in stands.items() if lock not in visited)
        flood = Flood(goals or seen.open_doors, floor)
        ways = [way for way, by in STRIDES.items() if floor >> now.at + by & 1]
        return min(ways, key=lambda way: flood.steps_to(now.at + STRIDES[way]))

    return move


def begin(seed, relic="", **options):
    start = new_start(find_game("dungeon"), seed, {"mode": "expedition", **options})
    world = start.build()
    if relic:
        give_relic(world, relic)
        world.put(ROOT, Arriving())
        for system in (*ARRIVE, *LOOK):
            system(world)
    return world, start.rules.read


def beats_the_warden(player, seed, **options):
    """The warden of the level on which a run begins, and whether the player undoes its locks."""
    world, read = begin(seed, **options)
    while world.one(Ending).status == "playing" and not world.column(Door)[0].open:
        read(world, player(world))
        world.run_turn()
    return place_of(world).warden, world.one(Ending).status == "playing"


def play_out(player, seed, counts_turns=False, **options):
    (world, read), run = begin(seed, **options), Run()
    while world.one(Ending).status == "playing" and level_turn(world) < STALLED:
        level, coins, explored = world.one(Depth).level, world.one(Purse).coins, world.one(Explored)
        world.events = []
        read(world, move := player(world))
        world.run_turn()
        run.moves += 1
        run.was_hurt = run.was_hurt or any(isinstance(event, Hurt) for event in world.events)
        run.counts[f"hurt {level}"] += sum(e.amount for e in world.events if isinstance(e, Hurt))
        run.counts["found"] += max(0, world.one(Purse).coins - coins)
        if move.startswith("choose"):
            run.relics.update(relics_of(world))
            continue
        run.turns[level] = run.turns.get(level, 0) + 1
        if counts_turns:
            _count_turn(world, run.counts, level, explored)
    ending = world.one(Ending)
    run.has_won, run.cause = ending.status == "won", ending.cause or "stalled"
    run.level, run.warden = world.one(Depth).level, place_of(world).warden
    run.counts["left"] = world.one(Purse).coins
    return run


def _count_turn(world, counts, level, explored):
    here = player_cell(world)
    near = [e for e in ghosts_near(world, here, 5) if world.get(e, Ghost).stunned < 1000]
    counts["turns"] += 1
    counts["idle"] += not near and world.one(Explored) == explored
    if level == 1:
        close, lit = ghosts_near(world, here, 3), in_view(world)
        counts["first"] += 1
        counts["close"] += any(
            e in close and lit[y, x] for (x, y), e in placed(world, Ghost).items()
        )
