from collections import deque

from components.dungeon import FLOOR, PILLAR, WALL, Sight
from components.events import Healed, Hurt
from components.grid import DIRECTIONS
from components.scene import Scene
from game.playthrough import Beat, Result
from game.ui.animator import Pace
from game.ui.controls import Controls
from game.ui.drawing.geometry import Rect
from game.ui.floats import Floats
from game.ui.input import Key, Pointer
from game.ui.live_game import LiveGame
from game.ui.view import WASD, View
from game.ui.views.dungeon.hud import draw_log, draw_minimap, draw_status
from game.ui.views.dungeon.stage import HEADINGS, Stage
from game.ui.views.dungeon.things import THINGS
from game.ui.widgets import TOP_BAR

_TERRAIN_NAMES = {FLOOR: "Floor", WALL: "Wall", PILLAR: "Pillar"}
_MESSAGE_SPRITES = {
    "banished": "item-potion",
    "descended": "door-open",
    "door_locked": "door",
    "first_aid": "item-first-aid",
    "hint": "lantern-amber",
    "lost": "bones",
}


class DungeonView(View):
    icon = "hero"
    key_hints = ((WASD, "Move"), ("act", "Wait"))

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.stage = Stage(self.app)
        self.floats = Floats(self.app)
        self.log: deque[tuple[str, str]] = deque(maxlen=3)
        self.played("", live.run.opening)

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, animator, rect = ui.canvas, self.live.animator, area.below(TOP_BAR)
        scene = animator.scene
        self.stage.draw(canvas, rect, scene, animator.pieces())
        grid = self.stage.grid
        pointed = grid.cell_at(*ui.pointer)
        name = name_of_cell(scene, *pointed) if rect.holds(*ui.pointer) else ""
        if name:
            canvas.sprite("cursor", grid.rect(*pointed))
        if self.live.hint and self.live.hint.move in DIRECTIONS:
            step, (x, y) = DIRECTIONS[self.live.hint.move], scene.facts["position"]
            cell = grid.rect(x + step.dx, y + step.dy)
            canvas.box(cell.inset(7), "leaf", 17, "ink", border_width=2)
            canvas.sprite(
                "icon-arrow", cell.inset(13), "ink", angle=HEADINGS[self.live.hint.move] - 90
            )
        self.floats.draw(canvas, grid)
        draw_status(ui, scene, self.live.code, name)
        room = rect.inset(16 if canvas.compact else 32, 20)
        draw_minimap(canvas, room, scene)
        draw_log(canvas, room, self.log)

    def key(self, key: Key) -> bool:
        if key.command not in (*DIRECTIONS, "act"):
            return False
        self.step("wait" if key.command == "act" else str(key.command))
        return True

    def pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press" and pointer.button == "left":
            (x, y), (to_x, to_y) = (
                self.live.scene.facts["position"],
                self.stage.grid.cell_at(pointer.x, pointer.y),
            )
            across, upright = "right" if to_x > x else "left", "down" if to_y > y else "up"
            self.step(
                "wait"
                if (x, y) == (to_x, to_y)
                else across
                if abs(to_x - x) > abs(to_y - y)
                else upright
            )

    def step(self, move: str) -> None:
        if self.live.run.status == "playing":
            self.stage.faces_left = {"left": True, "right": False}.get(move, self.stage.faces_left)
            self.live.play(move)

    def pace(self, beat: Beat) -> Pace:
        same_level = beat.scene.facts["level"] == self.live.animator.before.facts["level"]
        return Pace(slide=110, pop=90) if same_level else Pace(slide=0, pop=0)

    def beat_began(self, beat: Beat) -> None:
        x, y = beat.scene.facts["position"]
        lost = sum(event.amount for event in beat.events if isinstance(event, Hurt))
        gained = sum(event.amount for event in beat.events if isinstance(event, Healed))
        if lost > 1 or gained:
            self.floats.add(f"{gained - lost:+}", x, y - 0.8, "leaf" if gained else "#FF8593")
        self.app.cue("hurt" if lost > 1 else "tick")
        if _sees_a_ghost(beat.scene) and not _sees_a_ghost(self.live.animator.before):
            self._note("ghost", "A ghost drifts into view.")
            self.app.cue("breath")

    def played(self, line: str, result: Result) -> None:
        for said in result.said:
            sprite = THINGS[said.id].sprite if said.id in THINGS else "hero"
            if said.id != "wall":
                self._note(_MESSAGE_SPRITES.get(said.id, sprite), said.text)

    def headline(self) -> str:
        return f"You fell on level {self.live.scene.facts['level']}"

    def _note(self, sprite: str, text: str) -> None:
        if not self.log or self.log[-1][1] != text:
            self.log.append((sprite, text))


def name_of_cell(scene: Scene, x: int, y: int) -> str:
    """Nothing for a cell that has not been seen."""
    if not (0 <= x < scene.width and 0 <= y < scene.height):
        return ""
    here = [piece for piece in scene.pieces if (piece.x, piece.y) == (x, y)]
    sight: Sight = scene.detail
    terrain = _TERRAIN_NAMES.get(sight.terrain[y * scene.width + x], "")
    return THINGS[here[-1].sprite].title if here else terrain


def _sees_a_ghost(scene: Scene) -> bool:
    return any(piece.sprite == "ghost" for piece in scene.pieces)
