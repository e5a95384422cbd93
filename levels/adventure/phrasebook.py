"""The words that the parser knows beside the names of things: the files in `words/`."""

from functools import cache

from levels.adventure.data_files import FOLDER, names_in, read_tables
from levels.adventure.story import Entry


class Action(Entry):
    """A verb, and what it answers where nothing has a particular answer."""

    words: str = ""  # its synonyms
    alone: str = ""  # with no noun; without this, the noun is asked for
    thing: str = ""  # with a noun; without this, any noun is passed over
    person: str = ""
    me: str = ""
    absent: str = ""  # with a noun that is not in sight
    refusal: str = ""  # the id that its answers are refused under; without this, they are asides


class Verbs(Entry):
    moves: dict[str, Action]
    speech: dict[str, str]
    asides: dict[str, str]
    applying: str


class SmallWords(Entry):
    fillers: str
    openers: str
    adjectives: str
    passages: str
    belongings: str
    numbers: dict[str, int]
    genders: dict[str, str]
    titles: dict[str, str]
    places: dict[str, str]
    missing: dict[str, str]
    implied: dict[str, str]


@cache
def verbs() -> Verbs:
    return read_tables(FOLDER / "words/verbs.toml", Verbs)


@cache
def actions() -> dict[str, Action]:
    return read_tables(FOLDER / "words/actions.toml", dict[str, Action])


@cache
def small_words() -> SmallWords:
    return read_tables(FOLDER / "words/small_words.toml", SmallWords)


@cache
def bridges() -> dict[tuple[str, str], str]:
    """The sentence said when a typed verb is played as another, by that pair of verbs."""
    tables = read_tables(FOLDER / "words/bridges.toml", dict[str, dict[str, str]])
    return {
        (typed, played): text
        for played, table in tables.items()
        for key, text in table.items()
        for typed in names_in(key)
    }


@cache
def topics() -> dict[str, str]:
    return read_tables(FOLDER / "words/topics.toml", dict[str, str])
