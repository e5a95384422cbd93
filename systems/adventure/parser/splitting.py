"""Cuts a typed line into commands, and clears them of words that only add politeness."""

import re
from functools import cache
from typing import Literal

from components.adventure import FileRequest
from levels.adventure.data_files import names_in
from levels.adventure.phrasebook import small_words
from levels.adventure.reader import story
from systems.adventure.language.grammar import LINKS, LONGEST_PHRASE, WAYS, split_verb
from systems.adventure.language.messages import wording
from systems.adventure.language.words import COMMA, STOP, Words, words_of
from systems.adventure.world.nouns import things_called

_JOINS = (COMMA, "and")
_FILE_COMMAND = re.compile(
    r"(?:^|[;!?,.]|\bthen\b|\band\b) ?(?:please )?(?P<verb>save|restore|transcript|script|unscript"
    r"|restart(?= (?:now|yes)\b)|load(?= game\b| ?$))\b(?P<name>.*?)(?:$|[;!?]|\.(?= |$)|\bthen\b)",
    re.IGNORECASE,
)
_ACTIONS: dict[str, Literal["save", "restore", "restart", "transcript"]] = {
    "save": "save",
    "restore": "restore",
    "load": "restore",
    "restart": "restart",
}


def cut_at_file_command(line: str) -> tuple[str, FileRequest | None]:
    """Split a line at its first `save`, `restore` or the like, into text and request."""
    line = " ".join(line.split())
    if not (found := _FILE_COMMAND.search(line)):
        return line, None
    verb = found["verb"].lower()
    name = re.sub(r"(?i)^(?:(?:the |my )?game\b)? ?(?:(?:as|to|from) )?", "", found["name"].strip())
    name, action = "off" if verb == "unscript" else name, _ACTIONS.get(verb, "transcript")
    request = FileRequest("no_save", wording("no_save"), action, name, line[found.end() :].strip())
    return line[: found.start()], request


def commands_in(line: str) -> list[Words]:
    """Split a typed line into its commands, each a tuple of words."""
    words = _without_fillers(words_of(_with_digits(re.sub("(?i)upside.down", "over", line))))
    commands: list[list[str]] = [[]]
    for index, word in enumerate(words):
        so_far = commands[-1]
        is_call = word == COMMA and COMMA not in so_far and is_a_name(tuple(so_far))
        if word in (STOP, "then") or (word in _JOINS and not is_call and _starts(words, index + 1)):
            commands.append([])
        elif so_far or word not in _JOINS:
            so_far.append(word)
    for command in commands:
        while command and command[-1] in _JOINS:
            command.pop()
    return [without_opener(tuple(command)) for command in commands if command]


def is_a_name(words: Words) -> bool:
    """Whether these words name a person."""
    return len(words) < 4 and any(story().things[name].talk for name in things_called(words))


def without_opener(words: Words) -> Words:
    """The command without an opening such as `I`, `try to` or `go`."""
    for opener in _openers():
        rest = words[len(opener) :]
        if words[: len(opener)] == opener and (found := split_verb(rest)):
            is_a_place = opener[0] == "go" and (things_called(rest) or rest[0] in {*LINKS, *WAYS})
            if not is_a_place and (opener[0] != "go" or found[0] not in ("go", "enter", "exit")):
                return rest
    return words


def _starts(words: Words, at: int) -> bool:
    """Whether a command starts here. In `take ruby and stamp`, none does."""
    ahead = words[at : at + LONGEST_PHRASE + 2]
    stops = (i for i, word in enumerate(ahead) if word in (*_JOINS, STOP, "then") or word in LINKS)
    return bool(split_verb(ahead)) and not things_called(ahead[: next(stops, len(ahead))])


def _without_fillers(words: Words) -> Words:
    return tuple(word for word in words if word not in _fillers()) or words


def _with_digits(line: str) -> str:
    """Rewrite times in words as digits: `four thirty-seven` as 437, `ten oh five` as 1005."""

    def digits(run: re.Match[str]) -> str:
        hour, *minutes = (small_words().numbers[word] for word in re.split("[ -]", run[0].lower()))
        return f"{hour}{sum(minutes):02}"

    return _number_words().sub(digits, line)


@cache
def _number_words() -> re.Pattern[str]:
    word = "|".join(small_words().numbers)
    return re.compile(rf"\b(?:{word})(?:[ -](?:{word})\b){{1,2}}", re.IGNORECASE | re.ASCII)


@cache
def _fillers() -> frozenset[str]:
    return frozenset(names_in(small_words().fillers))


@cache
def _openers() -> tuple[Words, ...]:
    return tuple(map(words_of, names_in(small_words().openers)))
