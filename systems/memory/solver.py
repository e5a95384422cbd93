"""Which card to turn, given only what a player remembers. Hints and the computer share it."""

from typing import Literal, NamedTuple

from components.grid import Position
from components.memory import DOG, Knowledge


class Plan(NamedTuple):
    """What to turn next: a known pair, or any one of `cells` to explore or to dodge the dog."""

    aim: Literal["pair", "explore", "dodge"]
    cells: tuple[Position, ...]


def plan(known: Knowledge) -> Plan:
    pairs = _pairs(known)
    wants_dog = _wants_dog(known)
    if known.turned is None:
        if DOG in pairs and wants_dog:
            return Plan("pair", pairs[DOG])
        safe = [cells for face, cells in pairs.items() if face != DOG]
        return Plan("pair", safe[0]) if safe else Plan("explore", known.unknown)
    face = known.recalled[known.turned]
    if face == DOG and not wants_dog:
        harmless = tuple(cell for cell, other in known.recalled.items() if other != DOG)
        # Until its partner has been seen, any unknown card may be the other dog.
        if cells := harmless or (known.unknown if DOG in pairs else ()):
            return Plan("dodge", cells)
    if face in pairs:
        (partner,) = (cell for cell in pairs[face] if cell != known.turned)
        return Plan("pair", (partner, known.turned))
    return Plan("explore", known.unknown)


def _pairs(known: Knowledge) -> dict[str, tuple[Position, ...]]:
    by_face: dict[str, tuple[Position, ...]] = {}
    for cell, face in known.recalled.items():
        by_face[face] = (*by_face.get(face, ()), cell)
    return {face: cells for face, cells in by_face.items() if len(cells) == 2}


def _wants_dog(known: Knowledge) -> bool:
    """Whether to match the dog now, while that costs least.

    Whoever has to take the dog keeps only what is scored afterwards. Two players who know the table
    match in turn, and it falls to whoever faces an even number of other pairs. If a match keeps the
    turn, it falls to whoever starts to clear the table.
    """
    if not known.has_rival or known.score <= 0:
        return True
    other_pairs = (len(known.recalled) + len(known.unknown)) // 2 - 1
    if known.match_keeps_turn:
        return other_pairs <= 1 or len(known.unknown) <= 1
    return other_pairs == 0 or (len(known.unknown) <= 1 and other_pairs % 2 == 0)
