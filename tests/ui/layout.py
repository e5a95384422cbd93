"""Checking that a screen's controls and text fit its window."""

from itertools import combinations
from unittest import mock

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.damage import overlap
from game.ui.drawing.fonts import BODY
from game.ui.widgets.controls import THUMB

SIZES = ((360, 640), (800, 600), (1280, 720))


def layout_faults(window):
    """What is wrong with the top screen of a `Driver`, as sentences."""
    texts, draw = [], Canvas.text

    def noting(canvas, text, x, y, style=BODY, *others, **named):
        texts.append((text, style.size))
        return draw(canvas, text, x, y, style, *others, **named)

    window.app.canvas.finish()  # so that cached layers are drawn again
    with mock.patch.object(Canvas, "text", noting):
        window.frame()
    canvas, zones = window.app.canvas, window.app.top.zones
    faults = []
    for zone in zones:
        _, _, width, height = overlap(zone.rect, canvas.area)
        if width < zone.rect.w - 1 or height < zone.rect.h - 1:
            faults.append(f"{zone.id} is off screen")
        if canvas.narrow and min(zone.rect.w, zone.rect.h) < THUMB - 0.5:
            faults.append(f"{zone.id} is {zone.rect.w:.0f} by {zone.rect.h:.0f}")
    for one, other in combinations(zones, 2):
        # A stepper's ends, a field's key and a card's corner are parts of one control.
        is_part = other.id in (one.id, f"{one.id} key", f"{one.id} more")
        is_part |= one.id == "scrub" and other.id.startswith("moment")  # marks on a timeline
        if not is_part and min(overlap(one.rect, other.rect)[2:]) > 1:
            faults.append(f"{one.id} overlaps {other.id}")
    if canvas.narrow:
        faults += [f"{text!r} is {size} px" for text, size in texts if text and size < 12]
    return [f"{window.screen} at {window.size}: {fault}" for fault in faults]
