"""The adventure in the narrow layout: the story, over one pane that a row of tabs fills."""

from collections.abc import Callable
from functools import partial

from components.adventure import Surroundings
from components.words import tr
from game.ui.drawing.geometry import Rect
from game.ui.playing.board_frame import draw_switch, is_board_alone, undo_and_hint
from game.ui.playing.live_game import LiveGame
from game.ui.views.adventure.chart import draw_chart, draw_exits
from game.ui.views.adventure.layout import PICTURE_SHAPE
from game.ui.views.adventure.picture import draw_picture
from game.ui.views.adventure.things import ThingPanels
from game.ui.views.adventure.transcript import Transcript
from game.ui.widgets.controls import THUMB, Button, Controls
from game.ui.widgets.panels import TOP_BAR, panel

_TABS = {"go": (tr("Go"), "icon-arrow"), "here": (tr("Here"), "icon-home")}
_TABS |= {"bag": (tr("Bag"), "icon-list"), "map": (tr("Map"), "icon-race")}
_EXITS, _MAP = 2 * THUMB + 10, 220
_TALL = 760  # from this height the picture has a place of its own


class Upright:
    def __init__(self, live: LiveGame, transcript: Transcript, things: ThingPanels) -> None:
        self.live, self.transcript, self.things = live, transcript, things
        self.tab = "go"

    def draw(self, ui: Controls, area: Rect, draw_prompt: Callable[[Rect], None]) -> None:
        canvas, room, seen = ui.canvas, area.below(TOP_BAR).inset(8), self.live.scene.detail
        has_picture = area.h >= _TALL
        if has_picture:
            height = min(200, round(room.w * PICTURE_SHAPE))
            picture = Rect.around(room.cx, room.y + 4 + height / 2, height / PICTURE_SHAPE, height)
            draw_picture(canvas, picture, seen)
            room = room.below(height + 14)
        if not is_board_alone(canvas, area):
            draw_prompt(room.foot(THUMB + 3))
            self._draw_tabs(ui, room.foot(2 * THUMB + 13).top(THUMB))
            room = room.top(room.h - 2 * THUMB - 25)
            room = room.top(room.h - self._draw_pane(ui, room, seen, has_picture) - 14)
        panel(canvas, room)
        self.transcript.draw(ui, room)

    def _draw_tabs(self, ui: Controls, row: Rect) -> None:
        cells = row.columns(len(_TABS) + 2, 5)
        for cell, (tab, (label, icon)) in zip(cells, _TABS.items(), strict=False):
            draw_switch(ui, cell, Button(label, partial(self._open, tab), icon), tab == self.tab)
        for cell, button in zip(cells[-2:], undo_and_hint(ui, self.live), strict=True):
            ui.button(cell, button)

    def _open(self, tab: str) -> None:
        self.tab = tab
        self.things.choose(None)

    def _draw_pane(self, ui: Controls, room: Rect, seen: Surroundings, has_picture: bool) -> float:
        """Draw the open tab at the foot of `room`, and return its height."""
        live = self.live
        if self.tab in ("here", "bag"):
            return self.things.draw_pane(ui, room, seen, is_bag=self.tab == "bag")
        if self.tab == "map":
            panel(ui.canvas, room.foot(_MAP))
            draw_chart(ui, room.foot(_MAP), seen, live.play)
            return _MAP
        pane = room.foot(_EXITS)
        if not has_picture:
            width = min(_EXITS / PICTURE_SHAPE, pane.w - 200)
            picture = Rect.around(pane.x + width / 2, pane.cy + 2, width, width * PICTURE_SHAPE)
            draw_picture(ui.canvas, picture, seen)
            pane = Rect(picture.right + 8, pane.y, pane.w - width - 8, pane.h)
        ways = live.scene.facts["exits"] * (live.run.status == "playing")
        draw_exits(ui, pane, ways, live.play)
        return _EXITS
