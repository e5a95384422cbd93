"""What each beat sets going: sounds, effects, floating scores and the banner."""

from itertools import zip_longest
from statistics import fmean

from components.events import Entered, Merged, Scored
from components.gems import SIDE, Blasted, Charged, Matched, Planted
from components.scene import Scene
from components.words import joined, tr
from game.playthrough import Beat
from game.ui.playing.live_game import LiveGame
from game.ui.views.gems.effects import Effects, point_of
from game.ui.views.gems.looks import ICE_TINT, TINTS
from game.ui.views.gems.motion import Motion
from game.ui.views.gems.timing import FALL_MS, gather_ms, pop_waits
from game.ui.widgets.floats import Floats
from levels.gems.lines import is_special

_MOST_FLOATS = 5  # in a beat; more than this cannot be read, so their sum is shown


class Show:
    def __init__(self, live: LiveGame) -> None:
        self._live, self._app = live, live.app
        self.effects, self.motion = Effects(live.app), Motion(live.app)
        self.floats = Floats(live.app)
        self.banner: tuple[str, float] | None = None  # a cascade or a stage, and when it came

    def stop(self) -> None:
        self.effects.clear()
        self.motion, self.floats, self.banner = Motion(self._app), Floats(self._app), None

    def begin(self, beat: Beat) -> None:
        before = self._live.animator.before
        if beat.name == "clear":
            self._clear(beat, before)
        elif beat.name == "fall":
            self._fall(beat, before)
        elif beat.name == "charge":
            self._charge(beat, before)
        elif beat.name in ("swap", "shuffle"):
            self._app.cue("tick" if beat.name == "swap" else "paper")
        elif beat.name == "stage_cleared":
            self.banner = (
                tr("Stage {number} cleared", number=beat.scene.facts["stage"]),
                self._app.clock(),
            )
            self._app.cue("win")
            self._celebrate(beat.scene)
        elif beat.name == "new_stage":
            self.banner = (
                tr("Points \xd7{multiplier}", multiplier=beat.scene.facts["multiplier"]),
                self._app.clock(),
            )
            self._app.cue("paper")
        elif beat.name == "time_up":
            has_specials = any(is_special(piece.sprite) for piece in beat.scene.pieces)
            self.banner = tr("Last blast") if has_specials else tr("Time is up"), self._app.clock()
            self._app.cue("door")
        elif beat.name == "undo":
            self.stop()
        for event in beat.events:
            if isinstance(event, Scored) and event.reason:
                self.floats.add(
                    joined([f"+{event.points:,}", event.reason], ": "), 3.5, 3.5, "leaf"
                )
        if beat.scene.status == "won":
            self._celebrate(beat.scene)

    def _clear(self, beat: Beat, before: Scene) -> None:
        depth, waits, start = beat.scene.detail.cascade.depth, pop_waits(beat), gather_ms(beat)
        staying = {piece.id: piece for piece in beat.scene.pieces}
        merges = {event.entity: event.into for event in beat.events if isinstance(event, Merged)}
        popped = [p for p in before.pieces if p.id not in staying and p.id not in merges]
        for piece in popped:
            wait = start + waits.get(piece.y * SIDE + piece.x, 0)
            self.effects.burst((piece.x, piece.y), TINTS[piece.sprite[0]], wait + 30, len(popped))
        for special in (staying[id] for id in set(merges.values())):
            self.effects.ring((special.x, special.y), "cream", start, 2.2)
        blasts = [event for event in beat.events if isinstance(event, Blasted)]
        for blast in blasts:
            self.effects.blast(blast, start + waits[blast.at])
        if blasts:
            self.motion.shake(start, min(3, len(blasts) + max(blast.reach for blast in blasts)))
            self._app.cue("spell" if blasts[0].shape in ("colour", "board") else "blast")
        self._app.cue("chime", depth - 1)
        if merges:
            self._app.cue("pickup", depth - 1)
        if depth > 1:
            self.banner = tr("Cascade \xd7{depth}", depth=depth), self._app.clock()
        for cell, (was, now) in enumerate(
            zip_longest(before.detail.ice, beat.scene.detail.ice, fillvalue=0)
        ):
            if now < was:
                self.effects.burst(point_of(cell), ICE_TINT, 0, len(popped))
        for seed in (event for event in beat.events if isinstance(event, Planted)):
            x, y = point_of(seed.cell)
            self.effects.ring((x, y), "leaf", start, 2.6)
            self.floats.add(f"+{seed.points:,}", x, y - 0.6, "leaf")
            self._app.cue("pickup", 4)
        self._float_scores(beat, "cream" if depth == 1 else "gold")

    def _float_scores(self, beat: Beat, colour: str) -> None:
        scored = [e for e in beat.events if isinstance(e, Matched | Blasted) and e.points]
        places: list[tuple[float, float, int]] = []
        for event in scored:
            cells = [point_of(cell) for cell in event.cells]
            x, y = fmean(x for x, _ in cells), fmean(y for _, y in cells)
            x, y, points = max(0.2, min(SIDE - 1.2, x)), max(0.3, y), event.points
            for near in [p for p in places if abs(p[0] - x) < 1.3 and abs(p[1] - y) < 0.6]:
                places.remove(near)
                points += near[2]
            places.append((x, y, points))
        if len(places) > _MOST_FLOATS:
            places = [(3.5, 3.5, sum(event.points for event in scored))]
        for x, y, points in places:
            self.floats.add(f"+{points:,}", x, y, colour)

    def _fall(self, beat: Beat, before: Scene) -> None:
        rows = {piece.id: piece.y for piece in before.pieces}
        rows |= {event.entity: event.y for event in beat.events if isinstance(event, Entered)}
        for piece in beat.scene.pieces:
            if drop := piece.y - rows[piece.id]:
                self.motion.land(piece.id, FALL_MS * drop)

    def _charge(self, beat: Beat, before: Scene) -> None:
        self._app.cue("spell")
        lit = [(piece.x, piece.y) for piece in beat.scene.pieces if piece not in before.pieces]
        for event in beat.events:
            if isinstance(event, Charged):
                self.effects.rays(point_of(event.prism), lit, 0)

    def _celebrate(self, scene: Scene) -> None:
        for piece in scene.pieces[::5]:
            wait = 40 * (piece.x + piece.y)
            self.effects.burst((piece.x, piece.y), TINTS[piece.sprite[0]], wait, 12)
