"""An expedition or a dash: the dungeon's view, with relics, signs, offers and wardens."""

from components.dungeon import Cell, DungeonOptions
from components.dungeon_expedition import ExpeditionSight
from components.scene import Scene
from game.playthrough import Beat
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import View
from game.ui.views.dungeon.expedition import signs
from game.ui.views.dungeon.expedition.offer import OfferCards
from game.ui.views.dungeon.finale import draw_escape
from game.ui.views.dungeon.things import topic_of
from game.ui.views.dungeon.view import DungeonView
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import panel
from game.ui.widgets.topics import Topic
from levels.dungeon.expedition.tree import Place, tree_of

_ROUTE_HEIGHT = 104
_LOCK_NAMES = {"ox": "Stones", "widow": "Snares"}
_BRIEFING_TURNS = 8  # how long the card of a level's warden or omen stays


class ExpeditionView(DungeonView):
    def __init__(self, live: LiveGame) -> None:
        self.offer = OfferCards(live)
        super().__init__(live)

    @classmethod
    def showing(cls, live: LiveGame) -> View:
        """This view for an expedition or a dash, and the plain one for a classic dungeon."""
        return cls(live) if live.scene.facts["explorer"] else DungeonView(live)

    @property
    def tree(self) -> dict[tuple[int, int], Place]:
        return tree_of(self.live.run.start.seed, self.live.scene.facts["mode"])

    def key(self, key: Key) -> bool:
        is_choosing = self.live.scene.facts["offer"] and not (self.codex.is_open or self.shows_map)
        if (
            is_choosing
            and not (key.is_repeat and key.command != "undo")
            and self.offer.key(key.command)
        ):
            return True
        return bool(is_choosing and key.is_repeat and key.command != "undo") or super().key(key)

    def pointer(self, pointer: Pointer) -> None:
        if not self.live.scene.facts["offer"]:
            super().pointer(pointer)

    def beat_began(self, beat: Beat) -> None:
        if beat.scene.facts["offer"] and not self.live.animator.before.facts["offer"]:
            self.offer.opened()
        super().beat_began(beat)

    def draw_floor_marks(self, canvas: Canvas, scene: Scene) -> None:
        sight: ExpeditionSight = scene.detail
        if sight.set_snare:
            canvas.sprite("dungeon-set-snare", self.grid.rect(*sight.set_snare))
        super().draw_floor_marks(canvas, scene)

    def draw_over_level(self, canvas: Canvas, rect: Rect, scene: Scene) -> None:
        for king in (piece for piece in self.pieces() if piece.sprite == "king"):
            cell = self.grid.rect(king.x, king.y)
            for left, alpha in ((cell.right, 0.4), (cell.x, 0.4), (cell.x - cell.w, 0.5)):
                canvas.fill(rect._replace(w=max(0, left - rect.x)), "#060A1C", alpha)
            canvas.fill(Rect(cell.right - 3, rect.y, 3, rect.h), "#70E8FF", 0.7)
            canvas.sprite(
                topic_of(scene, "king").sprite, Rect.around(cell.cx, cell.cy - 12, 1.8 * cell.w)
            )
        signs.draw_door_plates(canvas, self.grid, scene)

    def draw_map_well(self, ui: Controls, well: Rect, scene: Scene) -> None:
        panel(ui.canvas, well)
        signs.draw_descent(ui.canvas, well.inset(10).foot(_ROUTE_HEIGHT), scene, self.tree)
        self.draw_large_map(ui.canvas, well.inset(10).top(well.h - 28 - _ROUTE_HEIGHT), scene)

    def draw_extras(self, ui: Controls, room: Rect, minimap: Rect) -> tuple[Topic | None, float]:
        scene = self.live.animator.scene
        sight: ExpeditionSight = scene.detail
        under = minimap.moved(0, minimap.h + 10)
        if self.shows_map:
            cell = self._pointed(ui)
            if not (cell and self.card_for(scene, cell)):  # which takes their place
                signs.draw_signs(ui, under, scene)
            return None, 0
        pointed = None
        if sight.cards:
            self.offer.draw(ui, self.level_rect, scene)
        else:
            draw = signs.draw_small_signs if ui.canvas.compact else signs.draw_signs
            pointed = draw(ui, under, scene)
        carried, height = self._draw_carried(ui, room._replace(w=minimap.x - 12 - room.x), scene)
        return carried or pointed, height

    def card_for(self, scene: Scene, cell: Cell) -> Topic | None:
        sight: ExpeditionSight = scene.detail
        sign = next((sign for sign in sight.signs if sign.cell == cell), None)
        return signs.sign_topic(scene, sign) if sign else super().card_for(scene, cell)

    def standing_cards(self, ui: Controls, scene: Scene) -> list[Topic]:
        facts = scene.facts
        if facts["offer"] or self.live.is_watched or scene.status != "playing":
            return []
        briefed = facts["warden"] or facts["omen"] or ("power" if facts["level"] == 1 else "")
        if briefed and facts["turn"] < _BRIEFING_TURNS:
            return [topic_of(scene, briefed)]
        return super().standing_cards(ui, scene)

    def headline(self) -> str:
        facts, has_won = self.live.scene.facts, self.live.scene.status == "won"
        fate = "escaped!" if has_won else f"fell on level {facts['level']}"
        return f"The {facts['explorer']} {fate}"

    def results(self) -> list[tuple[str, str]]:
        score, _, _, *rest = super().results()
        peril = self.live.run.world.one(DungeonOptions).peril
        return [
            score,
            ("Peril", str(peril)),
            ("Health", str(self.live.scene.facts["health"])),
            *rest,
        ]

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        canvas, scene = ui.canvas, self.live.scene
        relics, picture = scene.facts["relics"], rect.top(rect.h - 40)
        if scene.status == "won":
            dawn = picture._replace(w=min(picture.w * 0.36, picture.h * 2))
            draw_escape(canvas, dawn, scene)
            picture = Rect(dawn.right + 8, picture.y, picture.w - dawn.w - 8, picture.h)
        signs.draw_descent(canvas, picture, scene, self.tree)
        label = "Relics" if relics else "No relics"
        x = rect.x + canvas.text(label, rect.x, rect.bottom - 16, LABEL, "muted") + 10
        pitch = min(36, (rect.right - x) / max(1, len(relics)))
        for index, name in enumerate(relics):
            canvas.sprite(
                topic_of(scene, name).sprite, Rect(x + index * pitch, rect.bottom - 32, 32, 32)
            )

    def _draw_carried(self, ui: Controls, room: Rect, scene: Scene) -> tuple[Topic | None, float]:
        """Draw a row of the warden or omen and the relics. Returns the one under the mouse."""
        canvas, facts, pointed = ui.canvas, scene.facts, None
        names = [name for name in (facts["warden"], facts["omen"], *facts["relics"]) if name]
        if not names:
            return None, 0
        undone, locks = facts["locks"]
        count = f"{_LOCK_NAMES.get(facts['warden'], 'Keys')} {undone} of {locks}" * (locks > 1)
        spare = canvas.measure(count, KEY) + 14 if count else 0
        pitch = min(36, (room.w - 16 - spare) / len(names))
        rect = Rect(room.x, room.y, pitch * len(names) + 16 + spare, 44)
        ui.zone(Zone("relics", rect, focusable=False))
        panel(canvas, rect)
        canvas.text(count, rect.x + 14, rect.cy, KEY, "amber")
        for index, name in enumerate(names):
            slot = Rect.around(rect.x + 8 + spare + (index + 0.5) * pitch, rect.cy, min(32, pitch))
            canvas.sprite(topic_of(scene, name).sprite, slot)
            pointed = topic_of(scene, name) if slot.holds(*ui.pointer) else pointed
        return pointed, rect.h + 10
