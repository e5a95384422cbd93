"""The strip under a game that says which daily or cup round it is."""

from typing import NamedTuple

from components.words import tr
from game.cup.cups import ROUNDS
from game.cup.progress import finished_rounds, round_of
from game.cup.rounds import Round
from game.cup.scoring import amount_text, measured
from game.dailies import seed_of_date, today
from game.playthrough import REPEAT_NOTE, Playthrough
from game.ranking.race import NO_NAME
from game.ranking.results import daily_line
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.widgets.panels import side_margin

TO_BEAT_NOTE = "to beat"  # of a cup's round: the best friend's points, and then their name
_FINE = SMALL.sized(12)


class Occasion(NamedTuple):
    icon: str
    title: str
    words: str
    round: Round | None = None
    is_scored: bool = False  # the round has ended, so any more of it is practice


class _SoFar(NamedTuple):
    score: int
    ms: int
    moves: int


def occasion_of(run: Playthrough) -> Occasion | None:
    is_repeat = bool(run.notes.get(REPEAT_NOTE))
    if found := round_of(run):
        cup, number = found
        title = tr("Round {number} of {all}", number=number + 1, all=ROUNDS)
        round, is_scored = cup.rounds[number], number < len(finished_rounds(cup))
        return Occasion("icon-scores", title, round.goal, round, is_scored)
    if line := daily_line(run):
        words = (
            tr("A repeat: only your first attempt counts.") if is_repeat else tr("First attempt.")
        )
        return Occasion("icon-daily", line, words)
    if run.start.seed == seed_of_date(today()) and run.start.board is None:
        return Occasion(
            "icon-daily", tr("Not the daily"), tr("It has today's seed, with other options.")
        )
    return None


def strip_height(canvas: Canvas, occasion: Occasion | None) -> float:
    if occasion and occasion.round:
        return 33 if canvas.narrow else 28
    return 24 * bool(occasion)


def draw_strip(canvas: Canvas, rect: Rect, occasion: Occasion, run: Playthrough) -> None:
    """Draw the strip. A round's has its goal, its measure against par, and the points to beat."""
    canvas.fill(rect, "panel")
    canvas.fill(rect.top(1), "edge")
    line = rect.inset(side_margin(canvas), 0).moved(0, 1)
    if not occasion.round:
        return draw_occasion(canvas, line, occasion)
    first, second = line.inset(0, 1).rows(2, 0) if canvas.narrow else (line, line)
    style, measure = _FINE if canvas.compact else SMALL, _measure_text(occasion.round, run)
    left = second.right - canvas.text(
        measure, second.right, second.cy, STRONG.sized(14), align="right"
    )
    remark = _remark(occasion, run)
    if canvas.narrow:
        canvas.text(occasion.words, first.x, first.cy, style, "amber", width=first.w)
        canvas.text(
            remark or occasion.title, line.x, second.cy, style, "moon", width=left - line.x - 8
        )
        return
    left -= 18 + canvas.text(remark, left - 18, line.cy, style, "moon", "right", width=line.w / 4)
    x = line.x + 12 + canvas.text(occasion.title, line.x, line.cy, STRONG.sized(14), "amber")
    canvas.text(occasion.words, x, line.cy, style, width=left - x - 8)


def draw_occasion(canvas: Canvas, rect: Rect, occasion: Occasion) -> None:
    canvas.sprite(occasion.icon, Rect.around(rect.x + 8, rect.cy, 16), "amber")
    x = rect.x + 36 + canvas.text(occasion.title, rect.x + 24, rect.cy, STRONG.sized(14), "amber")
    canvas.text(occasion.words, x, rect.cy, SMALL, "muted", width=rect.right - x)


def _measure_text(round: Round, run: Playthrough) -> str:
    ms = max(run.stamp, run.elapsed_ms) if run.status == "playing" else run.stamp
    amount = amount_text(round, measured(round, _SoFar(run.score, ms, run.moves)))
    par = amount_text(round, round.par) if round.measure == "seconds" else round.par
    return tr("{amount}, par {par}", amount=amount, par=par)


def _remark(occasion: Occasion, run: Playthrough) -> str:
    if run.status == "playing" and run.allows_help and (occasion.is_scored or run.undos):
        return tr("Practice: it is scored already")
    if REPEAT_NOTE in run.notes:
        return tr("Seen before: 50 at most")
    points, _, name = run.notes.get(TO_BEAT_NOTE, "").partition(" ")
    return points and tr("To beat: {points}, by {name}", points=points, name=name or NO_NAME)
