"""What the strip under the board says."""

from typing import Protocol

from components.mines import Advice, Minefield, MinesOptions
from game.ui.playing.live_game import LiveGame
from game.ui.views.mines.markings import BADGES
from game.ui.widgets.camera import Camera
from systems.mines.solver import chances


class Captioned(Protocol):
    """The view, as its strip sees it."""

    camera: Camera
    live: LiveGame
    refusal: str
    shows_chances: bool

    @property
    def advice(self) -> Advice | None: ...
    @property
    def is_veiled(self) -> bool: ...
    @property
    def minefield(self) -> Minefield: ...


def caption(view: Captioned) -> tuple[str, str, bool]:
    """An icon, a sentence, and whether that is news."""
    field, advice, run = view.minefield, view.advice, view.live.run
    if view.is_veiled:
        return "mines-clock", "The board is hidden while the clock is stopped.", False
    if view.refusal and not field.review:
        return "mines-cross", view.refusal, True
    if field.review:
        words = f"{field.review.verdict or run.cause} {advice.caption if advice else ''}"
        return f"mines-face-{run.status}", words, True
    if advice:
        return BADGES.get(advice.kind, "mines-question"), advice.caption, True
    return *_guidance(view), False


def _guidance(view: Captioned) -> tuple[str, str]:
    field, options = view.minefield, view.live.run.options
    if not view.camera.is_readable:
        return "mines-covered", "This is the whole board. Click where you want to look."
    if view.shows_chances:
        about = "" if chances(field.sight).is_exact else ", here only roughly"
        return "mines-tick", f"Each cell's chance of a mine in percent{about}. A tick is safe."
    if field.sight.is_unlaid:
        return "mines-covered", "Open any cell. The first is always safe."
    if field.start is not None and not view.live.scene.score:
        return "mines-start", "Start at the sprout. It is always safe."
    if isinstance(options, MinesOptions) and options.guessing == "never":
        return "lantern-amber", "Logic alone clears this board. A hint shows how."
    return "lantern-amber", "This board may need a guess. A hint says when."
