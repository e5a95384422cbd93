"""The part of the dungeon's view that draws the level and picks the cards, in any layout."""

from components.dungeon import Cell, Sight
from components.review import Rating
from components.scene import Piece, Scene
from components.words import joined, tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.playing.animator import Shown
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon import intents, marks
from game.ui.views.dungeon.handling import DungeonInput
from game.ui.views.dungeon.hud import draw_rehearsal_note
from game.ui.views.dungeon.maps import draw_map
from game.ui.views.dungeon.prompts import lesson
from game.ui.views.dungeon.rehearsal import Rehearsal
from game.ui.views.dungeon.stage import ACTORS, Stage, centred_grid
from game.ui.views.dungeon.things import ground_at, name_of_cell, thing_at, topic_of
from game.ui.widgets.controls import Controls
from game.ui.widgets.panels import panel
from game.ui.widgets.topics import Topic


class LevelView(DungeonInput):
    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.stage, self.rehearsal = Stage(self.app), Rehearsal(live)

    def look_at(self, rating: Rating) -> None:
        self.rehearsal.prepare(rating.line)

    def draw_level(self, ui: Controls, rect: Rect, scene: Scene, is_framed: bool = True) -> None:
        """Draw the level in `rect`: under the camera if `is_framed`, or else round the player."""
        canvas, stage, pieces = ui.canvas, self.stage, self.pieces()
        rehearsed = self.rehearsal.showing()
        scene, read = rehearsed[2] if rehearsed else scene, list[Piece]()
        player = next((piece.x, piece.y) for piece in pieces if piece.sprite == "player")
        place = self.framing.grid if is_framed else centred_grid
        self.grid = grid = place(canvas, rect, scene, player)

        def on_the_floor() -> None:
            cell = self._pointed(ui)
            read.extend(self._ghosts_at(scene, None if self.shows_intents else cell or (-1, -1)))
            intents.draw_watched_cells(canvas, grid, scene, read)
            self.draw_floor_marks(canvas, scene)
            is_idle = not (self.live.animator.busy or self.live.is_watched or self.belt.aiming)
            if is_idle and scene.status == "playing" and cell:
                marks.draw_route(canvas, grid, self.walker.route_to(cell))

        stage.draw(canvas, rect, grid, scene, pieces, on_the_floor)
        with canvas.clipped(rect):
            intents.draw_next_steps(canvas, grid, scene, read)
            self.draw_over_level(canvas, rect, scene)
            names = [name for name, _ in self.live.rivals]
            if not self.rehearsal.is_ready:  # a review's own labels go there
                marks.draw_labels(canvas, grid, scene, pieces, {g.id for g in read}, names)
            marks.draw_targets(canvas, grid, self.belt.targets, "cream")
            if self.live.hint:
                marks.draw_hint(canvas, grid, scene, self.live.hint.move)
            if is_framed:
                marks.draw_threats_beyond(canvas, grid, rect, scene)
            if (cell := self._pointed(ui)) and (self.picker.cell or name_of_cell(scene, *cell)):
                canvas.sprite("cursor", grid.rect(*cell))
            self.messages.draw_effects(canvas, grid.rect(*player), grid)
            if rehearsed:
                draw_rehearsal_note(canvas, rect, *rehearsed[:2])

    def draw_offer(self, ui: Controls, rect: Rect, scene: Scene) -> bool:
        """Draw the wares on offer over `rect`. Returns whether there are any."""
        return False

    def draw_map_page(self, ui: Controls, well: Rect, scene: Scene) -> None:
        panel(ui.canvas, well)
        self.draw_large_map(ui.canvas, well.inset(10), scene)

    def pointed_card(self, ui: Controls, scene: Scene) -> Topic | None:
        cell = self._pointed(ui)
        return self.card_for(scene, cell) if cell else None

    def draw_floor_marks(self, canvas: Canvas, scene: Scene) -> None:
        marks.draw_danger(canvas, self.grid, scene)

    def draw_over_level(self, canvas: Canvas, rect: Rect, scene: Scene) -> None:
        """Draw a mode's own marks, over the pieces and under their labels."""

    def draw_large_map(self, canvas: Canvas, rect: Rect, scene: Scene) -> None:
        self.grid = draw_map(canvas, rect, scene, is_large=True)

    def card_for(self, scene: Scene, cell: Cell) -> Topic | None:
        sight: Sight = scene.detail
        if (name := thing_at(scene, *cell)) in ("", "player"):
            return None
        topic = topic_of(scene, name)
        for ghost in self._ghosts_at(scene, cell)[-1:]:
            words = intents.forecast(ghost, sight.intents[ghost.id])
            return Topic(topic.sprite, topic.title, joined([words, topic.text]))
        return topic

    def standing_cards(self, ui: Controls, scene: Scene) -> list[Topic]:
        """The help cards to show while nothing is pointed at."""
        if self.live.is_lesson:
            return []
        taught = None if self.live.is_watched else lesson(ui.keymap, scene, ui.canvas.narrow)
        cards = (Topic(*taught) if taught else None, self.codex.news(scene))
        return [card for card in cards if card][-1 if ui.canvas.compact else 0 :]

    def pieces(self) -> list[Shown]:
        """The pieces to draw now, rivals included. Only actors slide, and what is taken fades."""
        scene = self.live.animator.scene
        if rehearsed := self.rehearsal.showing():
            return [Shown(p.id, p.x, p.y, p.sprite) for p in rehearsed[2].pieces]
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

    def _ghosts_at(self, scene: Scene, cell: Cell | None) -> list[Piece]:
        """The visible ghosts on a cell, or all of them if `cell` is None."""
        ghosts = (piece for piece in scene.pieces if piece.id in scene.detail.intents)
        return [ghost for ghost in ghosts if cell in (None, (ghost.x, ghost.y))]

    def cards(self, ui: Controls, scene: Scene, pointed: Topic | None) -> list[Topic]:
        """The cards to show: a question, or what is pointed at, or else the standing ones."""
        if self.caution.held:
            return [Topic("dungeon-pip", tr("Are you sure?"), self.caution.warning)]
        if self.belt.aiming:
            cancel = ui.keymap.caption("back")
            words = tr(
                "Press a direction, or click a target. {cancel} puts it away.", cancel=cancel
            )
            words = tr("Tap an arrow or a target.") if ui.canvas.narrow else words
            return [Topic(topic_of(scene, self.belt.aiming).sprite, tr("Which way?"), words)]
        return [pointed] if pointed else [] if self.shows_map else self.standing_cards(ui, scene)
