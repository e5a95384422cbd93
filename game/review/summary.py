"""What rated moves add up to: accuracy, the moments that mattered, luck, and where time went."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from components.durations import clock_text
from components.review import MISTAKES, WHOLE
from components.words import from_stored, joined, listed, tr, tr_as, tr_count
from game.playthrough import Playthrough
from game.review.moves import RatedMove

FEWEST_MOMENTS, MOST_MOMENTS = 3, 5
VERDICTS = {
    "best": tr_as("of a move", "best"),
    "good": tr_as("of a move", "good"),
    "slip": tr_as("of a move", "slip"),
    "blunder": tr_as("of a move", "blunder"),
    "forced": tr_as("of a move", "forced"),
}
_CREDIT = {"best": 100, "good": 80, "slip": 40, "blunder": 0}
_LOSS_A_WEIGHT = 200  # a move weighs 1, and 1 more for each this much that it lost
_SAME_EPISODE = 3  # moves
_LONGEST_THOUGHT = 60_000  # ms; a longer pause was spent on something else

Moves = Sequence[RatedMove]


class Topic(NamedTuple):
    name: str
    moves: int
    ms: int

    @property
    def figures(self) -> tuple[str, str, str]:
        """Its moves, its time, and the time of each."""
        each = tr("{seconds:.2f} s", seconds=self.ms / self.moves / 1000)
        return f"{self.moves:,}", *((clock_text(self.ms), each) if self.ms else ("", ""))


class Digest(NamedTuple):
    """All of a review's totals, worked out once for the screen."""

    accuracy: int
    mistakes: str
    luck: str
    moments: list[int]
    topics: list[Topic]
    measure: str
    standings: list[int]
    is_score: bool  # the standings are points, and not thousandths


def digest(moves: Moves, idle_clicks: int = 0) -> Digest:
    words = mistakes_text(moves), luck_text(moves)
    sums = moments(moves), topics(moves, idle_clicks)
    return Digest(accuracy(moves), *words, *sums, *standings(moves), _goes_by_score(moves))


