"""Whether the story is at the stage that a particular answer is written for."""

from components.play import Hidden
from levels.adventure.answer_book import Answer
from levels.adventure.reader import story
from systems.adventure.world.locations import (
    exits_of,
    is_balanced,
    is_done,
    is_held,
    named,
    the_one,
)
from systems.inventory import contents
from systems.world import World


def applies(world: World, answer: Answer, thing: int | None = None) -> bool:
    return (
        (not answer.after or is_done(world, answer.after))
        and not (answer.before and is_done(world, answer.before))
        and (not answer.holding or is_held(world, named(world, answer.holding)))
        and (not answer.hiding or is_hiding(world, thing))
        and (not answer.balanced or _will_hoist(world))
    )


def is_hiding(world: World, thing: int | None) -> bool:
    return thing is not None and any(world.has(each, Hidden) for each in contents(world, thing))


def _will_hoist(world: World) -> bool:
    for gate in (gate for gate in story().gates if gate.balanced):
        above = exits_of(world, the_one(world, gate.room))[gate.way]
        if is_balanced(world, the_one(world, gate.balanced), above):
            return True
    return False
