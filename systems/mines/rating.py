"""Rating a move by what the numbers proved. Where the mines really lay plays no part."""

from functools import cached_property

from msgspec import structs

from components.mines import MinesOptions, Sight
from components.review import WHOLE, Mark, Rating, graded
from components.words import joined, tr
from systems.mines.cells import sight_of
from systems.mines.clues import Knowledge, pairs
from systems.mines.odds import Odds
from systems.mines.solver import chances, look_back
from systems.mines.wording import percent, place
from systems.rules import Rules
from systems.world import World

_ONE_NUMBER, _WASTED, _START = tr("One number"), tr("Wasted clicks"), tr("The start")
_MOST_CIRCLED = 12
_AS_GOOD, _SLIP, _BLUNDER = 5, 30, 200  # the risk that a guess adds to the least
_NEEDLESS, _WRONG_FLAG = 300, 250  # losses


def rate(rules: Rules[MinesOptions], world: World, move: str) -> Rating:
    sight, (verb, x, y) = sight_of(world), move.split()
    board = _Board(sight)
    cell = int(y) * sight.width + int(x)
    if verb == "open":
        rating = board.rate_opening(move, [cell])
    elif verb == "chord":
        around = board.shape.around(cell)
        rating = board.rate_opening(move, [c for c in around if sight.marks[c] in "#?"])
    elif verb == "flag":
        rating = board.rate_flag(move, cell)
    else:
        rating = Rating("good", move, tr("A question mark changes nothing."), topic=_WASTED)
    if rating.loss and (hint := rules.hint(world)) and hint.move == move:
        rating = Rating("best", move, hint.reason, topic=rating.topic)  # too tangled to count
    size = len(sight.marks)
    cleared = WHOLE * (size - len(board.covered)) // max(1, size - sight.mines)
    _, best_x, best_y = rating.best.split()
    return structs.replace(
        rating,
        standing=(tr("Cleared"), cleared),
        evidence=tuple(Mark(*board.shape.xy(c)) for c in board.clues if rating.loss),
        played_at=Mark(int(x), int(y)),
        best_at=Mark(int(best_x), int(best_y)),
    )


