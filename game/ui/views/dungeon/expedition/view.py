"""An expedition or a dash: the dungeon's view, with relics, signs, offers and wardens."""

from collections import Counter
from functools import partial

from msgspec.structs import asdict

from components.dungeon import Cell, DungeonOptions
from components.dungeon_expedition import ExpeditionSight
from components.scene import Scene
from components.words import tr
from game.playthrough import Beat, Playthrough
from game.start import new_start
from game.start.seeds import draw_seed
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import LABEL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import View
from game.ui.views.dungeon.expedition import signs, warnings
from game.ui.views.dungeon.expedition.offer import OfferCards
from game.ui.views.dungeon.expedition.side import draw_side, draw_tokens_to_tap
from game.ui.views.dungeon.finale import draw_escape
from game.ui.views.dungeon.hud import draw_log, draw_strip_card, draw_tall_card
from game.ui.views.dungeon.maps import draw_charts
from game.ui.views.dungeon.past_runs import counted_runs
from game.ui.views.dungeon.things import topic_of
from game.ui.views.dungeon.view import DungeonView
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import TOP_BAR, panel
from game.ui.widgets.topics import Topic
from levels.dungeon.editions import Tree
from systems.dungeon.expedition.state import tree_in
from systems.dungeon.ladder import Rung, is_whole, next_rung, wins_by_rung
from systems.dungeon.names import (
    TITLES,
)

_ROUTE_HEIGHT = 104
_FOOT, _SIDE = (100, 88), (244, 196)  # in a large window, and in a compact one
_ROOM_FOR_A_SIDE, _ROOM_FOR_COSTS = 780, 22  # the width of the view, and of a cell
_BRIEFING_TURNS = 4  # for each of the cards with which a level begins


