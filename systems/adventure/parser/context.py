"""What the parser knows while it works on one command, and what it may make of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from components.events import Said
from components.faults import Refused
from systems.adventure.language.grammar import ACTIONS
from systems.adventure.language.words import Words, words_of
from systems.adventure.parser.pronouns import Pronouns
from systems.adventure.parser.sentences import Sentence
from systems.adventure.world.nouns import Noun
from systems.adventure.world.reactions import BRIDGE, INSTEAD
from systems.world import World


class Instead(NamedTuple):
    """Another command, to be understood in place of the one that was typed."""

    words: Words


Outcome = Iterator[str | Said | Instead]  # a `str` is a resolved move


@dataclass
class Memory:
    """What the parser remembers from line to line, outside the world."""

    pronouns: Pronouns = field(default_factory=Pronouns)
    is_brief: bool = False
    came_from: int | None = None
    remarks: Counter[tuple[str, int]] = field(default_factory=Counter)  # by person and stage


class Context(NamedTuple):
    world: World
    memory: Memory
    rephrasings: int = 0  # how many times `Instead` has led to this command

    def sentence(self, verb: str, words: Words) -> Sentence:
        return Sentence(self.world, verb, words, self.memory.pronouns)

    def nouns(self, verb: str, words: Words) -> tuple[Noun, ...]:
        """The nouns in sight that these words name. There are none if the words are refused."""
        try:
            return self.sentence(verb, words).parse().nouns
        except Refused:
            return ()

    def usable(self, answer: str) -> str:
        """The answer, or "" if it would rephrase the command once too often."""
        return "" if answer.startswith(INSTEAD) and self.rephrasings >= 3 else answer


def answered(verb: str, text: str) -> Outcome:
    """Turn an answer's text into a message, a refusal or another command to play."""
    if text.startswith(INSTEAD):
        command, _, bridge = text.removeprefix(INSTEAD).partition(BRIDGE)
        if bridge.strip():
            yield Said("instead", bridge.strip())
        yield Instead(words_of(command))
    elif verb in ACTIONS and ACTIONS[verb].refusal:
        raise Refused(text, ACTIONS[verb].refusal)
    else:
        yield Said(verb.replace(" ", "_"), text)
