"""The words of the story's own prose. The parser never claims not to know one of them."""

import re
from functools import cache

from levels.adventure.answer_book import speeches, subjects
from levels.adventure.phrasebook import actions, topics
from levels.adventure.reader import story
from systems.adventure.words import stem


def is_in_story(word: str) -> bool:
    return stem(word) in all_told()


@cache
def told_in(room: str) -> frozenset[str]:
    """As stems: the words of this room's particular answers."""
    answers = (answer for each in subjects() if each.room == room for answer in each.answers)
    return _stems(" ".join(answer.text for answer in answers))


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
        *topics().values(),
    )
    return _stems(" ".join(texts))


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, set(re.findall(r"[a-z]+", text.lower()))))
