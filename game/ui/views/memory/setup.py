"""Beside the options of a new game: the deal that they give, and quick ways to set them."""

from collections.abc import Callable

from components.memory import (
    FACE_DOWN,
    FEWEST_CARDS,
    LONGEST_DELAY,
    MOST_CARDS,
    SHORTEST_DELAY,
    MemoryOptions,
)
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.geometry import Rect
from game.ui.views.memory.decks import DECKS
from game.ui.views.memory.spread import Spread
from game.ui.widgets.controls import Controls
from levels.memory import cards_dealt
from systems.memory.table import LABELS, difficulty

_PRESETS = ((2, 2, 2500), (3, 4, 1500), (4, 4, 1000), (4, 6, 450))  # a label each
_DELAY_STEP = 50


def draw_picker(
    ui: Controls, rect: Rect, options: MemoryOptions, choose: Callable[[str, int | str], None]
) -> None:
    canvas, cards = ui.canvas, cards_dealt(options.rows, options.columns)
    fits = FEWEST_CARDS <= cards <= MOST_CARDS
    label = difficulty(cards, options.delay)

    def choose_preset(by: int) -> None:
        preset = _PRESETS[(LABELS.index(label) + by) % len(LABELS)]
        for name, value in zip(("rows", "columns", "delay"), preset, strict=True):
            choose(name, value)

    def choose_delay(ms: float) -> None:
        rounded = round(ms / _DELAY_STEP) * _DELAY_STEP
        choose("delay", max(SHORTEST_DELAY, min(LONGEST_DELAY, rounded)))

    table, controls = rect.top(rect.h - 140), rect.foot(132)
    canvas.box(table, "#3A202C", 12, "ink")
    if fits:
        _draw_deal(ui, table.inset(8), options)
    else:
        limits = f"A game takes {FEWEST_CARDS} to {MOST_CARDS} cards."
        canvas.paragraph(limits, table.inset(12).below(table.h / 2 - 32), SMALL, "cream", "centre")
    note = f"{cards} cards: {label}" if fits else f"{cards} cards will not do"
    style = SMALL.sized(max(12, canvas.fitted(note, SMALL, rect.w).size))
    canvas.text(note, rect.cx, controls.y + 10, style, "text" if fits else "rose", "centre")
    stepper = Rect(rect.x, controls.y + 30, rect.w, 38)
    ui.stepper("difficulty", stepper, "Difficulty", choose_preset)
    canvas.text(f"Delay: {options.delay:,} ms", rect.x + 2, controls.y + 90, SMALL, "muted")
    span = LONGEST_DELAY - SHORTEST_DELAY
    ui.slider(
        "delay slider",
        controls.foot(28).inset(12, 0),
        (options.delay - SHORTEST_DELAY) / span,
        lambda share: choose_delay(SHORTEST_DELAY + share * span),
        lambda by: choose_delay(options.delay + by * _DELAY_STEP),
    )


def _draw_deal(ui: Controls, room: Rect, options: MemoryOptions) -> None:
    """Draw a preview of the chosen layout, with two cards face up to show the deck."""
    spread = Spread(room, options.columns, options.rows)
    cells = spread.cells()
    if len(cells) % 2:
        del cells[len(cells) // 2]
    for index, cell in enumerate(cells):
        face = {0: "a", len(cells) - 1: "b"}.get(index, FACE_DOWN)
        DECKS[options.deck].draw_card(ui.canvas, spread.card(*cell), face)