class _Board:
    def __init__(self, sight: Sight) -> None:
        self.sight, known = sight, Knowledge(sight)
        known.learn_from_singles()
        self.plainly_safe, self.plain_mines = map(known.shape.unpack, (known.safe, known.mines))
        self.shape, self.covered = known.shape, known.shape.cells(known.covered)
        self.clues: tuple[int, ...] = ()  # the numbers that prove the better move

    @cached_property
    def odds(self) -> Odds:
        """Every cell's chance of a mine, worked out on first use because it is slow."""
        return chances(self.sight)

    def rate_opening(self, move: str, cells: list[int]) -> Rating:
        if not cells:
            return Rating("good", move, tr("That chord opens nothing."), topic=_WASTED)
        if not (doubtful := [cell for cell in cells if not self.plainly_safe[cell]]):
            reason = tr("Single numbers proved {cell} safe.", cell=place(self.shape, cells[0]))
            return Rating("best", move, reason, topic=_ONE_NUMBER)
        cell = max(doubtful, key=self.odds.of)
        risk, chance = _risk(self.odds, cell), self._chance(cell)
        if not risk:
            topic = self._pattern(cell)
            reason = tr("{cell} could be proved safe.", cell=place(self.shape, cell))
            stake = 100 * (topic not in (_ONE_NUMBER, _START))
            return Rating("best", move, reason, stake=stake, topic=topic)
        safest = min(self.covered, key=lambda c: (self.odds.of(c), self.shape.distance(c, cell)))
        least, is_mine = _risk(self.odds, safest), risk == WHOLE
        at = place(self.shape, cell)
        took = (
            tr("{cell} was a certain mine.", cell=at)
            if is_mine
            else tr("{cell} had a chance of {chance} of being a mine.", cell=at, chance=chance)
        )
        if not least:
            best, proof = self._safe_move(cell)
            loss = _NEEDLESS + risk * (WHOLE - _NEEDLESS) // WHOLE
            fault = tr("Opened a certain mine") if is_mine else tr("Needless guess")
            reason = joined([took, tr("No guess was needed."), proof])
            return Rating("blunder", best, reason, loss, fault, risk=risk, topic=tr("Guesses"))
        if risk - least <= _AS_GOOD:
            reason = joined(
                [tr("Nothing could be proved safe."), took, tr("No cell was much safer.")]
            )
            return Rating("forced", move, reason, risk=risk, topic=tr("Guesses"))
        safer = tr(
            "At {cell} it was only {chance}.",
            cell=place(self.shape, safest),
            chance=self._chance(safest),
        )
        return Rating(
            graded(risk - least, _SLIP, _BLUNDER),
            self._move_to_open(safest),
            joined([tr("A guess was needed."), took, safer]),
            risk - least,
            tr("Opened a certain mine") if is_mine else tr("A worse guess than the best"),
            risk=risk,
            topic=tr("Guesses"),
        )

    def rate_flag(self, move: str, cell: int) -> Rating:
        at = place(self.shape, cell)
        if self.plain_mines[cell] and self.sight.marks[cell] != "F":
            return Rating(
                "best",
                move,
                tr("Single numbers proved a mine at {cell}.", cell=at),
                topic=_ONE_NUMBER,
            )
        risk = _risk(self.odds, cell)
        if self.sight.marks[cell] == "F":
            if risk < WHOLE:
                return Rating(
                    "best",
                    move,
                    tr("Nothing proved a mine at {cell}.", cell=at),
                    topic=tr("Unflagging"),
                )
            reason = tr("The flag at {cell} was on a certain mine.", cell=at)
            best = self._safe_move(cell)[0]
            return Rating("slip", best, reason, 20, tr("Took off a right flag"), topic=_WASTED)
        if risk == WHOLE:
            reason = tr("{cell} could be proved a mine.", cell=at)
            return Rating("best", move, reason, topic=self._pattern(cell))
        best, proof = self._safe_move(cell)
        if self.sight.is_unlaid:
            reason = joined([tr("No mine had been laid yet."), proof])
            return Rating("slip", best, reason, 10, tr("Flagged on a hunch"), topic=tr("Guesses"))
        if not risk:
            reason = joined(
                [tr("{cell} could be proved safe, so the flag is wrong.", cell=at), proof]
            )
            return Rating(
                "blunder", best, reason, _WRONG_FLAG, tr("Wrong flag"), topic=tr("Guesses")
            )
        reason = tr(
            "Nothing proved a mine at {cell}: its chance was {chance}.",
            cell=at,
            chance=self._chance(cell),
        )
        loss = 1 + (WHOLE - risk) * _WRONG_FLAG // (2 * WHOLE)
        return Rating(
            "slip",
            best,
            joined([reason, proof]),
            loss,
            tr("Flagged on a hunch"),
            topic=tr("Guesses"),
        )

    def _safe_move(self, near: int) -> tuple[str, str]:
        """A safe move near this cell and its proof, or else the best guess and ""."""
        if advice := look_back(self.sight, near)[0]:
            self.clues = advice.clues[:_MOST_CIRCLED]
            return self._move_to_open(advice.cell), advice.reason
        return self._move_to_open(min(self.covered, key=self.odds.of)), ""

    def _move_to_open(self, cell: int) -> str:
        return f"{'flag' if self.sight.marks[cell] == 'F' else 'open'} {self.shape.name(cell)}"

    def _pattern(self, cell: int) -> str:
        """The name of the kind of reasoning that decides this cell, for the table of times."""
        sight, odds = self.sight, self.odds
        if sight.is_unlaid or cell in sight.promised[:1]:
            return _START
        flags = (c for c in self.covered if sight.marks[c] == "F" and odds.of(c) == odds.boards)
        known = Knowledge(sight, self.shape.lanes(flags))
        known.learn_from_singles()
        if not known.unknown & self.shape.lanes([cell]):
            return _ONE_NUMBER
        for pair in pairs(known.clues()):
            if cell in pair.safe | pair.mines:
                return tr("The {fewer}-{more} pattern", fewer=pair.fewer.need, more=pair.more.need)
        return tr("Three or more numbers")

    def _chance(self, cell: int) -> str:
        return percent(self.odds.of(cell), self.odds.boards)


def _risk(odds: Odds, cell: int) -> int:
    """A cell's chance of a mine in thousandths. Only a certainty is 0 or WHOLE."""
    mined = odds.of(cell)
    return max(int(mined > 0), WHOLE * mined // odds.boards)
