"""Hints, chances and the look back at a loss: pure functions of what the player has seen.

The generator has a solver of its own, which is frozen. This one is free to improve.
"""

from collections import deque
from copy import copy
from functools import lru_cache

from components.mines import NO_CHANCE, Advice, Percentages, Sight
from components.words import joined, tr
from levels.mines.layout import shape_of
from systems.mines.clues import Knowledge
from systems.mines.guessing import best_guess
from systems.mines.odds import Odds, odds_of
from systems.mines.proofs import simplest_proof
from systems.mines.wording import explain, percent, place, wrong_flag

_FIRST_CELL = 3  # cells in from the corner
_CROWD = 80  # numbers
_LARGE_BOARD = 720  # cells
# What one and two numbers proved for the last hint. They would prove it again, only slowly.
_latest: deque[Knowledge] = deque(maxlen=1)


@lru_cache(maxsize=2)
def is_crowded(sight: Sight) -> bool:
    """Whether so many numbers are undecided that any other question here may take seconds."""
    known = _simple_knowledge(sight)

    def numbers_beside(cells: int) -> int:
        return (known.opened & known.shape.beside(cells)).bit_count()

    # A proof starts from the flags alone, which on a large board can leave it far more to count.
    unflagged = known.covered ^ (known.mines & known.flags)
    return numbers_beside(known.unknown) > _CROWD or (
        known.shape.size > _LARGE_BOARD and numbers_beside(unflagged) > 2 * _CROWD
    )


def advise(sight: Sight) -> Advice:
    """The hint for a position: a proven cell, a wrong flag, or else the best guess."""
    if opening := _opening(sight):
        return opening
    if not sight.has_flags:
        return _advise_without_flags(sight)
    proven = _check_flags(sight)
    known = Knowledge(sight, proven.mines & proven.flags)
    wrong = known.shape.unpack(proven.safe & proven.flags)
    if any(wrong) and (proof := simplest_proof(known, lambda cell, _: bool(wrong[cell]))):
        return explain(known, proof)
    if proof := simplest_proof(
        known, lambda cell, is_mine: not is_mine or sight.marks[cell] != "F"
    ):
        return explain(known, proof)
    return _guess(known)


@lru_cache(maxsize=2)
def chances(sight: Sight) -> Odds:
    """Every covered cell's chance of a mine."""
    if sight.is_unlaid:
        return Odds(1, {}, 0)
    known = _simple_knowledge(sight)
    odds = _odds(known)
    safe, mines = known.shape.cells(known.safe), known.shape.cells(known.mines)
    decided = dict.fromkeys(safe, 0) | dict.fromkeys(mines, odds.boards)
    return odds._replace(mined=odds.mined | decided)


def percentages(sight: Sight) -> Percentages:
    odds = chances(sight)

    def rounded(mined: int) -> int:
        percent = (200 * mined + odds.boards) // (2 * odds.boards)
        return percent if mined in (0, odds.boards) else max(1, min(99, percent))

    elsewhere = chr(rounded(odds.elsewhere or 0))
    percents = [chr(NO_CHANCE) if mark.isdigit() else elsewhere for mark in sight.marks]
    on_frontier = ["0"] * len(percents)
    for cell, mined in odds.mined.items():
        percents[cell], on_frontier[cell] = chr(rounded(mined)), "1"
    return Percentages("".join(percents), "".join(on_frontier), odds.is_exact)


