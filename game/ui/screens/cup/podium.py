"""The top three of any standings, on their steps."""

from collections.abc import Sequence
from zlib import crc32

from game.friends.messages import Placing
from game.names import name_key
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, NAME, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.playing.race_result import COLOURS

# By place: the step's share of the tallest, its face and its lit top.
_STEPS = {
    1: (1, "#FFB840", "#FFE2A0"),
    2: (0.72, "#B9B4D6", "#E6E2F6"),
    3: (0.5, "#D08A55", "#F0B888"),
}
_ORDER = (1, 0, 2)  # from the left


def draw_podium(canvas: Canvas, rect: Rect, placings: Sequence[Placing]) -> None:
    """Draw the steps, with whoever stands on them. Players who tie stand equally high."""
    top = [each for each in placings if each.place][:3]
    width = min(rect.w, 380)
    side = min(60, width / 4.6, rect.h / 4.4)  # of a player's token
    tallest = min(rect.h - side * 1.55 - 42, 170)
    floor = rect.cy + (tallest + side * 1.55 + 42) / 2
    stand = Rect(rect.cx - width / 2, floor, width, 0)
    for index, column in zip(_ORDER, stand.columns(3, 4), strict=True):
        placing = top[index] if index < len(top) else None
        place = (placing and placing.place) or index + 1
        share, face, lit = _STEPS[place]
        height = max(24, tallest * share)
        step = Rect(column.x, floor - height, column.w, height - 4)
        if not placing:
            canvas.box(step, "raised", 8, "line", lip=4)
            continue
        canvas.box(step, face, 8, "ink", border_width=2, lip=4, shine=lit)
        numeral = FIGURE.sized(int(min(40, max(14, step.h * 0.6))))
        canvas.text(str(place), step.cx, step.cy + 1, numeral, "ink", "centre")
        token = Rect.around(step.cx, step.y - 44 - side / 2, side)
        if place == 1:
            canvas.sprite("trophy", Rect.around(token.cx, token.y - side * 0.24, side * 0.66))
        _draw_token(canvas, token, placing)
        name = canvas.fitted(placing.name, NAME, step.w, least=12)
        canvas.text(placing.name, step.cx, step.y - 31, name, align="centre", width=step.w)
        canvas.text(f"{placing.points:,}", step.cx, step.y - 12, STRONG, "amber", "centre")


def _draw_token(canvas: Canvas, rect: Rect, placing: Placing) -> None:
    """Draw a player's counter: their initial, on a colour that their name always gives."""
    own, *others = COLOURS
    colour = own if placing.is_own else others[crc32(name_key(placing.name).encode()) % len(others)]
    canvas.box(rect, colour, rect.w / 2, "ink", border_width=2, lip=3)
    style = FIGURE.sized(max(12, int(rect.h * 0.52)))
    canvas.text(placing.name[:1].upper(), rect.cx, rect.cy, style, "ink", "centre")
