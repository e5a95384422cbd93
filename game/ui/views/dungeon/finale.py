"""The moments of death and of escape, before the end screen."""

import math

from components.scene import Scene
from components.words import tr
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import TAGLINE, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.things import topic_of

DEATH_SECONDS, ESCAPE_SECONDS = 1.6, 3.2


class Finale:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self._began: float | None = None
        self._was_covered = False

    @property
    def seconds(self) -> float:
        """How long the finale plays before the end screen opens."""
        scene = self.live.scene
        return (
            ESCAPE_SECONDS if scene.status == "won" and scene.facts["explorer"] else DEATH_SECONDS
        )

    def draw(self, canvas: Canvas, rect: Rect, scene: Scene) -> None:
        """Draw the finale of an ended run, until the player closes the end screen."""
        live, now = self.live, self.live.app.clock()
        if scene.status == "playing" or live.is_watched or live.animator.busy:
            self._began, self._was_covered = None, False
            return
        self._was_covered = self._was_covered or live.paused
        if self._was_covered and not live.paused:
            return
        self._began = now if self._began is None else self._began
        is_still = live.app.reduced_motion or live.paused
        t = 1 if is_still else easing.share(now - self._began, 0.8 * self.seconds)
        if t < 1:
            live.app.wake()
        with canvas.clipped(rect):
            (draw_escape if scene.status == "won" else _draw_death)(canvas, rect, scene, t)
            if not live.paused:
                _draw_caption(canvas, rect, scene, live.run.cause, min(1, 3 * t))


def draw_escape(canvas: Canvas, rect: Rect, scene: Scene, t: float = 1) -> None:
    """Draw the winning scene: the explorer walks into the dawn with every relic."""
    alpha = min(1, 5 * t)
    canvas.sprite("dungeon-dawn", rect, alpha=alpha)
    unit = max(rect.w / 640, rect.h / 300)
    walked = easing.out_cubic(t)
    x = rect.cx + unit * (-200 + 230 * walked)
    y = min(rect.bottom - 34 * unit, rect.cy + unit * 92) - 3 * unit * abs(
        math.sin(8 * math.pi * walked)
    )
    hero = Rect.around(x, y, 62 * unit)
    canvas.sprite(topic_of(scene, "player").sprite, hero, alpha=alpha)
    relics = scene.facts["relics"]
    for index, name in enumerate(relics):
        angle = math.pi * (1.08 - 1.16 * (index + 0.5) / len(relics))
        reach = unit * (48 + 3 * len(relics)) * walked
        at = Rect.around(x + 1.2 * reach * math.cos(angle), y - reach * math.sin(angle), 21 * unit)
        canvas.sprite(topic_of(scene, name).sprite, at, alpha=alpha * walked)


def _draw_death(canvas: Canvas, rect: Rect, scene: Scene, t: float) -> None:
    """Draw the losing scene: the lantern gutters, the explorer falls and a ghost rises."""
    fallen, risen = easing.in_quad(min(1, 2.5 * t)), easing.out_cubic(max(0, 2 * t - 1))
    canvas.fill(rect, "void", 0.92 * min(1, 4 * t))
    glow = Rect.around(rect.cx, rect.cy, 420)
    canvas.sprite("glow", glow, "#FF8A3C", alpha=0.6, zoom=1 - 0.55 * t, soft=True)
    hero = Rect.around(rect.cx, rect.cy + 16 * fallen, 112)
    zoom = 0.5 + 0.5 * min(1, 5 * t)
    canvas.sprite(topic_of(scene, "player").sprite, hero, angle=-89 * fallen, zoom=zoom)
    canvas.sprite("ghost", Rect.around(rect.cx, rect.cy - 80 * risen, 56), alpha=0.8 * risen)


def _draw_caption(canvas: Canvas, rect: Rect, scene: Scene, cause: str, alpha: float) -> None:
    has_won = scene.status == "won"
    y, title = (
        (rect.y + 56, tr("Dawn")) if has_won else (rect.cy + 120, tr("Your lantern goes out"))
    )
    style = canvas.fitted(cause, TAGLINE, rect.w - 48)
    for drop, colour in ((2, "ink"), (0, "cream")):
        canvas.text(title, rect.cx, y + drop, TITLE.sized(44), colour, "centre", alpha=alpha)
        canvas.text(cause, rect.cx, y + 44 + drop, style, colour, "centre", alpha=alpha)
