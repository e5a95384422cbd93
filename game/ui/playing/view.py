"""What the window needs of a game: drawing scenes, and turning input into moves."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from components.durations import clock_text
from components.review import Rating
from components.words import tr
from game.catalog import Game
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.animator import Pace
from game.ui.playing.count_in import draw_count
from game.ui.playing.live_game import LiveGame, load_view
from game.ui.widgets.controls import Button, Controls, KeyHint
from game.ui.widgets.panels import sky
from game.ui.widgets.text_field import TextField

WASD = "up,left,down,right"


class View:
    """The base of every game's view. Only `draw` has to be filled in."""

    game: Game | None = None  # set when the view is loaded
    icon = "seed"
    key_hints: tuple[KeyHint, ...] = ()
    help_subject = ""  # its file in assets/help, if that is not its game's
    offers_naming = False  # its end screen offers to save the score under a name
    last_look = 0.7  # seconds in which the final position shows before the end screen
    is_spectacle = False  # nobody plays it, so it has no score, hint or end screen
    draws_replay_time = False  # whether it needs frames between a replay's moves
    replay_ms: int | None = None  # the time in a replay, which runs on between its moves
    field: TextField | None = None  # for a game in which letters type

    def __init__(self, live: LiveGame) -> None:
        self.live, self.app = live, live.app

    @classmethod
    def showing(cls, live: LiveGame) -> "View":
        """The view for this run. A game whose modes have views of their own chooses here."""
        return cls(live)

    def draw(self, ui: Controls, area: Rect) -> None:
        """Draw the game in `area`, which is all of the window above the bars at its foot."""
        raise NotImplementedError

    def draw_veiled(self, ui: Controls, area: Rect) -> None:
        """Draw what stands in for the game while its clock is stopped, with any count-in."""
        canvas, clock = ui.canvas, self.live.clock
        canvas.backdrop("sky", partial(sky, canvas))
        if clock and not self.live.paused:  # or it would stick out from behind a dialog
            canvas.sprite(self.icon, Rect.around(area.cx, area.cy - 110, 96))
            draw_count(canvas, clock.count, area.cx, area.cy)

    def key(self, key: Key) -> bool:
        """Handle a key. Return False to leave it to the commands that every game has."""
        return False

    def watch_key(self, key: Key) -> bool:
        """Handle a key in a replay or a review, where it may change the display but never move."""
        if key.command not in ("hint", "overlay", "more", "less"):
            return False
        if not self.key(key) and key.command == "hint" and self.live.run.status == "playing":
            self.live.play("hint")
        return True

    def cell_rect(self, x: float, y: float) -> Rect | None:
        """Where a cell was last drawn, for a review's marks. By default, on the view's `grid`."""
        grid: Grid | None = getattr(self, "grid", None)
        return grid.rect(x, y) if grid else None

    def look_at(self, rating: Rating) -> None:
        """Scroll the board so that a rated move's marks are in sight."""

    def pointer(self, pointer: Pointer) -> None:
        pass

    def is_finger(self, pointer: Pointer) -> bool:
        """Whether a pointer counts as a finger, as every one does in the narrow layout."""
        return pointer.touch or self.app.canvas.narrow

    def pasted(self, text: str) -> bool:
        """Handle pasted text. Return False to have it searched for a code."""
        return False

    def tick(self) -> None:
        """Update the view before each frame. It is not called while paused."""

    def pace(self, beat: Beat) -> Pace:
        return Pace()

    def beat_began(self, beat: Beat) -> None:
        """Start the sounds and effects of a beat."""

    def time_passed(self, result: Result) -> None:
        """React to what the ticks since the last frame did, in a real-time game."""

    def jumped(self) -> None:
        """React to a jump to another position, which comes with no beats."""

    def played(self, line: str, result: Result) -> None:
        if result.refusal:
            self.app.notify(result.refusal.reason, "ember")
        elif result.hint:
            self.app.notify(result.said[-1].text)

    def is_victory(self) -> bool:
        """Whether the ending is one to cheer."""
        return self.live.run.status == "won"

    def headline(self) -> str:
        return tr("You won!") if self.is_victory() else tr("Game over")

    def results(self) -> list[tuple[str, str]]:
        """The figures of the end screen."""
        run = self.live.run
        return [
            (tr("Score"), f"{run.score:,}"),
            (tr("Moves"), f"{run.history.made:,}"),
            (tr("Time"), clock_text(run.stamp)),
        ]

    def ending_height(self) -> float:
        """The height of the picture that `draw_ending` adds to the end screen."""
        return 0

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        pass

    def extra_buttons(self) -> list[Button]:
        """The game's own buttons for the pause and end screens."""
        return []

    @staticmethod
    def mode_of(row: Row) -> str:
        """A recorded run's options, in a few words."""
        return ", ".join(f"{name} {value}" for name, value in row.options.items())

    @staticmethod
    def draw_setup(
        ui: Controls, rect: Rect, game: Game, options: Any, choose: Callable[[str, int | str], None]
    ) -> None:
        """Draw the picker of a mode that `assets/setups` gives one, on the new game's screen."""


def view_class(game: Game) -> type[View]:
    view: type[View] = load_view(game)
    return view


def view_of(live: LiveGame) -> View:
    """`live.view` with its whole type, which `LiveGame` cannot import."""
    return cast(View, live.view)
