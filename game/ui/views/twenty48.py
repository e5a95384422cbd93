"""2048 in the window."""

from functools import partial

from components.events import Scored
from components.grid import DIRECTIONS
from components.twenty48 import Grew, Rating
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, KEY, LABEL, SMALL
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.directions import direction_of
from game.ui.input.events import Key, Pointer
from game.ui.playing.animator import Pace, Shown
from game.ui.playing.board_frame import draw_actions, draw_frame, draw_score
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.widgets.controls import Button, Controls, Zone
from game.ui.widgets.floats import Floats
from game.ui.widgets.pacer import Pacer
from game.ui.widgets.panels import panel
from systems.twenty48.coach import hint as ask_coach

SPEEDS = (1, 2, 4, 8, 15, 30, 60)  # moves a second
_LARGEST_DRAWN = 4096  # larger tiles share one sprite
_TILES = [f"tile-{1 << rank}" for rank in range(1, _LARGEST_DRAWN.bit_length())]
_SWIPE = 28  # how far a drag goes before it counts
_ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}
_CHEER_SECONDS = 2.5


class Twenty48View(View):
    icon = "tile-2"
    key_hints = ((WASD, "Swipe"), ("watch", "Autoplay"))

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.gains = Floats(self.app, plate=True)
        self.speed = SPEEDS.index(8)
        self.autoplay = Pacer(self.app)
        self._cheer_until = 0.0
        self._board = Rect(0, 0, 0, 0)
        self._drag: Pointer | None = None

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, live, size = ui.canvas, self.live, self.live.scene.width
        bed = size, partial(_draw_bed, canvas, size)
        frame = draw_frame(ui, area, live, f"{size} by {size}", bed)
        self._board = frame.board
        grid = _grid(frame.board, size)
        for tile in live.animator.pieces():
            _draw_tile(canvas, grid.rect(tile.x, tile.y).inset(grid.cell_w * 0.05), tile)
        canvas.idle_tasks.add(self._load_coach)
        canvas.preload(_TILES, grid.rect(0, 0).inset(grid.cell_w * 0.05))
        self._draw_cheer(canvas, frame.board)

        best = f"{max(live.best_score, live.scene.score):,}"
        room = draw_score(
            canvas, frame.left, live, (("Moves", f"{live.run.moves:,}"), ("Best", best))
        )
        self.gains.draw(canvas, Grid(frame.left.right - 76, frame.left.y + 40, 60, 24), 18)
        watching = self.autoplay.is_running
        label, icon = ("Stop", "icon-pause") if watching else ("Autoplay", "icon-play")
        below = draw_actions(
            ui, frame.right, live, Button(label, self.toggle_autoplay, icon, "watch")
        )
        speed = f"{SPEEDS[self.speed]} a second"
        if canvas.compact:
            ui.stepper("speed", below.top(36), speed, self._change_speed)
            below = below.below(48)
        else:
            panel(canvas, room.top(96))
            canvas.text("Autoplay speed", room.x + 24, room.y + 24, LABEL, "muted")
            ui.stepper(
                "speed", Rect(room.x + 20, room.y + 42, room.w - 40, 38), speed, self._change_speed
            )
        self._draw_pad(ui, below.top(min(below.h, 290)))

    def key(self, key: Key) -> bool:
        if key.command in ("more", "less"):
            self._change_speed(1 if key.command == "more" else -1)
        elif key.command == "watch" or self.autoplay.is_running:
            self.toggle_autoplay()
            return key.command != "leave"
        elif key.command in DIRECTIONS:
            self.swipe(key.command)
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press" and self._board.holds(pointer.x, pointer.y):
            self._drag = pointer
        elif self._drag:
            dx, dy = pointer.x - self._drag.x, pointer.y - self._drag.y
            far = max(abs(dx), abs(dy)) >= _SWIPE
            if far:
                self.swipe(direction_of(dx, dy))
            if far or pointer.kind == "release":
                self._drag = None

    def swipe(self, direction: str) -> None:
        self.autoplay.stop()
        self.live.play(direction)

    def toggle_autoplay(self) -> None:
        if self.autoplay.is_running:
            self.autoplay.stop()
        else:
            self.autoplay.start(at_once=True)

    def tick(self) -> None:
        if self.live.run.status != "playing":
            self.autoplay.stop()
        elif self.autoplay.is_due(1 / SPEEDS[self.speed]):
            self.live.play("auto")
            self.live.animator.advance(self.app.clock() + 1 / 60)

    def pace(self, beat: Beat) -> Pace:
        if not self.autoplay.is_running:
            return Pace()
        each = 1000 / SPEEDS[self.speed]
        return Pace(slide=min(120, each * 0.4), pop=min(160, each * 0.5))

    def beat_began(self, beat: Beat) -> None:
        grown = [event.value for event in beat.events if isinstance(event, Grew)]
        self.app.cue("pop" if grown else "tick", max(grown, default=4).bit_length() - 3)
        for event in beat.events:
            if isinstance(event, Scored):
                self.gains.add(f"+{event.points:,}", colour="leaf")

    def played(self, line: str, result: Result) -> None:
        for said in result.said:
            if said.id == "reached_2048":
                self._cheer_until = self.app.clock() + _CHEER_SECONDS
                self.app.notify(said.text, "sprout")
                self.app.cue("win")
        if not result.hint or self.app.canvas.compact:
            super().played(line, result)

    @staticmethod
    def mode_of(row: Row) -> str:
        return "{size} by {size}".format(**row.options)

    def _load_coach(self) -> None:
        """Its first answer has to load numpy and build tables, which takes ten frames."""
        ask_coach(self.live.run.world, nodes=100)

    def _change_speed(self, by: int) -> None:
        self.speed = max(0, min(len(SPEEDS) - 1, self.speed + by))

    def _draw_cheer(self, canvas: Canvas, board: Rect) -> None:
        left = (self._cheer_until - self.app.clock()) / _CHEER_SECONDS
        if left <= 0 or self.app.reduced_motion:
            return
        self.app.wake()
        for n in range(24):
            x = board.x + board.w * (n * 0.618 % 1)
            y = board.bottom - board.h * (1 - left**2) * (0.3 + n * 0.383 % 0.7)
            sprite = "sprout" if n % 2 else "spark"
            canvas.sprite(sprite, Rect.around(x, y, 40), alpha=3 * left, angle=(n - 12) * 9 * left)

    def _draw_pad(self, ui: Controls, rect: Rect) -> None:
        """The four arrows. A hint writes its rating on each."""
        canvas, hint = ui.canvas, self.live.hint
        ratings: tuple[Rating, ...] = hint.detail if hint else ()
        percents = {rating.move: rating.percent for rating in ratings}
        panel(canvas, rect)
        pad = rect.inset(12)
        if not canvas.compact:
            canvas.text("The coach" if hint else "Swipe", rect.x + 24, rect.y + 26, LABEL, "muted")
            note = hint.reason if hint else "Ask for a hint, and the coach rates all four swipes."
            canvas.paragraph(note, rect.foot(72).inset(24, 0), SMALL, "text" if hint else "muted")
            pad = Rect(rect.x + 24, rect.y + 46, rect.w - 48, rect.h - 130)
        top, bottom = (row.columns(3, 8) for row in pad.rows(2, 10))
        for move, cell in zip(("up", "left", "down", "right"), (top[1], *bottom), strict=True):
            hovered = ui.zone(Zone(move, cell, partial(self.swipe, move), focusable=False))
            best = hint is not None and hint.move == move
            fill, ink = ("leaf", "ink") if best else ("lifted" if hovered else "raised", "text")
            canvas.box(cell, fill, 12, "line", lip=4)
            arrow = Rect.around(cell.cx, cell.cy - 9 * bool(hint), 26)
            canvas.sprite("icon-arrow", arrow, ink, angle=_ANGLES[move])
            if hint:
                rating = "blocked" if percents[move] is None else str(percents[move])
                canvas.text(rating, cell.cx, cell.cy + 17, KEY.sized(14), ink, "centre")


def _grid(board: Rect, size: int) -> Grid:
    inner = board.inset(6)
    return Grid(inner.x, inner.y, inner.w / size, inner.h / size)


def _draw_tile(canvas: Canvas, rect: Rect, tile: Shown) -> None:
    drawn = int(tile.sprite) <= _LARGEST_DRAWN
    sprite = f"tile-{tile.sprite if drawn else 'blank'}"
    canvas.sprite(sprite, rect, zoom=tile.zoom, alpha=tile.alpha)
    if not drawn:
        style = canvas.fitted(tile.sprite, FIGURE.sized(round(rect.w * 0.33)), rect.w * 0.82)
        canvas.text(tile.sprite, rect.cx, rect.y + rect.h * 0.47, style, "gold", "centre")


def _draw_bed(canvas: Canvas, size: int, board: Rect) -> None:
    grid = _grid(board, size)
    for y in range(size):
        for x in range(size):
            canvas.box(grid.rect(x, y).inset(grid.cell_w * 0.06), "#2C2044", grid.cell_w * 0.15)


VIEW = Twenty48View
