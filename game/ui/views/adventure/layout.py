"""Where the adventure's panels go."""

from typing import NamedTuple

from game.ui.drawing.geometry import Rect
from game.ui.widgets.panels import TOP_BAR

PICTURE_SHAPE = 140 / 256


class Layout(NamedTuple):
    picture: Rect
    here: Rect
    carried: Rect
    transcript: Rect
    prompt: Rect
    chart: Rect
    exits: Rect
    buttons: Rect

    @property
    def panels(self) -> tuple[Rect, ...]:
        return self.here, self.carried, self.transcript, self.chart


def lay_out(area: Rect, compact: bool) -> Layout:
    if compact:
        return _two_rows(area.below(TOP_BAR).inset(12, 12))
    room = area.below(TOP_BAR).inset(max(24, (area.w - 1500) / 2), 18)
    side = min(356, room.w * 0.29)
    left = room._replace(w=side)
    right = Rect(room.right - side * 0.9, room.y, side * 0.9, room.h)
    centre = Rect(left.right + 16, room.y, right.x - left.right - 32, room.h)
    picture = left.top(round(side * PICTURE_SHAPE))
    here, carried = left.below(picture.h + 16).rows(2, 16)
    return Layout(
        picture=picture,
        here=here,
        carried=carried,
        transcript=centre.top(centre.h - 64),
        prompt=centre.foot(48),
        chart=right.top(right.h - 172),
        exits=right.foot(156).top(92),
        buttons=right.foot(48),
    )


def _two_rows(room: Rect) -> Layout:
    strip = room.top(128 if room.h > 440 else 104)
    picture = strip._replace(w=round(strip.h / PICTURE_SHAPE))
    side = Rect(room.right - 236, room.y, 236, room.h)
    main = Rect(room.x, room.y, side.x - 12 - room.x, room.h).below(strip.h + 12)
    here, carried = side.below(136).rows(2, 12)
    return Layout(
        picture=picture,
        here=here,
        carried=carried,
        transcript=main.top(main.h - 54),
        prompt=main.foot(42),
        chart=Rect(picture.right + 12, room.y, main.right - picture.right - 12, strip.h),
        exits=side.top(78),
        buttons=side.below(88).top(34),
    )