def accuracy(moves: Moves) -> int:
    """The run's accuracy from 0 to 100, over the moves in which there was a choice."""
    judged = [move.rating for move in moves if move.rating.verdict != "forced"]
    weights = [rating.weight * (1 + rating.loss // _LOSS_A_WEIGHT) for rating in judged]
    earned = sum(w * _CREDIT[rating.verdict] for w, rating in zip(weights, judged, strict=True))
    return earned // sum(weights) if any(weights) else 100


def mistakes(moves: Moves) -> list[RatedMove]:
    return [move for move in moves if move.rating.verdict in MISTAKES]


def mistakes_text(moves: Moves) -> str:
    verdicts = Counter(move.rating.verdict for move in moves)
    blunders, slips = verdicts["blunder"], verdicts["slip"]
    counts = [tr_count("{count} blunder", "{count} blunders", blunders)] * bool(blunders)
    counts += [tr_count("{count} slip", "{count} slips", slips)] * bool(slips)
    return listed(counts) or tr("no mistakes")


def faults(moves: Moves) -> Counter[str]:
    return Counter(move.rating.fault or tr("Mistake") for move in mistakes(moves))


def moments(moves: Moves) -> list[int]:
    """The numbers of the few moves that mattered most: costly ones, then lucky or hard ones."""
    chosen = _undoing(moves)
    costly = sorted(mistakes(moves), key=lambda m: (m.rating.verdict == "blunder", m.rating.loss))
    for may_repeat in (False, True):
        for move in reversed(costly):
            is_new = may_repeat or not any(_is_one_episode(move, other) for other in chosen)
            if is_new and len(chosen) < MOST_MOMENTS and move not in chosen:
                chosen.append(move)
    notable = sorted(moves, key=lambda m: (m.rating.loss, abs(luck_of(m)), m.rating.stake))[::-1]
    for apart in (len(moves) // 8, 0):
        for move in notable:
            gap = 0 if move.rating.loss else apart
            if len(chosen) < FEWEST_MOMENTS and all(
                abs(move.number - other.number) > gap for other in chosen
            ):
                chosen.append(move)
    return sorted(move.number for move in chosen)


def luck_of(move: RatedMove) -> int:
    """How lucky a move was: the risk that it survived, or negative for a fatal gamble."""
    risk = move.rating.risk
    if move.is_fatal:
        return risk - WHOLE if risk or move.rating.verdict not in MISTAKES else 0
    return risk if risk < WHOLE else 0


def luck_text(moves: Moves) -> str:
    """Sentences on what chance did in the run, which accuracy leaves out."""
    parts = []
    if escapes := [luck_of(move) for move in moves if luck_of(move) > 0]:
        chance = WHOLE**2
        for risk in escapes:
            chance = chance * (WHOLE - risk) // WHOLE
        survived = tr_count(
            "You survived {count} risk (a chance of {percent}).",
            "You survived {count} risks (a chance of {percent}).",
            len(escapes),
            percent=_percent(chance // WHOLE),
        )
        parts.append(survived)
    if moves and luck_of(moves[-1]) < 0:
        risk = moves[-1].rating.risk
        gamble = tr("A risk of {percent} ended the run.", percent=_percent(risk))
        parts.append(gamble if risk else tr("Something unseen ended the run."))
    sure = [(move.points, move.rating.sure_points) for move in moves]
    if windfall := sum(max(0, points - least) for points, least in sure if least is not None):
        parts.append(
            tr_count("Chance brought {count} point.", "Chance brought {count} points.", windfall)
        )
    return joined(parts) or tr("No move gambled the game.")


def topics(moves: Moves, idle_clicks: int = 0) -> list[Topic]:
    """The moves and time spent on each kind of decision, the slowest kind first."""
    times = defaultdict(list)
    for move in moves:
        if move.rating.topic:
            times[move.rating.topic].append(min(move.ms, _LONGEST_THOUGHT))
    found = [Topic(from_stored(name), len(each), sum(each)) for name, each in times.items()]
    found.sort(key=lambda topic: -topic.ms)
    return found + [Topic(tr("Clicks that did nothing"), idle_clicks, 0)] * (idle_clicks > 0)


def idle_clicks_of(run: Playthrough) -> int:
    """How many clicks did nothing, in a game that counts its clicks."""
    return run.clicks - run.moves - run.undos if run.rules.figures else 0


def standings(moves: Moves) -> tuple[str, list[int]]:
    """The name and values of the review's graph: one before each move, and one at the end."""
    given = [move.rating.standing for move in moves]
    if _goes_by_score(moves):
        scores = [move.score for move in moves]
        return tr("Score"), [*scores, moves[-1].score + moves[-1].points if moves else 0]
    named = [standing for standing in given if standing]
    values = [value for _, value in named]
    return from_stored(named[0][0]), [*values, 0 if moves[-1].is_fatal else values[-1]]


def _goes_by_score(moves: Moves) -> bool:
    return not moves or not all(move.rating.standing for move in moves)


def _undoing(moves: Moves) -> list[RatedMove]:
    """The move that lost the run: the last mistake that nothing could mend, or else the last."""
    if not (moves and moves[-1].is_fatal):
        return []
    free = next((move for move in reversed(moves) if move.rating.verdict != "forced"), moves[-1])
    return [free if free.rating.loss >= WHOLE else moves[-1]]


def _is_one_episode(move: RatedMove, other: RatedMove) -> bool:
    is_near = abs(move.number - other.number) <= _SAME_EPISODE
    return is_near and move.rating.fault == other.rating.fault and move.rating.verdict != "blunder"


def _percent(share: int) -> str:
    return f"{max(1, min(99, (share + 5) // 10))}%"
