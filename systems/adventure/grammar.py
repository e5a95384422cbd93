"""The verbs, their synonyms, and the one way in which a resolved move is written."""

from typing import NamedTuple

from components.adventure import Command
from components.faults import quoted
from systems.adventure.messages import refusal
from systems.adventure.words import Words

WAYS = {
    **{way: way for way in ("north", "south", "east", "west", "up", "down")},
    **{way[0]: way for way in ("north", "south", "east", "west", "up", "down")},
    "upstairs": "up",
    "downstairs": "down",
}


class Verb(NamedTuple):
    synonyms: str = ""
    takes_noun: bool = True
    links: Words = ()  # what may bring in a second noun; a resolved move uses the first
    needs_other: bool = False


_BARE = Verb(takes_noun=False)
WITH = ("with", "using")
VERBS = {
    "go": Verb("walk, run, head, travel, climb, enter, leave, exit, return", False),
    "look": _BARE._replace(synonyms="l, look around, look round, look about"),
    "inventory": _BARE._replace(synonyms="i, inv, take inventory, check inventory"),
    "wait": _BARE._replace(synonyms="z"),
    "listen": _BARE,
    "smell": _BARE._replace(synonyms="sniff"),
    "examine": Verb(
        "x, look at, l at, look through, look out, look on, look over, inspect, check, study, "
        "describe, weigh, what, what is, who, who is"
    ),
    "read": Verb(),
    "search": Verb(
        "look in, look inside, look into, look under, look behind, rummage, rummage in, "
        "move, push, pull"
    ),
    "take": Verb("get, pick up, pick, grab, carry, lift, fetch, remove", links=("from", "out")),
    "drop": Verb("put down, set down, discard, throw, release"),
    "eat": Verb("consume, devour, taste, swallow"),
    "lock": Verb("secure", links=WITH),
    "unlock": Verb(links=WITH),
    "open": Verb(links=WITH),
    "close": Verb("shut"),
    "put": Verb(
        "place, set, insert, lower, load, fit, dip",
        True,
        ("in", "into", "inside", "on", "onto"),
        True,
    ),
    "give": Verb("offer, hand, show", links=("to",), needs_other=True),
    "talk": Verb(
        "talk to, talk with, speak, speak to, speak with, chat, chat to, chat with, ask, tell, "
        "greet, hello, hi, thank",
        links=("about", "for"),
    ),
    "ride": Verb("ride on, ride in, board, get on, get in, get into, sit in, mount, sail"),
    "dial": Verb("type", False),
    "wind": Verb("turn", links=WITH),
    "light": Verb("ignite, burn, strike, turn on", links=WITH),
    "use": Verb("feed, pay", links=("on", "with", "in", "to")),
    "pet": Verb("stroke, pat, hug, kiss, touch"),
    "hit": Verb("break, kick, attack, smash, kill", links=WITH),
}
# These are answered by the parser or the playthrough, and are never in the log.
ASIDES = {
    "again": "g, repeat",
    "undo": "oops",
    "redo": "",
    "auto": "",
    "hint": "hints, clue",
    "help": "commands, instructions, verbs",
    "score": "points",
    "quit": "q",
    "recap": "where, where am i",
    "save": "restore",
    "sleep": "sit, lie, rest, nap",
    "drink": "",
    "knock": "ring",
    "buy": "purchase",
}
PHRASES: dict[Words, str] = {
    tuple(phrase.split()): verb
    for verb, synonyms in ({name: verb.synonyms for name, verb in VERBS.items()} | ASIDES).items()
    for phrase in (verb, *synonyms.split(","))
    if phrase
}
FIRST_WORDS = list(dict.fromkeys((*VERBS, *ASIDES, *WAYS, *(phrase[0] for phrase in PHRASES))))


def split_verb(words: Words) -> tuple[str, Words] | None:
    """The verb that these words begin with, and the rest of them."""
    if words and words[0] in WAYS:
        return "go", words
    if words in (("leave",), ("exit",), ("out",), ("get", "out")):
        return "go", ("out",)
    for length in (3, 2, 1):
        if verb := PHRASES.get(words[:length]):
            return verb, words[length:]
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
    verb, rest = VERBS[name], rest.removeprefix("to ") if name == "talk" else rest
    if not verb.takes_noun:
        return Command(name, other=rest)
    nouns, _, other = rest.partition(f" {verb.links[0]} ") if verb.links else (rest, "", "")
    if not nouns or (verb.needs_other and not other):
        raise refusal("object_missing", verb=name)
    return Command(name, tuple(nouns.split(", ")), other)
