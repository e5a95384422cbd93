"""The steps of the story. A command that does one takes the place of its everyday effect."""

from msgspec.structs import replace

from components.adventure import Combination, Command, Container, Deeds, Fixed, Lock
from levels.adventure.reader import story
from levels.adventure.story import Deed
from systems.adventure import endings
from systems.adventure.actions.travel import rewarded
from systems.adventure.language.grammar import move_text
from systems.adventure.language.messages import refusal, wording
from systems.adventure.world.locations import (
    around,
    can_lift,
    carried,
    here,
    is_done,
    is_held,
    name_of,
    named,
    player,
    the_one,
)
from systems.inventory import stow
from systems.world import ROOT, World


def try_deed(world: World, verb: str, subject: str, other: str) -> bool:
    """Take the step of the story that this command means, if any. True if there was one."""
    for name, deed in story().deeds.items():
        if is_done(world, name) or not _is_meant(deed, verb, subject, other):
            continue
        if named(world, deed.target) not in around(world) + carried(world):
            continue
        if deed.tool and not is_held(world, named(world, deed.tool)):
            if deed.tool in (subject, other):
                raise refusal("not_held", deed.tool)
            if not deed.without:
                continue
            raise refusal("lacking", text=deed.without)
        if deed.after and not is_done(world, deed.after):
            if not deed.too_soon:
                continue
            raise refusal("too_soon", text=deed.too_soon)
        _accomplish(world, name)
        return True
    return False


def deeds_at_hand(world: World) -> list[Deed]:
    """The story's remaining steps whose target is in sight."""
    in_sight = {name_of(world, thing) for thing in around(world) + carried(world)}
    deeds = story().deeds.items()
    return [deed for name, deed in deeds if deed.target in in_sight and not is_done(world, name)]


def is_wanted_here(world: World, name: str) -> bool:
    """Whether a puzzle or a lock in this room is waiting for this thing."""
    locks = (world.find(thing, Lock) for thing in around(world))
    return any(lock and lock.key == name for lock in locks) or any(
        deed.tool == name for deed in deeds_at_hand(world)
    )


def solving_move(deed: Deed) -> str:
    hands_over = deed.verb in ("give", "put")
    nouns = ((deed.tool,), deed.target) if hands_over else ((deed.target,), "")
    return move_text(Command(deed.verb, *nouns))


def dial(world: World, number: str) -> None:
    box = next((thing for thing in around(world) if world.has(thing, Combination)), None)
    if box is None:
        raise refusal("nothing_to_dial")
    if not (number.isascii() and number.isdecimal() and len(number) <= 12):
        raise refusal("object_missing:number")
    time = world.get(box, Combination).number
    if int(number) not in (time, (time + 1200) % 2400):  # the clock does not say a.m. or p.m.
        raise refusal("wrong_combination", number=number)
    world.drop(box, Combination)
    world.put(box, replace(world.get(box, Container), open=True))
    for name, deed in story().deeds.items():
        if (deed.verb, deed.target) == ("dial", name_of(world, box)):
            _accomplish(world, name)


def _is_meant(deed: Deed, verb: str, subject: str, other: str) -> bool:
    """Whether a command means this deed, in any of its wordings."""
    if verb in ("put", "give"):
        return (subject, other) == (deed.tool, deed.target)
    fits = verb == deed.verb or (verb == "use" and bool(deed.tool))
    return (fits or (verb, deed.verb) == ("pet", "talk")) and (
        {subject, other} - {""} <= {deed.tool, deed.target}
    )


def _accomplish(world: World, name: str) -> None:
    deed = story().deeds[name]
    world.put(ROOT, Deeds((*world.one(Deeds).done, name)))
    sentences = [deed.text]
    for thing in deed.removes:
        world.despawn(the_one(world, thing))
    for thing in deed.frees:
        world.drop(the_one(world, thing), Fixed)
    for thing, room in deed.settles.items():
        stow(world, the_one(world, thing), the_one(world, room))
        world.put(the_one(world, thing), Fixed())
    for thing in deed.gives:
        fits = can_lift(world, gift := the_one(world, thing))
        stow(world, gift, player(world) if fits else here(world))
        sentences.append(wording("received" if fits else "set_down", thing))
    told = rewarded(world, " ".join(sentences), deed.points)
    world.say(name, f"{told}\n{wording('won:afterwards')}" if deed.wins else told)
    if deed.wins:
        endings.end(world)
