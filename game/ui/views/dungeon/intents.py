"""What a ghost will do, drawn on the level and put into words."""

from components.dungeon import Intent, Sight
from components.scene import Piece, Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.directions import direction_of
from game.ui.views.dungeon.terrain import HEADINGS
from game.ui.views.dungeon.things import ground_at

_WATCHED, _STEP, _STRIKE = "#FFD880", "cream", "#FF8593"


def draw_watched_cells(canvas: Canvas, grid: Grid, scene: Scene, ghosts: list[Piece]) -> None:
    sight: Sight = scene.detail
    for cell in sorted({cell for ghost in ghosts for cell in sight.intents[ghost.id].watches}):
        if ground_at(scene, *cell) == ".":
            canvas.box(grid.rect(*cell).inset(3), _WATCHED, 6, _WATCHED, alpha=0.3)


def draw_next_steps(canvas: Canvas, grid: Grid, scene: Scene, ghosts: list[Piece]) -> None:
    """Draw an arrow on the cell to which each ghost will go if the player waits."""
    sight: Sight = scene.detail
    for ghost in ghosts:
        intent = sight.intents[ghost.id]
        x, y = scene.facts["position"] if intent.strikes else intent.next
        if (x, y) == (ghost.x, ghost.y):
            continue
        cell, angle = grid.rect(x, y), HEADINGS[direction_of(x - ghost.x, y - ghost.y)] - 90
        colour = _STRIKE if intent.strikes else _STEP
        canvas.box(Rect.around(cell.cx, cell.cy, 26), colour, 13, "ink", border_width=2)
        canvas.sprite("icon-arrow", Rect.around(cell.cx, cell.cy, 18), "ink", angle=angle)


def label_of(intent: Intent, in_full: bool) -> str:
    is_counting = in_full and intent.rests_in and intent.rests_in > 1
    return intent.state.capitalize() + (f", rests in {intent.rests_in}" if is_counting else "")


def forecast(ghost: Piece, intent: Intent) -> str:
    dx, dy = intent.next[0] - ghost.x, intent.next[1] - ghost.y
    step = f"moves {direction_of(dx, dy)}" if dx or dy else "stays put"
    step = "takes aim" if intent.takes_aim else step
    step = f"charges {direction_of(dx, dy)}" if intent.state == "aiming" and (dx or dy) else step
    rest = f" It rests in {intent.rests_in} turns." if intent.rests_in else ""
    rest = " It rests this turn." if intent.rests_in == 1 else rest
    return f"If you wait, it {'touches you' if intent.strikes else step}.{rest}"
