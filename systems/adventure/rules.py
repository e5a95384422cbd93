"""Lost in Your Apartment.

The player types commands, which `parser/` resolves into moves such as `take ruby`. A move is
about things in sight. If it is a step of the story it has that effect, and otherwise its everyday
one. A move about several things is accepted if it works on any of them. The last deed wins, and
nothing loses.
"""

from collections.abc import Callable

from components.adventure import AdventureOptions, Arrived, Command
from components.faults import Refused
from systems.adventure import endings
from systems.adventure.actions import handling, looking, travel
from systems.adventure.actions.deeds import dial, try_deed
from systems.adventure.hints import hint
from systems.adventure.language.grammar import read_move
from systems.adventure.language.messages import refusal, said
from systems.adventure.parser.conversation import Conversation
from systems.adventure.ranking import standing
from systems.adventure.scene import scene
from systems.adventure.world.building import build
from systems.adventure.world.nouns import Noun, called
from systems.play import count_turn, is_over
from systems.rules import Changes, Rules
from systems.world import ROOT, World

_WITHOUT_NOUNS: dict[str, Callable[[World, str], None]] = {
    "go": travel.go,
    "dial": dial,
    "look": looking.look,
    "inventory": looking.inventory,
    "wait": lambda world, _: world.emit(said("waited")),
    "listen": looking.listen,
    "smell": looking.smell,
}
_Effects = dict[str, Callable[[World, Noun, Noun | None], None]]
_WITH_NOUNS: _Effects = {
    "examine": looking.examine,
    "read": looking.read,
    "search": looking.search,
    "take": handling.take_with_free_hands,
    "drop": handling.drop,
    "eat": handling.eat,
    "put": handling.put,
    "give": handling.give,
    "lock": handling.lock,
    "unlock": handling.unlock,
    "open": handling.open_up,
    "close": handling.close,
    "ride": travel.ride,
    "use": handling.use,
    "pet": looking.touch,
}
_ONLY_IN_DEEDS = {"wind": "cannot_wind", "light": "cannot_light", "hit": "no_violence"}


def setup(world: World, options: AdventureOptions) -> None:
    build(world)
    travel.enter(world)


def read(world: World, move: str) -> None:
    world.put(ROOT, read_move(move))


def obey(world: World) -> None:
    _obey(world, _WITH_NOUNS)


def obey_by_weight_alone(world: World) -> None:
    """Carry out a command by revision 1, which let light things go with the bicycle."""
    _obey(world, _WITH_NOUNS | {"take": handling.take})


def _obey(world: World, effects: _Effects) -> None:
    command = world.one(Command)
    world.drop(ROOT, Command)
    _carry_out(world, command, effects)
    if command.brief and world.has(ROOT, Arrived):
        world.put(ROOT, Arrived(brief=True))


def _carry_out(world: World, command: Command, effects: _Effects) -> None:
    if command.verb in _WITHOUT_NOUNS:
        return _WITHOUT_NOUNS[command.verb](world, command.other)
    refusals = []
    for name in command.nouns:
        if command.verb in ("examine", "read") and len(command.nouns) > 1:
            world.emit(said("described:each", name))
        try:
            _act(world, command, called(world, name), effects)
        except Refused as refused:
            refusals.append(refused)
            world.say(refused.id, refused.reason)
        if world.has(ROOT, Arrived) or is_over(world):
            return
    if len(refusals) == len(command.nouns):
        raise refusals[0]


def _act(world: World, command: Command, noun: Noun, effects: _Effects) -> None:
    verb = command.verb
    other = called(world, command.other) if command.other and verb != "talk" else None
    if try_deed(world, verb, noun.name, other.name if other else ""):
        return
    if verb == "talk":
        return looking.talk(world, noun, command.other)
    if verb in _ONLY_IN_DEEDS:
        raise refusal(_ONLY_IN_DEEDS[verb], noun.name)
    effects[verb](world, noun, other)


TURN = (obey, travel.describe_arrival, count_turn)

RULES = Rules(
    revision=2,
    options=AdventureOptions,
    setup=setup,
    read=read,
    systems=TURN,
    scene=scene,
    hint=hint,
    parser=Conversation,
    ending=endings.words,
    standing=standing,
    earlier_revisions={1: Changes(systems=(obey_by_weight_alone, *TURN[1:]))},
)
