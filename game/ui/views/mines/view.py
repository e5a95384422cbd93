"""Mines in the window."""

from functools import partial

from msgspec import structs

from components.grid import DIRECTIONS
from components.mines import Advice, Minefield
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.animator import Pace
from game.ui.playing.board_frame import RIM, draw_rim
from game.ui.playing.live_game import LiveGame
from game.ui.playing.new_runs import play_again, play_new_world
from game.ui.playing.view import WASD, View
from game.ui.views.mines import bars, ending
from game.ui.views.mines.captions import caption
from game.ui.views.mines.exporting import export_board
from game.ui.views.mines.markings import Ripple, draw_advice, draw_chances
from game.ui.views.mines.mouse import Mouse
from game.ui.views.mines.tiles import BED, draw_tiles, look_of
from game.ui.widgets.camera import Camera, Zooms
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import TOP_BAR, sky
from levels.mines.layout import shape_of

# A cell of 20 is the smallest whose number is 12 px tall.
_ZOOMS = Zooms((20, 26, 34, 44, 56), largest_fit=64, readable=20, opening=26)
_ZOOM_KEYS = {"more": 1, "next": 1, "less": -1, "previous": -1}


class MinesView(View):
    icon = "mines-mine"
    key_hints = ((WASD, "Move"), ("act", "Open or chord"), ("flag", "Flag"))

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.shape = shape_of(live.scene.width, live.scene.height)
        self.look = look_of(live.scene)
        self.cursor = self._latest_cell()
        self.camera = Camera(self.shape.width, self.shape.height, _ZOOMS)
        self.camera.centre_on(*self.shape.xy(self.cursor))
        self.mouse = Mouse(self.camera, self.act)
        self.shows_cursor = True
        self.shows_chances = False
        self.refusal = ""  # for the strip: a toast would cover cells
        self._ripple: Ripple | None = None
        self._to_show: int | None = None  # the camera goes there once it knows its room

    @property
    def minefield(self) -> Minefield:
        field: Minefield = self.live.scene.detail
        return field

    @property
    def advice(self) -> Advice | None:
        review, hint = self.minefield.review, self.live.hint
        return review.missed if review else hint.detail if hint else None

    @property
    def is_veiled(self) -> bool:
        """A stopped clock gives no time to think."""
        return self.live.paused and self.live.run.status == "playing" and not self.live.is_watched

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, camera, live = ui.canvas, self.camera, self.live
        room = area.below(TOP_BAR).top(area.h - TOP_BAR - bars.STRIP)
        camera.fit(canvas, room.inset(RIM + 8, RIM + 6).moved(0, -2))
        if self._to_show is not None:
            camera.show(self._to_show, 3 if self.advice else 1.5)
            self._to_show = None
        if live.paused:
            self.mouse.let_go()
        canvas.backdrop(("mines", area, camera.window), partial(self._draw_scenery, canvas))
        sunk = [] if self.minefield.review else self.mouse.sunk(self.minefield.sight.marks)
        with canvas.clipped(camera.window if camera.is_cropped else camera.window.inset(-RIM)):
            draw_tiles(canvas, camera, "#" * self.shape.size if self.is_veiled else self.look)
            if not self.is_veiled:
                self._draw_markings(canvas, sunk)
        bars.draw_scroll_marks(canvas, camera)
        mode = ending.mode_text(structs.asdict(live.run.options), is_loaded=not live.code)
        bars.draw_top_bar(ui, live, mode, "tense" if sunk else live.scene.status, self.reset)
        bars.draw_strip(ui, area.foot(bars.STRIP), *caption(self), self._buttons(ui))

    def key(self, key: Key) -> bool:
        command, playing = key.command, self.live.run.status == "playing"
        if command in DIRECTIONS:
            (x, y), step = self.shape.xy(self.cursor), DIRECTIONS[command]
            x = max(0, min(self.shape.width - 1, x + step.dx))
            self._point_at(max(0, min(self.shape.height - 1, y + step.dy)) * self.shape.width + x)
        elif command in ("act", "flag") and playing:
            is_open = self.minefield.sight.marks[self.cursor].isdigit()
            self.act("mark" if command == "flag" else "chord" if is_open else "open", self.cursor)
            self._point_at(self.cursor)
        elif command in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[command])
        elif command == "overlay" and playing:
            self.shows_chances, self.refusal = not self.shows_chances, ""
            self.live.run.hints += self.shows_chances
        elif command == "export":
            export_board(self.live)
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        self.mouse.handle(pointer, self.minefield.sight.marks, self.app.clock())

    def act(self, action: str, cell: int) -> None:
        """`mark` goes round flag, question mark and clear. The other actions are moves."""
        mark = self.minefield.sight.marks[cell]
        self.cursor, self.shows_cursor = cell, False
        if self.live.run.status != "playing" or (action == "mark" and mark.isdigit()):
            return
        if action == "mark":
            action = "flag" if mark == "#" else "question"
        self.live.play(f"{action} {self.shape.name(cell)}")

    def zoom(self, by: int) -> None:
        at, window = self.camera.rect(self.cursor), self.camera.window
        at = at if window.holds(at.cx, at.cy) else window
        self.camera.zoom(by, at.cx, at.cy)

    def reset(self) -> None:
        (play_new_world if self.live.code else play_again)(self.live)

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
        self._point_at(self._latest_cell())

    def played(self, line: str, result: Result) -> None:
        self.refusal = result.refusal.reason if result.refusal else ""
        if result.refusal:
            return
        if result.hint:
            self._point_at(result.hint.detail.cell)
            if not self.camera.is_readable:
                self.zoom(1)
        elif line in ("redo", "auto") or self.live.is_watched:
            self._point_at(self._latest_cell())
        elif line == "undo":
            self._point_at(self._cell_of(self.live.run.moves))

    def headline(self) -> str:
        if self.live.run.status == "lost":
            return "Boom!"
        return "Cleared, in your best time!" if ending.is_record(self.live) else "Cleared!"

    def results(self) -> list[tuple[str, str]]:
        review = self.minefield.review
        return ending.results(self.live, review) if review else super().results()

    def ending_height(self) -> float:
        return 160 if self.live.run.status == "lost" else 62

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        review = self.minefield.review
        if review and review.fatal:
            ending.draw_verdict(ui.canvas, rect, self.minefield, review)
        elif rect.h >= 40:
            ending.draw_best_times(ui.canvas, rect, self.live)

    def extra_buttons(self) -> list[Button]:
        return [Button("Export board", partial(export_board, self.live), "icon-share", "export")]

    @staticmethod
    def mode_of(row: Row) -> str:
        return ending.mode_text(row.options, is_loaded=not row.code)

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
        if self.shows_chances and camera.is_readable and not is_over:
            draw_chances(canvas, camera, self.minefield.sight)
        if self._ripple and animator.busy:
            fade = animator.progress if animator.reduced else None
            self._ripple.draw(canvas, camera, animator.elapsed_ms, fade)
        for cell in sunk:
            canvas.sprite("mines-pressed", camera.rect(cell))
        if (advice := self.advice) and not (is_over and animator.busy):
            draw_advice(canvas, camera.rect, advice, is_over)
        if self.shows_cursor and not is_over and not (advice and advice.cell == self.cursor):
            rect = camera.rect(self.cursor)
            canvas.sprite("cursor", Rect.around(rect.cx, rect.cy, max(18, rect.w)))

    def _buttons(self, ui: Controls) -> list[Button]:
        if self.live.is_watched:
            return []
        playing = self.live.run.status == "playing"
        hint, overlay = (partial(ui.send, c) if playing else None for c in ("hint", "overlay"))
        zooms = [
            Button(label, partial(self.zoom, by) if self.camera.can_zoom(by) else None, icon)
            for label, by, icon in (("Zoom out", -1, "icon-minus"), ("Zoom in", 1, "icon-plus"))
        ]
        return [
            Button("Hint", hint, "icon-hint", "hint"),
            Button("Chances", overlay, "mines-icon-odds", "overlay"),
            *(zooms if any(button.action for button in zooms) else ()),
        ]
