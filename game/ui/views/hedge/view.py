"""Playing Hedge: draws the garden and its panels, and turns clicks and keys into orders."""

from functools import partial

from components.durations import clock_text
from components.grid import DIRECTIONS
from components.hedge import Garden, Order, Outlook, Sight
from components.words import tr
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.drags import Drags
from game.ui.input.events import Key, Pointer
from game.ui.playing.animator import Pace
from game.ui.playing.board_frame import draw_rim, draw_title_bar
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.views.hedge import panels, plans, tray
from game.ui.views.hedge.garden import draw_defence, draw_ground, rect_of
from game.ui.views.hedge.layout import Panels, lay_out
from game.ui.views.hedge.march import STEP_MS, March
from game.ui.views.hedge.notes import Note, lamp_in_view, notes_on
from game.ui.views.hedge.tool import Plan, Tool
from game.ui.widgets.camera import Camera, Zooms
from game.ui.widgets.controls import THUMB, Button, Controls
from game.ui.widgets.panels import sky
from levels.hedge.lanterns import LANTERNS
from systems.hedge.coach import damage_in
from systems.hedge.orders import text_of

_SLOTS = {f"slot {n + 1}": n for n in range(len(LANTERNS))}
_ZOOMS = Zooms((THUMB,), largest_fit=THUMB, readable=0, least_gain=1.2)
_SOUNDS = {
    "plant": "plant",
    "hang": "kindle",
    "upgrade": "spell",
    "back": "paper",
    "wave": "breath",
}


