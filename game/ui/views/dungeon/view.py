from msgspec import structs

from components.dungeon import Cell, DungeonOptions, Sight
from components.scene import Scene
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.animator import Pace, Shown
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.views.dungeon import marks
from game.ui.views.dungeon.belt import Belt
from game.ui.views.dungeon.hud import draw_card, draw_log, draw_minimap, draw_status, preload_icons
from game.ui.views.dungeon.maps import draw_charts, draw_map
from game.ui.views.dungeon.messages import Messages
from game.ui.views.dungeon.prompts import lesson
from game.ui.views.dungeon.stage import ACTORS, Stage
from game.ui.views.dungeon.things import THINGS, ground_at, name_of_cell, thing_at
from game.ui.views.dungeon.walker import STEP_MS, Walker, is_perilous, move_to
from game.ui.widgets.controls import Controls
from game.ui.widgets.panels import TOP_BAR, panel
from levels.dungeon.layout import STEPS, apart

_HINTS = ((WASD, "Move"), ("act", "Wait"))


class DungeonView(View):
    icon = "hero"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.stage, self.messages = Stage(self.app), Messages(live)
        self.belt, self.walker = Belt(live), Walker(live)
        self.shows_map = False
        self.grid = Grid(0, 0, 1, 1)  # of the stage or the large map, whichever the mouse is on
        self._room = Rect(0, 0, 0, 0)
        if live.run.moves:
            self.messages.note("hero", f"{live.scene.summary}.")
        else:
            self.played("", live.run.opening)

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, scene = ui.canvas, self.live.animator.scene
        self.key_hints = _HINTS if canvas.compact else (*_HINTS, ("overlay", "Map"))
        rect = self._room = area.below(TOP_BAR)
        room = rect.inset(16 if canvas.compact else 32, 16 if canvas.compact else 20)
        canvas.backdrop("dungeon", lambda: canvas.fill(canvas.area, "void"))
        if not self.shows_map:
            self._draw_level(ui, rect, scene)
        canvas.idle_tasks.add(preload_icons, canvas)
        minimap = draw_minimap(ui, room, scene)
        belt, slot = self.belt.draw(ui, room, scene)
        if self.shows_map:
            well = Rect(room.x, room.y, minimap.x - 12 - room.x, belt.y - 14 - room.y)
            panel(canvas, well)
            self.grid = draw_map(canvas, well.inset(10), scene, is_large=True)
        cell = self._pointed(ui)
        name = name_of_cell(scene, *cell) if cell else THINGS[slot].title if slot else ""
        if cell and name:
            canvas.sprite("cursor", self.grid.rect(*cell))
        slot = draw_status(ui, scene, self.live.code, name) or slot
        lines = list(self.messages.lines)[-2 if self.shows_map else 0 :]
        draw_log(canvas, room._replace(w=belt.x - 12 - room.x), lines)
        if card := self._card(ui, scene, slot or (thing_at(scene, *cell) if cell else "")):
            x, y = (minimap.x, minimap.bottom + 12) if self.shows_map else room[:2]
            draw_card(canvas, x, y, minimap.w if self.shows_map else 300, *card)

    def key(self, key: Key) -> bool:
        command, was_walking = key.command, self.walker.stop()
        if command == "overlay" or (command == "back" and self.shows_map):
            self.shows_map = not self.shows_map
        elif self.live.run.status != "playing":
            return command in (*STEPS, "act")
        elif self.belt.key(command) or (was_walking and command in ("back", "act", "explore")):
            pass
        elif command == "explore":
            self.messages.note("dungeon-compass", self.walker.set_out(None))
        elif command == "act":
            self.live.play("wait")
        elif command in STEPS:
            (x, y), (dx, dy) = self.live.scene.facts["position"], STEPS[command]
            if not (key.is_repeat and is_perilous(self.live.scene, (x + dx, y + dy))):
                self.live.play(command)
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        if pointer.kind != "press" or self.live.run.status != "playing":
            return
        scene, cell = self.live.scene, self.grid.cell_at(pointer.x, pointer.y)
        was_walking = self.walker.stop()
        if pointer.button != "left" or not self._room.holds(pointer.x, pointer.y):
            self.belt.aiming = ""
        elif self.belt.aiming:
            self.belt.key(move_to(scene, cell))
        elif apart(cell, scene.facts["position"]) <= 1 and not was_walking:
            self.live.play(move_to(scene, cell))
        elif self.walker.route_to(cell) or ground_at(scene, *cell) == ".":
            self.shows_map = False
            self.messages.note("dungeon-compass", self.walker.set_out(cell))

    def tick(self) -> None:
        self.messages.note("dungeon-compass", self.walker.tick())

    def pace(self, beat: Beat) -> Pace:
        if beat.scene.facts["level"] != self.live.animator.before.facts["level"]:
            return Pace(slide=0, pop=0)
        return Pace(slide=STEP_MS if self.walker.is_walking else 110, pop=90)

    def beat_began(self, beat: Beat) -> None:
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
            f"{name} {set_to}" for name, set_to in row.options.items() if usual.get(name) != set_to
        ]
        return ", ".join(changed) or "standard"

    def pieces(self) -> list[Shown]:
        """Things show as soon as the light falls on them; only actors slide, and the taken fade."""
        scene = self.live.animator.scene
        staying = {p.id: Shown(p.id, p.x, p.y, p.sprite) for p in scene.pieces}
        for shown in self.live.animator.pieces():
            is_taken = shown.id not in staying and [shown.x, shown.y] == scene.facts["position"]
            if (shown.sprite in ACTORS and shown.id in staying) or is_taken:
                staying[shown.id] = shown if is_taken else shown._replace(zoom=1, alpha=1)
        rival = self.live.rival
        if rival and rival.facts["level"] == scene.facts["level"]:
            x, y = rival.facts["position"]
            if ground_at(scene, x, y) == ".":
                return [Shown(0, x, y, "rival", alpha=0.5), *staying.values()]
        return list(staying.values())

    def _draw_level(self, ui: Controls, rect: Rect, scene: Scene) -> None:
        canvas, stage, pieces = ui.canvas, self.stage, self.pieces()

        def on_the_floor() -> None:
            self.grid = stage.grid
            marks.draw_danger(canvas, stage.grid, scene)
            is_idle = not (self.live.animator.busy or self.live.is_watched or self.belt.aiming)
            if is_idle and scene.status == "playing" and (cell := self._pointed(ui)):
                marks.draw_route(canvas, stage.grid, self.walker.route_to(cell))

        stage.draw(canvas, rect, scene, pieces, on_the_floor)
        with canvas.clipped(rect):
            marks.draw_labels(canvas, stage.grid, scene, pieces)
            marks.draw_targets(canvas, stage.grid, self.belt.targets, "cream")
            if self.live.hint:
                marks.draw_hint(canvas, stage.grid, scene, self.live.hint.move)
            self.messages.floats.draw(canvas, stage.grid)

    def _pointed(self, ui: Controls) -> Cell | None:
        zones = (*ui.zones, *self.app.zones)
        is_free = self._room.holds(*ui.pointer) and not any(
            z.rect.holds(*ui.pointer) for z in zones
        )
        return self.grid.cell_at(*ui.pointer) if is_free else None

    def _card(self, ui: Controls, scene: Scene, pointed: str) -> tuple[str, str, str] | None:
        if self.belt.aiming:
            cancel = ui.keymap.caption("back")
            words = f"Press a direction, or click a target. {cancel} puts it away."
            return THINGS[self.belt.aiming].sprite, "Which way?", words
        if pointed and pointed != "player":
            return THINGS[pointed].sprite, THINGS[pointed].title, THINGS[pointed].text
        return None if self.live.is_watched else lesson(ui.keymap, scene)
