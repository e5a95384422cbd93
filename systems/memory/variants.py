"""The systems that `dog=touch` and `turns=keep` add to a flip. Both follow `end_attempt`."""

from components.memory import DOG, Card, DogTouched, ExtraAttempts, Flip, Matched, MemoryOptions
from components.words import tr
from systems.memory.table import (
    YOU,
    first_of_attempt,
    scores,
    seat_names,
    seat_to_play,
    set_score,
    with_change,
)
from systems.world import ROOT, World


def touch_dog(world: World) -> None:
    """Wipe the score of a player who turns a dog card without matching it."""
    for card in world.ids(Flip):
        if world.get(card, Card).face != DOG or world.has(card, Matched):
            continue
        options, has_passed_turn = world.one(MemoryOptions), card != first_of_attempt(world)
        seat = (seat_to_play(world) - has_passed_turn) % options.players
        points = -scores(world)[seat]
        set_score(world, seat, 0)
        world.emit(DogTouched(card, points))
        name = seat_names(options)[seat]
        words = (
            tr("You turned Hair of the Dog: score to 0")
            if name is YOU
            else tr("{name} turned Hair of the Dog: score to 0", name=name)
        )
        world.say("dog", with_change(words, points))


def keep_turn(world: World) -> None:
    if any(world.has(card, Matched) for card in world.ids(Flip)):
        extra = world.find(ROOT, ExtraAttempts) or ExtraAttempts()
        world.put(ROOT, ExtraAttempts(extra.count + 1))
