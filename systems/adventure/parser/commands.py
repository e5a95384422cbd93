"""Turns a command about things into moves or a reply.

It tries a puzzle's move, a particular answer, an everyday move and a stock answer, in that order.
"""

from components.adventure import Command, Person
from components.faults import Refused
from levels.adventure.reader import story
from systems.adventure.actions.deeds import deeds_at_hand
from systems.adventure.language.grammar import ACTIONS, VERBS, move_text
from systems.adventure.language.messages import filled, said, wording
from systems.adventure.language.words import Words, words_of
from systems.adventure.parser.context import Context, Instead, Outcome, answered
from systems.adventure.parser.everyday_moves import everyday_moves, offer
from systems.adventure.parser.puzzle_moves import solving_moves
from systems.adventure.parser.sentences import Parsed, Question, Sentence
from systems.adventure.world.locations import is_held
from systems.adventure.world.nouns import Noun, is_vehicle
from systems.adventure.world.reactions import INSTEAD, reaction, remark

_SENSES = ("listen", "smell", "wait")


def act(context: Context, verb: str, words: Words) -> Outcome:
    world, action, sentence = context.world, ACTIONS[verb], context.sentence(verb, words)
    try:
        parsed = sentence.parse()
    except Question:
        raise
    except Refused:
        if verb in _SENSES or (action.alone and not action.thing and verb not in VERBS):
            parsed = Parsed(verb)
        elif action.absent:
            return (yield from answered(verb, action.absent))
        else:
            raise
    if parsed.other:
        context.memory.pronouns.note_gender(parsed.other)
    if not parsed.nouns and parsed.other:  # `fish with magnet`
        parsed = Parsed(verb, (parsed.other,))
    context.memory.pronouns.note(parsed.nouns)
    if moves := solving_moves(world, parsed):
        return (yield from moves)
    noun = parsed.nouns[0] if parsed.nouns else None
    if len(parsed.nouns) < 2 or verb not in VERBS:
        text = context.usable(reaction(world, verb, noun, parsed.other))
        is_about_nothing = noun and noun.entity is None and action.alone and not action.thing
        if not text and is_about_nothing and verb not in VERBS:  # `sing a song` is `sing`
            text = remark(world, verb)
        if text.startswith(INSTEAD) or (text and not _is_told_by_the_move(verb, noun)):
            return (yield from answered(verb, text))
    if verb in _SENSES:
        yield move_text(Command(verb, other=noun.name if noun and verb != "wait" else ""))
    elif not noun:
        yield from _without_noun(sentence)
    elif verb == "show":
        yield from offer(world, sentence, parsed)
    elif verb in VERBS:
        yield from everyday_moves(context, sentence, parsed)
        if verb == "drop":
            yield from _nudge_to_give(context, parsed.nouns)
    else:
        yield from answered(verb, _stock_answer(context, verb, noun))


def _nudge_to_give(context: Context, dropped: tuple[Noun, ...]) -> Outcome:
    """Suggest giving a dropped thing to someone here who wants it."""
    names = {noun.name for noun in dropped}
    for deed in deeds_at_hand(context.world):
        if deed.verb == "give" and deed.tool in names:
            yield said("dropped:wanted", deed.target)


def _is_told_by_the_move(verb: str, noun: Noun | None) -> bool:
    """Whether the rules, and not the parser, give this command's reply."""
    if verb in _SENSES or noun is None:
        return verb in _SENSES
    return verb in ("pet", "search") or (verb in ("examine", "read") and noun.entity is None)


def _without_noun(sentence: Sentence) -> Outcome:
    if alone := ACTIONS[sentence.verb].alone:
        return (yield from answered(sentence.verb, alone))
    obvious = [noun for noun in sentence.sight if _is_obvious(sentence, noun)]
    if len(obvious) != 1:
        raise sentence.question()
    yield Instead(words_of(f"{sentence.verb} {obvious[0].name}"))


def _is_obvious(sentence: Sentence, noun: Noun) -> bool:
    """Whether this is plainly the thing to ride, eat or unlock, so that nobody need ask."""
    if noun.entity is None:
        return False
    world, entry = sentence.world, story().things[noun.name]
    return {
        "ride": is_vehicle(noun.name),
        "eat": entry.edible and is_held(world, noun.entity),
        "unlock": bool(entry.key),
    }.get(sentence.verb, False)


def _stock_answer(context: Context, verb: str, noun: Noun) -> str:
    action = ACTIONS[verb]
    is_person = noun.has(context.world, Person)
    special = action.person if is_person else action.me if noun.name == "me" else ""
    if noun.name == "me" and not special and "{The} " in action.thing:  # not "Yourself is"
        return wording("no_answer:me")
    return filled(special or action.thing or action.alone, noun.name, name=noun.name)
