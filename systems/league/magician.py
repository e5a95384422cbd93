"""Writes the Great Magician's log and results, from a round's events."""

from collections.abc import Iterable, Iterator, Sequence

from components.events import Event
from components.league import (
    CLASSES,
    Descended,
    Killed,
    Levelled,
    Placed,
    Revived,
    RoundBegan,
    Standing,
    Touched,
)


def title(kind: str, number: int) -> str:
    return f"{CLASSES[kind]} {number}"


def log_lines(events: Iterable[Event], starts: Sequence[Placed]) -> Iterator[str]:
    def name(number: int) -> str:
        return title(starts[number].name, number)

    for event in events:
        match event:
            case Descended(angel):
                yield f"Angel {angel.name} was spawned at {angel.y} {angel.x}"
            case RoundBegan(number):
                yield f"~~ Round {number} ~~"
            case Killed(hero, killer):
                by = "an angel" if killer is None else name(killer)
                yield f"Player {name(hero)} was killed by {by}"
            case Levelled(hero, level):
                yield f"{name(hero)} reached level {level}"
            case Touched(visitor, hero, helped):
                yield f"{visitor} {'helped' if helped else 'hit'} {name(hero)}"
            case Revived(hero):
                yield f"Player {name(hero)} was brought to life by an angel"


def result_line(hero: Standing) -> str:
    fighter = hero.fighter
    if fighter.health <= 0:
        return f"{fighter.kind} dead"
    return f"{fighter.kind} {fighter.level} {fighter.xp} {fighter.health} {hero.y} {hero.x}"


def result_lines(heroes: Iterable[Standing]) -> list[str]:
    return ["~~ Results ~~", *map(result_line, heroes)]
