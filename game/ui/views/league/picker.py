"""The panel for choosing a class in the arena, before the first move."""

from collections.abc import Callable
from functools import partial

from components.league import CLASSES, TERRAINS
from components.words import joined, listed, tr
from game.ui.drawing.fonts import KEY, LABEL, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.views.league.looks import hero_sprite
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import keycap, panel
from systems.league.classes import TRAITS
from systems.league.names import ABILITY_NAMES

KEYS = {f"slot {n}": name.lower() for n, name in enumerate(CLASSES.values(), start=1)}
_WITH_WORDS = 130  # the height from which there is room for names and a description


def draw_panel(ui: Controls, rect: Rect, chosen: str, choose: Callable[[str], None]) -> None:
    panel(ui.canvas, rect)
    ui.canvas.text(tr("Choose your class"), rect.x + 18, rect.y + 20, LABEL, "muted")
    tiles = _draw_classes(ui, rect.inset(14, 6).below(28), chosen, choose)
    for tile, command in zip([] if ui.canvas.narrow else tiles, KEYS, strict=False):
        keycap(ui.canvas, ui.keymap.caption(command), tile.x + 3, tile.y + 15)


def _draw_classes(
    ui: Controls, rect: Rect, chosen: str, choose: Callable[[str], None]
) -> list[Rect]:
    """Draw a tile to click for each class, and return the tiles' rectangles."""
    canvas, has_words = ui.canvas, rect.h >= _WITH_WORDS
    rows = rect.top(rect.h - 40).rows(2, 6) if has_words else [rect.top(rect.h - 4)]
    tiles = [tile for row in rows for tile in row.columns(len(CLASSES) // len(rows), 6)]
    for tile, (kind, name) in zip(tiles, CLASSES.items(), strict=True):
        is_chosen, traits = name.lower() == chosen, TRAITS[kind]
        hovered = ui.zone(Zone(name, tile, partial(choose, name.lower()), focusable=False))
        fill, border = (
            "lifted" if hovered or is_chosen else "night",
            "amber" if is_chosen else "line",
        )
        canvas.box(tile, fill, 12, border, border_width=1.5 + 2 * is_chosen)
        room = tile.top(tile.h - 18) if has_words else tile.moved(0 if canvas.narrow else 8, 0)
        size = max(16, min(room.h, room.w) - 10)
        canvas.sprite(hero_sprite(kind), Rect.around(room.cx, room.cy + 1, size))
        if has_words:
            canvas.text(name, tile.cx, tile.bottom - 12, KEY, align="centre")
        if has_words and is_chosen:
            abilities = listed(ABILITY_NAMES[name.lower()] for name in traits.abilities)
            about = tr(
                "{health} health, at home on {terrain}.",
                health=traits.health,
                terrain=TERRAINS[traits.home],
            )
            canvas.paragraph(
                joined([abilities, about], ". "),
                rect.foot(34),
                SMALL.sized(12),
                "muted",
            )
    return tiles
