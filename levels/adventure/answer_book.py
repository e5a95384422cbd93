"""Particular answers: what things do, in `answers/`, and what people say, in `people/`.

A key says when its answer applies, such as `put, throw with magnet before fished`.
docs/games/adventure.md describes the form.
"""

import re
from collections.abc import Container, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from components.faults import quoted
from levels.adventure.data_files import FOLDER, fault_in, names_in, read_tables
from levels.adventure.phrasebook import actions, topics, verbs
from levels.adventure.reader import story

ANYWHERE, HERE, ANYTHING = "anywhere", "here", "anything"
_KEY = re.compile(
    r"(?P<cues>.+?)(?: with (?P<partners>.+?))?(?: holding (?P<holding>.+?))?"
    r"(?: after (?P<after>\w+))?(?: before (?P<before>\w+))?(?P<hiding> when hiding)?"
    r"(?P<balanced> when balanced)?"
)


class Answer(NamedTuple):
    cues: tuple[str, ...]  # verbs, or a person's topics
    text: str  # or, after `>`, a command to play instead, and after `|` what to say first
    partners: tuple[str, ...]  # the command's other noun is one of these
    holding: str
    after: str
    before: str
    hiding: bool  # something is still hidden in the thing
    balanced: bool  # the hoist will run


class Subject(NamedTuple):
    room: str
    names: str
    answers: tuple[Answer, ...]


@cache
def subjects() -> tuple[Subject, ...]:
    known = {*verbs().moves, *verbs().speech, *actions()}
    found = []
    for path in sorted(FOLDER.glob("answers/*.toml")):
        for rooms, tables in read_tables(path, dict[str, dict[str, dict[str, str]]]).items():
            _require(path, "room", names_in(rooms), {*story().rooms, ANYWHERE})
            for names, table in tables.items():
                answers = _answers(path, table, "verb", known)
                found += [Subject(room, names, answers) for room in names_in(rooms)]
    return tuple(found)


@cache
def speeches() -> dict[tuple[str, str], tuple[Answer, ...]]:
    """What people say, by the person and by how the topic is raised: `ask`, `tell` and so on."""
    known, found = {*topics(), ANYTHING}, {}
    for path in sorted(FOLDER.glob("people/*.toml")):
        person = path.stem.replace("-", " ")
        _require(path, "person", [person], story().things)
        for manner, table in read_tables(path, dict[str, dict[str, str]]).items():
            found[person, manner] = _answers(path, table, "topic", known)
    return found


def _answers(
    path: Path, table: dict[str, str], kind: str, known: Container[str]
) -> tuple[Answer, ...]:
    answers = []
    for key, text in table.items():
        if not (match := _KEY.fullmatch(key)):
            raise fault_in(path, f"the key {quoted(key)} names no {kind}")
        cues, partners, holding, after, before, *states = match.groups("")
        _require(path, kind, names_in(cues), known)
        _require(path, "thing", [holding], story().things)
        _require(path, "deed", [after, before], story().deeds)
        hiding, balanced = map(bool, states)
        conditions = names_in(partners), holding, after, before, hiding, balanced
        answers.append(Answer(names_in(cues), text, *conditions))
    return tuple(answers)


def _require(path: Path, kind: str, names: Iterable[str], known: Container[str]) -> None:
    for name in names:
        if name and name not in known:
            raise fault_in(path, f"there is no {kind} {quoted(name)}")
