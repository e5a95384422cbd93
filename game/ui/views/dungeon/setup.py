"""The picture beside the dungeon's options: who goes down, and by which rules."""

from components.dungeon import DungeonOptions
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import NAME, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.dungeon.things import explorer_sprite
from levels.dungeon.expedition.content import EXPLORERS, PERILS

_DASH = "Three small levels. The seed deals an explorer and two relics."


def draw_party(canvas: Canvas, rect: Rect, options: DungeonOptions) -> None:
    is_dash, style = options.mode == "dash", SMALL.sized(12 if canvas.compact else 14)
    stage = rect.top(76 if canvas.compact else 104)
    canvas.box(stage, "void", 12)
    canvas.sprite("glow", Rect.around(stage.cx, stage.cy, stage.h), "#FF8A3C", alpha=0.6, soft=True)
    names = list(EXPLORERS) if is_dash else [options.explorer]
    for name, column in zip(names, stage.inset(8).columns(len(names), 0), strict=True):
        canvas.sprite(explorer_sprite(name), Rect.around(column.cx, column.cy, min(column[2:])))
    explorer, peril = EXPLORERS[options.explorer], PERILS[options.peril]
    title = "A dash" if is_dash else f"The {options.explorer}'s {explorer.power}"
    words = rect.below(stage.h + 8)
    canvas.text(title, words.x, words.y + 10, canvas.fitted(title, NAME, words.w))
    words = words.below(24)
    words = words.below(
        canvas.paragraph(_DASH if is_dash else explorer.text, words, style, "muted")
    )
    canvas.text(f"{options.peril}: {peril.name}", words.x, words.y + 16, STRONG.sized(14), "ember")
    earlier = " Lower perils hold too." * (options.peril > 1)
    canvas.paragraph(peril.text + earlier, words.below(26), style, "muted")
