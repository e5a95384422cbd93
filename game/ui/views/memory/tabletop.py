"""Drawing the table: its planks, the cards, and the marks on them."""

from components.memory import FACE_DOWN, Matched
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.views.memory.decks import Deck
from game.ui.views.memory.spread import Spread
from game.ui.views.memory.turning import Pose

_PLANKS = 6
_MATCHED_TINT = "#E2D2C6"


def draw_planks(canvas: Canvas, board: Rect) -> None:
    top = board.inset(-3)
    canvas.box(top, "#3A202C", 10)
    for index, plank in enumerate(top.rows(_PLANKS, 0)):
        if index:
            canvas.fill(plank.top(2), "ink", 0.45)
        joint = plank.x + plank.w * (0.2 + index * 0.37 % 0.65)
        canvas.fill(Rect(joint, plank.y, 2, plank.h), "ink", 0.3)
    canvas.sprite("glow", board, "#FF9A3C", alpha=0.3, soft=True)


def draw_card(
    canvas: Canvas, deck: Deck, rect: Rect, pose: Pose, is_dimmed: bool, is_hovered: bool
) -> None:
    rise = rect.h * 0.04 * pose.lift + 3 * (is_hovered and pose.face == FACE_DOWN)
    tint = _MATCHED_TINT if is_dimmed else "white"
    deck.draw_card(canvas, rect.moved(0, -rise), pose.face, pose.zoom, tint, pose.alpha)


def draw_owner(canvas: Canvas, rect: Rect, matched: Matched, tokens: tuple[str, ...]) -> None:
    """Draw a tick on a matched card, or with two players the token of the one who took it."""
    side = _badge_side(rect)
    badge = Rect.around(rect.right - side * 0.4, rect.y + side * 0.3, side)
    if len(tokens) == 1:
        canvas.box(badge.inset(2), "leaf", side / 2 - 2, "ink", border_width=2)
        canvas.sprite("icon-check", badge.inset(side // 4), "ink")
    else:
        canvas.box(badge.inset(-2), "cream", side / 2 + 2, "ink", border_width=2)
        canvas.sprite(tokens[matched.seat], badge.inset(3))


def draw_recalled(canvas: Canvas, deck: Deck, rect: Rect, face: str) -> None:
    """Draw a hinted card's remembered face on its back."""
    canvas.box(rect.inset(-3), None, rect.w * 0.11 + 3, "#86C5FF", border_width=4)
    side = round(rect.w * 0.76)
    disc = Rect.around(rect.cx, rect.cy - 1, side)
    canvas.box(disc, "#CFE6FF", side / 2, "ink", border_width=2)
    sprite, tint = (deck.emblem(face), "white") if face else ("icon-hint", "ink")
    canvas.sprite(sprite, disc.inset(side // (8 if face else 4)), tint)


def draw_places(canvas: Canvas, spread: Spread, taken: set[tuple[int, int]]) -> None:
    """Draw what lies under the cards: mats, shadows, and a coaster where there is no card."""
    for band in spread.bands() if spread.is_folded else ():
        canvas.box(band.inset(-2), "#1F4A44", 10, "gold", alpha=0.8)
    for cell in spread.cells():
        rect = spread.card(*cell)
        if cell in taken:
            canvas.box(rect.inset(-1).moved(2, 3), "ink", rect.w * 0.12, alpha=0.45)
        else:
            canvas.sprite("memory-coaster", Rect.around(rect.cx, rect.cy, rect.w * 0.8))


def _badge_side(rect: Rect) -> int:
    return round(max(20, min(32, rect.w * 0.3)))
