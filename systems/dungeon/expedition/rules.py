"""Expeditions and dashes.

An explorer with one power goes down a tree of small levels. Undoing a level's locks opens two
doors, and each says what lies behind it. A ghost's touch costs health, and throws the ghost back
dazed; the dazed can be walked through. In an expedition each door gives one of three relics, and
three wardens bar the way. A dash is three levels, with its explorer and relics dealt by the seed.
"""

from msgspec.structs import replace

from components.dungeon import DungeonOptions, Player, Tally, Use
from components.dungeon_expedition import Arriving, Choice, Deeds, Offer, Power, Purse, Relic, Route
from components.faults import BadInput, Refused
from components.grid import Step
from components.health import Health
from components.play import Component
from components.words import from_data, joined, tr
from levels.dungeon.expedition.content import EXPLORERS, PERILS, STAGES, laws_of
from levels.dungeon.expedition.tree import FIRST_LANE
from levels.dungeon.expedition.vetting import Level
from levels.dungeon.expedition2.content import BUILDS
from levels.dungeon.expedition_board import parse_expedition_board
from systems.dungeon import steps
from systems.dungeon.expedition import descent, endings
from systems.dungeon.expedition.ghosts import locks
from systems.dungeon.expedition.ghosts.touch import suffer_touch
from systems.dungeon.expedition.ghosts.turn import move_ghosts, walk_through_the_dazed
from systems.dungeon.expedition.hints.advice import hint
from systems.dungeon.expedition.hints.all_seeing import all_seeing_hint
from systems.dungeon.expedition.midnight import bite_with_frost, toll_midnight
from systems.dungeon.expedition.offers import read_choice, take_choice
from systems.dungeon.expedition.omens import heed_omen
from systems.dungeon.expedition.powers import read_power, recover_power, use_power
from systems.dungeon.expedition.relics import phases
from systems.dungeon.expedition.relics.phases import relics
from systems.dungeon.expedition.scene import scene
from systems.dungeon.expedition.sight import look_around, tap_the_walls
from systems.dungeon.expedition.state import edition_of, generator_of, levels_in, note, place_at
from systems.dungeon.expedition.things import take_what_lies_here
from systems.dungeon.expedition.wardens.turn import change_phase, move_warden
from systems.dungeon.expedition.wares import draw_relics
from systems.dungeon.level import heading_of, player_cell, player_of
from systems.dungeon.names import (
    TITLES,
)
from systems.dungeon.tools import fade, open_gate_underfoot, use_tool
from systems.movement import take_steps
from systems.play import all_if, count_turn, only_if
from systems.rules import Changes
from systems.world import ROOT, System, World

_UNUSED_OPTIONS = {
    "classic": ("explorer", "peril", "warden", "build"),
    "expedition": ("width", "height", "endless", "warden", "build"),
    "dash": ("width", "height", "endless", "explorer"),
}
_WELCOMES = {
    "scout": tr("You are the scout."),
    "tinker": tr("You are the tinker."),
    "monk": tr("You are the monk."),
    "thief": tr("You are the thief."),
}
_NOT_DEALT = {"pedlar's seal", "stopped watch", "loaded die"}  # they do nothing in a dash


def settle(options: DungeonOptions, given: frozenset[str]) -> DungeonOptions:
    """Reset the options that the mode does not use, so that one world has one code."""
    usual, mode = DungeonOptions(), options.mode
    options = replace(options, **{name: getattr(usual, name) for name in _UNUSED_OPTIONS[mode]})
    if options.warden != "none":
        return replace(options, level=1)
    if mode == "classic" or options.level <= len(STAGES[mode]):
        return options
    if "level" in given:
        raise BadInput(
            tr(
                "With mode {mode}, level must be from 1 to {most}.",
                mode=mode,
                most=len(STAGES[mode]),
            )
        )
    return replace(options, level=1)


def setup(world: World, options: DungeonOptions, drawn: Level | None = None) -> None:
    """Begin an expedition or a dash. One that starts deeper has come by every left door."""
    explorer, held = _deal(world, options) if options.mode == "dash" else (options.explorer, ())
    entries, lanes = edition_of(world).relics, [FIRST_LANE]
    for level in range(1, min(options.level, levels_in(world))):
        lanes.append(place_at(world, level, lanes[-1]).onwards[0])
    for part in (Tally(), Route(tuple(lanes)), Power(explorer), Purse()):
        world.put(ROOT, part)
    health = laws_of([*PERILS[: options.peril + 1], *(entries[name] for name in held)]).health
    world.spawn(Player(), Health(health, health))
    for name in held:
        world.spawn(Relic(name))
    errand = tr("Find the key, then choose a door.") * (options.warden == "none")
    world.say("welcome", joined([_WELCOMES[explorer], errand]))
    for name in held:
        words = joined(from_data(text) for text in (entries[name].text, entries[name].price))
        world.say("dealt", tr("{name}: {text}", name=TITLES[name], text=words))
    descent.enter_next_level(world, drawn)
    for system in (*ARRIVE, *LOOK):
        system(world)


def _deal(world: World, options: DungeonOptions) -> tuple[str, tuple[str, ...]]:
    """A dash's explorer and relics: those of its build, or else drawn by the seed."""
    if generator_of(world) == 1 and (options.warden, options.build) != ("none", "dealt"):
        raise BadInput(tr("The options warden and build need generator 2."))
    if options.build in BUILDS:
        return BUILDS[options.build]
    rng, held = world.stream("dash deal"), tuple[str, ...]()
    explorer, entries = rng.choice(list(EXPLORERS)), edition_of(world).relics
    is_duel = options.warden != "none"
    among = [n for n in entries if n not in _NOT_DEALT and not (is_duel and entries[n].early)]
    for _ in range(2):
        held += (*draw_relics(rng, among, held, 1, entries),)
    return explorer, held


def load(world: World, options: DungeonOptions, board: bytes) -> None:
    setup(world, options, parse_expedition_board(board, generator_of(world)))


def read(world: World, move: str) -> None:
    words = move.split()
    if words[:1] == ["choose"]:
        return read_choice(world, words[1:])
    if world.has(ROOT, Offer):
        raise Refused(tr("Something is on offer: first say 'choose N'."), "must_choose")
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

    return *only_if(is_marked, *systems), lambda world: world.drop(ROOT, marker)


_PLAYER = (
    count_turn,
    use_power,
    use_tool,
    steps.leave_footprints,
    take_steps,
    all_if(descent.is_in_a_door, relics(phases.ON_LEAVING), descent.go_through_door),
    open_gate_underfoot,
    relics(phases.BEFORE_THE_GHOSTS),
    walk_through_the_dazed,
    locks.tread_on_lock,
)
_OUTCOME = (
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
)
_WARDEN = (move_warden, change_phase)
STEP = _phase(Deeds, *_PLAYER, move_ghosts, *_WARDEN, *_OUTCOME, bite_with_frost, endings.judge)
FIRST_STEP = _phase(Deeds, *_PLAYER, move_ghosts, *_OUTCOME, endings.judge)  # of generator 1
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
FIRST_EXPEDITION = replace(
    EXPEDITION, systems=(*FIRST_STEP, *CHOOSE, descent.descend, *ARRIVE, *LOOK)
)
