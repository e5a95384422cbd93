"""Lights in the window."""

from components.grid import DIRECTIONS
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.board_frame import draw_actions, draw_frame
from game.ui.playing.view import WASD, View
from game.ui.widgets.controls import Controls


class LightsView(View):
    icon = "lantern-amber"
    key_hints = ((WASD, "Choose"), ("act", "Touch"))
    cursor = (0, 0)
    grid = Grid(0, 0, 1, 1)

    def draw(self, ui: Controls, area: Rect) -> None:
        frame = draw_frame(ui, area, self.live, self.live.scene.summary)
        side = frame.board.w / self.live.scene.width
        self.grid = Grid(frame.board.x, frame.board.y, side, side)
        for piece in self.live.animator.pieces():
            cell = self.grid.rect(piece.x, piece.y).inset(side / 8)
            ui.canvas.sprite(piece.sprite, cell, zoom=piece.zoom)
        ui.canvas.sprite("cursor", self.grid.rect(*self.cursor))
        draw_actions(ui, frame.right, self.live)

    def key(self, key: Key) -> bool:
        (x, y), size = self.cursor, self.live.scene.width
        if step := DIRECTIONS.get(key.command or ""):
            self.cursor = (x + step.dx) % size, (y + step.dy) % size
        elif key.command == "act":
            self.live.play(f"touch {x} {y}")
        return key.command in (*DIRECTIONS, "act")

    def pointer(self, pointer: Pointer) -> None:
        x, y = self.grid.cell_at(pointer.x, pointer.y)
        if pointer.kind == "press" and min(x, y) >= 0 and max(x, y) < self.live.scene.width:
            self.cursor = x, y
            self.live.play(f"touch {x} {y}")


VIEW = LightsView
