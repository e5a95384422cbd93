"""A typed line becomes resolved moves. `it`, `again` and questions live here, not in the world."""

from collections.abc import Iterator

from components.adventure import Command
from components.events import Said
from components.faults import quoted
from components.play import Score, Turn
from components.plurals import counted
from levels.adventure.reader import story
from systems.adventure.grammar import ASIDES, FIRST_WORDS, VERBS, WAYS, WITH, move_text, split_verb
from systems.adventure.messages import refusal, said
from systems.adventure.nouns import guess, is_known
from systems.adventure.prose import room_text, ways_out
from systems.adventure.sentences import EVERYTHING, PRONOUNS, Question, Sentence
from systems.adventure.travel import rooms_called, route, way_out
from systems.adventure.whereabouts import exits_of, here, name_of
from systems.adventure.words import COMMA, STOP, Words, words_of
from systems.play import is_over
from systems.world import World

LONGEST_LINE = 1000
_JOINS = (COMMA, "and")
_POLITE = frozenset(("me", "game", "move", "last", "that", "it", "now", "thanks", COMMA))
_TOWARDS = frozenset(("to", "into", "in", "on", "back", "through", "towards"))
_STAIRS = frozenset(("stairs", "staircase", "steps", "ladder", "tower"))
_DECLINED = {
    "save": "no_save",
    "sleep": "no_rest",
    "drink": "no_drink",
    "knock": "no_noise",
    "buy": "no_sale",
}
_THIS_ROOM = (("room",), ("here",), ("around",), ("exits",), ("exit",))


class Conversation:
    def __init__(self) -> None:
        self._it: tuple[str, ...] = ()
        self._last: Words = ()
        self._question: Question | None = None

    def __call__(self, world: World, line: str) -> Iterator[str | Said]:
        if len(line) > LONGEST_LINE:
            raise refusal("line_too_long", limit=f"{LONGEST_LINE:,}")
        commands = [("help",)] if line.strip() == "?" else _chain(words_of(line))
        if not commands:
            raise refusal("empty_line")
        for words in commands:
            verb, rest = self._recall(world, words)
            answer = self._aside if verb in ASIDES else self._moves
            try:
                yield from answer(world, verb, rest)
            except Question as question:
                self._question = question
                raise
            if verb == "quit":
                return

    def _recall(self, world: World, words: Words) -> tuple[str, Words]:
        """The verb and the rest, once `again` or the answer to a question is filled in."""
        question, self._question = self._question, None
        if words[0] == "i" and split_verb(words[1:]):  # "I open the fridge"
            words = words[1:]
        if question and not split_verb(words) and all(map(_could_answer, words[-1:])):
            words = (*question.before, *words, *question.after)
        if not (found := split_verb(words)):
            if is_over(world):
                raise refusal("game_over")
            if is_known(words[0]):
                raise refusal("unknown_verb:noun", word=quoted(words[0]))
            near = guess(words[0], FIRST_WORDS)
            raise refusal("unknown_verb", word=quoted(words[0]), guess=near)
        if found[0] != "again":
            self._last = words
            return found
        _nothing_more("again", found[1])
        if not (found := split_verb(self._last)):
            raise refusal("nothing_to_repeat")
        return found

    def _aside(self, world: World, verb: str, rest: Words) -> Iterator[str | Said]:
        if verb in _DECLINED:
            raise refusal(_DECLINED[verb])
        if verb not in ("help", "hint"):
            _nothing_more(verb, rest)
        if verb in ("help", "quit"):
            yield said(verb)
        elif verb == "score":
            yield _score(world)
        elif verb == "recap":
            yield Said("described", room_text(world))
        else:
            yield verb
        if verb == "undo":
            yield said("undone", where=story().rooms[name_of(world, here(world))].where)

    def _moves(self, world: World, verb: str, rest: Words) -> Iterator[str]:
        if is_over(world):
            raise refusal("game_over")
        verb, rest = _idiom(world, verb, rest)
        if verb == "go":
            yield from _journey(world, rest)
        elif verb == "dial":
            yield move_text(Command(verb, other=_number(rest)))
        elif VERBS[verb].takes_noun:
            command = Sentence(world, verb, rest, self._it).command()
            self._it = command.nouns
            yield move_text(command)
        else:
            if verb not in ("listen", "smell"):
                _nothing_more(verb, rest)
            yield verb


