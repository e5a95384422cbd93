"""The ladder: a grid of explorer by peril that shows the player's wins, and picks a rung."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from components.words import from_data, tr
from game.ui.drawing.fonts import KEY, LABEL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.dungeon.things import explorer_sprite
from game.ui.widgets.controls import Controls, Zone
from levels.dungeon.expedition.content import EXPLORERS, PERILS
from systems.dungeon.ladder import Rung

HEADING_HEIGHT, _GAP = 18, 4


def draw_ladder(
    ui: Controls,
    rect: Rect,
    wins: Counter[Rung],
    chosen: Rung | None,
    choose: Callable[[Rung], object] | None = None,
) -> None:
    """Draw a row for each explorer and a column for each peril. `choose` makes them buttons."""
    canvas, rows = ui.canvas, rect.below(HEADING_HEIGHT).rows(len(EXPLORERS), _GAP)
    side = min(44, rect.w / (len(PERILS) + 1) - _GAP)
    canvas.text(tr("Peril"), rect.x, rect.y + 8, LABEL, "muted")
    for explorer, row in zip(EXPLORERS, rows, strict=True):
        canvas.sprite(
            explorer_sprite(explorer), Rect.around(row.x + side / 2, row.cy, min(side, row.h))
        )
        cells = Rect(row.x + side + _GAP, row.y, row.w - side - _GAP, row.h)
        for peril, cell in enumerate(cells.columns(len(PERILS), _GAP)):
            rung, is_pointed = (explorer, peril), False
            if row is rows[0]:
                canvas.text(str(peril), cell.cx, rect.y + 8, KEY, "muted", "centre")
            if choose:
                name = tr(
                    "The {explorer} at peril {peril}", explorer=from_data(explorer), peril=peril
                )
                zone = Zone(f"rung {explorer} {peril}", cell, partial(choose, rung), name=name)
                is_pointed = ui.zone(zone)
            fill = "raised" if wins[rung] or is_pointed else "night"
            border = "amber" if rung == chosen else "line"
            canvas.box(cell, fill, 8, border, border_width=3 if rung == chosen else 1)
            if count := wins[rung]:
                medal = Rect.around(cell.cx - 8 * (count > 1), cell.cy, min(24, cell.h - 6))
                canvas.sprite("icon-medal", medal, "amber")
                canvas.text(str(count) * (count > 1), medal.right, cell.cy, STRONG.sized(13))
