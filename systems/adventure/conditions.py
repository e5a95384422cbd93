"""Whether the story is at the stage that a particular answer is written for."""

from components.play import Hidden
from levels.adventure.answer_book import Answer
from systems.adventure.whereabouts import is_done, is_held, named
from systems.inventory import contents
from systems.world import World


def applies(world: World, answer: Answer, thing: int | None = None) -> bool:
    return (
        (not answer.after or is_done(world, answer.after))
        and not (answer.before and is_done(world, answer.before))
        and (not answer.holding or is_held(world, named(world, answer.holding)))
        and (not answer.hiding or is_hiding(world, thing))
    )


def is_hiding(world: World, thing: int | None) -> bool:
    return thing is not None and any(world.has(each, Hidden) for each in contents(world, thing))
