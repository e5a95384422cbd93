"""The screen of a game of Chase, its sounds and its input."""

from functools import partial

from components.chase import (
    CELL,
    HEIGHT,
    WIDTH,
    ChaseDetail,
    ChaseOptions,
    Gathered,
    GhostCaught,
    PrizeTaken,
)
from components.durations import clock_text
from components.events import Event, Said
from components.grid import DIRECTIONS
from components.words import joined, tr
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.events import Key, Pointer
from game.ui.input.swipes import Swipes
from game.ui.playing.board_frame import draw_title_bar
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.views.chase import runners, sides, stage
from game.ui.widgets.controls import Controls
from game.ui.widgets.floats import Floats
from levels.chase.ways import ways_of
from systems.chase.maze import cell_of
from systems.chase.running import way_to

_GUIDE_MS = 4000  # for which a hint goes on pointing the way
_HIGHEST_NOTE = 7  # of a spark, as the maze empties
_CUES = {"caught": "hurt", "cleared": "win", "extra_life": "fanfare"}


class ChaseView(View):
    icon = "chase-lantern"
    key_hints = ((WASD, tr("Steer")),)

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.options = live.run.world.one(ChaseOptions)
        self.grid = Grid(0, 0, 1, 1)
        self._floats = Floats(live.app)
        self._caught_at: dict[str, runners.Place] = {}
        self._goal: int | None = None  # the cell that the mouse has sent the player to
        self._is_dragging = False
        self._swipes = Swipes(18, repeats=True)
        self._held: str | None = None  # the direction of the newest key that is down
        self._guided_until = -1
        self._count = 0  # of the ready count, as last sounded

    @property
    def detail(self) -> ChaseDetail:
        detail: ChaseDetail = self.live.scene.detail
        return detail

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, live, layout = ui.canvas, self.live, sides.lay_out(ui.canvas, area)
        self.grid = grid = layout.grid
        stage.draw_backdrop(canvas, grid, live, partial(sides.draw_still_parts, canvas, layout))
        level = tr("level {level}", level=live.scene.facts["level"])
        draw_title_bar(ui, live, joined([_mode_words(self.options), level], ", "))
        sides.draw_sides(ui, layout, live, self.options.mode == "rush")
        stage.draw_maze(canvas, grid, live, self._caught_at)
        self._draw_guides(ui)
        self._floats.draw(canvas, grid, max(12, round(grid.cell_w * 0.8)))
        stage.draw_notices(canvas, grid, live)

    def draw_veiled(self, ui: Controls, area: Rect) -> None:
        """Draw the walls and the player: enough to steer by, and nothing to plan with."""
        canvas, live, layout = ui.canvas, self.live, sides.lay_out(ui.canvas, area)
        self.grid = grid = layout.grid
        stage.draw_backdrop(canvas, grid, live, partial(sides.draw_still_parts, canvas, layout))
        draw_title_bar(ui, live, "")
        sides.draw_sides(ui, layout, live, self.options.mode == "rush")
        runners.draw_player(canvas, grid, self.detail, 1, calm=True)
        if not live.paused:
            stage.draw_notices(canvas, grid, live)

    def key(self, key: Key) -> bool:
        if self.live.run.status != "playing" or key.command not in (*DIRECTIONS, "act"):
            return False
        if key.command in DIRECTIONS and not key.is_repeat:
            self._goal, self._held = None, key.command
            self._steer(key.command)
        elif key.command == "act" and self._is_waiting:
            self.live.play("wait")
        return True

    def pointer(self, pointer: Pointer) -> None:
        """Steer the player towards the cell that is clicked or dragged over. A finger swipes."""
        x, y = self.grid.cell_at(pointer.x, pointer.y)
        is_inside = 0 <= x < WIDTH and 0 <= y < HEIGHT
        if self.is_finger(pointer):
            gesture = self._swipes.follow(pointer)
            self._is_dragging = gesture == "tap"
            if gesture in DIRECTIONS and self.live.run.status == "playing":
                self._goal = None
                self._steer(gesture)
        elif pointer.kind in ("press", "release"):
            self._is_dragging = pointer.kind == "press" and is_inside
        if self._is_dragging and is_inside and self.live.run.status == "playing":
            self._goal = ways_of(self.detail.maze).nearest_floor(x, y)
            self._head_for_goal()

    def tick(self) -> None:
        """Steer by the newest key that is down, when another is let go and as a life begins."""
        down = [command for command in self.app.keys_down.values() if command in DIRECTIONS]
        held, pause = down[-1] if down else None, self.detail.pause
        if pause and pause.phase != "ready":
            self._held = None
        elif held != self._held and self.live.is_running:
            self._held = held
            if held:
                self._steer(held)

    def time_passed(self, result: Result) -> None:
        for event in result.events:
            self._show(event)
        pause = self.detail.pause
        count = stage.ready_count(pause.ticks) if pause and pause.phase == "ready" else 0
        if count != self._count:
            self._count = count
            self.app.cue("tick", 0 if count else 4)
        for ghost, _ in self.detail.ghosts:
            if ghost.whereabouts != "house":
                self._caught_at.pop(ghost.character, None)
        if pause and pause.phase in ("caught", "cleared"):
            self._goal = None
            self._caught_at.clear()
        self._head_for_goal()

    def beat_began(self, beat: Beat) -> None:
        if beat.name == "undo":
            self.jumped()

    def jumped(self) -> None:
        self._floats, self._caught_at, self._goal = Floats(self.app), {}, None
        self._guided_until, self._held = -1, None

    def played(self, line: str, result: Result) -> None:
        if result.hint:
            self._guided_until = self.live.run.stamp + _GUIDE_MS
        else:
            super().played(line, result)

    def headline(self) -> str:
        return tr("Time is up") if self.live.run.status == "won" else tr("The lantern went out")

    def results(self) -> list[tuple[str, str]]:
        run, level = self.live.run, self.live.scene.facts["level"]
        return [
            (tr("Score"), f"{run.score:,}"),
            (tr("Level"), str(level)),
            (tr("Time"), clock_text(run.stamp)),
        ]

    @staticmethod
    def mode_of(row: Row) -> str:
        return _mode_words(ChaseOptions(**row.options))

    @property
    def _is_waiting(self) -> bool:
        return bool(self.live.clock and self.live.clock.is_waiting)

    def _steer(self, direction: str) -> None:
        """Play a turn, unless it would change nothing."""
        if self._is_waiting or direction != (self.detail.wish or self.detail.player.heading):
            self.live.play(direction)

    def _head_for_goal(self) -> None:
        if self._goal == cell_of(self.detail.player) or self.live.run.status != "playing":
            self._goal = None
        if self._goal is not None:
            self._steer(way_to(ways_of(self.detail.maze), self.detail.player, self._goal))

    def _draw_guides(self, ui: Controls) -> None:
        live, player = self.live, self.detail.player
        if self._goal is not None:
            ui.canvas.sprite("cursor", self.grid.rect(self._goal % WIDTH, self._goal // WIDTH))
        is_guided = live.run.stamp <= self._guided_until and live.run.status == "playing"
        if is_guided and live.clock and (hint := live.run.rules.hint(live.run.world)):
            place = runners.place_of(player, self.detail, live.clock.share_of_tick)
            runners.draw_arrow(ui.canvas, self.grid, place, hint.move, "leaf", 1.1)

    def _show(self, event: Event) -> None:
        player, sparks = self.detail.player, self.detail.sparks
        x, y = player.x / CELL, player.y / CELL - 1
        if isinstance(event, Gathered) and event.is_flare:
            self.app.cue("flare")
        elif isinstance(event, Gathered):
            rise = _HIGHEST_NOTE * (sparks.total - sparks.left) // sparks.total
            self.app.cue("spark", rise + sparks.left % 2)
        elif isinstance(event, GhostCaught):
            self._caught_at[event.character] = event.x / CELL, event.y / CELL
            self._floats.add(f"+{event.points:,}", x, y, "#9CE8FF")
            self.app.cue("chime", (event.points // 200).bit_length())
        elif isinstance(event, PrizeTaken):
            self._floats.add(f"+{event.points:,}", x, y, "gold")
            self.app.cue("pickup")
        elif isinstance(event, Said) and event.id in _CUES:
            self.app.cue(_CUES[event.id])
            if event.id == "extra_life":
                self._floats.add(tr("Extra life"), x, y, "leaf")


def _mode_words(options: ChaseOptions) -> str:
    extras = tr("dark") * (options.dark == "on"), tr("slow") * (options.speed == "slow")
    return joined([tr("Rush") if options.mode == "rush" else tr("Classic"), *extras], ", ")
