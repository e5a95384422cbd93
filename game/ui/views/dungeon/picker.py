"""Pointing by keyboard: a cursor that names what it is on, and sets out for it."""

from components.dungeon import Cell
from components.scene import Scene
from game.ui.views.dungeon.things import DOORS, GHOSTS
from levels.dungeon.layout import STEPS, apart

_LEADING = ("key", "open door")


class Picker:
    def __init__(self) -> None:
        self.cell: Cell | None = None
        self.opened_map = False  # to keep the cursor in sight; it closes with the cursor

    def begin(self, scene: Scene) -> None:
        """Show the cursor, on the key or an open door if one is known."""
        x, y = scene.facts["position"]
        goals = [(piece.x, piece.y) for piece in scene.pieces if piece.sprite in _LEADING]
        self.cell = min(goals, key=lambda cell: apart(cell, (x, y)), default=(x, y))

    def key(self, command: str | None, scene: Scene) -> bool:
        """Move the cursor by a direction, or to the next or previous thing. True if it did."""
        if self.cell and command in STEPS:
            x, y = self.cell[0] + STEPS[command][0], self.cell[1] + STEPS[command][1]
            self.cell = max(0, min(scene.width - 1, x)), max(0, min(scene.height - 1, y))
        elif self.cell and command in ("next", "previous"):
            cells = _landmarks(scene)[:: 1 if command == "next" else -1]
            index = cells.index(self.cell) + 1 if self.cell in cells else 0
            self.cell = cells[index % len(cells)]
        else:
            return False
        return True


def _landmarks(scene: Scene) -> list[Cell]:
    """The cells that the cursor jumps between: keys and doors, then ghosts, then the rest."""

    def rank(name: str) -> int:
        return 0 if name in ("key", *DOORS) else 1 if name in GHOSTS else 2 + (name == "player")

    here = scene.facts["position"]
    pieces = sorted(scene.pieces, key=lambda p: (rank(p.sprite), apart((p.x, p.y), here)))
    return list(dict.fromkeys((piece.x, piece.y) for piece in pieces))
