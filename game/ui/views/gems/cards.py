"""The cards beside the board: the goal, and what just happened."""

from typing import NamedTuple

from components.gems import Cascade, Quest
from components.words import tr, tr_count
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.widgets.panels import meter, panel

_GOAL_SPRITES = {"score": "gem-points", "blocks": "gem-block", "seeds": "gem-seed"}


class Note(NamedTuple):
    text: str
    colour: str = "text"


def draw_stars(
    canvas: Canvas, cx: float, cy: float, size: float, won: int, dim: str = "line"
) -> None:
    for index in range(3):
        rect = Rect.around(cx + (index - 1) * size * 0.98, cy, size)
        canvas.sprite(*(("gem-star", rect, "white") if index < won else ("gem-no-star", rect, dim)))


def draw_goal(canvas: Canvas, rect: Rect, quest: Quest, is_playing: bool) -> Rect:
    """Draw the card of a puzzle's goal and its progress. Returns the room below."""
    goal, pitch = quest.puzzle.goal, 26 if canvas.compact else 30
    box = rect.top(50 + pitch * len(goal))
    panel(canvas, box)
    inner = box.inset(16 if canvas.compact else 24, 0)
    if quest.stage:
        canvas.text(
            tr("Stage {number}", number=quest.stage.number), inner.x, box.y + 24, LABEL, "muted"
        )
        times = tr("Points \u00d7{multiplier}", multiplier=quest.stage.number)
        canvas.text(times, inner.right, box.y + 24, STRONG, "amber", "right")
    else:
        canvas.text(tr("Goal"), inner.x, box.y + 24, LABEL, "muted")
        draw_stars(canvas, inner.right - 29, box.y + 23, 20, quest.stars)
    if is_playing and quest.stars > 1:
        within = quest.moves_left - quest.puzzle.spare[quest.stars - 2]
        note = tr_count("within {count} move", "within {count} moves", within)
        room = inner.w - 72 - canvas.measure(tr("Goal"), LABEL)
        canvas.text(note, inner.right - 66, box.y + 24, SMALL, "muted", "right", width=room)
    for index, (name, wanted) in enumerate(goal.items()):
        y, reached = box.y + 40 + pitch * (index + 0.5), quest.reached[name]
        canvas.sprite(_GOAL_SPRITES.get(name, f"gem-{name}"), Rect(inner.x, y - 12, 24, 24))
        room = canvas.measure(f"{max(goal.values()):,} / {max(goal.values()):,}", STRONG)
        bar = Rect(inner.x + 32, y - 6, inner.w - 42 - room, 12)
        if reached < wanted:
            meter(canvas, bar, reached / wanted)
            canvas.text(f"{reached:,} / {wanted:,}", inner.right, y, STRONG, align="right")
        else:
            meter(canvas, bar, 1, "#5CA052", "leaf")
            canvas.sprite("icon-check", Rect(inner.right - 20, y - 10, 20, 20), "sprout")
    return rect.below(box.h + (12 if canvas.compact else 18))


def draw_goal_strip(canvas: Canvas, rect: Rect, quest: Quest) -> Rect:
    """Draw what is left of each goal in one line, for the narrow layout. Returns the room below."""
    box = rect.top(34)
    canvas.box(box, "panel", 12, "edge")
    if quest.stage:
        times = f"\u00d7{quest.stage.number}"
        canvas.text(times, box.right - 14, box.cy, STRONG, "amber", "right")
    else:
        draw_stars(canvas, box.right - 36, box.cy, 18, quest.stars)
    goal = quest.puzzle.goal
    cells = Rect(box.x + 8, box.y, box.w - 76, box.h).columns(len(goal), 2)
    for cell, (name, wanted) in zip(cells, goal.items(), strict=True):
        canvas.sprite(_GOAL_SPRITES.get(name, f"gem-{name}"), Rect(cell.x, cell.cy - 11, 22, 22))
        if (reached := quest.reached[name]) >= wanted:
            canvas.sprite("icon-check", Rect(cell.x + 26, cell.cy - 9, 18, 18), "sprout")
        else:
            count = f"{reached:,} / {wanted:,}" if len(goal) < 3 else f"{wanted - reached:,}"
            canvas.text(count, cell.x + 25, cell.cy, STRONG.sized(14), width=cell.w - 22)
    return rect.below(box.h + 4)


def note_height(canvas: Canvas, rect: Rect, note: Note) -> float:
    across, down = _note_margins(canvas)
    return canvas.paragraph_height(note.text, SMALL, rect.w - 2 * across) + 2 * down


def draw_note(canvas: Canvas, rect: Rect, note: Note) -> None:
    """Draw a card with a note. With too little room it rises over the card above."""
    height = note_height(canvas, rect, note)
    box = rect.top(height) if height <= rect.h else rect.foot(height)
    panel(canvas, box)
    canvas.paragraph(note.text, box.inset(*_note_margins(canvas)), SMALL, note.colour)


def _note_margins(canvas: Canvas) -> tuple[int, int]:
    return (14, 9) if canvas.compact else (24, 16)


def draw_cascade(canvas: Canvas, rect: Rect, cascade: Cascade) -> None:
    box, depth = rect.top(60 if canvas.compact else 84), cascade.depth
    if box.h > rect.h:
        return
    panel(canvas, box)
    shown = min(depth, 5)
    pitch = min(24, 52 / max(1, shown - 1))
    for index in range(shown):
        x = box.x + 60 + (index - (shown - 1) / 2) * pitch
        canvas.sprite("gem-star", Rect.around(x, box.cy, 36))
    canvas.text(f"+{cascade.points:,}", box.x + 122, box.cy - 10, FIGURE.sized(22), "sprout")
    words = tr("Cascade of {depth}", depth=depth) if depth > 1 else tr("Last move")
    canvas.text(words, box.x + 122, box.cy + 14, SMALL, "muted", width=box.w - 130)
