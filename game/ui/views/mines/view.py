"""Mines in the window."""

from contextlib import suppress
from functools import partial

from msgspec import structs

from components.faults import MachineFault
from components.grid import DIRECTIONS
from components.mines import Advice, Minefield
from components.review import Rating
from components.words import tr
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.animator import Pace
from game.ui.playing.board_frame import draw_rim, is_board_alone, rim_of, undo_and_hint
from game.ui.playing.live_game import LiveGame
from game.ui.playing.new_runs import play_again, play_new_world
from game.ui.playing.switches import is_on
from game.ui.playing.view import WASD, View
from game.ui.views.mines import bars, ending
from game.ui.views.mines.captions import caption
from game.ui.views.mines.exporting import export_board
from game.ui.views.mines.helper import Helper
from game.ui.views.mines.markings import Ripple, draw_advice, draw_chances, draw_names
from game.ui.views.mines.mouse import Mouse
from game.ui.views.mines.tiles import BED, draw_tiles, look_of
from game.ui.views.mines.trail import Trail, TrailKeeper
from game.ui.views.mines.verdict import draw_verdict
from game.ui.widgets.camera import Camera, Zooms
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import TOP_BAR, sky
from levels.mines.layout import shape_of

# A cell of 20 is the smallest whose number is 12 px tall.
_ZOOMS = Zooms((20, 26, 34, 44, 56), largest_fit=64, readable=20, opening=26, tappable=34)
_ZOOM_KEYS = {"more": 1, "next": 1, "less": -1, "previous": -1}
_SEEN_TOGETHER = 8  # cells apart, in the smallest window
_CLICKS = {"open": "left", "chord": "chord", "mark": "right"}


