"""A replay's controls: play, pause, step, speed and scrub, over a run's log."""

from functools import partial

from components.words import tr, tr_as
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import view_of
from game.ui.widgets.badges import badges_in_a_row, draw_badge
from game.ui.widgets.controls import THUMB, Button, Controls, KeyHint, Zone
from game.ui.widgets.pacer import Pacer

HEIGHT = 56
SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
KEY_HINTS: tuple[KeyHint, ...] = (
    ("act", tr("Play or pause")),
    ("left,right", tr("Step")),
    ("up,down", tr_as("through a replay", "Skip")),
    ("less,more", tr("Speed")),
)
_LONGEST_PAUSE_MS = 1500  # nobody wants to watch a long think


def height_of(canvas: Canvas) -> float:
    """The height of the transport's strip, which has two rows in the narrow layout."""
    return 2 * THUMB + 12 if canvas.narrow else HEIGHT


class Transport:
    def __init__(
        self, live: LiveGame, unit: str = tr_as("a turn of play", "Move"), playing: bool = True
    ) -> None:
        self.live, self.app, self.unit = live, live.app, unit
        self.speed = SPEEDS.index(1)
        self.marks: list[
            tuple[int, str]
        ] = []  # on the timeline: after how many moves, and a colour
        self._pacer = Pacer(self.app, playing)

    @property
    def playing(self) -> bool:
        return self._pacer.is_running

    @playing.setter
    def playing(self, playing: bool) -> None:
        if playing:
            self._pacer.start()
        else:
            self._pacer.stop()

    @property
    def length(self) -> int:
        return len(self.live.run.history.log)

    @property
    def position(self) -> int:
        return self.live.run.moves

    def position_of(self, moves: int) -> int:
        """The position on the timeline of the move that follows `moves` moves."""
        return moves

    def words(self, position: int) -> str:
        return tr(
            "{unit} {position} of {length}", unit=self.unit, position=position, length=self.length
        )

    def toggle(self) -> None:
        is_starting = not self.playing
        if is_starting and self.position == self.length:
            self.go_to(0)
        self.playing = is_starting

    def step(self, by: int) -> None:
        self.playing = False
        if by == 1 and self.live.run.moves < self.length:
            self.live.play("redo")
        else:
            self.live.seek(self.live.run.moves + by)

    def tick(self) -> None:
        self._step_if_due()
        run, view = self.live.run, view_of(self.live)
        gap = run.history.log[run.moves].ms - run.stamp if run.moves < self.length else 0
        wait = min(_LONGEST_PAUSE_MS, gap) / 1000 / SPEEDS[self.speed]
        view.replay_ms = run.stamp + round(gap * self._pacer.share_of(wait))
        if self.playing and view.draws_replay_time:
            self.app.wake()

    def _step_if_due(self) -> None:
        run, speed = self.live.run, SPEEDS[self.speed]
        if run.moves >= self.length:
            return self._pacer.stop()
        pause = min(_LONGEST_PAUSE_MS, run.history.log[run.moves].ms - run.stamp)
        if self.live.animator.busy and pause >= _LONGEST_PAUSE_MS / 2 * speed:
            self.app.wake()  # at a leisurely pace, each move's animation is seen to its end
        elif self._pacer.is_due(pause / 1000 / speed) and self.live.play("redo").refusal:
            self._pacer.stop()

    def key(self, key: Key) -> bool:
        tenth = max(2, self.length // 10)
        steps = {"left": -1, "undo": -1, "right": 1, "redo": 1, "down": -tenth, "up": tenth}
        if key.command in steps:
            self.step(steps[key.command])
        elif key.command in (slots := [f"slot {n + 1}" for n in range(len(self.marks))]):
            self.go_to(self.marks[slots.index(key.command)][0])
        elif key.command in ("act", "watch"):
            self.toggle()
        elif key.command in ("more", "less", "next", "previous"):
            self._change_speed(1 if key.command in ("more", "next") else -1)
        else:
            return False
        return True

    def draw(self, ui: Controls, rect: Rect) -> None:
        """Draw the replay's buttons, timeline and speed, in a strip that is `height_of` high."""
        moves, row = self.position, rect.inset(0, (rect.h - 36) / 2).moved(0, -2)
        row = rect.foot(THUMB + 8).top(THUMB) if ui.canvas.narrow else row
        buttons = {
            "step back": Button("", lambda: self.step(-1), "icon-back"),
            "play": Button("", self.toggle, "icon-pause" if self.playing else "icon-play"),
            "step on": Button("", lambda: self.step(1), "icon-next"),
        }
        for index, (id, button) in enumerate(buttons.items()):
            ui.button(Rect(row.x + (row.h + 10) * index, row.y, row.h + 4, row.h), button, id)
        speed = Rect(row.right - row.h - 96, row.y + 1, row.h + 96, row.h)
        ui.stepper("speed", speed, f"{SPEEDS[self.speed]:g}\u00d7", self._change_speed)
        longest, place = ui.canvas.measure(self.words(self.length), SMALL), self.words(moves)
        line = Rect(row.x + 150, row.y + 2, speed.x - 12 - row.x - 150, row.h)
        line = rect.below(3).top(THUMB).inset(10, 0) if ui.canvas.narrow else line
        ui.canvas.text(place, line.right, line.cy, SMALL, "muted", "right")
        track = line._replace(w=line.w - longest - 20)
        ui.slider("scrub", track, moves / max(1, self.length), self._scrub, self.step)
        xs = [track.x + track.w * at / max(1, self.length) for at, _ in self.marks]
        for index, badge in enumerate(badges_in_a_row(xs, rect.y + 11, track.right)):
            at, colour = self.marks[index]
            if not ui.canvas.narrow:
                go = partial(self.go_to, at)
                ui.zone(
                    Zone(
                        f"moment {index + 1}",
                        badge,
                        go,
                        False,
                        name=tr("Moment {number}", number=index + 1),
                    )
                )
            ui.canvas.fill(Rect(xs[index] - 1, badge.cy, 2, track.cy - badge.cy + 4), colour)
            draw_badge(ui.canvas, badge, index + 1, colour)

    def go_to(self, moves: int) -> None:
        self.playing = False
        self.live.seek(moves)

    def _scrub(self, share: float) -> None:
        self.go_to(round(share * self.length))

    def _change_speed(self, by: int) -> None:
        self.speed = max(0, min(len(SPEEDS) - 1, self.speed + by))
