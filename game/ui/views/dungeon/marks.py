"""Signs on the level: danger, routes, targets, the hint, and what each ghost is doing."""

from collections.abc import Sequence, Set

from components.dungeon import Cell, Sight
from components.dungeon_expedition import WARDEN_LETTERS
from components.scene import Scene
from game.ranking.race import NO_NAME
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.animator import Shown
from game.ui.views.dungeon.intents import label_of
from game.ui.views.dungeon.terrain import HEADINGS
from game.ui.views.dungeon.things import DOORS, GHOSTS, topic_of
from game.ui.widgets.panels import count_badge
from levels.dungeon.layout import STEPS, apart
from systems.dungeon.expedition.costs import Cost

_HARMLESS, _WARY, _HOSTILE = "#8FDC6E", "#FFD880", "#FF8593"
_STATE_COLOURS = {
    **dict.fromkeys(("resting", "asleep", "lured", "dazed", "beaten"), _HARMLESS),
    **dict.fromkeys(("lurking", "patrolling", "searching", "waking", "alarmed"), _WARY),
    **dict.fromkeys(("prowling", "listening", "wails", "watching"), _WARY),
}
_MARKED = 14  # cells within which a ghost beyond the edge is marked there
_LABELLED = 6  # a ghost within this many cells has a label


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


def draw_cost(canvas: Canvas, x: float, y: float, cost: Cost) -> None:
    """Draw a move's cost as a small tag: health, a skull if it kills, or a dot if it is free."""
    if not any(cost):
        canvas.box(Rect.around(x, y, 11), _HARMLESS, 5.5, "ink", border_width=2)
        return
    icon = "dungeon-pip" if cost.kills else "item-potion" * cost.spends_a_potion
    text = "" if icon else f"-{cost.health}"
    tag = Rect.around(x, y, 20 if icon else canvas.measure(text, KEY) + 8, 20 if icon else 16)
    canvas.box(tag, "ink" if icon else _HOSTILE, 8, _HOSTILE if icon else "ink")
    if icon:
        canvas.sprite(icon, tag.inset(2))
    canvas.text(text, x, y, KEY, "ink", "centre")


def draw_threats_beyond(canvas: Canvas, grid: Grid, rect: Rect, scene: Scene) -> None:
    """Mark the edge of `rect` for each warden or near, waking ghost that lies beyond it."""
    sight: Sight = scene.detail
    rim, here = rect.inset(16), scene.facts["position"]
    for ghost in (piece for piece in scene.pieces if piece.id in sight.intents):
        cell, state = grid.rect(ghost.x, ghost.y), sight.intents[ghost.id].state
        is_near = ghost.sprite in WARDEN_LETTERS or apart((ghost.x, ghost.y), here) <= _MARKED
        if is_near and state not in ("asleep", "beaten") and not rect.holds(cell.cx, cell.cy):
            x, y = max(rim.x, min(rim.right, cell.cx)), max(rim.y, min(rim.bottom, cell.cy))
            canvas.box(Rect.around(x, y, 28), "ink", 14, _HOSTILE, border_width=2, alpha=0.9)
            canvas.sprite(topic_of(scene, ghost.sprite).sprite, Rect.around(x, y, 19))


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


def draw_labels(
    canvas: Canvas,
    grid: Grid,
    scene: Scene,
    pieces: list[Shown],
    in_full: Set[int] = frozenset(),
    rivals: Sequence[str] = (NO_NAME,),
) -> None:
    """Label each ghost with what it is doing, and each rival with a name.

    A label goes above or below, nearest first, and is left out if both places are taken. A ghost
    that is far off or asleep has none, unless its id is in `in_full`.
    """
    sight: Sight = scene.detail
    x, y = scene.facts["position"]
    taken = [grid.rect(p.x, p.y) for p in pieces if p.sprite in (*DOORS, "player", "key")]
    if scene.facts["explorer"]:  # the costs of the next step stay in sight
        taken += [grid.rect(x + dx, y + dy) for dx, dy in STEPS.values()]
        taken += [
            grid.rect(p.x, p.y) for p in pieces if p.sprite in ("snare", "ward stone", *GHOSTS)
        ]
    for piece in sorted(pieces, key=lambda p: abs(p.x - x) + abs(p.y - y)):
        cell, is_rival = grid.rect(piece.x, piece.y), piece.sprite == "rival"
        if not canvas.area.holds(cell.cx, cell.cy):
            continue
        if piece.id in sight.turns_left and not is_rival:
            count_badge(canvas, sight.turns_left[piece.id], cell.right - 4, cell.bottom - 4)
        if is_rival:
            text, colour = rivals[-piece.id], "#86C5FF"  # their ids count down from 0
        elif intent := sight.intents.get(piece.id):
            is_idle = intent.state == "asleep" or abs(piece.x - x) + abs(piece.y - y) > _LABELLED
            is_idle = (is_idle or cell.w < 24) and piece.sprite not in WARDEN_LETTERS
            if is_idle and piece.id not in in_full:
                continue
            text = label_of(intent, piece.id in in_full)
            colour = _STATE_COLOURS.get(intent.state.split()[0], _HOSTILE)
        else:
            continue
        tall = 0.8 if piece.sprite in WARDEN_LETTERS else 0.3
        heights = (cell.bottom + 11, cell.y - tall * cell.h - 11)[:: 1 if piece.y > y else -1]
        pills = (Rect.around(cell.cx, at, canvas.measure(text, KEY) + 14, 18) for at in heights)
        if pill := next((p for p in pills if not any(_overlap(p, other) for other in taken)), None):
            taken.append(pill)
            canvas.box(pill, "ink", 9, alpha=0.85)
            canvas.text(text, pill.cx, pill.cy, KEY, colour, "centre")


def _overlap(a: Rect, b: Rect) -> bool:
    return a.inset(-b.w / 2, -b.h / 2).holds(b.cx, b.cy)
