"""The panels beside the table: the seats, what is at stake, and the pairs found."""

from components.memory import Table
from components.scene import Scene
from components.words import tr, tr_count
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.memory.decks import Deck
from game.ui.widgets.panels import panel

_PRIZES = {
    "first_try": tr("Match at once"),
    "streak": tr("Match again"),
    "match": tr("Match, at best"),
    "dog": tr("Match: score to 0"),
}


def signed(points: int) -> str:
    """Points with a plus or a true minus sign. Empty for 0."""
    return f"{points:+,}".replace("-", "\u2212") if points else ""


def draw_seats(canvas: Canvas, rect: Rect, scene: Scene, tokens: tuple[str, ...]) -> Rect:
    """Draw both players' scores, marking whose turn it is. Returns the room below."""
    table: Table = scene.detail
    wide = max(72, canvas.measure(tr("To play"), KEY) + 16)
    both = rect.top(148 if canvas.compact else 256)
    for number, box in enumerate(both.rows(2, 10 if canvas.compact else 16)):
        has_turn = scene.status == "playing" and scene.facts["player"] == number
        panel(canvas, box, "raised" if has_turn else "panel")
        if has_turn:
            canvas.box(box, None, 16, "amber", border_width=3.5)
        side, size = (40, 26) if canvas.compact else (56, 36)
        canvas.sprite(tokens[number], Rect(box.x + 16, box.cy - side / 2, side, side))
        words = Rect(box.x + side + 30, box.y, box.w - side - 46, box.h)
        name_y, score_y = (box.y + 19, box.y + 46) if canvas.compact else (box.y + 24, box.cy - 2)
        canvas.text(table.names[number], words.x, name_y, STRONG, width=words.w)
        score = f"{scene.facts['scores'][number]:,}"
        style = canvas.fitted(score, FIGURE.sized(size), words.w - (wide + 6) * canvas.compact)
        canvas.text(score, words.x, score_y, style, "amber" if has_turn else "text")
        foot = score_y if canvas.compact else box.bottom - 24
        if not canvas.compact:
            pairs = sum(matched.seat == number for matched in table.matched.values()) // 2
            canvas.text(
                tr_count("{count} pair", "{count} pairs", pairs), words.x, foot, SMALL, "muted"
            )
        if has_turn:
            badge = Rect(words.right - wide, foot - 11, wide, 22)
            canvas.box(badge, "leaf", 11, "ink")
            canvas.text(tr("To play"), badge.cx, badge.cy, KEY, "ink", "centre")
    return rect.below(both.h + 18)


def draw_seat_strip(canvas: Canvas, strip: Rect, scene: Scene, tokens: tuple[str, ...]) -> Rect:
    """Draw both players side by side, for the narrow layout. No room is left below."""
    for number, box in enumerate(strip.columns(2, 6)):
        has_turn = scene.status == "playing" and scene.facts["player"] == number
        fill, border = ("raised", "amber") if has_turn else ("panel", "edge")
        canvas.box(box, fill, 12, border, border_width=1.5 + 1.5 * has_turn)
        canvas.sprite(tokens[number], Rect(box.x + 6, box.cy - 17, 34, 34))
        canvas.text(scene.detail.names[number], box.x + 46, box.cy - 12, KEY, width=box.w - 52)
        score, ink = f"{scene.facts['scores'][number]:,}", "amber" if has_turn else "text"
        canvas.text(score, box.x + 46, box.cy + 9, FIGURE.sized(20), ink)
        if has_turn:
            canvas.text(tr("To play"), box.right - 10, box.cy + 10, KEY, "sprout", "right")
    return strip.below(strip.h)


def draw_stakes(canvas: Canvas, rect: Rect, scene: Scene) -> Rect:
    """Draw what this attempt can win or lose. Returns the room below."""
    table: Table = scene.detail
    if scene.status != "playing":
        return rect
    outcome, points = table.prize
    lines = [(_PRIZES[outcome], signed(points), "sprout" if points > 0 else "rose")]
    if table.can_miss:
        lines.append((tr("Miss"), signed(-table.penalty) if table.penalty else tr("Free"), "rose"))
    else:
        lines.append(
            (tr("Only the dog is left") if outcome == "dog" else tr("The last pair"), "", "text")
        )
    box = _attempt_box(canvas, rect)
    inner = box.inset(16, 8) if canvas.compact else box.inset(24, 12).below(26)
    panel(canvas, box)
    if not canvas.compact:
        canvas.text(tr("This attempt"), inner.x, box.y + 24, LABEL, "muted")
    for row, (words, figure, colour) in zip(inner.rows(2, 0), lines, strict=True):
        taken = canvas.text(figure, row.right, row.cy, STRONG, colour, "right")
        canvas.text(words, row.x, row.cy, SMALL, width=row.w - taken - 6)
    return rect.below(box.h + 16)


def draw_notice(canvas: Canvas, rect: Rect, text: str, colour: str) -> Rect:
    """Draw a notice in place of the stakes, where it covers no card. Returns the room below."""
    box = _attempt_box(canvas, rect)
    panel(canvas, box)
    canvas.box(box, None, 16, colour, border_width=2.5)
    inner = box.inset(12 if canvas.compact else 24, 0)
    for style in (SMALL, SMALL.sized(12)):
        if (height := canvas.paragraph_height(text, style, inner.w)) <= box.h - 6:
            break
    canvas.paragraph(text, inner.below((box.h - height) / 2), style)
    return rect.below(box.h + 16)


def draw_shelf(canvas: Canvas, rect: Rect, scene: Scene, deck: Deck) -> None:
    """Draw a place for each pair, filled in the order in which they were matched."""
    table: Table = scene.detail
    faces = {piece.id: piece.sprite for piece in scene.pieces}
    found = {matched.attempt: faces[card] for card, matched in table.matched.items()}
    emblems = [deck.emblem(face) for _, face in sorted(found.items())]
    pairs, across = len(faces) // 2, 6 if canvas.compact else 4
    margin = 16 if canvas.compact else 24
    pitch = (rect.w - 2 * margin) / across
    height = 56 + pitch * -(-pairs // across)
    if height > rect.h:
        return
    panel(canvas, rect.top(height))
    canvas.text(tr("Pairs found"), rect.x + margin, rect.y + 24, LABEL, "muted")
    count = tr("{count} of {most}", count=len(emblems), most=pairs)
    canvas.text(count, rect.right - margin, rect.y + 24, SMALL, "text", "right")
    side = int(pitch) - 8
    for index in range(pairs):
        row, column = divmod(index, across)
        x, y = rect.x + margin + (column + 0.5) * pitch, rect.y + 42 + (row + 0.5) * pitch
        if index < len(emblems):
            canvas.sprite(emblems[index], Rect.around(x, y, side))
        else:
            canvas.box(Rect.around(x, y, side - 8), "night", side / 2 - 4, "edge")


def _attempt_box(canvas: Canvas, rect: Rect) -> Rect:
    return rect.top(68 if canvas.compact else 104)
