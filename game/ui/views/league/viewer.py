"""Watching a scenario file: its rounds are a log of `wait`s, and the transport moves along it."""

from collections.abc import Iterator
from functools import partial

from components.words import joined, tr
from game.history.positions import Entry
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.input.drags import Drags
from game.ui.input.events import Key, Pointer
from game.ui.playing import transport
from game.ui.playing.board_frame import draw_action_row, draw_rim, draw_title_bar, rim_of
from game.ui.playing.live_game import LiveGame
from game.ui.views.league import cards, effects, ground, panels
from game.ui.views.league.battle import BattleView
from game.ui.views.league.figures import figure_rect
from game.ui.views.league.library import library_button, shipped_title
from game.ui.views.league.looks import Cell
from game.ui.widgets.camera import Camera
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import TOP_BAR, sky
from systems.league.names import ANGEL_NAMES

_ROUND_MS = 900
_ROSTER, _LOG, _NARROW_LOG, _GAP = 248, 330, 284, 16
_LEAST_LOG = 160  # the height under the map, in the narrow layout


class ScenarioView(BattleView):
    is_spectacle = True

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.camera = Camera(live.scene.width, live.scene.height, ground.ZOOMS)
        self.transport = transport.Transport(live, tr("Round"), playing=not live.run.moves)
        self.title = shipped_title(live.run.start.board) or tr("Scenario")
        self._drags = Drags(self.camera.pan)
        if not live.is_watched:
            log = live.run.history.log
            last, missing = log[-1].ms if log else 0, (self.battle.rounds or 0) - len(log)
            log += [Entry(last + _ROUND_MS * (n + 1), "wait") for n in range(missing)]

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, battle, scene = ui.canvas, self.battle, self.live.scene
        zoom = (("explore", tr("Zoom")),) * (self.camera.is_cropped or self.camera.can_zoom(1))
        self.key_hints = (*transport.KEY_HINTS[:2], ("flag", tr("Inspect")), *zoom)
        room = area.below(TOP_BAR).inset(*((4, 6) if canvas.narrow else (_GAP, 14)))
        bar = area.foot(transport.height_of(canvas))
        if not self.live.is_watched:
            room = room.top(room.h - bar.h + 4)
        left, right = (0, _NARROW_LOG) if canvas.compact else (_ROSTER + _GAP, _LOG)
        stage = Rect(room.x + left, room.y, room.w - left - right - _GAP, room.h)
        if canvas.narrow:
            stage = room.top(min(room.w, room.h - _LEAST_LOG * (not self.live.is_watched)))
        self.camera.fit(canvas, stage.inset(rim_of(canvas) + 2))
        self.grid, self.bed = self.camera.grid, self.camera.window
        canvas.backdrop(
            ("league viewer", self.bed, self.grid.cell_w), partial(self._scenery, canvas)
        )
        round = tr("round {round} of {rounds}", round=battle.round, rounds=battle.rounds)
        draw_title_bar(ui, self.live, joined([self.title, round], ", "))

        column = Rect(room.right - right, room.y, right, room.h - 4)
        roster = min(column.h, panels.roster_height(len(battle.heroes)))
        if canvas.narrow:
            column = room.below(stage.h + 8).inset(4, 0)
            if zoom and not self.live.is_watched:
                button = Button(tr("Zoom"), partial(ui.send, "explore"), "icon-plus")
                column = draw_action_row(ui, column, [button])
        elif canvas.compact:
            self.draw_roster(canvas, column.top(roster := min(roster, 156)))
            column = column.below(roster + 14)
        else:
            self.draw_roster(canvas, Rect(room.x, room.y, _ROSTER, roster))
        self.draw_log(canvas, column)
        with canvas.clipped(self.bed if self.camera.is_cropped else area.below(TOP_BAR)):
            if self.camera.is_cropped:
                tiles = partial(ground.draw_tiles, canvas, scene, self.grid, self.bed)
                canvas.layer("league ground", self.grid, tiles)
            self.draw_heroes(canvas)
            self.draw_landings(canvas, stays=True)
        if not self.live.is_watched:
            canvas.fill(bar, "panel")
            canvas.fill(bar.top(1), "edge")
            self.transport.draw(ui, bar.inset(8 if canvas.narrow else _GAP, 0))
        self.draw_overlays(ui, area.top(room.bottom + 10))

    def tick(self) -> None:
        if not self.live.is_watched:
            self.haste = 0.8 * transport.SPEEDS[self.transport.speed]
            self.transport.tick()

    def key(self, key: Key) -> bool:
        if key.command == "flag":
            self.transport.playing = False
            self.live.animator.finish()
            self.inspect_next(1)
            self._centre_on(self.inspected)
        elif key.command == "explore":
            self.camera.cycle_zoom()
            self._centre_on(self.inspected)
        elif key.command == "restart":
            self.live.seek(0)
        else:
            return self.transport.key(key) or key.command == "hint"
        return True

    def pointer(self, pointer: Pointer) -> None:
        super().pointer(pointer)
        on_map = self.bed.holds(pointer.x, pointer.y)
        if pointer.kind == "scroll" and on_map:
            self.camera.zoom(1 if pointer.scroll > 0 else -1, self.bed.cx, self.bed.cy)
            if pointer.scroll > 0:
                self._centre_on(self.grid.cell_at(pointer.x, pointer.y))
        elif self._drags.follow(pointer) and self.is_finger(pointer):
            self.transport.playing = False
            self.live.animator.finish()
            self.inspected = None if self.inspected else self.pointed_at(pointer.x, pointer.y)

    def cards_at(self, cell: Cell) -> Iterator[cards.Card]:
        yield from super().cards_at(cell)
        for angel in self.battle.angels if self.phase in ("", "end") else ():
            if (angel.x, angel.y) == cell:
                yield cards.angel_card(
                    angel.name, tr("{angel} landed here", angel=ANGEL_NAMES[angel.name])
                )

    def inspectable(self) -> Iterator[Cell]:
        yield from super().inspectable()
        yield from ((angel.x, angel.y) for angel in self.battle.angels)

    def extra_buttons(self) -> list[Button]:
        return [library_button(self.live)]

    def _centre_on(self, cell: Cell | None) -> None:
        if cell:
            self.camera.centre_on(*cell)

    def _scenery(self, canvas: Canvas) -> None:
        sky(canvas)
        draw_rim(canvas, self.bed.inset(-2))
        canvas.preload(effects.SPRITES, figure_rect(self.grid, 0, 0))
        if self.grid.cell_w < ground.SMALLEST_TILE:
            ground.draw_overview(canvas, self.live.scene, self.bed)
        elif not self.camera.is_cropped:
            ground.draw_tiles(canvas, self.live.scene, self.grid, self.bed)
