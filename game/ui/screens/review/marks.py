"""Draws a reviewed move on the board, beside the better one."""

import math

from components.review import Mark, Rating, Verdict
from components.words import tr
from game.review.summary import VERDICTS
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Rect
from game.ui.playing.view import View

COLOURS: dict[Verdict, str] = {
    "best": "sprout",
    "good": "moon",
    "slip": "amber",
    "blunder": "rose",
    "forced": "violet",
}
# The same in both themes, as boards are.
PLATES: dict[Verdict, str] = {
    "best": "leaf",
    "good": "#86C5FF",
    "slip": "gold",
    "blunder": "#FF8593",
    "forced": "#C9A2FF",
}


def draw_rating(canvas: Canvas, board: Rect, view: View, rating: Rating) -> None:
    for mark in rating.evidence:
        if cell := view.cell_rect(mark.x, mark.y):
            canvas.box(cell.inset(-1), None, cell.w / 2 + 1, PLATES["good"], border_width=2.5)
    marks = [(rating.played_at, tr("Played"), PLATES[rating.verdict])]
    if rating.loss:
        marks.append((rating.best_at, tr("Better"), PLATES["best"]))
    draw_marks(canvas, board, view, marks)


def draw_marks(
    canvas: Canvas, board: Rect, view: View, marks: list[tuple[Mark | None, str, str]]
) -> None:
    """Draw moves on the board as rings and arrows, each with its label and colour."""
    spots = [
        (*spot, mark, label, colour)
        for mark, label, colour in marks
        if mark and (spot := _spot(view, mark))
    ]
    for cell, _, mark, _, colour in sorted(spots, key=lambda spot: spot[0] == spot[1]):
        if mark.is_cell:  # of two rings on one cell, that of the move with no arrow shows
            canvas.box(cell.inset(-3), None, 10, "ink", border_width=6)
            canvas.box(cell.inset(-2), None, 9, colour, border_width=3.5)
    taken = [
        rect for cell, target, mark, *_ in spots for rect in (target, cell)[: 1 + mark.is_cell]
    ]
    for cell, target, mark, label, colour in spots:
        if mark.is_cell and not board.inset(16).holds(cell.cx, cell.cy):
            _point_off_the_board(canvas, board, cell, label, colour)
            continue
        if target != cell:
            angle = math.degrees(math.atan2(mark.dy, mark.dx))
            canvas.box(target, colour, target.w / 2, "ink", border_width=2)
            canvas.sprite("icon-arrow", target.inset(target.w * 0.17), "ink", angle=angle)
        taken.append(_draw_label(canvas, target, mark, label, colour, taken))


def verdict_pill(canvas: Canvas, verdict: Verdict, right: float, y: float) -> None:
    text = VERDICTS[verdict].capitalize()
    width = max(66, canvas.measure(text, KEY) + 16)
    rect = Rect(right - width, y - 10, width, 20)
    canvas.box(rect, PLATES[verdict], 10, "ink")
    canvas.text(text, rect.cx, y, KEY, "ink", "centre")


def _spot(view: View, mark: Mark) -> tuple[Rect, Rect] | None:
    """The rectangles of a mark's cell and of its arrow, which is the cell if it has none."""
    if not (cell := view.cell_rect(mark.x, mark.y)):
        return None
    if not (mark.dx or mark.dy):
        return cell, cell
    side, reach = (24, cell.w / 2) if mark.is_cell else (44, 0)
    return cell, Rect.around(cell.cx + mark.dx * reach, cell.cy + mark.dy * reach, side)


def _point_off_the_board(canvas: Canvas, board: Rect, cell: Rect, text: str, colour: str) -> None:
    room = board.inset(64, 40)
    x, y = max(room.x, min(room.right, cell.cx)), max(room.y, min(room.bottom, cell.cy))
    pill, angle = Rect.around(x, y, 88, 24), math.degrees(math.atan2(cell.cy - y, cell.cx - x))
    canvas.box(pill, colour, 12, "ink", border_width=2)
    canvas.sprite("icon-arrow", Rect.around(pill.x + 16, y, 16), "ink", angle=angle)
    canvas.text(text, pill.x + 30, y, KEY, "ink", width=pill.w - 32)


def _draw_label(
    canvas: Canvas, at: Rect, mark: Mark, text: str, colour: str, taken: list[Rect]
) -> Rect:
    width = canvas.measure(text, KEY) + 16
    above, below = (Rect.around(at.cx, y, width, 20) for y in (at.y - 14, at.bottom + 14))
    beside = [Rect(x, at.cy - 10, width, 20) for x in (at.right + 6, at.x - width - 6)]
    places = [below, *beside, above] if mark.dy > 0 else [above, below, *beside]
    if not mark.is_cell:  # it is on the rim, and there may be no room outside
        places = beside if mark.dy else [above]
    elif mark.dx or mark.dy:  # past the cell that it points into, which should stay in sight
        places = [place.moved(0, at.h * mark.dy) for place in places]
    pill = next((p for p in places if not any(_overlap(p, other) for other in taken)), places[0])
    canvas.box(pill, colour, 10, "ink", border_width=2)
    canvas.text(text, pill.cx, pill.cy, KEY, "ink", "centre")
    return pill


def _overlap(a: Rect, b: Rect) -> bool:
    return a.inset(-b.w / 2, -b.h / 2).holds(b.cx, b.cy)
