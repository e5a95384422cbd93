"""Taking, leaving, eating, locking and opening. Each checks all that it must before it changes."""

from msgspec.structs import replace

from components.adventure import Combination, Container, Edible, Fixed, Lock, Person
from levels.adventure.reader import story
from systems.adventure.actions.looking import uncover
from systems.adventure.actions.travel import ride
from systems.adventure.language.messages import refusal, said, wording
from systems.adventure.world.descriptions import contents_text, load_text, ways_out
from systems.adventure.world.locations import (
    around,
    can_lift,
    carried,
    carry_limit,
    here,
    is_held,
    load_of,
    name_of,
    named,
    player,
    weight_of,
)
from systems.adventure.world.nouns import Noun, called, is_vehicle
from systems.inventory import stow
from systems.world import World


def take(world: World, noun: Noun, _: Noun | None) -> None:
    thing = noun.entity
    if is_held(world, thing):
        raise refusal("already_carried", noun.name)
    if thing is None or world.has(thing, Fixed):
        human = thing is not None and world.has(thing, Person) and not weight_of(world, thing)
        raise refusal("fixed_in_place:person" if human else "fixed_in_place", noun.name)
    if (lock := world.find(thing, Lock)) and lock.locked:
        raise refusal("take_locked", noun.name)
    if not can_lift(world, thing):
        load = load_of(world, player(world)) + weight_of(world, thing)
        raise refusal("too_heavy", noun.name, load=load, limit=carry_limit(world))
    stow(world, thing, player(world))
    world.emit(said("taken", noun.name))


def take_with_free_hands(world: World, noun: Noun, other: Noun | None) -> None:
    """Take a thing, but refuse to hold a bulky one together with anything else."""
    thing = noun.entity
    if thing is not None and (bulky := bulky_load(world, thing)) and can_lift(world, thing):
        is_locked = (lock := world.find(thing, Lock)) and lock.locked
        if not (is_held(world, thing) or world.has(thing, Fixed) or is_locked):
            raise refusal("too_heavy:bulky" if bulky == noun.name else "too_heavy:hands", bulky)
    take(world, noun, other)


def bulky_load(world: World, thing: int) -> str:
    """The bulky thing that would be carried with something else, if this were taken."""
    names = [name_of(world, each) for each in (*carried(world), thing)]
    return next((name for name in names if story().things[name].bulky and len(names) > 1), "")


def drop(world: World, noun: Noun, _: Noun | None) -> None:
    stow(world, held(world, noun), here(world))
    world.emit(said("dropped", noun.name))


def eat(world: World, noun: Noun, _: Noun | None) -> None:
    thing = held(world, noun)
    if not world.has(thing, Edible):
        raise refusal("inedible", noun.name)
    world.despawn(thing)
    world.emit(said("eaten", noun.name))


def put(world: World, noun: Noun, into: Noun | None) -> None:
    assert into
    thing, box = held(world, noun), into.entity
    if box is None or not (container := world.find(box, Container)):
        raise refusal("not_container", into.name)
    if not container.open:
        raise refusal("container_closed", into.name)
    if weight_of(world, thing) == carry_limit(world):
        raise refusal("too_big", noun.name, into.name)
    stow(world, thing, box)
    text = f"{wording('put', noun.name, into.name)} {load_text(world, box)}"
    world.say("put", text.rstrip())


def give(world: World, noun: Noun, to: Noun | None) -> None:
    """Refuse a gift. One that anyone wants is a deed, and is dealt with before this."""
    assert to
    held(world, noun)
    if not to.has(world, Person):
        raise refusal("not_person", to.name)
    raise refusal("unwanted", to.name, noun.name)


def lock(world: World, noun: Noun, key: Noun | None) -> None:
    _turn_lock(world, noun, key, locked=True)


def unlock(world: World, noun: Noun, key: Noun | None) -> None:
    _turn_lock(world, noun, key, locked=False)


def open_up(world: World, noun: Noun, key: Noun | None) -> None:
    thing = noun.entity
    if thing is not None and (lock := world.find(thing, Lock)) and lock.locked:
        return unlock(world, noun, key)
    if thing is None or not (container := world.find(thing, Container)):
        if noun.name.endswith("door"):
            raise refusal("cannot_open:door", ways=ways_out(world))
        raise refusal("cannot_open", noun.name)
    if world.has(thing, Combination):
        raise refusal("needs_combination", noun.name)
    if container.open:
        raise refusal("already_open", noun.name)
    world.put(thing, replace(container, open=True))
    if not uncover(world, thing):
        world.say("opened", f"{wording('opened', noun.name)} {contents_text(world, thing)}")


def close(world: World, noun: Noun, _: Noun | None) -> None:
    thing = noun.entity
    if thing is None or not (container := world.find(thing, Container)) or not container.has_lid:
        raise refusal("cannot_close", noun.name)
    if not container.open:
        raise refusal("already_closed", noun.name)
    world.put(thing, replace(container, open=False))
    world.emit(said("closed", noun.name))


def use(world: World, noun: Noun, on: Noun | None) -> None:
    """Use a thing in its obvious way: a key on its door, a ride to ride, or else put or give it."""
    for thing in around(world):
        if (lock := world.find(thing, Lock)) and lock.key == noun.name:
            return unlock(world, on or called(world, name_of(world, thing)), noun)
    if on and on.has(world, Container):
        return put(world, noun, on)
    if on and on.has(world, Person):
        return give(world, noun, on)
    if is_vehicle(noun.name):
        return ride(world, noun, None)
    raise refusal("cannot_use:on" if on else "cannot_use", noun.name, on.name if on else "")


def held(world: World, noun: Noun) -> int:
    if noun.entity is None or not is_held(world, noun.entity):
        raise refusal("not_held", noun.name)
    return noun.entity


def _turn_lock(world: World, noun: Noun, key: Noun | None, locked: bool) -> None:
    thing = noun.entity
    if key:
        held(world, key)
    if thing is not None and world.has(thing, Combination):
        raise refusal("already_locked" if locked else "needs_combination", noun.name)
    if thing is None or not (lock := world.find(thing, Lock)):
        raise refusal("not_lockable", noun.name)
    if is_held(world, thing):
        raise refusal("put_down_first", noun.name)
    if lock.locked == locked:
        raise refusal("already_locked" if locked else "already_unlocked", noun.name)
    if lock.key and key and key.name != lock.key:
        raise refusal("wrong_key", key.name, noun.name)
    if lock.key and not is_held(world, named(world, lock.key)):
        raise refusal("no_key", noun.name)
    world.put(thing, replace(lock, locked=locked))
    world.emit(said("locked" if locked else "unlocked", noun.name))
