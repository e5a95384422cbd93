"""Arrows that swipe when clicked: the pad beside the board, and those offered round a tile."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from components.grid import DIRECTIONS
from components.scene import Hint
from components.twenty48 import Rating
from components.words import tr
from game.ui.drawing.fonts import KEY, LABEL, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.directions import ANGLES
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.names import WAYS
from game.ui.widgets.panels import panel

Swipe = Callable[[str], None]


def draw_offer(
    ui: Controls, tile: Rect, open_swipes: Collection[str], hint: Hint | None, swipe: Swipe
) -> None:
    """Draw an arrow on each side of a clicked tile. One that would move nothing is grey."""
    canvas, side = ui.canvas, round(min(52, tile.w * 0.55))
    canvas.box(tile.inset(tile.w * 0.02), None, tile.w * 0.17, "cream", border_width=3.5)
    for move, step in DIRECTIONS.items():
        reach = tile.w / 2 + 4
        disc = Rect.around(tile.cx + step.dx * reach, tile.cy + step.dy * reach, side)
        hovered = ui.zone(Zone(f"offer {move}", disc, partial(swipe, move), False, name=WAYS[move]))
        fill = "leaf" if hint and hint.move == move else "gold" if hovered else "cream"
        fill, ink = (fill, "ink") if move in open_swipes else ("#3B2B55", "#8672A4")
        canvas.box(disc, fill, side / 2, "ink", border_width=2.5)
        canvas.sprite("icon-arrow", disc.inset(side // 5), ink, angle=ANGLES[move])


def draw_pad(ui: Controls, rect: Rect, hint: Hint | None, swipe: Swipe, may_ask: bool) -> None:
    """Draw the pad of four arrows, with the coach's rating on each after a hint."""
    canvas = ui.canvas
    panel(canvas, rect)
    pad = rect.inset(12)
    if not canvas.compact:
        canvas.text(
            tr("The coach") if hint else tr("Swipe"), rect.x + 24, rect.y + 26, LABEL, "muted"
        )
        offer = tr("Ask for a hint, and the coach rates all four swipes.") if may_ask else ""
        note = hint.reason if hint else offer
        canvas.paragraph(note, rect.foot(72).inset(24, 0), SMALL, "text" if hint else "muted")
        pad = Rect(rect.x + 24, rect.y + 46, rect.w - 48, rect.h - 130)
    top, bottom = (row.columns(3, 8) for row in pad.rows(2, 10))
    draw_keys(ui, [bottom[0], top[1], *bottom[1:]], hint, swipe)


def draw_keys(ui: Controls, cells: Sequence[Rect], hint: Hint | None, swipe: Swipe) -> None:
    """Draw the arrows for left, up, down and right in these cells."""
    canvas = ui.canvas
    ratings: tuple[Rating, ...] = hint.detail if hint else ()
    percents = {rating.move: rating.percent for rating in ratings}
    for move, cell in zip(("left", "up", "down", "right"), cells, strict=True):
        hovered = ui.zone(Zone(move, cell, partial(swipe, move), False, name=WAYS[move]))
        best = hint is not None and hint.move == move
        fill, ink = ("leaf", "ink") if best else ("lifted" if hovered else "raised", "text")
        canvas.box(cell, fill, 12, "line", lip=4)
        arrow = Rect.around(cell.cx, cell.cy - 9 * bool(hint), 26)
        canvas.sprite("icon-arrow", arrow, ink, angle=ANGLES[move])
        if best:
            canvas.sprite("icon-check", Rect(cell.right - 20, cell.y + 5, 15, 15), ink)
        if hint:
            rating = tr("blocked") if percents[move] is None else str(percents[move])
            canvas.text(rating, cell.cx, cell.cy + 17, KEY.sized(14), ink, "centre")
