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
from game.ui.widgets.controls import Controls, Zone
from levels.gems.puzzles import level

Choose = Callable[[str, int | str], None]
_ACROSS = 5


def stars_by_level(rows: Iterable[Row]) -> dict[int, int]:
    """A run from a file has no code, and is not one of the twenty."""
    best: dict[int, int] = {}
    for row in rows:
        if row.code and (stars := row.facts.get("stars", 0)):
            number = row.options["level"]
            best[number] = max(stars, best.get(number, 0))
    return best


def keep_stars(row: Row) -> None:
    """The store keeps a run's first ending, but stars won after an undo are progress too."""
    if row.facts["stars"] > stars_by_level(scores.rows(row.game)).get(row.options["level"], 0):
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
    rows = rect.below(28).rows(PUZZLES // _ACROSS, 5)
    for number, cell in enumerate((c for row in rows for c in row.columns(_ACROSS, 4)), start=1):
        # The keyboard has the Level stepper, and would not thank us for twenty more stops.
        zone = Zone(f"puzzle {number}", cell, partial(choose, "level", number), focusable=False)
        # Dark in both themes, as the board is, so that stars stand out.
        fill = "#4A386A" if ui.zone(zone) else "#3B2B55" if number in won else "#1C1430"
        border = ("gold", 3) if number == chosen else ("#5A4478", 1)
        canvas.box(cell, fill, 8, border[0], border_width=border[1])
        canvas.text(str(number), cell.cx, cell.y + 14, STRONG, "cream", "centre")
        size = min(14, cell.w * 0.29)
        draw_stars(canvas, cell.cx, cell.bottom - 12, size, won.get(number, 0), "#8672A4")


@lru_cache(maxsize=1)
def _stars_for_screen(game: str, choose: Choose) -> dict[int, int]:
    """Each setup screen has its own `choose`, so the store is read once for it, not every frame."""
    try:
        return stars_by_level(scores.rows(game))
    except MachineFault:  # starting the game reports it
        return {}