class MinesView(View):
    icon = "mines-mine"
    draws_replay_time = True

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.shape = shape_of(live.scene.width, live.scene.height)
        self.look = look_of(live.scene)
        self.cursor = self._latest_cell()
        self.camera = Camera(self.shape.width, self.shape.height, _ZOOMS)
        self.camera.centre_on(*self.shape.xy(self.cursor))
        self.mouse = Mouse(self.camera, self.act, self._waste, self.is_on)
        self.helper = Helper(live)
        self.shows_cursor = not live.app.canvas.narrow
        self._mouse_moved_last = False  # rather than the cursor
        self._keeper = TrailKeeper(live)
        self._trail: Trail | None = None
        self.refusal = ""  # for the strip: a toast would cover cells
        self._room: Rect | None = None  # as last drawn
        self._ripple: Ripple | None = None
        self._to_show: int | None = None  # the camera goes there once it knows its room

    @property
    def minefield(self) -> Minefield:
        field: Minefield = self.live.scene.detail
        return field

    @property
    def advice(self) -> Advice | None:
        review, hint = self.helper.review, self.live.hint
        return review.missed if review else hint.detail if hint else None

    def is_on(self, switch: str) -> bool:
        return is_on(self.app.settings, self.live.run.game, switch)

    def tick(self) -> None:
        self.helper.think()
        if wait := self.mouse.hold(self.minefield.sight.marks, self.app.clock()):
            self.app.wake(wait)

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, camera, live = ui.canvas, self.camera, self.live
        rim, is_alone = rim_of(canvas), canvas.narrow and is_board_alone(canvas, area)
        strip = area.foot(0 if is_alone else bars.NARROW_STRIP if canvas.narrow else bars.STRIP)
        room = area.below(TOP_BAR).top(area.h - TOP_BAR - strip.h)
        camera.fit(canvas, room.inset(rim + (2 if canvas.narrow else 8), rim + 6).moved(0, -2))
        is_open = self.minefield.sight.marks[self.cursor].isdigit()
        act = "act", tr("Open round it") if is_open else tr("Open")
        flag = [("flag", tr("Flag"))] * (self.minefield.sight.has_flags and not is_open)
        self.key_hints = ((WASD, tr("Move")), act, *flag)
        if self._room not in (None, room) and self._to_show is None:
            self._to_show = self.cursor
        self._room = room
        if self._to_show is not None:
            camera.show(self._to_show, 3 if self.advice else 1.5)
            self._to_show = None
        if live.paused:
            self.mouse.let_go()
            with suppress(MachineFault):  # the end screen may be waiting for its verdict
                self.helper.think()
        canvas.backdrop(("mines", area, camera.window), partial(self._draw_scenery, canvas))
        sunk = [] if self.minefield.review else self.mouse.sunk(self.minefield.sight.marks)
        with canvas.clipped(camera.window if camera.is_cropped else camera.window.inset(-rim)):
            draw_tiles(canvas, camera, self.look)
            self._draw_markings(canvas, sunk)
        bars.draw_scroll_marks(canvas, camera)
        mode = ending.mode_text(
            structs.asdict(live.run.options), is_loaded=live.run.start.board is not None
        )
        bars.draw_top_bar(ui, live, mode, "tense" if sunk else live.scene.status, self.reset)
        if not canvas.narrow:
            bars.draw_strip(ui, strip, *caption(self), self._buttons(ui))
        elif not is_alone:
            bars.draw_narrow_strip(ui, strip, *caption(self), self._buttons(ui), self.mouse)

    def draw_veiled(self, ui: Controls, area: Rect) -> None:
        self.mouse.let_go()
        super().draw_veiled(ui, area)

    def cell_rect(self, x: float, y: float) -> Rect:
        return self.camera.grid.rect(x, y)

    def look_at(self, rating: Rating) -> None:
        if (played := rating.played_at) and (best := rating.best_at):
            is_near = max(abs(played.x - best.x), abs(played.y - best.y)) <= _SEEN_TOGETHER
            other = played if is_near else best
            self.camera.centre_on(int(other.x + best.x) // 2, int(other.y + best.y) // 2)
            self._to_show = int(best.y) * self.shape.width + int(best.x)
            self.cursor, self.shows_cursor = int(played.y) * self.shape.width + int(played.x), False

    def key(self, key: Key) -> bool:
        command, playing = key.command, self.live.run.status == "playing"
        if command in DIRECTIONS:
            self._mouse_moved_last = False
            (x, y), step = self.shape.xy(self.cursor), DIRECTIONS[command]
            x = max(0, min(self.shape.width - 1, x + step.dx))
            self._point_at(max(0, min(self.shape.height - 1, y + step.dy)) * self.shape.width + x)
        elif command in ("act", "flag") and playing:
            self._act_by_key(command)
        elif command in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[command])
        elif command in ("hint", "overlay") and playing:
            self.refusal = ""
            self.helper.ask(command, self.is_on("warn_of_help"))
        elif command == "restart":
            play_again(self.live)
        elif command == "new" and self.is_on("quick_new"):
            self.reset()
        elif command == "export":
            export_board(self.live)
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        self._mouse_moved_last = True
        self._keeper.note(self.camera.grid, pointer.x, pointer.y, pointer.kind != "move")
        self.mouse.is_finger = self.is_finger(pointer)
        self.mouse.handle(pointer, self.minefield.sight.marks, self.app.clock())

    def act(self, action: str, cell: int) -> None:
        """Open, chord or mark a cell. `mark` goes round flag, question mark and clear."""
        mark = self.minefield.sight.marks[cell]
        self.cursor, self.shows_cursor = cell, False
        if self.live.run.status != "playing":
            return
        if action == "mark" and mark.isdigit():
            return self._waste("right")
        verb = action
        if action == "mark":
            is_next = mark == "?" or (mark == "F" and self.is_on("question_marks"))
            verb = "question" if is_next else "flag"
        if self.live.play(f"{verb} {self.shape.name(cell)}").refusal:  # the run has counted it
            at = self.camera.rect(cell)
            self._keeper.note(self.camera.grid, at.cx, at.cy, True, _CLICKS[action])

    def zoom(self, by: int) -> None:
        at, window = self.camera.rect(self.cursor), self.camera.window
        at = at if window.holds(at.cx, at.cy) else window
        self.camera.zoom(by, at.cx, at.cy)

    def reset(self) -> None:
        (play_new_world if self.live.run.start.board is None else play_again)(self.live)

    def pace(self, beat: Beat) -> Pace:
        before, self.look = self.look, look_of(beat.scene)
        self._ripple = Ripple(self.camera, before, self.look, self._latest_cell())
        return Pace(at_least=self._ripple.length_ms)

    def beat_began(self, beat: Beat) -> None:
        opened = beat.scene.score - self.live.animator.before.score
        if beat.scene.status == "lost":
            self.app.cue("blast")
        elif opened > 0:
            self.app.cue("pop" if opened > 1 else "tick", min(7, opened.bit_length() - 1))
        else:
            self.app.cue("tick" if beat.name == "undo" else "flag")

    def jumped(self) -> None:
        self.look, self._ripple = look_of(self.live.scene), None
        self.helper.position_changed()
        self._point_at(self._latest_cell())

    def played(self, line: str, result: Result) -> None:
        self.refusal = result.refusal.reason if result.refusal else ""
        if result.refusal:
            return
        self.helper.position_changed()
        if any(said.id.endswith("safe_move") for said in result.said):
            self.helper.already_looked_back()
        if self.live.run.status != "playing" and self.live.autosave:
            self._keeper.store()
        if result.hint:
            self._mouse_moved_last = False
            self._point_at(result.hint.detail.cell)
            if not self.camera.is_readable:
                self.zoom(1)
        elif line in ("redo", "auto") or self.live.is_watched:
            self._point_at(self._latest_cell())
        elif line == "undo":
            self._point_at(self._cell_of(self.live.run.moves))

    def headline(self) -> str:
        if self.live.run.status == "lost":
            return tr("Boom!")
        return tr("Cleared, in your best time!") if ending.is_record(self.live) else tr("Cleared!")

    def results(self) -> list[tuple[str, str]]:
        review = self.minefield.review
        return ending.results(self.live, review) if review else super().results()

    def ending_height(self) -> float:
        verdict = 230 if self.app.canvas.narrow else 160
        return verdict if self.live.run.status == "lost" else 62

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        review = self.helper.review
        if review and review.fatal:
            draw_verdict(ui.canvas, rect, self.minefield.sight, review)
        elif rect.h >= 40:
            ending.draw_best_times(ui.canvas, rect, self.live)

    def extra_buttons(self) -> list[Button]:
        label = tr("Export (a hint)") if self.live.run.status == "playing" else tr("Export game")
        return [Button(label, partial(export_board, self.live), "icon-share", "export")]

    @staticmethod
    def mode_of(row: Row) -> str:
        return ending.mode_text(row.options, is_loaded=not row.code)

    def _act_by_key(self, command: str) -> None:
        at_mouse = self._mouse_moved_last and self.is_on("keys_at_mouse")
        cell = self.camera.cell_at(*self.app.mouse) if at_mouse else self.cursor
        if cell is None or (at_mouse and not self.camera.is_readable):
            return
        at = self.app.mouse if at_mouse else (self.camera.rect(cell).cx, self.camera.rect(cell).cy)
        self._keeper.note(self.camera.grid, *at, True)
        is_open = self.minefield.sight.marks[cell].isdigit()
        self.act("mark" if command == "flag" else "chord" if is_open else "open", cell)
        if not at_mouse:
            self._point_at(cell)

    def _waste(self, click: str) -> None:
        if self.live.run.status == "playing":
            self.live.run.waste_a_click()
            self._keeper.note(self.camera.grid, *self.app.mouse, True, click)

    def _point_at(self, cell: int) -> None:
        self.cursor = self._to_show = cell
        self.shows_cursor = True

    def _latest_cell(self) -> int:
        if self.live.run.moves:
            return self._cell_of(self.live.run.moves - 1)
        middle = self.shape.height // 2 * self.shape.width + self.shape.width // 2
        return middle if self.minefield.start is None else self.minefield.start

    def _cell_of(self, move: int) -> int:
        _, x, y = self.live.run.history.log[move].move.split()
        return int(y) * self.shape.width + int(x)

    def _draw_scenery(self, canvas: Canvas) -> None:
        board = self.camera.window
        sky(canvas)
        canvas.sprite("glow", board.inset(-200), "#C060C0", alpha=0.25, soft=True)
        if board.x > 220:
            canvas.sprite("cottage", Rect.around(board.x / 2, canvas.area.h - 190, 116))
        draw_rim(canvas, board)
        canvas.fill(board, BED)

    def _draw_markings(self, canvas: Canvas, sunk: list[int]) -> None:
        camera, animator, is_over = self.camera, self.live.animator, bool(self.minefield.review)
        if self.helper.chances and camera.is_readable and not is_over:
            draw_chances(canvas, camera, self.minefield.sight, self.helper.chances)
        if self._ripple and animator.busy:
            fade = animator.progress if animator.reduced else None
            self._ripple.draw(canvas, camera, animator.elapsed_ms, fade)
        for cell in sunk:
            canvas.sprite("mines-pressed", camera.rect(cell))
        if (advice := self.advice) and not (is_over and animator.busy):
            draw_advice(canvas, camera.rect, advice, is_over)
        if (review := self.helper.review) and review.fatal and not animator.busy:
            cells = [review.fatal[0], *([advice.cell] if advice else [])]
            draw_names(canvas, camera.grid, self.shape.width, review, camera.window, cells)
        if self.replay_ms is not None:
            self._trail = self._trail or Trail(self.live)
            self._trail.draw(canvas, camera.grid, self.replay_ms)
        elif self.shows_cursor and not is_over and not (advice and advice.cell == self.cursor):
            rect = camera.rect(self.cursor)
            canvas.sprite("cursor", Rect.around(rect.cx, rect.cy, max(18, rect.w)))

    def _buttons(self, ui: Controls) -> list[Button]:
        if self.live.is_watched:
            return []
        playing = self.live.run.status == "playing" and self.live.run.allows_help
        hint, overlay = (partial(ui.send, c) if playing else None for c in ("hint", "overlay"))
        zooms = [
            Button(label, partial(self.zoom, by) if self.camera.can_zoom(by) else None, icon)
            for label, by, icon in (
                (tr("Zoom out"), -1, "icon-minus"),
                (tr("Zoom in"), 1, "icon-plus"),
            )
        ]
        undo = undo_and_hint(ui, self.live)[0]._replace(command="")
        settings = Button(tr("Mines settings"), partial(ui.send, "switches"), "icon-settings")
        return [
            Button(tr("Hint"), hint, "icon-hint", "hint"),
            Button(tr("Chances"), overlay, "mines-icon-odds", "overlay"),
            undo,
            *(zooms if any(button.action for button in zooms) else ()),
            *(() if ui.canvas.narrow else (settings,)),  # they are for a mouse and keys
        ]
