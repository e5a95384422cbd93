"""Draws the panels that only show something: the figures, the coming ghosts and the notes."""

from collections.abc import Sequence

from components.hedge import Fate, Outlook, Troop
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.hedge.garden import draw_tag
from game.ui.views.hedge.notes import Note
from game.ui.widgets.panels import figure, panel
from levels.hedge.economy import matches_left
from levels.hedge.model.forecast import forecast
from systems.hedge import words


def draw_figures(canvas: Canvas, rect: Rect, outlook: Outlook, score: int) -> None:
    """Draw the health, oil, matches and score, as a panel or, where it is low, as a strip."""
    figures = (
        (tr("Health"), "heart", outlook.health),
        (tr("Oil"), "hedge-oil", outlook.stock.oil),
        (tr("Matches"), "hedge-match", matches_left(outlook.builds)),
    )
    if rect.h < 60:
        canvas.box(rect, "panel", 12, "edge")
        for n, (_, sprite, value) in enumerate(figures):
            x = rect.x + 20 + n * min(76, rect.w / 4.4)
            canvas.sprite(sprite, Rect.around(x, rect.cy, 20))
            canvas.text(str(value), x + 14, rect.cy, STRONG)
        canvas.text(f"{score:,}", rect.right - 12, rect.cy, STRONG, "amber", "right")
        return
    panel(canvas, rect)
    inner = rect.inset(18, 14)
    figure(canvas, inner, tr("Score"), f"{score:,}", FIGURE, "amber")
    for column, (label, sprite, value) in zip(inner.foot(44).columns(3, 0), figures, strict=True):
        canvas.text(label, column.x, column.y + 6, LABEL, "muted", width=column.w)
        canvas.sprite(sprite, Rect.around(column.x + 11, column.y + 31, 24))
        canvas.text(str(value), column.x + 28, column.y + 31, FIGURE.sized(24))


def draw_coming(canvas: Canvas, rect: Rect, outlook: Outlook) -> None:
    """Draw the coming troops with their forecast, and the kinds of ghost in the wave after."""
    fates = forecast(outlook.defence, outlook.troops)
    through = [
        [fate for fate in fates if fate.troop == number and fate.health]
        for number in range(len(outlook.troops))
    ]
    if rect.h < 116 + 64 * len(through):
        _draw_briefly(canvas, rect, outlook, through)
        return
    pitch = min(92, (rect.h - 116) / len(through))
    box = rect.top(44 + pitch * len(through) + 72 * bool(outlook.next_kinds))
    panel(canvas, box)
    inner = box.inset(18, 0)
    canvas.text(tr("Coming"), inner.x, inner.y + 22, LABEL, "muted")
    for number, troop in enumerate(outlook.troops):
        _draw_troop(canvas, inner.below(40 + pitch * number).top(pitch), troop, through[number])
    if outlook.next_kinds:
        row = inner.foot(72)
        canvas.fill(row.top(1), "edge")
        canvas.text(tr("Then"), row.x, row.cy, LABEL, "muted")
        for number, kind in enumerate(outlook.next_kinds):
            x = row.x + 84 + 60 * number
            canvas.sprite(f"hedge-{kind}", Rect.around(x, row.cy - 8, 32))
            canvas.text(words.GHOST_NAMES[kind], x, row.cy + 20, SMALL.sized(12), "muted", "centre")


def draw_notes(canvas: Canvas, rect: Rect, notes: Sequence[Note]) -> None:
    """Draw as many notes as fit, in order."""
    is_low = rect.h < 100
    canvas.box(rect, "panel", 12 if is_low else 16, "edge", lip=0 if is_low else 5)
    room, style = (rect.inset(10, 3), SMALL.sized(12)) if is_low else (rect.inset(16, 14), SMALL)
    for note in notes:
        if canvas.paragraph_height(note.text, style, room.w) <= room.h + 2:
            height = canvas.paragraph(note.text, room, style, note.colour)
            room = room.below(height + (0 if is_low else 8))


def _draw_troop(canvas: Canvas, rect: Rect, troop: Troop, through: list[Fate]) -> None:
    canvas.sprite(f"hedge-{troop.kind}", Rect(rect.x - 4, rect.y + 4, 48, 48))
    x, width = rect.x + 54, rect.w - 50
    canvas.text(words.ghosts(troop.count, troop.kind), x, rect.y + 10, STRONG, width=width)
    canvas.text(tr("{health} health", health=troop.health), x, rect.y + 30, SMALL, "muted")
    left = max((fate.health for fate in through), default=0)
    text = (
        tr("{count} through, at {health} health", count=len(through), health=left)
        if through
        else tr("All dispelled")
    )
    if through and all(fate.kind != troop.kind for fate in through):  # they have split
        text = tr("{ghosts} through", ghosts=words.ghosts(len(through), through[0].kind))
    canvas.text(text, x, rect.y + 49, SMALL, "rose" if through else "sprout", width=width)


def _draw_briefly(canvas: Canvas, rect: Rect, outlook: Outlook, through: list[list[Fate]]) -> None:
    """Draw each troop as a picture with its count and health, and the next kinds at the end."""
    canvas.box(rect, "panel", 12, "edge")
    is_low, later = rect.h < 76, outlook.next_kinds
    main = Rect(rect.x + 2, rect.y, rect.w - 30, rect.h) if is_low else rect.top(rect.h - 28)
    for cell, troop, fates in zip(
        main.columns(len(through), 0), outlook.troops, through, strict=True
    ):
        size = min(40, cell.h - 18, cell.w - 22)
        picture = Rect.around(cell.cx - 8, cell.cy - 6, size)
        canvas.sprite(f"hedge-{troop.kind}", picture)
        canvas.text(f"\u00d7{troop.count}", picture.right, picture.cy, KEY)
        canvas.sprite("heart", Rect.around(cell.cx - 14, picture.bottom + 6, 12))
        colour = "rose" if fates else "muted"
        canvas.text(str(troop.health), cell.cx - 6, picture.bottom + 6, KEY, colour)
        if fates:
            draw_tag(canvas, "!", picture.x + 2, picture.y + 6, "#FF8593", rect)
    if later and is_low:
        canvas.fill(Rect(main.right + 1, rect.y + 5, 1, rect.h - 10), "edge")
        slots = Rect(main.right + 2, rect.y + 3, 24, rect.h - 6).rows(len(later), 0)
    elif later:
        canvas.text(tr("Then"), rect.x + 14, rect.bottom - 16, LABEL, "muted")
        slots = Rect(rect.x + 62, rect.bottom - 28, 28 * len(later), 24).columns(len(later), 0)
    for number, kind in enumerate(later):
        slot = slots[number]
        canvas.sprite(f"hedge-{kind}", Rect.around(slot.cx, slot.cy, min(22, slot.h + 3)))
