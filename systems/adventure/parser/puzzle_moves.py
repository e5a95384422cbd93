"""Finds the moves for a command that solves a puzzle, however it is worded."""

from functools import cache

from components.adventure import Command, Fixed
from levels.adventure.data_files import names_in
from levels.adventure.phrasebook import verbs
from levels.adventure.story import Deed
from systems.adventure.actions.deeds import deeds_at_hand, solving_move
from systems.adventure.language.grammar import move_text
from systems.adventure.parser.sentences import Parsed
from systems.adventure.world.locations import around, name_of
from systems.world import World

# With these, the tool alone says enough: `insert penny`, `show ticket`.
_OFFERING = ("put", "give", "show", "use", "feed", "pay")


def solving_moves(world: World, parsed: Parsed) -> list[str]:
    """The moves that take the step of the story that this command means, if it means one."""
    if len(parsed.nouns) != 1 or (parsed.verb, parsed.link) == ("throw", "at"):
        return []
    nouns = (*parsed.nouns, parsed.other) if parsed.other else parsed.nouns
    names = [noun.name for noun in nouns if noun.entity is not None]
    if len(names) == len(nouns):
        for deed in deeds_at_hand(world):
            if _means(parsed.verb, names, deed):
                return [*picking_up(world, deed.tool), _move(parsed.verb, names, deed)]
    return []


def picking_up(world: World, name: str) -> list[str]:
    """The move that takes a thing that is needed, if it is lying here."""
    loose = (thing for thing in around(world) if not world.has(thing, Fixed))
    return [f"take {name}"] if any(name_of(world, thing) == name for thing in loose) else []


def _means(verb: str, names: list[str], deed: Deed) -> bool:
    if not deed.tool or not set(names) <= {deed.tool, deed.target}:
        return False
    if deed.tool == deed.target:
        return verb == deed.verb
    if len(set(names)) == 2:
        return verb in _applying()
    if deed.verb in ("put", "give"):
        return verb in _OFFERING and names == [deed.tool]
    return verb in (deed.verb, "use")


def _move(verb: str, names: list[str], deed: Deed) -> str:
    """The text of the move that does this deed."""
    if verb == deed.verb and verb in ("wind", "light"):
        return move_text(Command(verb, (names[0],), "".join(names[1:])))
    return solving_move(deed)


@cache
def _applying() -> frozenset[str]:
    return frozenset(names_in(verbs().applying))
