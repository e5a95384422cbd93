"""The parts of the panel beside a reviewed board."""

from collections.abc import Callable
from functools import partial

from components.grid import DIRECTION_NAMES
from components.review import Rating
from components.words import from_stored, tr, tr_as, tr_count
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, KEY, LABEL, SCORE, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.review.job import ReviewJob
from game.ui.screens.review.marks import COLOURS, PLATES, verdict_pill
from game.ui.widgets.badges import draw_badge
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import figure, meter

HEADLINE_HEIGHT = 72
_TITLES = {
    "best": tr("Well played"),
    "good": tr("Nearly the best"),
    "slip": tr("A slip"),
    "blunder": tr("A blunder"),
    "forced": tr("Out of your hands"),
}


def draw_headline(canvas: Canvas, rect: Rect, job: ReviewJob) -> None:
    digest = job.digest
    value = f"{digest.accuracy}" if job.moves or job.is_done else "-"
    figure(canvas, rect._replace(w=100), tr("Accuracy"), value, SCORE.sized(44), "amber")
    side = Rect(rect.x + 104, rect.y, rect.w - 104, rect.h)
    style = canvas.fitted(digest.mistakes, STRONG, side.w - 4, least=12)
    canvas.text(digest.mistakes.capitalize(), side.x, side.y + 7, style, width=side.w)
    if job.is_done:
        draw_words(
            canvas, side.below(20), tr("Luck: {luck}", luck=digest.luck), "violet", largest=14
        )
    else:
        meter(canvas, Rect(side.x, side.y + 26, side.w, 12), job.share)
        done = tr_count(
            "{done} of {count} move",
            "{done} of {count} moves",
            len(job.claim.log),
            done=len(job.moves),
        )
        canvas.text(done, side.x, side.y + 52, SMALL, "muted")


def draw_moments(
    ui: Controls, rect: Rect, job: ReviewJob, shown: int, show: Callable[[int], object]
) -> float:
    """List the review's key moments, as rows or chips. Returns the height used."""
    canvas, numbers = ui.canvas, job.digest.moments
    cells = rect.top(32).columns(5, 6) if canvas.compact else rect.top(5 * 33 - 3).rows(5, 3)
    for index, (cell, number) in enumerate(zip(cells, numbers, strict=False), start=1):
        move = job.moves[number - 1]
        hovered = ui.zone(Zone(f"moment {index}", cell, partial(show, number), focusable=False))
        fill = "raised" if hovered or number == shown else "night"
        canvas.box(cell, fill, 10, "amber" if number == shown else None, border_width=2)
        badge = Rect.around(cell.cx if canvas.compact else cell.x + 18, cell.cy, 20)
        draw_badge(canvas, badge, index, PLATES[move.rating.verdict])
        if not canvas.compact:
            canvas.text(
                tr("Move {number}", number=number), cell.x + 36, cell.cy, SMALL, "muted", width=80
            )
            colour = COLOURS[move.rating.verdict]
            title = from_stored(move.rating.fault) or _TITLES[move.rating.verdict]
            canvas.text(title, cell.x + 118, cell.cy, SMALL, colour, width=cell.w - 126)
    return 32 if canvas.compact else 33 * len(numbers) - 3


def better_move(rating: Rating) -> str:
    """The better move in words, if it has any. A typed move stays English."""
    return from_stored(rating.best_words) or DIRECTION_NAMES.get(rating.best, rating.best)


def draw_verdict(canvas: Canvas, rect: Rect, title: str, move: str, rating: Rating) -> None:
    canvas.box(rect, "night", 12)
    inner = rect.inset(14, 10)
    verdict_pill(canvas, rating.verdict, inner.right, inner.y + 11)
    canvas.text(title, inner.x, inner.y + 11, LABEL, "muted")
    best = better_move(rating)
    better = [(tr("Better: {best}", best=best), "sprout")] if rating.loss else []
    lines = [(tr("Played: {move}", move=DIRECTION_NAMES.get(move, move)), "text"), *better]
    for index, (line, colour) in enumerate(lines):
        canvas.text(line, inner.x, inner.y + 32 + 21 * index, STRONG, colour, width=inner.w)
    draw_words(canvas, inner.below(25 + 21 * len(lines)), from_stored(rating.reason))


def draw_note(canvas: Canvas, rect: Rect, title: str, text: str, colour: str = "text") -> None:
    canvas.box(rect, "night", 12)
    inner = rect.inset(14, 10)
    canvas.text(title, inner.x, inner.y + 11, STRONG, colour, width=inner.w)
    draw_words(canvas, inner.below(27), text)


def draw_words(
    canvas: Canvas, rect: Rect, text: str, colour: str = "text", largest: int = 16
) -> None:
    """Draw a paragraph in the largest type that fits."""
    styles = [BODY.sized(size) for size in range(largest, 11, -1)]
    fitting = (s for s in styles if canvas.paragraph_height(text, s, rect.w) <= rect.h + 4)
    canvas.paragraph(text, rect, next(fitting, styles[-1]), colour)


def draw_times(canvas: Canvas, rect: Rect, job: ReviewJob) -> None:
    """Draw the table of moves and time by topic, with the slowest topic picked out."""
    canvas.box(rect, "night", 12)
    inner = rect.inset(14, 10)
    topics = job.digest.topics[: int((inner.h - 24) // 32)]
    columns = inner.right - 100, inner.right - 58, inner.right
    for x, label in zip(
        columns,
        (tr("Moves"), tr("Time"), tr_as("the time of each move, in a narrow column", "Each")),
        strict=True,
    ):
        canvas.text(label, x, inner.y + 8, KEY, "muted", "right")
    canvas.text(tr("Spent on"), inner.x, inner.y + 8, LABEL, "muted")
    slowest = max(topics, key=lambda topic: topic.ms // topic.moves, default=None)
    for index, topic in enumerate(topics):
        y = inner.y + 34 + 32 * index
        colour = "amber" if topic == slowest and len(topics) > 1 else "text"
        canvas.text(topic.name, inner.x, y, SMALL, colour, width=inner.w - 128)
        for x, text in zip(columns, topic.figures, strict=True):
            canvas.text(text, x, y, SMALL, colour, "right")
        canvas.fill(Rect(inner.x, y + 11, inner.w * topic.ms / max(1, topics[0].ms), 3), "line")
