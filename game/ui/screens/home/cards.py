"""The games' cards on the home screen: where they go, and what each shows."""

from components.words import joined, shown, tr
from game.catalog import Game
from game.ui.drawing.fonts import HEADING, KEY, NAME, SMALL, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.widgets.controls import THUMB, Action, Controls, Zone
from game.ui.widgets.panels import focus_ring, panel

_IN_ENGLISH = tr("In English")
_BEST_SHAPE = 1.2  # of a card: its width over its height


def card_rects(room: Rect, count: int, gap: float) -> list[Rect]:
    """A grid for so many cards. The first is two rows tall, if that fills a spare place."""

    def size(columns: int) -> float:
        rows = -(-count // columns)
        return min(room.w / columns, _BEST_SHAPE * room.h / rows)

    columns = max(range(2, count + 1), key=size, default=1)
    rows = room.rows(-(-count // columns), gap)
    cells = [cell for row in rows for cell in row.columns(columns, gap)]
    if len(cells) > count > columns:
        under = cells.pop(columns)
        cells[0] = cells[0]._replace(h=under.bottom - cells[0].y)
    return cells[:count]


def draw_card(ui: Controls, rect: Rect, game: Game, saved: str, play: Action, more: Action) -> None:
    """Draw a game's art and one line: `saved`, the summary of a game in progress, if it has one."""
    canvas, focused = ui.canvas, ui.focus == game.name
    line = tr("Continue: {game}", game=saved) if saved else game.tagline
    hovered = ui.zone(Zone(game.name, rect, play, name=joined((game.title, line), ". ")))
    is_small, is_large = rect.w < 150 or rect.h < 130, rect.h > 300 and rect.w > 200
    words = rect.foot(30 if is_small else 72 if is_large else 58).inset(8 if is_small else 12, 0)
    art = rect.top(rect.h - words.h).inset(1)
    if focused:
        focus_ring(canvas, rect.inset(2 * canvas.narrow), 14)
    panel(canvas, rect, "raised" if focused or hovered else "panel")
    canvas.sprite(f"art-{game.name}", art, corner=15)
    canvas.fill(art.foot(2), "ink")
    style = canvas.fitted(game.title, NAME if is_small else TITLE if is_large else HEADING, words.w)
    canvas.text(game.title, words.x, words.y + words.h * (0.48 if is_small else 0.34), style)
    if not is_small:
        shorter = (line, saved, tr("Continue")) if saved else (line,)
        fitting = (text for text in shorter if canvas.measure(text, SMALL.sized(12)) <= words.w)
        line = next(fitting, line)
        style = canvas.fitted(line, SMALL, words.w, least=12)
        colour = "sprout" if saved else "muted"
        canvas.text(line, words.x, words.y + words.h * 0.72, style, colour, width=words.w + 4)
    if saved:
        badge = Rect.around(art.x + 20, art.y + 20, 26)
        canvas.box(badge, "leaf", 13, "ink")
        canvas.sprite("icon-play", badge.inset(6).moved(1, 0), "ink")
    if game.is_english_only and shown(_IN_ENGLISH) != _IN_ENGLISH:
        width = min(art.w - 8, canvas.measure(_IN_ENGLISH, KEY) + 16)
        tag = Rect(art.x + 4, art.bottom - 24, width, 18)
        canvas.box(tag, "#150F22", 9, "#C3B2D6")
        canvas.text(_IN_ENGLISH, tag.cx, tag.cy, KEY, "cream", "centre", width=tag.w - 6)
    corner = Rect(rect.right - THUMB, rect.y, THUMB, THUMB)
    name = tr("Modes and saves of {game}", game=game.title)
    over = ui.zone(Zone(f"{game.name} more", corner, more, focusable=False, name=name))
    canvas.box(corner.inset(7), "#5A4478" if over else "#150F22", 15, "#C3B2D6", alpha=0.9)
    canvas.sprite("icon-more", corner.inset(13), "cream")
    if over:
        ui.tip = name