@lru_cache(maxsize=2)
def look_back(sight: Sight, fatal: int) -> tuple[Advice | None, str]:
    """After a loss: the simplest safe move that there was, and a verdict on the fatal one."""
    odds, known = chances(sight), Knowledge(sight)
    shape, covered = known.shape, known.shape.cells(known.covered)
    at, chance = place(known.shape, fatal), _chance(odds, fatal)
    risk = tr(
        "The chance of a mine in the fatal cell, {cell}, was {chance}.", cell=at, chance=chance
    )
    if odds.of(fatal) == odds.boards:
        risk = tr("The fatal cell, {cell}, was a certain mine.", cell=at)
    if not (safe := [cell for cell in covered if not odds.of(cell)]):
        least = _chance(odds, min(covered, key=odds.of))
        return None, joined(
            [tr("No safe move existed."), risk, tr("The lowest chance was {least}.", least=least)]
        )
    verdict = joined([tr("A safe move existed."), risk])
    if opening := _opening(sight):
        return opening, verdict
    known.mines = shape.lanes(cell for cell in covered if odds.of(cell) == odds.boards)
    near = {cell for cell in safe if shape.distance(cell, fatal) <= 3}
    for cells in (near, set(safe)):
        if cells and (proof := simplest_proof(known, lambda cell, _: cell in cells)):  # noqa: B023
            return explain(known, proof), verdict
    cell = min(safe, key=lambda cell: shape.distance(cell, fatal))
    reason = tr(
        "No board that fits the numbers has a mine at {cell}.", cell=place(known.shape, cell)
    )
    return Advice(
        "safe", cell, reason, tr("No board that fits the numbers has a mine here.")
    ), verdict


def _opening(sight: Sight) -> Advice | None:
    if sight.is_unlaid:
        x, y = (min(_FIRST_CELL, side // 2) for side in (sight.width, sight.height))
        cell, why = y * sight.width + x, tr("The first cell that you open is always safe")
    elif sight.promised and not sight.marks[sight.promised[0]].isdigit():
        cell, why = sight.promised[0], tr("The marked start is always safe")
    else:
        return None
    at = place(shape_of(sight.width, sight.height), cell)
    if sight.marks[cell] == "F":
        return Advice("wrong flag", cell, wrong_flag(why, at), wrong_flag(why))
    reason = tr("{premise}, so open {cell}.", premise=why, cell=at)
    return Advice("safe", cell, reason, tr("{premise}, so open this cell.", premise=why))


def _advise_without_flags(sight: Sight) -> Advice:
    """A safe cell or the best guess, with the mines that are proven on the way kept in mind."""
    known = Knowledge(sight)
    while proof := simplest_proof(known):
        if not proof.is_mine:
            return explain(known, proof)
        known = Knowledge(sight, known.mines | known.shape.lanes([proof.cell]))
    return _guess(known)


def _simple_knowledge(sight: Sight, earlier: Knowledge | None = None) -> Knowledge:
    known = Knowledge(sight)
    known.safe = known.shape.lanes(sight.promised) & known.covered
    if earlier:
        known.learn_from_earlier(earlier)
    known.learn_from_singles()
    return known


def _check_flags(sight: Sight) -> Knowledge:
    """What is known of the board, deduced far enough to tell which flags are right."""
    known = _simple_knowledge(sight, _latest[0] if _latest else None)
    while known.flags & known.unknown and known.learn_from_pairs():
        pass
    _latest.append(copy(known))
    if doubted := known.shape.cells(known.flags & known.unknown):
        odds = _odds(known)
        known.mines |= known.shape.lanes(c for c in doubted if odds.of(c) == odds.boards)
        known.safe |= known.shape.lanes(c for c in doubted if not odds.of(c))
    return known


def _odds(known: Knowledge) -> Odds:
    return odds_of(known.clues(), known.unknown.bit_count(), known.mines_left)


def _guess(known: Knowledge) -> Advice:
    odds = _odds(known)
    cell = best_guess(known, known.clues(), odds)
    chance = _chance(odds, cell)
    opening = (
        tr("Nothing is certain.")
        if odds.is_exact
        else tr("Nothing simple enough to count is certain.")
    )
    unflag = tr("Take its flag off first.") if known.sight.marks[cell] == "F" else ""
    guesses = (
        tr(
            "The best guess is {cell}, with a chance of {chance} that it is a mine.",
            cell=name,
            chance=chance,
        )
        for name in (place(known.shape, cell), tr("this cell"))
    )
    reason, caption = (joined([opening, guess, unflag]) for guess in guesses)
    return Advice("guess", cell, reason, caption)


def _chance(odds: Odds, cell: int) -> str:
    chance = percent(odds.of(cell), odds.boards)
    return chance if odds.is_exact else tr("about {chance}", chance=chance)
