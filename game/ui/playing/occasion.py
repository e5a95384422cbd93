"""What a run is part of, a daily or a cup, and the strip under the game that says so."""

from typing import NamedTuple

from game.codes.challenge_codes import REPEAT_NOTE
from game.cup.cups import ROUNDS
from game.cup.progress import round_of
from game.cup.scoring import par_text
from game.dailies import seed_of_date, today
from game.playthrough import Playthrough
from game.ranking.results import daily_line
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect

STRIP_HEIGHT = 24


class Occasion(NamedTuple):
    icon: str
    title: str
    words: str


def occasion_of(run: Playthrough) -> Occasion | None:
    is_repeat = bool(run.notes.get(REPEAT_NOTE))
    if found := round_of(run):
        cup, number = found
        round = cup.rounds[number]
        words = f"{round.goal}: {par_text(round)}." + " A repeat." * is_repeat
        return Occasion("icon-scores", f"{cup.title}, round {number + 1} of {ROUNDS}", words)
    if line := daily_line(run):
        words = "A repeat: only your first attempt counts." if is_repeat else "First attempt."
        return Occasion("icon-daily", line, words)
    if run.start.seed == seed_of_date(today()) and run.start.board is None:
        return Occasion("icon-daily", "Not the daily", "It has today's seed, with other options.")
    return None


def draw_strip(canvas: Canvas, rect: Rect, occasion: Occasion) -> None:
    canvas.fill(rect, "panel")
    canvas.fill(rect.top(1), "edge")
    draw_occasion(canvas, rect.inset(16 if canvas.compact else 32, 0).moved(0, 1), occasion)


def draw_occasion(canvas: Canvas, rect: Rect, occasion: Occasion) -> None:
    canvas.sprite(occasion.icon, Rect.around(rect.x + 8, rect.cy, 16), "amber")
    x = rect.x + 36 + canvas.text(occasion.title, rect.x + 24, rect.cy, STRONG.sized(14), "amber")
    canvas.text(occasion.words, x, rect.cy, SMALL, "muted", width=rect.right - x)
