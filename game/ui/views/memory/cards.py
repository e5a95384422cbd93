"""Draws the cards, and turns a mismatch back when its delay is up."""

from components.memory import FACE_DOWN, MemoryOptions, Recall
from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.playing.live_game import LiveGame
from game.ui.views.memory import tabletop
from game.ui.views.memory.decks import DECKS
from game.ui.views.memory.spread import Spread
from game.ui.views.memory.turning import FLIP_MS, Turning


class Cards:
    def __init__(self, live: LiveGame, options: MemoryOptions) -> None:
        self._live, self._app, self._delay = live, live.app, options.delay
        self.deck = DECKS[options.deck]
        rival = "memory-goblet" if options.opponent == "none" else "memory-computer"
        self.tokens = ("memory-mug", rival)[: options.players]  # a sprite for each seat
        self._turn_back_at: float | None = None
        self.lay()

    def lay(self) -> None:
        """Show the latest scene at once. A mismatch whose delay is up already lies face down."""
        live = self._live
        left_ms = self._delay - (live.elapsed_ms - live.run.stamp)
        self.turning = Turning(_faces(live.scene))
        self._time_mismatch(live.scene, left_ms)
        if self._turn_back_at is not None and left_ms <= 0:
            self.turning, self._turn_back_at = Turning(self._without_mismatch()), None

    def turn_to(self, scene: Scene, match: tuple[int, ...], computer_follows: bool) -> None:
        self._turn(_faces(scene), match)
        self._time_mismatch(scene, self._delay)
        if computer_follows:  # its own flip will turn a mismatch back
            self._turn_back_at = None

    def tick(self) -> None:
        if self._turn_back_at is None:
            return
        if (wait := self._turn_back_at - self._now_ms()) > 0:
            self._app.wake(wait / 1000)
        else:
            self._turn_back_at = None
            self._turn(self._without_mismatch())

    def draw(
        self, canvas: Canvas, spread: Spread, hovered: tuple[int, int] | None, hint: Recall | None
    ) -> None:
        now, scene, turning = self._app.clock(), self._live.animator.scene, self.turning
        recalled = {(cell.x, cell.y) for cell in hint.cells} if hint else set()
        self.deck.preload(canvas, spread.card(0, 0))
        for piece in sorted(scene.pieces, key=lambda piece: turning.is_settling(piece.id, now)):
            cell, pose = (piece.x, piece.y), turning.pose(piece.id, now)
            rect, matched = spread.card(*cell), scene.detail.matched.get(piece.id)
            is_taken = bool(matched) and not turning.is_settling(piece.id, now)
            is_dimmed = is_taken and scene.status == "playing"
            tabletop.draw_card(canvas, self.deck, rect, pose, is_dimmed, cell == hovered)
            if is_taken:
                tabletop.draw_owner(canvas, rect, matched, self.tokens)
            elif hint and cell in recalled and turning.faces[piece.id] == FACE_DOWN:
                tabletop.draw_recalled(canvas, self.deck, rect, hint.face)
        if turning.is_busy(now):
            self._app.wake()

    def _now_ms(self) -> float:
        """The time that a mismatch is timed by: of active play, or of the app in a replay."""
        return self._app.clock() * 1000 if self._live.is_watched else self._live.elapsed_ms

    def _turn(self, faces: dict[int, str], popping: tuple[int, ...] = ()) -> None:
        """Start turning the cards to show these faces, with a sound."""
        flip_ms = min(FLIP_MS, self._delay)
        self.turning.turn_to(faces, self._app.clock(), flip_ms, self._app.reduced_motion, popping)
        self._app.cue("paper")

    def _without_mismatch(self) -> dict[int, str]:
        return self.turning.faces | dict.fromkeys(self._live.scene.detail.showing, FACE_DOWN)

    def _time_mismatch(self, scene: Scene, left_ms: int) -> None:
        is_mismatch = len(scene.detail.showing) == 2 and not self._live.reveal
        self._turn_back_at = self._now_ms() + left_ms if is_mismatch else None


def _faces(scene: Scene) -> dict[int, str]:
    return {piece.id: piece.sprite for piece in scene.pieces}
