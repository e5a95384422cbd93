"""The words of the story's own prose. The parser never claims not to know one of them."""

import re
from functools import cache

from levels.adventure.answer_book import speeches, subjects
from levels.adventure.phrasebook import actions, bridges, topics
from levels.adventure.reader import story
from systems.adventure.language.words import stem


def is_in_story(word: str) -> bool:
    return stem(word) in all_told()


@cache
def told_in(room: str) -> frozenset[str]:
    """The stems of all the words that the story uses in this room."""
    answers = (answer for each in subjects() if each.room == room for answer in each.answers)
    things = (name for name, thing in story().things.items() if thing.place == room)
    return _stems(" ".join(answer.text for answer in answers)).union(*map(told_by, things))


@cache
def told_by(name: str) -> frozenset[str]:
    """The stems of all the words in a thing's or a person's own lines."""
    tale = story()
    thing, lines = tale.things[name], speeches().items()
    texts = (
        *(thing.here, thing.text, thing.talk, *thing.talk_after.values()),
        *(*thing.topics.values(), *thing.replies.values()),
        *(f"{deed.text} {deed.too_soon}" for deed in tale.deeds.values() if deed.target == name),
        *(answer.text for (person, _), answers in lines if person == name for answer in answers),
    )
    return _stems(" ".join(texts))


@cache
def all_told() -> frozenset[str]:
    tale = story()
    texts = (
        *(f"{room.first} {room.text}" for room in tale.rooms.values()),
        *(text for room in tale.rooms.values() for text in room.details.values()),
        *(f"{thing.text} {thing.here} {thing.talk}" for thing in tale.things.values()),
        *(deed.text for deed in tale.deeds.values()),
        *(answer.text for each in subjects() for answer in each.answers),
        *(answer.text for answers in speeches().values() for answer in answers),
        *(f"{action.alone} {action.thing}" for action in actions().values()),
        *tale.messages.values(),
        *bridges().values(),
        *topics().values(),
    )
    return _stems(" ".join(texts))


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, set(re.findall(r"[a-z]+", text.lower()))))
