"""Proofs and chances in words."""

from components.mines import Advice
from systems.mines.clues import Knowledge, Pair
from systems.mines.proofs import Proof

_MOST_LISTED = 6
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def place(known: Knowledge, cell: int) -> str:
    return "({}, {})".format(*known.shape.xy(cell))


def percent(part: int, whole: int) -> str:
    """A fraction as a percentage to a tenth, never rounded to 0% or 100%."""
    tenths = (2000 * part + whole) // (2 * whole)
    if 0 < part < whole and tenths in (0, 1000):
        return "under 0.1%" if tenths == 0 else "over 99.9%"
    return f"{tenths // 10}.{tenths % 10}".removesuffix(".0") + "%"


def explain(known: Knowledge, proof: Proof) -> Advice:
    shape, numbers = known.shape, tuple(clue.cell for clue in proof.clues)
    mines = shape.cells(shape.beside(shape.lanes(numbers)) & known.mines)
    is_wrong = not proof.is_mine and known.sight.marks[proof.cell] == "F"
    reason, caption = (_sentence(known, proof, is_wrong, placed) for placed in (True, False))
    kind = "mine" if proof.is_mine else "wrong flag" if is_wrong else "safe"
    return Advice(kind, proof.cell, reason, caption, numbers, tuple(mines))  # type: ignore[arg-type]


def _sentence(known: Knowledge, proof: Proof, is_wrong: bool, placed: bool) -> str:
    at = f" at {place(known, proof.cell)}"
    if is_wrong:
        outcome = f"the flag{at} is wrong" if placed else "this flag is wrong"
    else:
        cell = place(known, proof.cell) if placed else "this cell"
        outcome = f"{cell} is {'a mine' if proof.is_mine else 'safe'}"
    premise = _PREMISES[proof.method](known, proof, placed)
    return f"{premise[0].upper()}{premise[1:]}, so {outcome}."


def _single(known: Knowledge, proof: Proof, placed: bool) -> str:
    (clue,) = proof.clues
    name, number = _name(known, clue.cell, placed), int(known.sight.marks[clue.cell])
    if proof.is_mine:
        more = "more " * (clue.need < number)
        room = _counted(clue.need, "covered cell")
        return f"{name} needs {_counted(clue.need, more + 'mine')} and has only {room} left"
    if not number:
        return f"{name} touches no mine" if placed else "the blank beside it touches no mine"
    return f"{name} already touches its {_counted(number, 'mine')}"


def _pair(known: Knowledge, proof: Proof, placed: bool) -> str:
    pair = Pair(*proof.clues)
    more, fewer = (_name(known, clue.cell, placed) for clue in pair)
    if more == fewer:
        more, fewer = more.replace("the", "one"), fewer.replace("the", "the other")
    if proof.is_mine:
        needs = _counted(pair.more.need, "more mine")
        return f"{more} needs {needs} and can share only {_COUNTS[pair.fewer.need]} with {fewer}"
    shared = _counted(pair.fewer.need, "more mine")
    return f"{more} must share {shared} with {fewer}, which then has all that it needs"


def _group(known: Knowledge, proof: Proof, placed: bool) -> str:
    numbers = f"{'these ' * (not placed)}{_counted(len(proof.clues), 'number')}"
    if placed and len(proof.clues) <= _MOST_LISTED:
        *others, last = (_name(known, clue.cell, placed) for clue in sorted(proof.clues))
        numbers = f"{', '.join(others)} and {last}"
    elif placed:
        numbers += " nearby"
    return f"{numbers} cannot all be right {'without' if proof.is_mine else 'with'} a mine there"


def _count(known: Knowledge, proof: Proof, placed: bool) -> str:
    if not known.mines_left:
        return "no mine is left to find"
    left = f"{_counted(known.mines_left, 'mine')} left to find"
    if not proof.clues:
        return f"there are as many covered cells as the {left}"
    there = "without" if proof.is_mine else "with"
    return f"the numbers cannot add up to the {left} {there} a mine there"


def _name(known: Knowledge, cell: int, placed: bool) -> str:
    return f"the {known.sight.marks[cell]}" + f" at {place(known, cell)}" * placed


def _counted(count: int, noun: str) -> str:
    return f"{_COUNTS[count] if count < len(_COUNTS) else f'{count:,}'} {noun}{'s' * (count != 1)}"


_PREMISES = {"single": _single, "pair": _pair, "group": _group, "count": _count}
