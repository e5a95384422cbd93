"""What the strip under the board says."""

from typing import Protocol

from components.mines import Advice, Minefield, MinesOptions
from components.words import joined, tr
from game.ui.playing.live_game import LiveGame
from game.ui.views.mines.helper import Helper
from game.ui.views.mines.markings import BADGES
from game.ui.views.mines.verdict import THINKING, unbroken
from game.ui.widgets.camera import Camera

_WARNINGS = {
    "hint": tr("A hint makes this run assisted, so it can set no best time. Ask again to go on."),
    "overlay": tr(
        "Chances make this run assisted, so it can set no best time. Ask again to go on."
    ),
}


class Captioned(Protocol):
    """The part of `MinesView` that the caption reads."""

    camera: Camera
    live: LiveGame
    refusal: str
    helper: Helper

    @property
    def advice(self) -> Advice | None: ...
    @property
    def minefield(self) -> Minefield: ...


def caption(view: Captioned) -> tuple[str, str, bool]:
    """What the strip under the board shows: an icon, a sentence, and whether that is news."""
    field, advice, run = view.minefield, view.advice, view.live.run
    if command := view.helper.warned_of:
        return "lantern-amber", _WARNINGS[command], True
    if view.helper.wants_hint:
        return "mines-clock", tr("Thinking\u2026 You can play on meanwhile."), True
    if view.refusal and not field.review:
        return "mines-cross", view.refusal, True
    if review := view.helper.review:
        words = review.verdict or (THINKING if review.fatal else run.cause)
        if advice and view.live.app.canvas.narrow:  # the end screen has the verdict
            words = ""
        return (
            f"mines-face-{run.status}",
            unbroken(joined([words, advice.reason if advice else ""])),
            True,
        )
    if advice:
        return BADGES.get(advice.kind, "mines-question"), advice.caption, True
    return *_guidance(view), False


def _guidance(view: Captioned) -> tuple[str, str]:
    field, options = view.minefield, view.live.run.options
    if view.live.is_lesson:
        return "lantern-amber", tr("Count the mines round each number.")
    if not view.camera.is_readable:
        return "mines-covered", tr("This is the whole board. Choose where you want to look.")
    if view.helper.shows_chances and not view.helper.chances:
        return "mines-clock", tr("Counting the chances\u2026")
    if chances := view.helper.chances:
        rough = "" if chances.is_exact else tr("Here it is only rough.")
        return "mines-tick", joined(
            [tr("Each cell's chance of a mine in percent."), rough, tr("A tick is safe.")]
        )
    if field.sight.is_unlaid:
        return "mines-covered", tr("Open any cell. The first is always safe.")
    if field.start is not None and not view.live.scene.score:
        return "mines-start", tr("Start at the sprout. It is always safe.")
    if isinstance(options, MinesOptions) and options.guessing == "never":
        return "lantern-amber", tr("Logic alone clears this board. A hint shows how.")
    return "lantern-amber", tr("This board may need a guess. A hint says when.")
