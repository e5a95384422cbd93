"""The ladder: a grid of explorer by peril that shows the player's wins, and picks a rung."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial

from components.dungeon import DungeonOptions
from components.words import from_data, joined, tr
from game.ui.drawing.fonts import KEY, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.dungeon.hud import draw_strip_card
from game.ui.views.dungeon.past_runs import counted_runs
from game.ui.views.dungeon.things import explorer_sprite
from game.ui.widgets.controls import THUMB, Controls, Zone
from game.ui.widgets.topics import Topic
from levels.dungeon.expedition.content import EXPLORERS, PERILS
from systems.dungeon.ladder import Rung, wins_by_rung
from systems.dungeon.names import (
    TITLES,
)

Choose = Callable[[str, int | str], None]  # sets one option

HEADING_HEIGHT, _GAP = 18, 3


def draw_ladder(
    ui: Controls,
    rect: Rect,
    wins: Counter[Rung],
    chosen: Rung | None,
    choose: Callable[[Rung], object] | None = None,
) -> None:
    """Draw a row for each explorer and a column for each peril. `choose` makes them buttons."""
    canvas, rows = ui.canvas, rect.below(HEADING_HEIGHT).rows(len(EXPLORERS), _GAP)
    side = min(44, rect.w - len(PERILS) * (THUMB + _GAP))
    canvas.text(tr("Peril"), rect.x, rect.y + 8, KEY, "muted", width=side + 12)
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
                name = tr("{explorer}, peril {peril}", explorer=TITLES[explorer], peril=peril)
                zone = Zone(f"rung {explorer} {peril}", cell, partial(choose, rung), name=name)
                is_pointed = ui.zone(zone)
            fill = "raised" if wins[rung] or is_pointed else "night"
            border = "amber" if rung == chosen else "line"
            canvas.box(cell, fill, 8, border, border_width=3 if rung == chosen else 1)
            if rung == chosen and not wins[rung]:
                canvas.sprite("icon-check", Rect.around(cell.cx, cell.cy, 20), "amber")
            if count := wins[rung]:
                medal = Rect.around(cell.cx - 8 * (count > 1), cell.cy, min(24, cell.h - 6))
                canvas.sprite("icon-medal", medal, "amber")
                canvas.text(str(count) * (count > 1), medal.right, cell.cy, STRONG.sized(13))


def draw_picker(ui: Controls, rect: Rect, options: DungeonOptions, choose: Choose) -> None:
    """Draw the ladder on the new game screen, with what its chosen explorer and peril mean."""

    def pick(rung: Rung) -> None:
        choose("explorer", rung[0])
        choose("peril", rung[1])

    explorer, peril = EXPLORERS[options.explorer], PERILS[options.peril]
    who = Topic(
        explorer_sprite(options.explorer), TITLES[options.explorer], from_data(explorer.text)
    )
    lower = tr("Lower perils hold too.") * (options.peril > 1)
    title = tr("Peril {peril}: {name}", peril=options.peril, name=from_data(peril.name))
    how = Topic("ghost", title, joined([from_data(peril.text), lower]))
    if ui.canvas.narrow:
        grid = rect.top(HEADING_HEIGHT + len(EXPLORERS) * (THUMB + _GAP) - _GAP)
        words, style = (
            joined(
                [
                    tr("{name}: {text}", name=who.title, text=who.text),
                    tr(
                        "{name}: {text}",
                        name=tr("Peril {peril}", peril=options.peril),
                        text=from_data(peril.text),
                    ),
                ]
            ),
            SMALL.sized(12),
        )
        ui.canvas.paragraph(words, rect.below(grid.h + 4), style, "muted")
    else:
        grid, cards = rect.columns(2, 20)
        for topic, card in zip((who, how), cards.below(HEADING_HEIGHT).rows(2, 6), strict=True):
            draw_strip_card(ui.canvas, card, topic, at_top=True)
    draw_ladder(ui, grid, _wins_for_screen(choose), (options.explorer, options.peril), pick)


@lru_cache(maxsize=1)
def _wins_for_screen(choose: Choose) -> Counter[Rung]:
    """The wins, read once for each new game screen, which `choose` identifies."""
    return wins_by_rung(counted_runs())
