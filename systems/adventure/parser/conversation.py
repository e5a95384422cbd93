"""Turns a typed line into moves, and remembers `it`, `again` and questions outside the world."""

from collections.abc import Iterator

from components.adventure import Command
from components.events import Said
from components.faults import Refused, quoted
from levels.adventure.reader import story
from systems.adventure.language.grammar import (
    ASIDES,
    BRIEFLY,
    FIRST_WORDS,
    SPEECH,
    move_text,
    split_verb,
)
from systems.adventure.language.messages import refusal
from systems.adventure.language.story_words import all_told, is_in_story, told_in
from systems.adventure.language.words import COMMA, Words
from systems.adventure.parser.carrying import carry
from systems.adventure.parser.commands import act
from systems.adventure.parser.context import Context, Instead, Memory, Outcome
from systems.adventure.parser.corrections import corrected
from systems.adventure.parser.idioms import has_dial, number_in, rephrased
from systems.adventure.parser.meta_commands import aside, look_towards, nothing_more
from systems.adventure.parser.movement import TRAVEL, journey, whereabouts
from systems.adventure.parser.pronouns import PRONOUNS
from systems.adventure.parser.questions import as_speech
from systems.adventure.parser.sentences import EVERYTHING, Question
from systems.adventure.parser.speech import speak
from systems.adventure.parser.splitting import (
    commands_in,
    cut_at_file_command,
    is_a_name,
    without_opener,
)
from systems.adventure.parser.swapping import swap
from systems.adventure.world.locations import around, carried, here
from systems.adventure.world.nouns import guess, in_sight, is_known, things_called
from systems.adventure.world.reactions import answers_by_cue
from systems.play import is_over
from systems.world import World

LONGEST_LINE = 1000


class Conversation:
    def __init__(self) -> None:
        self._memory = Memory()
        self._last: Words = ()
        self._question: Question | None = None
        self._unplayed: list[Words] = []  # from the command that was refused, for `oops`
        _read_ahead()

    def __call__(self, world: World, line: str) -> Iterator[str | Said]:
        if len(line) > LONGEST_LINE:
            raise refusal("line_too_long", limit=f"{LONGEST_LINE:,}")
        line, request = cut_at_file_command(line)
        commands = commands_in("help" if line == "?" else line)
        if not commands and not request:
            raise refusal("empty_line")
        if commands and (found := split_verb(commands[0])) and found[0] == "oops":
            commands[:1] = corrected(self._unplayed, found[1])
        for index, words in enumerate(commands):
            try:
                verb, rest = self._recall(world, words)
                yield from self._play(Context(world, self._memory), verb, rest)
            except Refused as refused:
                self._question = refused if isinstance(refused, Question) else None
                self._unplayed = commands[index:]
                raise
            self._unplayed = []
            if verb == "quit":
                return
        if request:
            yield request

    def _recall(self, world: World, words: Words) -> tuple[str, Words]:
        """The verb and the rest, once `again` or the answer to a question is filled in."""
        question, self._question = self._question, None
        if question and _could_answer(words):
            words = (*question.before, *words, *question.after)
        elif COMMA in words and is_a_name(name := words[: words.index(COMMA)]):
            words = ("say", *without_opener(words[len(name) + 1 :]), "to", *name)
        elif words[0] == "return" and things_called(words[1:]):  # not a journey, as `return to` is
            words = ("give", *words[1:])
        elif words[0].isdecimal() and has_dial(world):
            words = ("dial", *words)
        else:
            words = as_speech(Context(world, self._memory), words)
        if not (found := split_verb(words)):
            raise _not_a_verb(world, words[0])
        if found[0] != "again":
            self._last = words
            return found
        nothing_more("again", found[1])
        if not (found := split_verb(self._last)):
            raise refusal("nothing_to_repeat")
        return found

    def _play(self, context: Context, verb: str, rest: Words) -> Iterator[str | Said]:
        for step in _understood(context, verb, rest):
            if isinstance(step, Instead):
                if not (found := split_verb(step.words)):
                    raise _not_a_verb(context.world, " ".join(step.words))
                yield from self._play(context._replace(rephrasings=context.rephrasings + 1), *found)
            elif isinstance(step, Said):
                yield step
            else:
                yield from self._move(context.world, step)

    def _move(self, world: World, move: str) -> Iterator[str]:
        """Yield a move, and then remember the room that it left and the things that it revealed."""
        room, before = here(world), {*around(world), *carried(world)}
        is_brief = self._memory.is_brief and move.startswith(("go ", "ride "))
        yield move + BRIEFLY * is_brief
        if here(world) != room:
            self._memory.came_from = room
        elif fresh := {*around(world), *carried(world)} - before:
            self._memory.pronouns.note_found([n for n in in_sight(world) if n.entity in fresh])


def _read_ahead() -> None:
    """Fills the tables of words now, so that no command waits for them."""
    all_told()
    for room in story().rooms:
        told_in(room)
    answers_by_cue()
    is_known("")


def _understood(context: Context, verb: str, rest: Words) -> Outcome:
    world = context.world
    if verb not in ASIDES and is_over(world):
        raise refusal("game_over")
    verb, rest = rephrased(world, verb, rest)
    if verb == "oops":
        raise refusal("nothing_to_mend")
    if verb in ASIDES:
        yield from aside(context, verb, rest)
    elif verb in SPEECH or verb == "talk":
        yield from speak(context, verb, rest)
    elif verb in TRAVEL:
        yield from journey(context, verb, rest)
    elif verb in ("take", "carry"):
        yield from carry(context, verb, rest)
    elif verb in ("give", "put") and (commands := swap(context, rest)):
        yield from commands
    elif verb == "find":
        yield from whereabouts(context, rest)
    elif verb == "look towards":
        yield look_towards(world, rest[0] if rest else "")
    elif verb == "dial":
        yield move_text(Command(verb, other=number_in(rest)))
    elif verb in ("look", "inventory"):
        nothing_more(verb, rest)
        yield verb
    else:
        yield from act(context, verb, rest)


def _could_answer(words: Words) -> bool:
    """Whether these words could answer the parser's question, and are no new command."""
    last, found = words[-1], split_verb(words)
    if found and (len(words) > 1 or not things_called(words)):
        return False
    return is_known(last) or last.isdecimal() or last in EVERYTHING or last in PRONOUNS


def _not_a_verb(world: World, word: str) -> Refused:
    if is_over(world):
        return refusal("game_over")
    if is_known(word):
        return refusal("unknown_verb:noun", word=quoted(word))
    near = guess(word, FIRST_WORDS)
    key = "unknown_verb:noun" if is_in_story(word) and not near else "unknown_verb"
    return refusal(key, word=quoted(word), guess=near)
