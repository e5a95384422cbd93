"""Score, turns and endings, for any game that keeps them."""

from collections.abc import Callable

from components.events import Scored
from components.play import Ending, Score, Status, Turn
from systems.world import ROOT, System, World


def count_turn(world: World) -> None:
    world.put(ROOT, Turn(world.one(Turn).number + 1))


def add_score(world: World, points: int, reason: str = "") -> None:
    world.put(ROOT, Score(world.one(Score).points + points))
    world.emit(Scored(points, reason))


def end_game(
    world: World, status: Status, cause: str, words: Callable[[World], str] | None = None
) -> None:
    """End the game as won or lost, and say so. `cause` is a hashed key, which never changes."""
    world.put(ROOT, Ending(status, cause))
    world.say(status, words(world) if words else cause)


def is_over(world: World) -> bool:
    return world.one(Ending).status != "playing"


def only_if(condition: Callable[[World], bool], *systems: System) -> tuple[System, ...]:
    """The same systems, each of which does nothing unless the condition holds."""

    def guarded(system: System) -> System:
        return lambda world: system(world) if condition(world) else None

    return tuple(map(guarded, systems))


def all_if(condition: Callable[[World], bool], *systems: System) -> System:
    """One system that tests the condition once, and then runs all of these or none."""

    def run(world: World) -> None:
        if condition(world):
            for system in systems:
                system(world)

    return run
