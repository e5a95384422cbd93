"""Finds a command's verb, and writes and reads a resolved move. The words are data, in levels/."""

from typing import NamedTuple

from components.adventure import Command
from components.faults import quoted
from levels.adventure.data_files import names_in
from levels.adventure.phrasebook import actions, verbs
from systems.adventure.language.messages import refusal
from systems.adventure.language.words import Words, words_of

_COMPASS = ("north", "south", "east", "west")
WAYS = {
    **{way: way for way in (*_COMPASS, "up", "down")},
    **{way[0]: way for way in (*_COMPASS, "up", "down")},
    **{f"{way}{end}": way for way in (*_COMPASS, "up", "down") for end in ("ward", "wards")},
    "upstairs": "up",
    "downstairs": "down",
}
DIAGONALS = {
    word: first + second
    for first in _COMPASS[:2]
    for second in _COMPASS[2:]
    for word in (first + second, first[0] + second[0])
}
WITH = ("with", "using")
LINKS = frozenset(
    words_of(
        "with using in into inside through on onto upon to at from under beneath underneath behind "
        "over against for off out near beside by towards toward across around round about as"
    )
)
PARTICLES = frozenset(words_of("up down on off out in over away back open shut around round apart"))
BRIEFLY = " briefly"  # ends a move whose arrival is told in a few words


class Verb(NamedTuple):
    """A verb of the log."""

    synonyms: str = ""
    takes_noun: bool = True
    links: Words = ()  # what may bring in a second noun; a resolved move uses the first
    needs_other: bool = False


_SHAPES = {
    **dict.fromkeys(
        ("go", "look", "inventory", "wait", "listen", "smell", "dial"), Verb("", False)
    ),
    **dict.fromkeys(("lock", "unlock", "open", "wind", "light", "hit"), Verb(links=WITH)),
    "take": Verb(links=("from", "out")),
    "put": Verb(links=("in", "into", "inside", "on", "onto"), needs_other=True),
    "give": Verb(links=("to",), needs_other=True),
    "talk": Verb(links=("about", "for")),
    "use": Verb(links=("on", "with", "in", "to")),
}
VERBS = {
    name: _SHAPES.get(name, Verb())._replace(synonyms=verb.words)
    for name, verb in verbs().moves.items()
}
# These are answered by the parser or the playthrough, and are never in the log.
ASIDES = verbs().asides
SPEECH = verbs().speech
ACTIONS = verbs().moves | actions()
PHRASES: dict[Words, str] = {
    words_of(phrase): verb
    for table in ({name: action.words for name, action in ACTIONS.items()}, SPEECH, ASIDES)
    for verb, synonyms in table.items()
    for phrase in (verb, *names_in(synonyms))
}
FIRST_WORDS = list(dict.fromkeys((*VERBS, *WAYS, *(each[0] for each in PHRASES if not each[1:]))))
LONGEST_PHRASE = max(map(len, PHRASES))


def split_verb(words: Words) -> tuple[str, Words] | None:
    """The verb that these words begin with, and the rest. `turn lamp on` is `turn on lamp`."""
    if words and (words[0] in WAYS or words[0] in DIAGONALS):
        return "go", words
    if words in (("back",), ("return",), ("retreat",), ("turn", "back")):
        return "go", ("back",)
    for length in range(min(len(words), LONGEST_PHRASE), 0, -1):
        if verb := PHRASES.get(words[:length]):
            return (_with_particle(words) if length == 1 else None) or (verb, words[length:])
    return None


def _with_particle(words: Words) -> tuple[str, Words] | None:
    if words[0] in ("get", "go"):  # `get cat down` is not `get down`
        return None
    for at in range(2, len(words)):
        ends_phrase = at + 1 == len(words) or words[at + 1] in WITH
        if words[at] in PARTICLES and ends_phrase and (words[0], words[at]) in PHRASES:
            return PHRASES[words[0], words[at]], (*words[1:at], *words[at + 1 :])
    return None


def move_text(command: Command) -> str:
    links = VERBS[command.verb].links
    link = links[0] if links and command.other else ""
    verb = "talk to" if command.verb == "talk" else command.verb
    return " ".join(filter(None, (verb, ", ".join(command.nouns), link, command.other)))


def read_move(move: str) -> Command:
    name, _, rest = move.partition(" ")
    if name not in VERBS:
        raise refusal("unknown_verb", word=quoted(name), guess="")
    brief = name in ("go", "ride") and rest.endswith(BRIEFLY)
    verb, rest = VERBS[name], rest.removeprefix("to ") if name == "talk" else rest
    rest = rest.removesuffix(BRIEFLY) if brief else rest
    if not verb.takes_noun:
        return Command(name, other=rest, brief=brief)
    nouns, _, other = rest.partition(f" {verb.links[0]} ") if verb.links else (rest, "", "")
    if not nouns or (verb.needs_other and not other):
        raise refusal("object_missing", verb=name)
    return Command(name, tuple(nouns.split(", ")), other, brief)
