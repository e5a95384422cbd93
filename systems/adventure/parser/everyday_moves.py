"""The moves for a verb of the log, with whatever small step plainly has to come first."""

from components.adventure import Command, Fixed, Lock, Person
from components.events import Said
from components.faults import Refused
from levels.adventure.reader import story
from systems.adventure.actions.deeds import deeds_at_hand, is_wanted_here
from systems.adventure.language.grammar import VERBS, WITH, move_text
from systems.adventure.language.messages import is_human, listed, refusal, the, wording
from systems.adventure.language.words import words_of
from systems.adventure.parser.context import Context, Instead, Outcome
from systems.adventure.parser.puzzle_moves import picking_up, solving_moves
from systems.adventure.parser.sentences import Parsed, Question, Sentence
from systems.adventure.world.dialogue import line_about, stock_line
from systems.adventure.world.locations import holder_of, is_held, is_open
from systems.adventure.world.nouns import Noun
from systems.world import World

_SURFACES = ("on", "onto", "upon", "under", "beneath", "behind", "beside", "near", "by", "over")


def everyday_moves(context: Context, sentence: Sentence, parsed: Parsed) -> Outcome:
    world, (verb, nouns, link, other) = context.world, parsed
    noun, names = nouns[0], tuple(each.name for each in nouns)
    if verb == "drop" and other:
        verb = "put" if link not in _SURFACES or is_open(world, other.entity or 0) else verb
    if verb == "put" and other and other.phrases[0] == ("floor",):
        verb = "drop"
    if verb in ("drop", "put") and len(nouns) == 1 and _is_immovable(world, noun):
        raise refusal("not_held:fixed", noun.name)
    if verb == "put":
        return (yield from _put(world, sentence, parsed))
    if verb == "give" or (verb == "use" and other and other.has(world, Person)):
        return (yield from offer(world, sentence, parsed))
    if verb == "eat" and len(nouns) == 1 and _is_immovable(world, noun):
        raise refusal("inedible", noun.name)
    if verb in ("unlock", "open") and noun.entity and (lock := world.find(noun.entity, Lock)):
        yield from picking_up(world, lock.key) if lock.locked else ()
    has_tool = other and VERBS[verb].links and verb != "take" and (link in WITH or verb == "use")
    is_tool_real = other and (other.entity is not None or verb == "use")
    yield move_text(Command(verb, names, other.name if other and has_tool and is_tool_real else ""))


def offer(world: World, sentence: Sentence, parsed: Parsed) -> Outcome:
    """Gives or shows. Each thing that is wanted is handed over, and the first other is remarked."""
    taker = parsed.other or _only_taker(world, sentence, parsed)
    if not taker.has(world, Person):
        raise refusal("not_person", taker.name)
    unwanted, order = [], {deed.tool: at for at, deed in enumerate(deeds_at_hand(world))}
    for noun in sorted(parsed.nouns, key=lambda noun: order.get(noun.name, 0)):
        moves = solving_moves(world, Parsed("give", (noun,), "to", taker))
        yield from moves
        unwanted += [] if moves else [noun]
    if len(unwanted) < len(parsed.nouns):
        return
    noun, manner = unwanted[0], "show" if parsed.verb == "show" else "give"
    if manner == "give" and not is_held(world, noun.entity):
        raise refusal("not_held", noun.name)
    line = line_about(world, taker.name, manner, noun.name)
    if manner == "show":
        yield Said("talked", line or stock_line(world, taker.name, manner, noun.name))
    elif line:
        raise Refused(f"{line} {wording('unwanted:kept', noun.name)}", "unwanted")
    else:
        raise refusal("unwanted", taker.name, noun.name)


def _put(world: World, sentence: Sentence, parsed: Parsed) -> Outcome:
    _, nouns, link, box = parsed
    boxes = [n for n in sentence.sight if n.entity is not None and is_open(world, n.entity)]
    if not box and len(boxes) == 1:  # `put it inside`, or `add it` where there are scales
        box = boxes[0] if link in ("in", "inside") or story().things[boxes[0].name].scales else None
    if not box:
        if len(nouns) == 1 and is_wanted_here(world, nouns[0].name):
            return (yield Instead(words_of(f"use {nouns[0].name}")))
        raise _asking(sentence, parsed, "object_missing", "in")
    is_box = box.entity is not None and is_open(world, box.entity)
    awaited = {deed.tool for deed in deeds_at_hand(world) if deed.verb == "give"}
    if not is_box and link in _SURFACES and nouns[0].name in awaited:
        return (yield Instead(words_of(f"drop {nouns[0].name}")))  # which nudges towards giving
    if not is_box and (link in _SURFACES or box.has(world, Person)):
        raise refusal("not_container:surface", nouns[0].name, box.name)
    if not is_box or all(is_held(world, noun.entity) for noun in nouns):
        return (yield move_text(Command("put", tuple(noun.name for noun in nouns), box.name)))
    for noun in sorted(nouns, key=lambda noun: not is_held(world, noun.entity)):
        if noun.entity is not None and holder_of(world, noun.entity) == box.entity:
            raise refusal("already_there:inside", noun.name, box.name)
        yield from picking_up(world, noun.name)
        yield move_text(Command("put", (noun.name,), box.name))


def _only_taker(world: World, sentence: Sentence, parsed: Parsed) -> Noun:
    names = [noun.name for noun in parsed.nouns]
    people = [n for n in sentence.sight if n.has(world, Person) and n.name not in names]
    people = [noun for noun in people if is_human(noun.name)] or people
    if len(people) != 1:
        raise _asking(sentence, parsed, "object_missing:person", "to")
    return people[0]


def _asking(sentence: Sentence, parsed: Parsed, key: str, link: str) -> Question:
    wish = f"{parsed.verb} {listed([the(noun.name) for noun in parsed.nouns])} {link}"
    return Question(refusal(key, verb=wish), (parsed.verb, *sentence.words, link))


def _is_immovable(world: World, noun: Noun) -> bool:
    return noun.entity is None or noun.has(world, Fixed)
