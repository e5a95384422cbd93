"""A game's opinion of one move. Shares and chances are whole thousandths."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["best", "good", "slip", "blunder", "forced"]
MISTAKES: tuple[Verdict, ...] = ("slip", "blunder")
WHOLE = 1000


class Mark(Struct, frozen=True):
    """Where a move shows on the board: a cell, and an arrow out of it if it has a direction."""

    x: float
    y: float
    dx: int = 0
    dy: int = 0
    is_cell: bool = True  # if not, it is only an arrow, at this point


class Rating(Struct, frozen=True):
    """A judgement of one move, made from what the player could see before it."""

    verdict: Verdict  # `forced` if no choice was better than another, or if luck had to decide
    best: str  # the move itself, if none was better
    reason: str
    loss: int = 0  # how much it gave up. WHOLE throws the game away
    fault: str = ""  # the kind of mistake, such as "Needless guess". Statistics count these
    stake: int = 0  # how much a wrong move could have given up
    risk: int = 0  # the chance that luck ends the game on this move
    sure_points: int | None = None  # what it was sure to score. Any more is luck
    standing: tuple[str, int] | None = None  # a measure's name and value, or else the score's
    topic: str = ""  # the kind of thinking that it took. Time and moves are summed by these
    played_at: Mark | None = None
    best_at: Mark | None = None
    evidence: tuple[Mark, ...] = ()  # the cells that the reason rests on
    line: tuple[str, ...] = ()  # `best`, and the moves that must follow until the danger is past
    best_words: str = ""  # `best` or its whole line for a player, if the move's text is not plain
    weight: int = 1  # in the accuracy. It is 0 for a move that had no decision in it
    lead_in: int = 0  # how many of the moves before it must be seen to find the best one
    is_lapse: bool = False  # in real time: the mistake was to make no move after this one
    needs_a_plan: bool = False  # no single move puts it right, so it makes no puzzle


def graded(loss: int, slip: int, blunder: int) -> Verdict:
    """The verdict on a move that gave up `loss`, given the least that counts as each mistake."""
    if loss >= slip:
        return "blunder" if loss >= blunder else "slip"
    return "good" if loss > 0 else "best"
