"""Proofs and chances in words."""

from components.mines import Advice
from components.words import listed, tr, tr_count
from levels.mines.layout import Shape
from systems.mines.clues import Knowledge, Pair
from systems.mines.proofs import Proof

_MOST_LISTED = 6


def place(shape: Shape, cell: int) -> str:
    return "({}, {})".format(*shape.xy(cell))


def percent(part: int, whole: int) -> str:
    """A fraction as a percentage to a tenth, never rounded to 0% or 100%."""
    tenths = (2000 * part + whole) // (2 * whole)
    if 0 < part < whole and tenths in (0, 1000):
        return tr("under 0.1%") if tenths == 0 else tr("over 99.9%")
    return tr("{percent:g}%", percent=tenths / 10)


def explain(known: Knowledge, proof: Proof) -> Advice:
    shape, numbers = known.shape, tuple(clue.cell for clue in proof.clues)
    mines = shape.cells(shape.beside(shape.lanes(numbers)) & known.mines)
    is_wrong = not proof.is_mine and known.sight.marks[proof.cell] == "F"
    reason, caption = (_sentence(known, proof, is_wrong, placed) for placed in (True, False))
    kind = "mine" if proof.is_mine else "wrong flag" if is_wrong else "safe"
    return Advice(kind, proof.cell, reason, caption, numbers, tuple(mines))  # type: ignore[arg-type]


def _sentence(known: Knowledge, proof: Proof, is_wrong: bool, placed: bool) -> str:
    premise = _PREMISES[proof.method](known, proof, placed)
    cell = place(known.shape, proof.cell) if placed else tr("this cell")
    if is_wrong:
        return wrong_flag(premise, cell if placed else "")
    if proof.is_mine:
        return tr("{premise}, so {cell} is a mine.", premise=premise, cell=cell)
    return tr("{premise}, so {cell} is safe.", premise=premise, cell=cell)


def wrong_flag(premise: str, cell: str = "") -> str:
    if cell:
        return tr("{premise}, so the flag at {cell} is wrong.", premise=premise, cell=cell)
    return tr("{premise}, so this flag is wrong.", premise=premise)


def _single(known: Knowledge, proof: Proof, placed: bool) -> str:
    (clue,) = proof.clues
    number = _name(known, clue.cell, placed)
    if proof.is_mine:
        return tr_count(
            "The {number} needs {count} more mine and has only {count} covered cell left",
            "The {number} needs {count} more mines and has only {count} covered cells left",
            clue.need,
            number=number,
        )
    if known.sight.marks[clue.cell] == "0":
        return (
            tr("The {number} touches no mine", number=number)
            if placed
            else tr("The blank beside it touches no mine")
        )
    return tr("The {number} already touches all its mines", number=number)


def _pair(known: Knowledge, proof: Proof, placed: bool) -> str:
    pair = Pair(*proof.clues)
    number, other = (_name(known, clue.cell, placed) for clue in pair)
    if number == other:
        other = tr("other {number}", number=other)
    if proof.is_mine:
        return tr_count(
            "The {number} needs {count} more mine and can share only {shared} with the {other}",
            "The {number} needs {count} more mines and can share only {shared} with the {other}",
            pair.more.need,
            number=number,
            other=other,
            shared=pair.fewer.need,
        )
    return tr_count(
        "The {number} must share {count} more mine with the {other}, which then has all that it "
        "needs",
        "The {number} must share {count} more mines with the {other}, which then has all that it "
        "needs",
        pair.fewer.need,
        number=number,
        other=other,
    )


def _group(known: Knowledge, proof: Proof, placed: bool) -> str:
    numbers = tr("The numbers nearby") if placed else tr("These numbers")
    if placed and len(proof.clues) <= _MOST_LISTED:
        cells = listed(place(known.shape, clue.cell) for clue in sorted(proof.clues))
        numbers = tr("The numbers at {cells}", cells=cells)
    if proof.is_mine:
        return tr("{numbers} cannot all be right without a mine there", numbers=numbers)
    return tr("{numbers} cannot all be right with a mine there", numbers=numbers)


def _count(known: Knowledge, proof: Proof, placed: bool) -> str:
    if not (left := known.mines_left):
        return tr("No mine is left to find")
    if not proof.clues:
        return tr("There are as many covered cells as mines left to find")
    if proof.is_mine:
        return tr_count(
            "The numbers cannot add up to the {count} mine left to find without a mine there",
            "The numbers cannot add up to the {count} mines left to find without a mine there",
            left,
        )
    return tr_count(
        "The numbers cannot add up to the {count} mine left to find with a mine there",
        "The numbers cannot add up to the {count} mines left to find with a mine there",
        left,
    )


def _name(known: Knowledge, cell: int, placed: bool) -> str:
    number = known.sight.marks[cell]
    return (
        tr("{number} at {cell}", number=number, cell=place(known.shape, cell)) if placed else number
    )


_PREMISES = {"single": _single, "pair": _pair, "group": _group, "count": _count}