class ExpeditionView(DungeonView):
    def __init__(self, live: LiveGame) -> None:
        self.offer = OfferCards(live)
        self._wins: Counter[Rung] | None = None  # read once, when the run is won
        self._tapped = ""  # the relic, omen or warden that was last tapped on the map's page
        super().__init__(live)

    @classmethod
    def showing(cls, live: LiveGame) -> View:
        """This view for an expedition or a dash, and the plain one for a classic dungeon."""
        return cls(live) if live.scene.facts["explorer"] else DungeonView(live)

    @property
    def tree(self) -> Tree:
        return tree_in(self.live.run.world)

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

    def draw_wide(self, ui: Controls, area: Rect, scene: Scene) -> None:
        """The level has a frame of its own, and every panel lies outside it."""
        canvas, rect = ui.canvas, area.below(TOP_BAR)
        width = 0 if area.w < _ROOM_FOR_A_SIDE else _SIDE[canvas.compact]
        is_reviewed = self.live.is_watched and area.w < canvas.area.w  # it needs no log or belt
        foot = rect.foot(0 if is_reviewed and width else _FOOT[canvas.compact])
        above = rect.top(rect.h - foot.h)
        self.level_rect = board = above._replace(w=above.w - width)
        if self.shows_map:
            self.draw_map_page(ui, board.inset(10), scene)
        else:
            self.draw_level(ui, board, scene)
        is_choosing = not self.shows_map and self.draw_offer(ui, rect._replace(w=board.w), scene)
        room, slot = foot.inset(12, 6), ""
        if not (self.live.is_watched or is_choosing):
            belt, slot = self.belt.draw(ui, room, scene)
            room = room._replace(w=belt.x - 10 - room.x)
        pointed = self.draw_bar(ui, scene, slot) or self.pointed_card(ui, scene)
        if width:
            side = Rect(board.right, above.y + 10, width - 12, above.h - 10)
            in_the_side, side = draw_side(ui, side, scene, self.shows_map and not pointed)
            for card in self.cards(ui, scene, in_the_side or pointed)[-1:]:
                draw_tall_card(canvas, side, card)
        if not width and (pointed or self.belt.aiming or self.caution.held):
            panel(canvas, room)
            draw_strip_card(canvas, room, self.cards(ui, scene, pointed)[-1])
        elif foot.h and not is_choosing:
            draw_log(canvas, room, list(self.messages.lines), rows=2)

    def draw_offer(self, ui: Controls, rect: Rect, scene: Scene) -> bool:
        if scene.detail.cards:
            self.offer.draw(ui, rect, scene)
        return bool(scene.detail.cards)

    def draw_floor_marks(self, canvas: Canvas, scene: Scene) -> None:
        warnings.draw_floor_warnings(canvas, self.grid, scene)
        super().draw_floor_marks(canvas, scene)
        warnings.draw_coils(canvas, self.grid, scene)

    def draw_over_level(self, canvas: Canvas, rect: Rect, scene: Scene) -> None:
        for piece in self.pieces():
            if piece.sprite == "king":
                warnings.draw_dark(canvas, self.grid, rect, scene, piece)
            elif piece.sprite == "player" and scene.status == "playing":
                warnings.draw_lean(canvas, self.grid, scene, piece)
        signs.draw_door_plates(canvas, self.grid, scene)
        is_on_the_buttons = canvas.narrow and self.grid.cell_w < _ROOM_FOR_COSTS
        is_moving = self.walker.is_walking or self.live.animator.busy
        if scene is self.live.scene and not (is_moving or is_on_the_buttons):
            warnings.draw_costs(canvas, self.grid, scene, self.caution.cost_of, self.caution.held)

    def draw_map_page(self, ui: Controls, well: Rect, scene: Scene) -> None:
        panel(ui.canvas, well)
        inner = well.inset(6 if ui.canvas.narrow else 10)
        if ui.canvas.narrow:
            inner = inner.below(draw_tokens_to_tap(ui, inner, scene, self._read) + 4)
        if scene.facts["levels"] > 1:
            signs.draw_descent(ui.canvas, inner.foot(_ROUTE_HEIGHT), scene, self.tree)
            inner = inner.top(inner.h - _ROUTE_HEIGHT - 8)
        self.draw_large_map(ui.canvas, inner, scene)

    def pointed_card(self, ui: Controls, scene: Scene) -> Topic | None:
        self._tapped = self._tapped if self.shows_map else ""
        tapped = topic_of(scene, self._tapped) if self._tapped else None
        return super().pointed_card(ui, scene) or tapped

    def extra_buttons(self) -> list[Button]:
        """After a win, the next rung of the ladder."""
        run = self.live.run
        if run.status != "won" or run.start.board or not is_whole(chosen := asdict(run.options)):
            return []
        won = chosen["explorer"], chosen["peril"]
        self._wins = wins_by_rung(counted_runs()) if self._wins is None else self._wins
        if not (rung := next_rung(won, self._wins)):
            return []
        explorer, peril = rung
        options = {"mode": "expedition", "explorer": explorer, "peril": peril}
        label = tr("Next: peril {peril}", peril=peril)
        if explorer != won[0]:
            label = tr("Next: {explorer}", explorer=TITLES[explorer])
        return [Button(label, partial(self._climb, options), "icon-next", primary=True)]

    def _climb(self, options: dict[str, object]) -> None:
        self.app.play(Playthrough(new_start(self.live.run.game, draw_seed(), options)))

    def _read(self, name: str) -> None:
        self._tapped, self.picker.cell = name, None

    def card_for(self, scene: Scene, cell: Cell) -> Topic | None:
        sight: ExpeditionSight = scene.detail
        sign = next((sign for sign in sight.signs if sign.cell == cell), None)
        return signs.sign_topic(scene, sign) if sign else super().card_for(scene, cell)

    def standing_cards(self, ui: Controls, scene: Scene) -> list[Topic]:
        facts = scene.facts
        if (
            facts["offer"]
            or self.live.is_watched
            or self.live.is_lesson
            or scene.status != "playing"
        ):
            return []
        if facts["warden"] and facts["locks"][0] < facts["locks"][1]:
            return [topic_of(scene, facts["warden"])]
        dealt = facts["relics"] if facts["mode"] == "dash" else []
        briefings = ["power", *dealt] if facts["level"] == 1 else [facts["omen"]] * 2
        for name in filter(None, briefings[facts["turn"] // _BRIEFING_TURNS :]):
            return [topic_of(scene, name)]
        return super().standing_cards(ui, scene)

    def headline(self) -> str:
        facts, has_won = self.live.scene.facts, self.live.scene.status == "won"
        explorer = TITLES[facts["explorer"]]
        fell = tr("{explorer} fell on level {level}", explorer=explorer, level=facts["level"])
        return tr("{explorer} escaped!", explorer=explorer) if has_won else fell

    def results(self) -> list[tuple[str, str]]:
        score, _, _, *rest = super().results()
        peril = self.live.run.world.one(DungeonOptions).peril
        return [
            score,
            (tr("Peril"), str(peril)),
            (tr("Health"), str(self.live.scene.facts["health"])),
            *rest,
        ]

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        canvas, scene = ui.canvas, self.live.scene
        relics, picture = scene.facts["relics"], rect.top(rect.h - 40)
        if scene.status == "won":
            dawn = picture._replace(w=min(picture.w * 0.36, picture.h * 2))
            draw_escape(canvas, dawn, scene)
            picture = Rect(dawn.right + 8, picture.y, picture.w - dawn.w - 8, picture.h)
        if scene.facts["levels"] > 1:
            signs.draw_descent(canvas, picture, scene, self.tree)
        else:
            draw_charts(canvas, picture, scene.detail.charts, scene.status == "won")
        label = tr("Relics") if relics else tr("No relics")
        x = rect.x + canvas.text(label, rect.x, rect.bottom - 16, LABEL, "muted") + 10
        pitch = min(36, (rect.right - x) / max(1, len(relics)))
        for index, name in enumerate(relics):
            canvas.sprite(
                topic_of(scene, name).sprite, Rect(x + index * pitch, rect.bottom - 32, 32, 32)
            )
