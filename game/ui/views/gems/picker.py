"""The stars won on each puzzle, kept in the score store, and the picker that shows them."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from msgspec import structs

from components.faults import MachineFault
from components.gems import PUZZLES, GemsOptions
from game.storage import scores
from game.storage.scores import Row
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.gems.cards import draw_stars
from game.ui.widgets.controls import THUMB, Controls, Zone
from levels.gems.puzzles import level

Choose = Callable[[str, int | str], None]
_ACROSS, _PAGE = 5, 20


def stars_by_level(rows: Iterable[Row]) -> dict[int, int]:
    """The most stars won on each of the game's own puzzles."""
    best: dict[int, int] = {}
    for row in rows:
        if row.code and (stars := row.facts.get("stars", 0)):
            number = row.options["level"]
            best[number] = max(stars, best.get(number, 0))
    return best


def keep_stars(row: Row) -> None:
    """Record a run again if it won more stars than its puzzle had, as after an undo."""
    if row.facts["stars"] > stars_by_level(scores.rows(row.game, with_deleted=True)).get(
        row.options["level"], 0
    ):
        scores.record(structs.replace(row, run=f"{row.run}-{row.facts['stars']}"))


def draw_picker(ui: Controls, rect: Rect, game: str, options: GemsOptions, choose: Choose) -> None:
    canvas, won = ui.canvas, _stars_for_screen(game, choose)
    chosen = options.level if options.mode == "puzzle" else None
    total = f"{sum(won.values())} / {3 * PUZZLES}"
    left = rect.right - canvas.text(total, rect.right, rect.y + 10, SMALL, "muted", "right") - 20
    canvas.sprite("gem-star", Rect(left, rect.y + 2, 16, 16))
    title = level(chosen).caption.name if chosen else "Puzzles"
    style = STRONG.sized(max(12, canvas.fitted(title, STRONG, left - rect.x - 6).size))
    canvas.text(title, rect.x, rect.y + 10, style, width=left - rect.x - 4)
    first = (options.level - 1) // _PAGE * _PAGE + 1
    tabs = rect.foot(THUMB if canvas.narrow else 24)
    _draw_pages(ui, tabs, first, choose)
    rows = rect.top(rect.h - tabs.h - 5).below(24).rows(_PAGE // _ACROSS, 4)
    for number, cell in enumerate(
        (c for row in rows for c in row.columns(_ACROSS, 4)), start=first
    ):
        # The keyboard has the Level stepper, and would not thank us for twenty more stops.
        zone = Zone(f"puzzle {number}", cell, partial(choose, "level", number), focusable=False)
        # Dark in both themes, as the board is, so that stars stand out.
        fill = "#4A386A" if ui.zone(zone) else "#3B2B55" if number in won else "#1C1430"
        border = ("gold", 3) if number == chosen else ("#5A4478", 1)
        canvas.box(cell, fill, 8, border[0], border_width=border[1])
        canvas.text(str(number), cell.cx, cell.y + 12, STRONG, "cream", "centre")
        size = min(14, cell.w * 0.29)
        draw_stars(canvas, cell.cx, cell.bottom - 10, size, won.get(number, 0), "#8672A4")


def _draw_pages(ui: Controls, rect: Rect, shown: int, choose: Choose) -> None:
    """Draw a tab for each page of puzzles, which chooses its first."""
    firsts = range(1, PUZZLES, _PAGE)
    for first, tab in zip(firsts, rect.columns(len(firsts), 4), strict=True):
        hovered = ui.zone(
            Zone(f"page {first}", tab, partial(choose, "level", first), focusable=False)
        )
        is_shown = first == shown
        ui.canvas.box(tab, "lifted" if hovered else "raised" if is_shown else "night", 8, "line")
        label = f"{first} to {first + _PAGE - 1}"
        ui.canvas.text(label, tab.cx, tab.cy, SMALL, "text" if is_shown else "muted", "centre")


@lru_cache(maxsize=1)
def _stars_for_screen(game: str, choose: Choose) -> dict[int, int]:
    """The stars by puzzle, read once for each setup screen, which `choose` identifies."""
    try:
        return stars_by_level(scores.rows(game, with_deleted=True))
    except MachineFault:  # starting the game reports it
        return {}