class HedgeView(View):
    icon = "hedge-seedling"
    key_hints = (
        (WASD, tr("Point")),
        ("act", tr("Build")),
        ("next", tr("Next piece")),
        ("flag", tr("Turn")),
    )

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.tool, self.march = Tool(), March()
        self.grid, self.bed = Grid(0, 0, 1, 1), Rect(0, 0, 0, 0)
        self.camera = Camera(self.garden.width, self.garden.height, _ZOOMS)  # for the narrow layout
        self._drags = Drags(self.camera.pan)
        self._by_touch = False  # a first tap then only previews
        self._built_at: int | None = None  # the next piece waits until the mouse has left it
        self._asked: tuple[str, int] | None = None  # a risky move that was questioned, and when
        self._take_up_a_shape()

    @property
    def outlook(self) -> Outlook:
        sight: Sight = self.live.scene.detail
        return sight.outlook

    @property
    def garden(self) -> Garden:
        return self.outlook.defence.garden

    @property
    def is_marching(self) -> bool:
        return bool(self.live.animator.scene.detail.is_marching)

    @property
    def is_building(self) -> bool:
        return self.live.run.status == "playing" and not self.is_marching

    @property
    def _is_zoomed(self) -> bool:
        return self.app.canvas.narrow and self.camera.is_cropped

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, outlook = ui.canvas, self.live.animator.scene.detail.outlook
        self.grid, self.bed, sides = lay_out(canvas, area, self.garden, self.live.is_watched)
        plan = self.tool.plan(outlook) if self.is_building else Plan(outlook)
        self.camera.fit(canvas, self.bed)
        if self._is_zoomed:
            self.grid = self.camera.grid
        still = "hedge", self.garden, self.bed, self._is_zoomed
        canvas.backdrop(still, partial(self._draw_still_parts, canvas))
        draw_title_bar(
            ui, self.live, tr("Wave {wave} of {waves}", wave=outlook.wave, waves=outlook.waves)
        )
        with canvas.clipped(self.bed if self._is_zoomed else area):
            self._draw_garden(canvas, outlook, plan)
        if sides:
            self._draw_panels(ui, sides, outlook, plan)

    def key(self, key: Key) -> bool:
        command, tool = key.command or "", self.tool
        if self.is_marching:
            self.live.animator.finish()
            return command != "leave"
        if not self.is_building:
            return False
        if command in DIRECTIONS:
            self._steer(command)
        elif command == "act":
            self._act()
        elif command in ("next", "previous"):
            tool.take_next(self.outlook, 1 if command == "next" else -1)
        elif command in _SLOTS:
            lights = [piece for piece in tool.pieces(self.outlook) if piece.verb != "plant"]
            tool.take(lights[min(_SLOTS[command], len(lights) - 1)])
        elif command == "flag":
            tool.turn()
        elif command == "explore":
            self._call_wave()
        elif command == "undo" and (self.outlook.builds or self.live.autosave):
            self._take_back(may_undo=not key.is_repeat)
        elif command == "back" and tool.lantern is not None:
            tool.take(None)
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        if self.is_marching and pointer.kind == "press":
            self.live.animator.finish()
        elif self.is_building and not self.live.is_watched:
            self._by_touch = self.is_finger(pointer)
            x, y = self.grid.cell_at(pointer.x, pointer.y)
            cell = y * self.garden.width + x if self.bed.holds(pointer.x, pointer.y) else None
            (self._touch if self._by_touch else self._mouse)(pointer, cell)

    def pace(self, beat: Beat) -> Pace:
        return Pace(slide=0, pop=0, hold=STEP_MS * (beat.name == "step"))

    def beat_began(self, beat: Beat) -> None:
        if beat.name != "step" or self.live.animator.skipping:
            self.march.dispelled = 0
        elif sound := self.march.began(beat, self.app.clock()):
            self.app.cue(*sound)

    def played(self, line: str, result: Result) -> None:
        verb = line.partition(" ")[0]
        if result.refusal:
            super().played(line, result)
        elif verb == "hint" and result.hint:
            self.tool.follow(self.outlook, result.hint.detail)
            if self.tool.cell is not None:
                self.camera.show(self.tool.cell)
        else:
            if verb == "wave" and self._is_zoomed:  # so that the whole march is seen
                self.camera.cycle_zoom()
            if verb in _SOUNDS:
                self.app.cue(_SOUNDS[verb])
            self._take_up_a_shape()

    def jumped(self) -> None:
        self._take_up_a_shape()

    def headline(self) -> str:
        return tr("Dawn!") if self.is_victory() else tr("The garden has fallen")

    def results(self) -> list[tuple[str, str]]:
        run, facts = self.live.run, self.live.scene.facts
        return [
            (tr("Score"), f"{run.score:,}"),
            (tr("Waves"), tr("{held} of {waves}", held=facts["held"], waves=facts["waves"])),
            (tr("Time"), clock_text(run.stamp)),
        ]

    @staticmethod
    def mode_of(row: Row) -> str:
        peril = row.options["peril"]
        if row.options["mode"] == "siege":
            return tr("Siege, peril {peril}", peril=peril)
        return tr("Skirmish, peril {peril}", peril=peril)

    def _draw_still_parts(self, canvas: Canvas) -> None:
        sky(canvas)
        if canvas.narrow:
            canvas.box(self.bed.inset(-3), "#7A482F", 6, "ink")
        else:
            draw_rim(canvas, self.bed)
        if not self._is_zoomed:
            draw_ground(canvas, self.grid, self.garden)

    def _draw_garden(self, canvas: Canvas, outlook: Outlook, plan: Plan) -> None:
        grid, shown, tool = self.grid, plan.shown, self.tool

        def built() -> None:
            if self._is_zoomed:
                draw_ground(canvas, grid, self.garden)
            plans.draw_ways(canvas, grid, shown)
            draw_defence(canvas, grid, shown)

        canvas.layer("hedge garden", (shown.defence, shown.wave, grid), built)
        if self.is_building:
            if (lamp := lamp_in_view(outlook, tool)) and lamp.cell >= 0:
                plans.draw_reach(canvas, grid, shown.defence, lamp)
            plans.draw_held(canvas, grid, outlook, plan)
            whole = Rect(
                grid.x, grid.y, grid.cell_w * self.garden.width, grid.cell_h * self.garden.height
            )
            plans.draw_forecast(canvas, grid, whole, outlook, shown)
            if (cell := tool.cell if tool.lantern is None else tool.lantern) is not None:
                canvas.sprite("cursor", rect_of(grid, self.garden, cell), zoom=1.1)
        if self.march.draw(canvas, grid, self.live.animator, self.app.clock()):
            self.app.wake()

    def _draw_panels(self, ui: Controls, sides: Panels, outlook: Outlook, plan: Plan) -> None:
        canvas, live = ui.canvas, self.live
        panels.draw_figures(canvas, sides.figures, outlook, live.animator.scene.score)
        if sides.coming.h:
            panels.draw_coming(canvas, sides.coming, plan.shown)
        if self.is_building:
            notes = notes_on(outlook, self.tool, plan, live.hint)
        else:
            notes = [Note(tr("The ghosts are coming.") if self.is_marching else live.run.cause)]
        if sides.note.h:
            panels.draw_notes(canvas, sides.note, notes)
        pick = self._pick if self.is_building and not live.is_watched else None
        tool = self.tool if pick else Tool()
        tray.draw_shapes(ui, sides.shapes, outlook, tool, pick)
        tray.draw_lanterns(ui, sides.lanterns, outlook, tool, pick)
        *small, main = self._buttons(ui, plan)
        if sides.buttons.h < 80:
            kept = small if sides.buttons.w > 300 else small[:1]
            row = self._draw_zoom(ui, sides.buttons) if len(kept) > 1 else sides.buttons
            width = max(row.w / (len(kept) + 1), min(88, row.w / 2))
            ui.button_row(row._replace(w=row.w - width - 5), kept, 5)
            ui.button(row._replace(x=row.right - width, w=width), main)
            return
        upper, lower = sides.buttons.rows(2, 12)
        for cell, button in zip(upper.columns(len(small), 8), small, strict=True):
            ui.button(cell, button._replace(icon=""))
        ui.button(lower, main)

    def _draw_zoom(self, ui: Controls, row: Rect) -> Rect:
        """Draw the zoom button if cells are too small for a finger. Returns the rest of the row."""
        if not (ui.canvas.narrow and (self._is_zoomed or self.camera.can_zoom(1))):
            return row
        icon = "icon-minus" if self._is_zoomed else "icon-plus"
        ui.icon_button(row._replace(w=THUMB), Button(tr("Zoom"), self._zoom, icon))
        return Rect(row.x + THUMB + 5, row.y, row.w - THUMB - 5, row.h)

    def _zoom(self) -> None:
        self.camera.cycle_zoom()
        if self.tool.cell is not None:
            self.camera.centre_on(*self.garden.xy(self.tool.cell))

    def _buttons(self, ui: Controls, plan: Plan) -> list[Button]:
        """Turn, take back, hint, and last the main button."""
        held, is_on = self.tool.held, self.is_building
        can_turn = is_on and held and held.verb == "plant"
        may_help = self.live.run.allows_help
        can_undo = may_help and (self.live.scene.facts["held"] or not is_on)
        can_go_back = self.outlook.builds or can_undo
        back = tr("Back") if self.outlook.builds else tr("Undo")
        if self.is_marching:
            main = Button(tr("Finish"), self.live.animator.finish, "icon-next")
        elif plan.order and (self._by_touch or plan.order.verb == "upgrade"):
            main = Button(tr("Build"), self._act, "icon-check", "act", True)
            if plan.objection:
                main = Button(tr("Cancel"), partial(self.tool.take, None), "icon-close")
        else:
            action = self._call_wave if is_on else None
            main = Button(tr("Call wave"), action, "icon-play", "explore", is_on)
        return [
            Button(tr("Turn"), self.tool.turn if can_turn else None, "icon-restart", "flag"),
            Button(back, partial(ui.send, "undo") if can_go_back else None, "icon-undo", "undo"),
            Button(
                tr("Hint"),
                partial(ui.send, "hint") if is_on and may_help else None,
                "icon-hint",
                "hint",
            ),
            main,
        ]

    def _mouse(self, pointer: Pointer, cell: int | None) -> None:
        tool, hint = self.tool, self.live.hint
        if cell is not None or not (hint and hint.detail == tool.order(self.outlook)):
            # A hinted piece stays in place while the mouse is off the garden.
            self._built_at = cell if cell == self._built_at and pointer.kind != "press" else None
            tool.cell = cell if self._built_at is None else None
        if pointer.kind == "scroll" and pointer.scroll:
            tool.turn(1 if pointer.scroll < 0 else -1)
        elif pointer.kind == "press" and pointer.button == "right":
            if tool.held and tool.held.verb == "plant":
                tool.turn()
            else:
                tool.take(None)
        elif pointer.kind == "press" and pointer.button == "left" and cell is not None:
            if tool.lantern is not None:
                tool.take(None)
            builds = self.outlook.builds
            self._act()
            if self.outlook.builds != builds:
                self._built_at, tool.cell = cell, None

    def _touch(self, pointer: Pointer, cell: int | None) -> None:
        """Preview a piece at the first tap, and build it at a second tap on the same cell."""
        tool = self.tool
        is_tap = self._drags.follow(pointer) if self._is_zoomed else pointer.kind == "press"
        if not is_tap or cell is None:
            return
        is_again, tool.cell = cell == tool.cell and tool.lantern is None, cell
        if tool.lantern is not None:
            tool.take(None)
        if is_again or self.outlook.defence.lamp_at(cell):
            self._act()

    def _pick(self, piece: Order) -> None:
        """Take up a piece from the tray. A second click buys an upgrade, or puts a piece away."""
        if not self.tool.holds(piece):
            self.tool.take(piece)
        elif piece.verb == "upgrade":
            self._act()
        else:
            self.tool.take(None)

    def _act(self) -> None:
        """Build what is held, or else pick the lantern that is pointed at for an upgrade."""
        tool, outlook = self.tool, self.outlook
        lamp = None if tool.cell is None else outlook.defence.lamp_at(tool.cell)
        if lamp and tool.lantern is None:
            tool.take(None)
            tool.lantern = lamp.cell if lamp.upgrade is None else None
        elif order := tool.order(outlook):
            self.live.play(text_of(self.garden, order))

    def _steer(self, direction: str) -> None:
        tool, garden, step = self.tool, self.garden, DIRECTIONS[direction]
        if tool.lantern is not None:
            tool.take(None)
        self._by_touch = False
        x, y = garden.xy(len(garden.ground) // 2 if tool.cell is None else tool.cell)
        x, y = (
            max(0, min(garden.width - 1, x + step.dx)),
            max(0, min(garden.height - 1, y + step.dy)),
        )
        tool.cell = y * garden.width + x
        self.camera.show(tool.cell)

    def _call_wave(self) -> None:
        is_fatal = damage_in(self.outlook) == self.outlook.health
        if not is_fatal or self._is_meant(
            tr("This wave would end the game. Call it again to go on.")
        ):
            self.live.play("wave")

    def _take_back(self, may_undo: bool) -> None:
        """Take back the last build or, with none left, undo the last wave and all since."""
        live, held = self.live, self.live.scene.facts["held"]
        if self.outlook.builds or not held:
            live.play("back")
        elif may_undo and (
            live.run.assisted
            or not live.run.allows_help  # which is refused, with the reason
            or self._is_meant(tr("Undoing a wave is an assist. Press again to do it."))
        ):
            while live.scene.facts["held"] == held and not live.play("undo").refusal:
                pass

    def _is_meant(self, warning: str) -> bool:
        """Whether this warning was just given. If it was not, give it."""
        was_asked, self._asked = self._asked, (warning, self.live.run.moves)
        if was_asked != self._asked:
            self.app.notify(warning, "ember")
            self.app.cue("thud")
        return was_asked == self._asked

    def _take_up_a_shape(self) -> None:
        has_shape = self.outlook.stock.hand and not self.live.is_watched
        self.tool.take(Order("plant") if has_shape else None)
        if self._by_touch:
            self.tool.cell = None
