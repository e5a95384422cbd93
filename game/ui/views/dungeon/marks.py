"""Signs on the level: danger, routes, targets, the hint, and what each ghost is doing."""

from components.dungeon import Cell, Sight
from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.animator import Shown
from game.ui.views.dungeon.terrain import HEADINGS
from game.ui.widgets.panels import count_badge
from levels.dungeon.layout import STEPS

_HARMLESS, _WARY, _HOSTILE = "#8FDC6E", "#FFD880", "#FF8593"
_STATE_COLOURS = {
    **dict.fromkeys(("resting", "asleep", "lured"), _HARMLESS),
    **dict.fromkeys(("lurking", "patrolling", "searching", "waking", "alarmed"), _WARY),
}


def draw_danger(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    for x, y in scene.facts["danger"]:
        canvas.sprite("dungeon-danger", grid.rect(x, y))


def draw_route(canvas: Canvas, grid: Grid, route: list[Cell]) -> None:
    for x, y in route[:-1][:60]:
        cell = grid.rect(x, y)
        canvas.box(Rect.around(cell.cx, cell.cy, 8), "cream", 4, alpha=0.6)


def draw_targets(canvas: Canvas, grid: Grid, targets: dict[str, Cell], colour: str) -> None:
    for cell in targets.values():
        canvas.sprite("dungeon-aim", grid.rect(*cell), colour)


def draw_hint(canvas: Canvas, grid: Grid, scene: Scene, move: str) -> None:
    sight: Sight = scene.detail
    (x, y), words = scene.facts["position"], move.split()
    if move in STEPS:
        cell = grid.rect(x + STEPS[move][0], y + STEPS[move][1])
        canvas.box(Rect.around(cell.cx, cell.cy, 30), "leaf", 15, "ink", border_width=2)
        arrow = Rect.around(cell.cx, cell.cy, 20)
        canvas.sprite("icon-arrow", arrow, "ink", angle=HEADINGS[move] - 90)
    elif len(words) == 3 and (target := sight.aims.get(words[1], {}).get(words[2])):
        draw_targets(canvas, grid, {move: target}, "leaf")


def draw_labels(canvas: Canvas, grid: Grid, scene: Scene, pieces: list[Shown]) -> None:
    """A label keeps to the side away from the player, and moves on if another is in its way."""
    sight: Sight = scene.detail
    taken: list[Rect] = []
    for piece in pieces:
        cell = grid.rect(piece.x, piece.y)
        if not canvas.area.holds(cell.cx, cell.cy):
            continue
        if piece.id in sight.turns_left and piece.sprite != "rival":
            count_badge(canvas, sight.turns_left[piece.id], cell.right - 4, cell.bottom - 4)
        if state := "Your friend" if piece.sprite == "rival" else sight.states.get(piece.id):
            text, is_below = state.capitalize(), piece.y > scene.facts["position"][1]
            y = cell.bottom + 11 if is_below else cell.y - 0.3 * cell.h - 11
            pill = Rect.around(cell.cx, y, canvas.measure(text, KEY) + 14, 18)
            while any(other.inset(-pill.w / 2, -8).holds(pill.cx, pill.cy) for other in taken):
                pill = pill.moved(0, 19 if is_below else -19)
            taken.append(pill)
            colour = "#86C5FF" if piece.sprite == "rival" else _STATE_COLOURS.get(state, _HOSTILE)
            canvas.box(pill, "ink", 9, alpha=0.85)
            canvas.text(text, pill.cx, pill.cy, KEY, colour, "centre")
