"""What a person says about a topic, at this stage of the story."""

from functools import cache

from levels.adventure.answer_book import ANYTHING, speeches
from levels.adventure.data_files import names_in
from levels.adventure.phrasebook import small_words, topics
from levels.adventure.reader import story
from systems.adventure.language.messages import filled, listed, wording
from systems.adventure.language.story_words import told_by
from systems.adventure.language.words import Words, stem, words_of
from systems.adventure.world.conditions import applies
from systems.adventure.world.nouns import phrases_in
from systems.world import World

# Where a person has no line for one manner of raising a topic, the next will do.
_FALLS_BACK = {
    "ask": ("ask",),
    "tell": ("tell", "ask"),
    "show": ("show", "ask"),
    "give": ("give", "show", "ask"),
    "request": ("request", "ask"),
    "order": ("order",),
}


def line_about(world: World, person: str, manner: str, about: str) -> str:
    """What a person says about a topic, or "" if they have nothing particular to say."""
    asked = tuple(map(stem, words_of(about)))
    for names, line in story().things[person].topics.items():
        if any(set(asked).issuperset(phrase) for phrase in phrases_in(names)):
            return line
    for topic in _topics_in(asked) or _implied_by(asked):
        for each in _FALLS_BACK[manner]:
            if line := _line(world, person, each, topic):
                return line
    return ""


def stock_line(world: World, person: str, manner: str, thing: str = "") -> str:
    """What a person says about a topic for which they have no line."""
    return filled(_line(world, person, manner, ANYTHING), person, thing)


def line_for_unknown(world: World, person: str, about: str) -> str:
    """A person's reply when asked about something unknown, with topics to try instead."""
    words = [word for word in words_of(about) if len(word) > 2]
    is_own = bool(words) and all(stem(word) in told_by(person) for word in words)
    line = stock_line(world, person, "mentioned" if is_own else "ask")
    return f"{line}\n{suggestions(world, person)}"


def suggestions(world: World, person: str) -> str:
    worth_asking = names_in(_line(world, person, "suggest", ANYTHING))
    return wording("topics", person, things=listed(worth_asking, "or"))


def _line(world: World, person: str, manner: str, topic: str) -> str:
    answers = speeches().get((person, manner), ())
    return next((a.text for a in answers if topic in a.cues and applies(world, a)), "")


def _topics_in(words: Words) -> list[str]:
    """The topics that these words name, the longest names first and then the last."""
    return [
        topic
        for length in (3, 2, 1)
        for start in range(len(words) - length, -1, -1)
        for topic in _topics().get(words[start : start + length], ())
    ]


def _implied_by(words: Words) -> list[str]:
    """The topics that a question points to without naming, as `what do you need` does."""
    implied, asked = small_words().implied.items(), {(word,) for word in words}
    return [topic for topic, cues in implied if asked.intersection(phrases_in(cues))]


@cache
def _topics() -> dict[Words, list[str]]:
    found: dict[Words, list[str]] = {}
    for topic, names in topics().items():
        for phrase in phrases_in(f"{topic}, {names}"):
            found.setdefault(phrase, []).append(topic)
    return found
