"""What a ghost will do, drawn on the level and put into words."""

from components.dungeon import Intent, Sight
from components.scene import Piece, Scene
from components.words import joined, tr, tr_count
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.directions import direction_of
from game.ui.views.dungeon.terrain import HEADINGS
from game.ui.views.dungeon.things import ground_at
from systems.dungeon.names import (
    WAYS,
)

_WATCHED, _STEP, _STRIKE = "#FFD880", "cream", "#FF8593"
_STATES = {
    "hunting": tr("Hunting"),
    "lurking": tr("Lurking"),
    "patrolling": tr("Patrolling"),
    "drifting": tr("Drifting"),
    "asleep": tr("Asleep"),
    "waking": tr("Waking"),
    "alarmed": tr("Alarmed"),
    "searching": tr("Searching"),
    "lured": tr("Lured"),
    "cutting off": tr("Cutting off"),
    "resting": tr("Resting"),
    "prowling": tr("Prowling"),
    "aiming": tr("Aiming"),
    "listening": tr("Listening"),
    "wailing": tr("Wailing"),
    "advancing": tr("Advancing"),
    "beaten": tr("Beaten"),
    "mirroring": tr("Mirroring"),
    "tolling": tr("Tolling"),
    "watching": tr("Watching"),
    "heaving": tr("Heaving"),
    "riding": tr("Riding"),
    "pouncing": tr("Pouncing"),
}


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
    kind, *_, turns = intent.state.split() + [""] * (not intent.state[-1].isdigit())
    state = (
        _STATES.get(intent.state)
        or {
            "dazed": tr("Dazed {turns}", turns=turns),
            "wails": tr("Wails in {turns}", turns=turns),
            "pounces": tr("Pounces in {turns}", turns=turns),
        }[kind]
    )
    if in_full and intent.rests_in and intent.rests_in > 1:
        return tr("{state}, rests in {turns}", state=state, turns=intent.rests_in)
    return state


def forecast(ghost: Piece, intent: Intent) -> str:
    """What a ghost will do if the player waits, and when it rests, in words."""
    dx, dy = intent.next[0] - ghost.x, intent.next[1] - ghost.y
    if intent.strikes:
        step = tr("If you wait, it touches you.")
    elif intent.takes_aim:
        step = tr("If you wait, it takes aim.")
    elif not (dx or dy):
        step = tr("If you wait, it stays put.")
    elif intent.state == "aiming":
        step = tr("If you wait, it charges {upwards}.", upwards=WAYS[direction_of(dx, dy)])
    else:
        step = tr("If you wait, it moves {upwards}.", upwards=WAYS[direction_of(dx, dy)])
    if not intent.rests_in:
        return step
    later = tr_count("It rests in {count} turn.", "It rests in {count} turns.", intent.rests_in)
    return joined([step, tr("It rests this turn.") if intent.rests_in == 1 else later])
