"""The message log, and the sound that goes with each move."""

from collections import deque

from components.events import Healed, Hurt, Said, Scored
from components.scene import Scene
from components.words import tr
from game.playthrough import Beat
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.directions import direction_of
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.things import THINGS, ghosts_in_light, topic_of
from game.ui.widgets.floats import Floats

_HURT_SECONDS = 0.45
# By the id of what is said: the thing whose picture it shows, and its sound.
_SAID = {
    "banished": ("potion", "spell"),
    "blinked": ("blink", "spell"),
    "cursed": ("chaser", "breath"),
    "descended": ("open door", "door"),
    "door_locked": ("locked door", ""),
    "escape": ("open door", "blast"),
    "first_aid": ("first aid", "chime"),
    "hint": ("explore", ""),
    "late": ("midnight", "chime"),
    "midnight": ("midnight", "breath"),
    "oiled": ("oil", "spell"),
    "opened": ("open gate", "door"),
    "poison": ("poison", "hurt"),
    "radioactivity": ("radioactivity", "hurt"),
    "rang": ("bell", "chime"),
    "salted": ("salt", "paper"),
    "shut": ("shut gate", "clash"),
    "spotted": ("sentry", "breath"),
    "woken": ("sleeper", "breath"),
    "lost": ("chaser", "hurt"),
    "chosen": ("chest", "pickup"),
    "offer": ("chest", "chime"),
    "omen": ("midnight", "breath"),
    "power": ("power", "spell"),
    "power_not_ready": ("power", ""),
    "relic": ("chest", "spell"),
    "touched": ("chaser", "hurt"),
    "unhurt": ("first aid", ""),
    "unlocked": ("open door", "blast"),
    "warden": ("danger", "blast"),
    "rule": ("danger", ""),
    "beaten": ("open door", "blast"),
    "dealt": ("chest", ""),
}


def _sighting(ghost: str, way: str) -> str:
    return {
        "up": tr("{ghost} to the north.", ghost=ghost),
        "down": tr("{ghost} to the south.", ghost=ghost),
        "left": tr("{ghost} to the west.", ghost=ghost),
        "right": tr("{ghost} to the east.", ghost=ghost),
    }[way]


class Messages:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self.lines: deque[tuple[str, str]] = deque(maxlen=3)
        self.floats = Floats(live.app)
        self._hurt_at = -_HURT_SECONDS
        self._noted_at = 0

    @property
    def is_fresh(self) -> bool:
        """Whether the latest message came with the latest move."""
        return self._noted_at == self.live.run.moves

    def draw_effects(self, canvas: Canvas, player: Rect, grid: Grid) -> None:
        """Draw the rising numbers, and the red glow round a player who is hurt."""
        app = self.live.app
        t = easing.share(app.clock() - self._hurt_at, _HURT_SECONDS)
        if t < 1 and not app.reduced_motion:
            glow = Rect.around(player.cx, player.cy, 6 * grid.cell_w)
            canvas.sprite("glow", glow, "#FF3050", alpha=0.8 * (1 - t), zoom=0.5 + t, soft=True)
            app.wake()
        self.floats.draw(canvas, grid)

    def note(self, sprite: str, text: str) -> None:
        if text and (not self.lines or self.lines[-1][1] != text):
            self.lines.append((sprite, text))
        self._noted_at = self.live.run.moves if text else self._noted_at

    def tell(self, said: Said) -> None:
        thing = _SAID[said.id][0] if said.id in _SAID else said.id
        if said.id not in ("wall", "offer", "dealt"):
            is_known = thing in THINGS or thing == "power"
            sprite = topic_of(self.live.scene, thing if is_known else "player").sprite
            self.note("bones" if said.id == "lost" else sprite, said.text)

    def react(self, before: Scene, beat: Beat) -> None:
        (x, y), events = beat.scene.facts["position"], beat.events
        lost = sum(event.amount for event in events if isinstance(event, Hurt))
        gained = sum(event.amount for event in events if isinstance(event, Healed))
        self._hurt_at = self.live.app.clock() if lost > 1 else self._hurt_at
        coins = beat.scene.facts.get("coins", 0) - before.facts.get("coins", 0)
        if lost > 1 or gained:
            self.floats.add(f"{gained - lost:+}", x, y - 0.8, "leaf" if gained else "#FF8593")
        elif coins:
            self.floats.add(f"{coins:+}", x, y - 0.8, "gold")
        elif points := sum(event.points for event in events if isinstance(event, Scored)):
            self.floats.add(f"+{points:,}", x, y - 0.8, "gold")
        ids = [event.id for event in events if isinstance(event, Said)]
        cues = [_SAID[id][1] if id in _SAID else "pickup" * (id in THINGS) for id in ids]
        known = {ghost.id for ghost in ghosts_in_light(before)}
        known |= before.detail.intents.keys() if before.facts.get("warden") else set()  # all show
        if new := [ghost for ghost in ghosts_in_light(beat.scene) if ghost.id not in known]:
            topic, dx, dy = THINGS[new[0].sprite], new[0].x - x, new[0].y - y
            self.note(topic.sprite, _sighting(topic.title, direction_of(dx, dy)))
            cues.append("breath")
        self.live.app.cue(next(filter(None, cues), "tick"))
