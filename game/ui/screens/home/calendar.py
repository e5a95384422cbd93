"""A month of days, with those that count towards the streak marked."""

import calendar
import datetime
from collections.abc import Callable, Set
from functools import partial

from components.words import date_text, weekday_text
from game.dailies import today
from game.ui.drawing.fonts import KEY, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import focus_ring


def draw_month(
    ui: Controls,
    rect: Rect,
    month: datetime.date,
    played: Set[datetime.date],
    chosen: datetime.date,
    choose: Callable[[datetime.date], object],
) -> None:
    canvas, gap = ui.canvas, 2 if ui.canvas.narrow else 6
    for weekday, cell in enumerate(rect.columns(7, gap)):
        canvas.text(weekday_text(weekday), cell.cx, cell.y + 8, KEY, "muted", "centre")
    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    rows = rect.below(22).top(min(rect.h - 22, 68 * len(weeks))).rows(len(weeks), gap)
    for week, row in zip(weeks, rows, strict=True):
        for day, cell in zip(week, row.columns(7, gap), strict=True):
            if day.month == month.month:
                _draw_day(ui, cell, day, day in played, day == chosen, partial(choose, day))


def _draw_day(
    ui: Controls,
    rect: Rect,
    day: datetime.date,
    is_played: bool,
    is_chosen: bool,
    choose: Callable[[], object],
) -> None:
    canvas, has_come = ui.canvas, day <= today()
    hovered = has_come and ui.zone(Zone(str(day), rect, choose, name=date_text(day)))
    if ui.focus == str(day):
        focus_ring(canvas, rect.inset(4), 6)
    fill, alpha = "raised" if hovered or is_played else "night", 1 if has_come else 0.4
    canvas.box(rect, fill, 10, "amber" if is_chosen else None, border_width=2.5, alpha=alpha)
    canvas.text(str(day.day), rect.cx, rect.cy - 11, STRONG.sized(14), align="centre", alpha=alpha)
    if is_played:
        canvas.sprite("flame", Rect.around(rect.cx, rect.cy + 10, 20))
