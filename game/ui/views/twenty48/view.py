"""The screen of a game of 2048, and its input."""

from functools import partial

from components.durations import exact_time_text
from components.events import Scored
from components.grid import DIRECTIONS
from components.twenty48 import Grew, Twenty48Options
from components.words import joined, tr
from game.playthrough import NO_HELP, Beat, Result
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import LABEL, SMALL
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.events import Key, Pointer
from game.ui.input.swipes import Swipes
from game.ui.playing.animator import Pace
from game.ui.playing.board_frame import Frame, draw_actions, draw_frame, draw_score
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.views.twenty48 import arrows, sprint, tiles
from game.ui.widgets.controls import THUMB, Button, Controls
from game.ui.widgets.floats import Floats
from game.ui.widgets.pacer import Pacer
from game.ui.widgets.panels import panel
from systems.twenty48.coach import hint as ask_coach
from systems.twenty48.lookahead import open_swipes
from systems.twenty48.scene import values

SPEEDS = (1, 2, 4, 8, 15, 30, 60)  # moves a second
_CHEER_SECONDS = 2.5
_SHORTEST_PAD = 140  # in a compact window, where it shares a column with the splits


class Twenty48View(View):
    icon = "tile-2"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.goal = live.run.world.one(Twenty48Options).goal
        self.best_sprint = sprint.best_run(live) if self.goal else None
        self.offered_at: tuple[int, int] | None = None  # the clicked tile, with arrows round it
        self.gains = Floats(self.app, plate=True)
        self.speed = SPEEDS.index(8)
        self.autoplay = Pacer(self.app)
        self._cheer_until = 0.0
        self._board = Rect(0, 0, 0, 0)
        self._swipes = Swipes()

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, live, size = ui.canvas, self.live, self.live.scene.width
        bed = size, partial(tiles.draw_bed, canvas, size)
        frame = draw_frame(ui, area, live, _mode(size, self.goal), bed, beneath=THUMB + 8)
        self._board, grid = frame.board, tiles.grid_of(frame.board, size)
        tiles.draw_tiles(canvas, grid, live.animator.pieces())
        canvas.idle_tasks.add(self._load_coach)
        self._draw_cheer(canvas, frame.board)
        self.key_hints = (
            ("less,more", tr("Speed")) if self.autoplay.is_running else (WASD, tr("Swipe")),
        )
        if frame.has_sides:
            self._draw_sides(ui, frame)
        if self.offered_at and not canvas.narrow:
            swipes = open_swipes(values(live.run.world))
            arrows.draw_offer(ui, grid.rect(*self.offered_at), swipes, live.hint, self.swipe)

    def cell_rect(self, x: float, y: float) -> Rect:
        return tiles.grid_of(self._board, self.live.scene.width).rect(x, y)

    def key(self, key: Key) -> bool:
        if key.command in ("more", "less"):
            self._change_speed(1 if key.command == "more" else -1)
        elif key.command == "watch" or self.autoplay.is_running:
            self.toggle_autoplay()
            return key.command != "leave"
        elif key.command in DIRECTIONS:
            self.swipe(key.command)
        elif key.command == "back" and self.offered_at:
            self.offered_at = None
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        is_narrow = self.app.canvas.narrow  # where a swipe may begin anywhere
        if pointer.kind == "press" and not (is_narrow or self._board.holds(pointer.x, pointer.y)):
            self.offered_at = None
        elif (gesture := self._swipes.follow(pointer)) in DIRECTIONS:
            self.swipe(gesture)
        elif gesture and not is_narrow:
            self._offer_swipes(pointer)

    def swipe(self, direction: str) -> None:
        self.autoplay.stop()
        self.live.play(direction)

    def toggle_autoplay(self) -> None:
        if self.autoplay.is_running:
            self.autoplay.stop()
        elif self.live.run.allows_help:
            self.autoplay.start(at_once=True)
        else:
            self.app.notify(NO_HELP, "ember")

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
        self.offered_at = None
        grown = [event.value for event in beat.events if isinstance(event, Grew)]
        self.app.cue("pop" if grown else "tick", max(grown, default=4).bit_length() - 3)
        for event in beat.events:
            if isinstance(event, Scored) and not self.goal:
                self.gains.add(f"+{event.points:,}", colour="leaf")

    def played(self, line: str, result: Result) -> None:
        for said in result.said:
            if said.id == "reached_2048" and not self.goal:
                self._cheer_until = self.app.clock() + _CHEER_SECONDS
                self.app.notify(said.text, "sprout")
                self.app.cue("win")
        if self.goal and result.beats and self.live.run.status == "won":
            self._cheer_until = self.app.clock() + _CHEER_SECONDS
        if not result.hint or self.app.canvas.compact:
            super().played(line, result)

    def headline(self) -> str:
        return f"{self.goal}!" if self.goal and self.is_victory() else super().headline()

    def results(self) -> list[tuple[str, str]]:
        if not self.goal:
            return super().results()
        score, moves, _ = super().results()
        return [(tr("Time"), exact_time_text(self.live.run.stamp)), moves, score]

    def ending_height(self) -> float:
        return sprint.STRIP_HEIGHT + 12 if self.goal else 0

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        sprint.draw_strip(ui.canvas, rect, self.live, self.goal, self.best_sprint)

    @staticmethod
    def mode_of(row: Row) -> str:
        return _mode(row.options["size"], row.options.get("goal", 0))

    def _offer_swipes(self, click: Pointer) -> None:
        """Show arrows round the clicked tile, or hide them if they are already there."""
        live = self.live
        cell = tiles.grid_of(self._board, live.scene.width).cell_at(click.x, click.y)
        is_tile = any((tile.x, tile.y) == cell for tile in live.scene.pieces)
        is_new = is_tile and cell != self.offered_at and live.run.status == "playing"
        self.autoplay.stop()
        live.animator.finish()
        self.offered_at = cell if is_new else None

    def _draw_sides(self, ui: Controls, frame: Frame) -> None:
        canvas, live, watching = ui.canvas, self.live, self.autoplay.is_running
        if self.goal:
            left = sprint.draw_clock(canvas, frame.left, live, self.best_sprint)
        else:
            best = f"{live.best_with(live.scene.score):,}"
            left = draw_score(
                canvas, frame.left, live, ((tr("Moves"), f"{live.run.moves:,}"), (tr("Best"), best))
            )
            x, y = (80, 20) if canvas.narrow else (frame.left.w - 76, 40)
            self.gains.draw(canvas, Grid(frame.left.x + x, frame.left.y + y, 60, 24), 18)
        label, icon = (tr("Stop"), "icon-pause") if watching else (tr("Autoplay"), "icon-play")
        right = draw_actions(
            ui,
            frame.right,
            live,
            Button(label, self.toggle_autoplay if live.run.allows_help else None, icon, "watch"),
        )
        if canvas.narrow:
            return self._draw_beneath(ui, right)
        room = right.top(right.h - _SHORTEST_PAD) if canvas.compact else left
        if self.goal and not watching:
            room = sprint.draw_splits(canvas, room, live, self.goal, self.best_sprint)
        else:
            room = self._draw_speed(ui, room)
        right = right.below(room.y - right.y) if canvas.compact else right
        arrows.draw_pad(
            ui, right.top(min(right.h, 290)), live.hint, self.swipe, live.run.allows_help
        )

    def _draw_beneath(self, ui: Controls, room: Rect) -> None:
        """Fill the narrow layout's room under the board with whatever matters most."""
        live = self.live
        if self.autoplay.is_running:
            speed = tr("{number} a second", number=SPEEDS[self.speed])
            ui.stepper("speed", room.top(THUMB), speed, self._change_speed)
        elif live.hint:
            arrows.draw_keys(ui, room.top(min(room.h, 60)).columns(4, 6), live.hint, self.swipe)
        elif self.goal and live.run.moves:
            sprint.draw_splits(ui.canvas, room, live, self.goal, self.best_sprint)
        elif not (live.run.moves or live.is_lesson):
            ui.canvas.text(
                tr("Swipe to slide the tiles."), room.cx, room.y + 24, SMALL, align="centre"
            )

    def _draw_speed(self, ui: Controls, room: Rect) -> Rect:
        """Draw the control of autoplay's speed. Returns the room below."""
        stepper = room.top(36)
        if not ui.canvas.compact:
            panel(ui.canvas, room.top(96))
            ui.canvas.text(tr("Autoplay speed"), room.x + 24, room.y + 24, LABEL, "muted")
            stepper = Rect(room.x + 20, room.y + 42, room.w - 40, 38)
        ui.stepper(
            "speed", stepper, tr("{number} a second", number=SPEEDS[self.speed]), self._change_speed
        )
        return room.below(48 if ui.canvas.compact else 114)

    def _load_coach(self) -> None:
        """Warm up the coach, whose first answer has to load numpy and build tables."""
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


def _mode(size: int, goal: int) -> str:
    board = tr("{width} by {height}", width=size, height=size)
    return joined([board, tr("sprint to {goal}", goal=str(goal)) if goal else ""], ", ")