def _chain(words: Words) -> list[Words]:
    """A comma or an `and` ends a command too, if a verb follows it."""
    commands: list[list[str]] = [[]]
    for index, word in enumerate(words):
        if word in (STOP, "then") or (word in _JOINS and split_verb(words[index + 1 : index + 4])):
            commands.append([])
        elif commands[-1] or word not in _JOINS:
            commands[-1].append(word)
    for command in commands:
        while command and command[-1] in _JOINS:
            command.pop()
    return [tuple(command) for command in commands if command]


def _idiom(world: World, verb: str, rest: Words) -> tuple[str, Words]:
    """Ways of speaking in which the first word is not the whole verb."""
    if verb in ("look", "examine"):
        means_room = rest in _THIS_ROOM or here(world) in rooms_called(world, rest)
        if means_room or (len(rest) == 1 and rest[0] in WAYS):
            return "look", ()
        return ("examine" if rest else verb), rest
    if verb == "put" and rest[-1:] in (("down",), ("floor",), ("ground",)):
        return "drop", tuple(word for word in rest[:-1] if word not in ("on", "down"))
    if verb == "drop" and {"in", "into"}.intersection(rest):
        return "put", rest
    if verb == "take" and rest in (("down",), ("stairs",), ("steps",)):
        return "go", rest
    if verb == "take" and (links := [i for i, word in enumerate(rest[1:-1], 1) if word in WITH]):
        return "use", (*rest[links[0] + 1 :], "on", *rest[: links[0]])
    if verb in ("go", "put", "wind", "open", "unlock") and rest and rest[-1].isdecimal():
        return ("go" if rest[0] in WAYS else "dial"), rest
    if verb in ("go", "take") and rest[-1:] in [(ride.vehicle,) for ride in story().rides]:
        return "ride", rest[-1:]
    if VERBS[verb].takes_noun:
        return verb, tuple(word for word in rest if word != "up")
    return verb, rest


def _journey(world: World, words: Words) -> Iterator[str]:
    """One step, or each step of the way to a room that the player knows of."""
    by_stairs = not _STAIRS.isdisjoint(words)
    words = tuple(word for word in words if word not in _TOWARDS and word not in _STAIRS)
    flights = tuple(way for way in ("up", "down") if way in exits_of(world, here(world)))
    if by_stairs and not words and len(flights) == 1:
        words = flights
    if words and words[0] in WAYS:
        _nothing_more(words[0], words[1:])
        yield f"go {WAYS[words[0]]}"
    elif rooms := rooms_called(world, words):
        if rooms[0] == here(world):
            raise refusal("already_there")
        yield from (f"go {way}" for _, way in route(world, rooms[0]))
    elif words in (("out",), ("apartment",), ("door",)) and (way := way_out(world)):
        yield f"go {way}"
    elif words in ((), ("out",), ("door",)):
        raise Question(refusal("object_missing:way", ways=ways_out(world)), ("go",))
    else:
        near, word = guess(words[0], list(WAYS)), quoted(" ".join(words))
        raise refusal("no_exit:unknown", word=word, guess=near, ways=ways_out(world))


def _number(words: Words) -> str:
    digits = "".join(word for word in words if word.isascii() and word.isdecimal())
    if not digits:
        raise Question(refusal("object_missing:number"), ("dial",))
    return digits[:12]


def _score(world: World) -> Said:
    tale, points, moves = story(), world.one(Score).points, world.one(Turn).number
    *ranks, winner = tale.ranks
    earned = points * len(ranks) // (tale.most_points + 1)
    rank = winner if is_over(world) or not ranks else ranks[earned]
    played = counted(moves, "move")
    return said("score", score=points, most=tale.most_points, moves=played, rank=rank)


def _could_answer(word: str) -> bool:
    return is_known(word) or word.isdecimal() or word in EVERYTHING or word in PRONOUNS


def _nothing_more(verb: str, rest: Words) -> None:
    if extra := [word for word in rest if word not in _POLITE]:
        raise refusal("unknown_verb:extra", verb=verb, word=quoted(extra[0]))
