"""Hints: the next move towards the first deed not yet done, from wherever play has got to.

Every function here returns the first step towards its aim, or None once that is met. A step
carries the nudges of the puzzle that it belongs to, so they stay the same while the player walks.
"""

from typing import NamedTuple

from components.adventure import Combination, Lock, Room, Scales
from components.play import Hidden
from components.scene import Hint
from levels.adventure.reader import ballast_for, story
from levels.adventure.story import Deed, Gate
from systems.adventure.actions.deeds import solving_move
from systems.adventure.actions.handling import bulky_load
from systems.adventure.actions.travel import ride_on, route, shut_gate
from systems.adventure.language.messages import wording
from systems.adventure.world.descriptions import current
from systems.adventure.world.locations import (
    around,
    can_lift,
    carried,
    here,
    holder_of,
    is_done,
    is_held,
    is_open,
    name_of,
    room_of,
    the_one,
    weight_of,
)
from systems.inventory import contents
from systems.world import World


class Step(NamedTuple):
    move: str
    nudges: tuple[str, ...] = ()


Keep = frozenset[str]  # what has been fetched for a larger aim, and must not be dropped


def hint(world: World) -> Hint | None:
    for name, deed in story().deeds.items():
        if not deed.optional and not is_done(world, name):
            step = _pocket_keys(world) or _nudged(_do(world, deed), deed.nudges)
            nudges = tuple(current(world, nudge) for nudge in step.nudges)
            return Hint(step.move, wording("hint", move=step.move), nudges)
    return None


def _pocket_keys(world: World) -> Step | None:
    """The hint to take a key that has just come to light, which saves a walk later."""
    wanted = {lock.key for _, lock in world.each(Lock) if lock.locked}
    for thing in around(world):
        is_boxed = holder_of(world, thing) != here(world)
        if is_boxed and name_of(world, thing) in wanted and _can_take(world, thing):
            return Step(f"take {name_of(world, thing)}", (wording("hint:keys"),))
    return None


def _do(world: World, deed: Deed) -> Step:
    target, keep = the_one(world, deed.target), frozenset([deed.tool])
    if combination := world.find(target, Combination):
        if not combination.known:
            clue = the_one(world, combination.clue)
            return _reach(world, clue, keep) or Step(f"examine {combination.clue}")
        return _reach(world, target, keep) or Step(f"dial {combination.number}")
    return (
        (_fetch(world, deed.tool, keep) if deed.tool else None)
        or _reach(world, target, keep)
        or Step(solving_move(deed))
    )


def _fetch(world: World, name: str, keep: Keep) -> Step | None:
    thing = the_one(world, name)
    if is_held(world, thing):
        return None
    place = holder_of(world, thing)
    assert place is not None, f"no earlier deed brings on {name}"
    if world.has(thing, Hidden):
        step = _reach(world, place, keep) or Step(f"search {name_of(world, place)}")
        return _nudged(step, story().things[name].nudges)
    if approach := _reach(world, thing, keep):
        return approach
    if not world.has(place, Room) and not is_open(world, place):
        return Step(f"open {name_of(world, place)}")
    return Step(f"take {name}" if _can_take(world, thing) else f"drop {_least_missed(world, keep)}")


def _can_take(world: World, thing: int) -> bool:
    return can_lift(world, thing) and not bulky_load(world, thing)


def _reach(world: World, thing: int, keep: Keep) -> Step | None:
    path = route(world, room_of(world, thing))
    for room, way in path:
        if gate := shut_gate(world, room, way):
            return _nudged(_open(world, gate, keep), gate.nudges)
    if not path:
        return None
    ride = ride_on(world, *path[0])
    aboard = ride and room_of(world, the_one(world, ride.vehicle)) == path[0][0]
    return Step(f"ride {ride.vehicle}" if ride and aboard else f"go {path[0][1]}")


def _open(world: World, gate: Gate, keep: Keep) -> Step:
    if gate.after:
        return _do(world, story().deeds[gate.after])
    if gate.gone:
        return _fetch(world, gate.gone, keep) or Step(f"eat {gate.gone}")
    if gate.carrying:
        step = _fetch(world, gate.carrying, keep)
        assert step
        return step
    if gate.balanced:
        return _balance(world, gate.balanced, keep)
    name = gate.locked or gate.unlocked
    thing = the_one(world, name)
    if is_held(world, thing):
        return Step(f"drop {name}")
    key = world.get(thing, Lock).key
    return (
        (_fetch(world, key, keep) if key else None)
        or _reach(world, thing, keep | {key})
        or Step(f"{'lock' if gate.locked else 'unlock'} {name}")
    )


def _balance(world: World, name: str, keep: Keep) -> Step:
    scales = the_one(world, name)
    wanted = ballast_for(story(), world.get(scales, Scales).kg) or ()
    inside = {name_of(world, thing): thing for thing in contents(world, scales)}
    if missing := [each for each in wanted if each not in inside]:
        piece = next((each for each in missing if is_held(world, the_one(world, each))), missing[0])
        return (
            _fetch(world, piece, keep)
            or _reach(world, scales, keep | {piece})
            or Step(f"put {piece} in {name}")
        )
    extra = next(each for each in inside if each not in wanted and weight_of(world, inside[each]))
    step = _fetch(world, extra, keep)
    assert step
    return step


def _least_missed(world: World, keep: Keep) -> str:
    """What to put down to make room: the heaviest thing that the story has finished with."""
    needed = {deed.tool for name, deed in story().deeds.items() if not is_done(world, name)}
    needed |= {lock.key for _, lock in world.each(Lock) if lock.locked}
    weights = {name_of(world, thing): weight_of(world, thing) for thing in carried(world)}
    heavy = (name for name in weights if weights[name])
    return min(heavy, key=lambda name: (name in keep, name in needed, -weights[name]))


def _nudged(step: Step, nudges: tuple[str, ...]) -> Step:
    return step if step.nudges else step._replace(nudges=nudges)
