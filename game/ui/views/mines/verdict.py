"""The end screen after a loss: the fatal cell and the safe one that was missed, each named."""

import re

from components.mines import Review, Sight
from components.words import shown, tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, STRONG
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.mines.markings import draw_advice, draw_names
from game.ui.views.mines.tiles import BED, draw_tile

THINKING = tr("Looking back for a safe move\u2026")
_NARROW_PICTURE = 108  # its height, over the words


def unbroken(words: str) -> str:
    """The words, translated, with a no-break space inside each cell's name."""
    return re.sub(r"(?<=\d,) (?=\d+\))", "\xa0", shown(words))


def draw_verdict(canvas: Canvas, rect: Rect, sight: Sight, review: Review) -> None:
    """Draw the verdict on a loss, beside the part of the board that it is about."""
    under = rect.below(_NARROW_PICTURE + 22)
    rect = rect.top(_NARROW_PICTURE) if canvas.narrow else rect
    missed, down = review.missed, 5 if rect.h >= 108 else 3
    side = canvas.snap(max(16, min(28, (rect.h - 8) / down)))
    cells = [review.fatal[0], *([missed.cell] if missed else [])]
    ys, xs = zip(*(divmod(cell, sight.width) for cell in cells), strict=True)
    pieces = [(sum(xs) // len(xs), sum(ys) // len(ys), 9)]
    if max(xs) - min(xs) > 6 or max(ys) - min(ys) > down - 3:
        pieces = [(x, y, 5) for x, y in zip(xs, ys, strict=True)]
    for index, (x, y, across) in enumerate(pieces):
        columns, rows = _span(x, across, sight.width), _span(y, down, sight.height)
        box = Rect(rect.x, rect.y, len(columns) * side + 8, len(rows) * side + 8)
        grid = Grid(box.x + 4 - columns[0] * side, box.y + 4 - rows[0] * side, side, side)
        _draw_piece(canvas, box, grid, (columns, rows), sight, review)
        named = cells if len(pieces) == 1 else [cells[index]]
        draw_names(canvas, grid, sight.width, review, box._replace(w=max(box.w, 96)), named)
        taken = max(box.w, 96) + 8
        rect = Rect(rect.x + taken, rect.y, rect.w - taken, rect.h)
    rect, words = Rect(rect.x + 10, rect.y, rect.w - 10, rect.h), review.verdict or THINKING
    rect = under if canvas.narrow else rect
    words, reason = unbroken(words), unbroken(missed.reason if missed else "")
    for size in (16, 14, 12):
        strong, plain = STRONG.sized(size), BODY.sized(size)
        top = canvas.paragraph_height(words, strong, rect.w) + 4
        if top + canvas.paragraph_height(reason, plain, rect.w) <= rect.h:
            break
    canvas.paragraph(words, rect, strong)
    canvas.paragraph(reason, rect.below(top), plain, "muted")


def _draw_piece(
    canvas: Canvas, box: Rect, grid: Grid, span: tuple[range, range], sight: Sight, review: Review
) -> None:
    missed, width = review.missed, sight.width
    canvas.box(box, BED, 8)
    with canvas.clipped(box.inset(3)):
        for x, y in ((x, y) for y in span[1] for x in span[0]):
            cell = y * width + x
            tile = "M" if missed and cell in missed.mines else sight.marks[cell]
            draw_tile(canvas, grid.rect(x, y), "X" if cell in review.fatal else tile)
        if missed:
            draw_advice(canvas, lambda cell: grid.rect(cell % width, cell // width), missed)


def _span(middle: int, count: int, length: int) -> range:
    first = max(0, min(length - count, middle - count // 2))
    return range(first, min(length, first + count))
