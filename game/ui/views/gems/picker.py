"""The stars won on each puzzle, kept in the score store, and the picker that shows them."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from msgspec import structs

from components.faults import MachineFault
from components.gems import PUZZLES, GemsOptions
from components.words import from_data
from game.storage import scores
from game.storage.scores import Row
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.gems.cards import draw_stars
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.pager import page_text
from game.ui.widgets.panels import focus_ring
from levels.gems.puzzles import level

Choose = Callable[[str, int | str], None]
_PAGE = 20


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
    """Draw a page of puzzles with their stars, and the name of the chosen one."""
    canvas, won, page = ui.canvas, _stars_for_screen(game, choose), (options.level - 1) // _PAGE
    pager = Rect(rect.right - 150, rect.y, 150, ui.row_height)
    title, room = from_data(level(options.level).caption.name), pager.x - rect.x - 6
    canvas.text(title, rect.x, pager.cy - 10, STRONG, width=room)
    canvas.sprite("gem-star", Rect(rect.x, pager.cy + 3, 16, 16))
    canvas.text(f"{sum(won.values())} / {3 * PUZZLES}", rect.x + 20, pager.cy + 11, SMALL, "muted")

    def turn(by: int) -> None:
        choose("level", (options.level - 1 + by * _PAGE) % PUZZLES + 1)

    ui.stepper("page", pager, page_text(page, PUZZLES // _PAGE), turn)
    across = 5 if canvas.narrow else 10
    rows = rect.below(pager.h + 6).rows(_PAGE // across, 4)
    cells = (cell for row in rows for cell in row.columns(across, 4))
    for number, cell in enumerate(cells, start=page * _PAGE + 1):
        id, name = f"puzzle {number}", from_data(level(number).caption.name)
        hovered = ui.zone(Zone(id, cell, partial(choose, "level", number), name=name))
        if ui.focus == id:
            focus_ring(canvas, cell.inset(4), 4)
        # Dark in both themes, as the board is, so that stars stand out.
        fill = "#4A386A" if hovered else "#3B2B55" if number in won else "#1C1430"
        border = ("gold", 3) if number == options.level else ("#5A4478", 1)
        canvas.box(cell, fill, 8, border[0], border_width=border[1])
        canvas.text(str(number), cell.cx, cell.cy - 10, STRONG, "cream", "centre")
        draw_stars(canvas, cell.cx, cell.cy + 12, 14, won.get(number, 0), "#8672A4")


@lru_cache(maxsize=1)
def _stars_for_screen(game: str, choose: Choose) -> dict[int, int]:
    """The stars by puzzle, read once for each setup screen, which `choose` identifies."""
    try:
        return stars_by_level(scores.rows(game, with_deleted=True))
    except MachineFault:  # starting the game reports it
        return {}
