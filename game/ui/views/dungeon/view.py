from collections.abc import Callable
from typing import Any

from msgspec import structs

from components.dungeon import Cell, DungeonOptions, Sight
from components.scene import Piece, Scene
from game.catalog import Game
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.playing.animator import Pace, Shown
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import View
from game.ui.views.dungeon import intents, marks
from game.ui.views.dungeon.finale import Finale
from game.ui.views.dungeon.handling import DungeonInput
from game.ui.views.dungeon.hud import draw_card, draw_log, draw_minimap, draw_status, preload_icons
from game.ui.views.dungeon.maps import draw_charts, draw_map
from game.ui.views.dungeon.prompts import lesson
from game.ui.views.dungeon.setup import draw_party
from game.ui.views.dungeon.stage import ACTORS, Stage
from game.ui.views.dungeon.things import ground_at, name_of_cell, thing_at, topic_of
from game.ui.views.dungeon.walker import STEP_MS
from game.ui.widgets.controls import Controls
from game.ui.widgets.panels import TOP_BAR, panel
from game.ui.widgets.topics import Topic

_NARROWEST = 600  # room in which the small map leaves the player in sight


class DungeonView(DungeonInput):
    """Classic's view. The other modes' fills in `draw_extras` and its like."""

    icon = "hero"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.stage, self.finale = Stage(self.app), Finale(live)
        self.codex.meet(live.scene)
        if live.run.moves:
            self.messages.note("hero", f"{live.scene.summary}.")
        else:
            self.played("", live.run.opening)

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, scene = ui.canvas, self.live.animator.scene
        self.key_hints = self._key_hints(canvas.compact)
        self.last_look = self.finale.seconds
        rect = self.level_rect = area.below(TOP_BAR)
        room = rect.inset(16 if canvas.compact else 32, 16 if canvas.compact else 20)
        canvas.backdrop("dungeon", lambda: canvas.fill(canvas.area, "void"))
        if self.codex.is_open:
            draw_status(ui, scene, self.live.code, "")
            return self.codex.draw(ui, rect.inset(12), scene)
        if not self.shows_map:
            self._draw_level(ui, rect, scene)
        canvas.idle_tasks.add(preload_icons, canvas)
        is_cramped = room.w < _NARROWEST and not self.shows_map  # beside a review's panel
        minimap = draw_minimap(ui, room.moved(canvas.area.w * is_cramped, 0), scene)
        belt, slot = self.belt.draw(ui, room, scene)
        if self.shows_map:
            well = Rect(room.x, room.y, minimap.x - 12 - room.x, belt.y - 14 - room.y)
            self.draw_map_well(ui, well, scene)
        lines = list(self.messages.lines)[-2 if self.shows_map else 0 :]
        draw_log(canvas, room._replace(w=belt.x - 12 - room.x), lines)
        card, used = self.draw_extras(ui, room, minimap)
        cell = self._pointed(ui)
        name = name_of_cell(scene, *cell) if cell else topic_of(scene, slot).title if slot else ""
        if cell and (name or self.picker.cell):
            canvas.sprite("cursor", self.grid.rect(*cell))
        if slot := draw_status(ui, scene, self.live.code, name) or slot:
            card = topic_of(scene, slot)
        x, y = (minimap.x, minimap.bottom + 12) if self.shows_map else (room.x, room.y + used)
        for topic in self._cards(ui, scene, card or (self.card_for(scene, cell) if cell else None)):
            width = minimap.w if self.shows_map else 260 if canvas.compact else 300
            y += draw_card(canvas, x, y, width, topic.sprite, topic.title, topic.text) + 10
        self.finale.draw(canvas, rect, scene)

    def draw_floor_marks(self, canvas: Canvas, scene: Scene) -> None:
        marks.draw_danger(canvas, self.grid, scene)

    def draw_over_level(self, canvas: Canvas, rect: Rect, scene: Scene) -> None:
        """Draw a mode's own marks, over the pieces and under their labels."""

    def draw_extras(self, ui: Controls, room: Rect, minimap: Rect) -> tuple[Topic | None, float]:
        """Draw a mode's own panels. Returns the topic under the mouse and the height used."""
        return None, 0

    def draw_map_well(self, ui: Controls, well: Rect, scene: Scene) -> None:
        panel(ui.canvas, well)
        self.draw_large_map(ui.canvas, well.inset(10), scene)

    def draw_large_map(self, canvas: Canvas, rect: Rect, scene: Scene) -> None:
        self.grid = draw_map(canvas, rect, scene, is_large=True)

    def card_for(self, scene: Scene, cell: Cell) -> Topic | None:
        sight: Sight = scene.detail
        if (name := thing_at(scene, *cell)) in ("", "player"):
            return None
        topic = topic_of(scene, name)
        for ghost in self._ghosts_at(scene, cell)[-1:]:
            words = intents.forecast(ghost, sight.intents[ghost.id])
            return Topic(topic.sprite, topic.title, f"{words} {topic.text}")
        return topic

    def standing_cards(self, ui: Controls, scene: Scene) -> list[Topic]:
        """The help cards to show while nothing is pointed at."""
        taught = None if self.live.is_watched else lesson(ui.keymap, scene)
        cards = (Topic(*taught) if taught else None, self.codex.news(scene))
        return [card for card in cards if card][-1 if ui.canvas.compact else 0 :]

    def pace(self, beat: Beat) -> Pace:
        if beat.scene.facts["level"] != self.live.animator.before.facts["level"]:
            return Pace(slide=0, pop=0)
        return Pace(slide=STEP_MS if self.walker.is_walking else 110, pop=90)

    def beat_began(self, beat: Beat) -> None:
        self.codex.meet(beat.scene)
        if beat.name == "undo":
            self.jumped()
        else:
            self.messages.react(self.live.animator.before, beat)

    def jumped(self) -> None:
        self.messages.lines.clear()

    def played(self, line: str, result: Result) -> None:
        for said in result.said:
            self.messages.tell(said)

    def headline(self) -> str:
        scene = self.live.scene
        return (
            "You escaped!" if scene.status == "won" else f"You fell on level {scene.facts['level']}"
        )

    def results(self) -> list[tuple[str, str]]:
        sight: Sight = self.live.scene.detail
        score, *rest = super().results()
        tally = sight.tally
        bonus = "Health, pace", f"{tally.health + tally.pace:,}"
        return [score, ("Treasure", f"{tally.treasure:,}"), bonus, *rest]

    def ending_height(self) -> float:
        return 190

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        scene = self.live.scene
        draw_charts(ui.canvas, rect, scene.detail.charts, scene.status == "won")

    @staticmethod
    def mode_of(row: Row) -> str:
        usual = structs.asdict(DungeonOptions())
        changed = [
            str(set_to) if name in ("mode", "explorer") else f"{name} {set_to}"
            for name, set_to in row.options.items()
            if usual.get(name) != set_to
        ]
        return ", ".join(changed) or "standard"

    @staticmethod
    def draw_setup(
        ui: Controls, rect: Rect, game: Game, options: Any, choose: Callable[[str, int | str], None]
    ) -> None:
        if options.mode == "classic":
            View.draw_setup(ui, rect, game, options, choose)
        else:
            draw_party(ui.canvas, rect, options)

    def pieces(self) -> list[Shown]:
        """The pieces to draw now, rivals included. Only actors slide, and what is taken fades."""
        scene = self.live.animator.scene
        staying = {p.id: Shown(p.id, p.x, p.y, p.sprite) for p in scene.pieces}
        for shown in self.live.animator.pieces():
            is_taken = shown.id not in staying and [shown.x, shown.y] == scene.facts["position"]
            if (shown.sprite in ACTORS and shown.id in staying) or is_taken:
                staying[shown.id] = shown if is_taken else shown._replace(zoom=1, alpha=1)
        rivals = [
            Shown(-number, x, y, "rival", alpha=0.5)
            for number, (_, rival) in enumerate(self.live.rivals)
            for x, y in [rival.facts["position"]]
            if all(rival.facts.get(fact) == scene.facts.get(fact) for fact in ("level", "route"))
            if ground_at(scene, x, y) == "."
        ]
        return [*rivals, *staying.values()]

    def _draw_level(self, ui: Controls, rect: Rect, scene: Scene) -> None:
        canvas, stage, pieces = ui.canvas, self.stage, self.pieces()
        read: list[Piece] = []

        def on_the_floor() -> None:
            self.grid, cell = stage.grid, self._pointed(ui)
            read.extend(self._ghosts_at(scene, None if self.shows_intents else cell or (-1, -1)))
            intents.draw_watched_cells(canvas, stage.grid, scene, read)
            self.draw_floor_marks(canvas, scene)
            is_idle = not (self.live.animator.busy or self.live.is_watched or self.belt.aiming)
            if is_idle and scene.status == "playing" and (cell := self._pointed(ui)):
                marks.draw_route(canvas, stage.grid, self.walker.route_to(cell))

        stage.draw(canvas, rect, scene, pieces, on_the_floor)
        with canvas.clipped(rect):
            self.draw_over_level(canvas, rect, scene)
            intents.draw_next_steps(canvas, stage.grid, scene, read)
            names = [name for name, _ in self.live.rivals]
            marks.draw_labels(canvas, stage.grid, scene, pieces, {g.id for g in read}, names)
            marks.draw_targets(canvas, stage.grid, self.belt.targets, "cream")
            if self.live.hint:
                marks.draw_hint(canvas, stage.grid, scene, self.live.hint.move)
            self.messages.draw_effects(canvas, rect, stage.grid)

    def _ghosts_at(self, scene: Scene, cell: Cell | None) -> list[Piece]:
        """The visible ghosts on a cell, or all of them if `cell` is None."""
        ghosts = (piece for piece in scene.pieces if piece.id in scene.detail.intents)
        return [ghost for ghost in ghosts if cell in (None, (ghost.x, ghost.y))]

    def _cards(self, ui: Controls, scene: Scene, pointed: Topic | None) -> list[Topic]:
        if self.belt.aiming:
            cancel = ui.keymap.caption("back")
            words = f"Press a direction, or click a target. {cancel} puts it away."
            return [Topic(topic_of(scene, self.belt.aiming).sprite, "Which way?", words)]
        return [pointed] if pointed else [] if self.shows_map else self.standing_cards(ui, scene)
