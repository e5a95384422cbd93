"""The dungeon in the narrow layout: figures, the level, a card, and buttons for a thumb."""

from functools import partial

from components.scene import Scene
from components.words import joined, tr
from game.ui.drawing.fonts import KEY, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.playing.board_frame import LEAST_WITH_SIDES
from game.ui.views.dungeon.hud import draw_clock, draw_strip_card, draw_upright_status
from game.ui.views.dungeon.level_view import LevelView
from game.ui.views.dungeon.marks import draw_cost
from game.ui.views.dungeon.terrain import HEADINGS
from game.ui.views.dungeon.things import topic_of
from game.ui.widgets.controls import THUMB, Button, Controls, Zone
from game.ui.widgets.panels import TOP_BAR
from game.ui.widgets.topics import Topic

_PAD = {
    "left": tr("Left"),
    "up": tr("Up"),
    "act": tr("Wait"),
    "down": tr("Down"),
    "right": tr("Right"),
}
_STRIP, _CARD, _PAD_HEIGHT, _GAP = THUMB + 8, 84, 50, 6
_CLOCK, _BUTTON = 120, 54  # widths in the strip


class UprightView(LevelView):
    def draw_upright(self, ui: Controls, area: Rect, scene: Scene) -> None:
        canvas, rest = ui.canvas, area.below(TOP_BAR)
        if area.h < LEAST_WITH_SIDES:
            self.level_rect = rest
            self.draw_level(ui, rest, scene)
            self.draw_offer(ui, rest, scene)
            return draw_upright_status(canvas, scene)
        strip, rest = rest.top(_STRIP), rest.below(_STRIP)
        is_playing = not (self.shows_map or self.live.is_watched)
        foot = rest.foot(_CARD + (THUMB + _PAD_HEIGHT + 2 * _GAP) * is_playing + 2 * _GAP)
        self.level_rect = board = rest.top(rest.h - foot.h)
        if self.shows_map:
            self.draw_map_page(ui, board.inset(_GAP), scene)
        else:
            self.draw_level(ui, board, scene)
        draw_upright_status(canvas, scene)
        self._draw_strip(ui, strip, scene)
        if not self.shows_map and self.draw_offer(ui, rest, scene):
            return
        canvas.fill(foot, "panel")
        foot = foot.inset(_GAP)
        draw_strip_card(canvas, foot.top(_CARD), self._upright_card(ui, scene))
        if is_playing and scene.status != "playing":
            leave = Button(tr("Menu"), partial(ui.send, "leave"), "icon-home")
            ui.button(foot.foot(_PAD_HEIGHT), leave)
        elif is_playing:
            self.belt.draw_row(ui, foot.below(_CARD + _GAP).top(THUMB), scene)
            self._draw_pad(ui, foot.foot(_PAD_HEIGHT))

    def _draw_strip(self, ui: Controls, strip: Rect, scene: Scene) -> None:
        ui.canvas.fill(strip, "panel")
        if self.live.is_lesson:  # its bar hides the health
            ui.canvas.sprite("heart", Rect(10, strip.y + 5, 22, 22))
            ui.canvas.text(str(scene.facts["health"]), 36, strip.y + 16, STRONG)
        else:
            ui.canvas.text(f"{scene.score:,}", 12, strip.y + 16, STRONG, "amber")
        midnight = topic_of(scene, "midnight")
        explain = partial(self.messages.note, midnight.sprite, midnight.text)
        ui.zone(Zone("clock", strip._replace(w=_CLOCK), explain, False, name=midnight.title))
        draw_clock(ui.canvas, scene, 12, strip.y + 37, "left")
        may_help = self.live.run.allows_help
        buttons = [
            Button(tr("Undo"), partial(ui.send, "undo") if may_help else None, "icon-undo"),
            Button(tr("Hint"), partial(ui.send, "hint") if may_help else None, "icon-hint"),
            Button(tr("Codex"), partial(ui.send, "codex"), "icon-help")
            if self.shows_map
            else Button(tr("Zoom"), partial(self.framing.zoom, 0), "icon-plus"),
            Button(
                tr("Map"),
                partial(ui.send, "overlay"),
                "icon-close" if self.shows_map else "icon-list",
            ),
        ][2 * self.live.is_watched :]
        width = len(buttons) * (_BUTTON + 4) - 4
        row = Rect(strip.right - _GAP - width, strip.y + 4, width, THUMB)
        for rect, button in zip(row.columns(len(buttons), 4), buttons, strict=True):
            ui.button(rect, button)

    def _draw_pad(self, ui: Controls, row: Rect) -> None:
        """Draw a button for each step and for waiting, with what it would cost."""
        canvas, advised = ui.canvas, self.live.hint and self.live.hint.move
        for rect, (command, name) in zip(row.columns(5, _GAP), _PAD.items(), strict=True):
            move = "wait" if command == "act" else command
            zone = Zone(f"step {move}", rect, partial(ui.send, command), False, name=name)
            border = (
                "rose" if move == self.caution.held else "sprout" if move == advised else "line"
            )
            ui.zone(zone)
            canvas.box(rect, "raised", 12, border, border_width=1.5 if border == "line" else 3)
            if command == "act":
                canvas.text(name, rect.cx, rect.cy, KEY.sized(15), align="centre")
            else:
                arrow = Rect.around(rect.cx, rect.cy, 26)
                canvas.sprite("icon-arrow", arrow, "text", angle=HEADINGS[move] - 90)
            cost = None if self.live.animator.busy else self.caution.cost_of(move)
            if cost and any(cost):
                draw_cost(canvas, rect.cx, rect.y + 2, cost)

    def _upright_card(self, ui: Controls, scene: Scene) -> Topic:
        """What is being asked or pointed at, or else the latest message, or else a tip."""
        pointed = self.pointed_card(ui, scene)
        if pointed and self.picker.cell and self.walker.route_to(self.picker.cell):
            words = joined([tr("Tap again to walk there."), pointed.text])
            pointed = Topic(pointed.sprite, pointed.title, words)
        asked = topic_of(scene, "midnight").text in dict(self.messages.lines).values()
        is_arriving = scene.facts["turn"] == 0 and not asked
        tips = self.cards(ui, scene, pointed)
        is_urgent = pointed or self.belt.aiming or self.caution.held or is_arriving
        if self.messages.lines and not (tips and (is_urgent or not self.messages.is_fresh)):
            sprite, words = self.messages.lines[-1]
            return Topic(sprite, "", words)
        return tips[-1] if tips else Topic(self.icon, "", tr("Tap anything to learn what it is."))
