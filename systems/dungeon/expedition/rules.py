"""Expeditions and dashes.

An explorer with one power goes down a tree of small levels. Undoing a level's locks opens two
doors, and each says what lies behind it. A ghost's touch costs health, and throws the ghost back
dazed; the dazed can be walked through. In an expedition each door gives one of three relics, and
three wardens bar the way. A dash is three levels, with its explorer and relics dealt by the seed.
"""

from collections.abc import Callable

from msgspec.structs import replace

from components.dungeon import DungeonOptions, Player, Tally, Use
from components.dungeon_expedition import Arriving, Choice, Deeds, Offer, Power, Purse, Relic, Route
from components.faults import BadInput, Refused
from components.grid import Step
from components.health import Health
from components.play import Component
from levels.dungeon.expedition.content import EXPLORERS, PERILS, RELICS, STAGES, laws_of
from levels.dungeon.expedition.tree import FIRST_LANE
from levels.dungeon.expedition.vetting import Level
from levels.dungeon.expedition_board import parse_expedition_board
from systems.dungeon import steps
from systems.dungeon.expedition import descent, endings
from systems.dungeon.expedition.ghosts import locks
from systems.dungeon.expedition.ghosts.touch import suffer_touch
from systems.dungeon.expedition.ghosts.turn import move_ghosts, walk_through_the_dazed
from systems.dungeon.expedition.hints.advice import hint
from systems.dungeon.expedition.hints.all_seeing import all_seeing_hint
from systems.dungeon.expedition.midnight import toll_midnight
from systems.dungeon.expedition.offers import draw_relics, read_choice, take_choice
from systems.dungeon.expedition.omens import heed_omen
from systems.dungeon.expedition.powers import read_power, recover_power, use_power
from systems.dungeon.expedition.relics import phases
from systems.dungeon.expedition.relics.phases import relics
from systems.dungeon.expedition.scene import scene
from systems.dungeon.expedition.sight import look_around, tap_the_walls
from systems.dungeon.expedition.state import note, place_at
from systems.dungeon.expedition.things import take_what_lies_here
from systems.dungeon.level import heading_of, player_cell, player_of
from systems.dungeon.tools import fade, open_gate_underfoot, use_tool
from systems.movement import take_steps
from systems.play import count_turn
from systems.rules import Changes
from systems.world import ROOT, System, World

_UNUSED_OPTIONS = {
    "classic": ("explorer", "peril"),
    "expedition": ("width", "height", "endless"),
    "dash": ("width", "height", "endless", "explorer"),
}
_NOT_DEALT = {"pedlar's seal", "stopped watch"}  # they do nothing in a dash


def settle(options: DungeonOptions, given: frozenset[str]) -> DungeonOptions:
    """Reset the options that the mode does not use, so that one world has one code."""
    usual, mode = DungeonOptions(), options.mode
    options = replace(options, **{name: getattr(usual, name) for name in _UNUSED_OPTIONS[mode]})
    if mode == "classic" or options.level <= len(STAGES[mode]):
        return options
    if "level" in given:
        raise BadInput(f"With mode {mode}, level must be from 1 to {len(STAGES[mode])}.")
    return replace(options, level=1)


def setup(world: World, options: DungeonOptions, drawn: Level | None = None) -> None:
    """Begin an expedition or a dash. One that starts deeper has come by every left door."""
    explorer, held, lanes = str(options.explorer), list[str](), [FIRST_LANE]
    if options.mode == "dash":
        rng = world.stream("dash deal")
        explorer = rng.choice(list(EXPLORERS))
        among = [name for name in RELICS if name not in _NOT_DEALT]
        for _ in range(2):
            held += draw_relics(rng, among, tuple(held), 1)
    for level in range(1, min(options.level, len(STAGES[options.mode]))):
        lanes.append(place_at(world, level, lanes[-1]).onwards[0])
    for part in (Tally(), Route(tuple(lanes)), Power(explorer), Purse()):
        world.put(ROOT, part)
    health = laws_of([*PERILS[: options.peril + 1], *(RELICS[name] for name in held)]).health
    world.spawn(Player(), Health(health, health))
    for name in held:
        world.spawn(Relic(name))
    world.say("welcome", f"You are the {explorer}. Find the key, then choose a door.")
    descent.enter_next_level(world, drawn)
    for system in (*ARRIVE, *LOOK):
        system(world)


def load(world: World, options: DungeonOptions, board: bytes) -> None:
    setup(world, options, parse_expedition_board(board))


def read(world: World, move: str) -> None:
    words = move.split()
    if words[:1] == ["choose"]:
        return read_choice(world, words[1:])
    if world.has(ROOT, Offer):
        raise Refused("Something is on offer: first say 'choose N'.", "must_choose")
    world.put(ROOT, Deeds(player_cell(world), heading_of(world)))
    if words[:2] == ["use", "power"]:
        world.put(player_of(world), Step())
        return read_power(world, words[2:])
    steps.read(world, move, also=("use power", "choose N"))
    if use := world.find(player_of(world), Use):
        note(world, used=use.tool)


def _phase(marker: type[Component], *systems: System) -> tuple[System, ...]:
    """Systems that run only while the root has a marker, and a last one that removes it."""

    def is_marked(world: World) -> bool:
        return world.has(ROOT, marker)

    return *(_if(is_marked, system) for system in systems), lambda world: world.drop(ROOT, marker)


def _if(condition: Callable[[World], bool], *systems: System) -> System:
    def run(world: World) -> None:
        for system in systems if condition(world) else ():
            system(world)

    return run


STEP = _phase(
    Deeds,
    count_turn,
    use_power,
    use_tool,
    steps.leave_footprints,
    take_steps,
    _if(descent.is_in_a_door, relics(phases.ON_LEAVING), descent.go_through_door),
    open_gate_underfoot,
    relics(phases.BEFORE_THE_GHOSTS),
    walk_through_the_dazed,
    locks.tread_on_lock,
    move_ghosts,
    locks.wake_sleepers,
    locks.open_doors,
    relics(phases.BEFORE_A_TOUCH),
    suffer_touch,
    take_what_lies_here,
    relics(phases.AFTER_THE_GHOSTS),
    heed_omen,
    toll_midnight,
    recover_power,
    fade,
    endings.judge,
)
CHOOSE = _phase(Choice, take_choice, descent.light_the_level)
ARRIVE = _phase(
    Arriving, descent.light_the_level, descent.show_landmarks, relics(phases.ON_ARRIVING)
)
LOOK = (look_around, tap_the_walls, relics(phases.ON_LOOKING))

EXPEDITION = Changes(
    setup=setup,
    load=load,
    read=read,
    systems=(*STEP, *CHOOSE, descent.descend, *ARRIVE, *LOOK),
    scene=scene,
    hint=hint,
    all_seeing_hint=all_seeing_hint,
    ending=endings.words,
)
