"""Drawing the board: its bed, ice, the gems, the cursor, a hint and the banner."""

import math

from components.gems import BLOCK, SEED, SIDE, Pair
from components.grid import DIRECTIONS, Position
from components.scene import Scene
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.live_game import LiveGame
from game.ui.views.gems.effects import point_of
from game.ui.views.gems.hand import Hand, on_board
from game.ui.views.gems.looks import ICE_SPRITES, SPRITES
from game.ui.views.gems.show import Show
from systems.movement import shifted

_GEM = 0.88  # of a cell
_BANNER_SECONDS = 1.1
_HINT_SECONDS = 2.0  # of swaying; then it rests, so that an idle window draws nothing


def grid_of(board: Rect) -> Grid:
    return Grid(board.x, board.y, board.w / SIDE, board.h / SIDE)


def draw_bed(canvas: Canvas, board: Rect) -> None:
    grid = grid_of(board)
    for y in range(SIDE):
        for x in range(SIDE):
            fill = "#2E2247" if (x + y) % 2 else "#241A3A"
            canvas.box(grid.rect(x, y).inset(1), fill, grid.cell_w * 0.13)
    if not canvas.compact:
        canvas.sprite("gem-lanterns", Rect(board.right + 17, board.bottom - 66, 360, 60))


def draw_board(canvas: Canvas, board: Rect, live: LiveGame, show: Show, hand: Hand | None) -> None:
    grid, (dx, dy) = grid_of(board), show.motion.tremor()
    held = hand.cursor if hand and hand.holding else None
    hinted: Pair | None = live.hint.detail if live.hint else None
    with canvas.clipped(board.inset(-4)):
        _draw_ice(canvas, grid, live.animator.scene)
        if hand and not held:
            _light(canvas, grid, *grid.cell_at(*live.app.mouse), "#4A386A", 0.6)
        for cell in hinted or ():
            _light(canvas, grid, *point_of(cell), "leaf", 0.4)
        if held:
            _light(canvas, grid, held.x, held.y, "#E0905A", 0.55)
        shaken = grid._replace(x=grid.x + dx * grid.cell_w, y=grid.y + dy * grid.cell_h)
        _draw_gems(canvas, shaken, live, show, held)
        show.effects.draw(canvas, grid)
    _draw_seed_beds(canvas, grid, live.animator.scene)
    if hinted:
        _draw_hint(canvas, grid, live, hinted)
    if hand:
        _draw_cursor(canvas, grid, show.motion.cursor(hand.cursor), held)
    show.floats.draw(canvas, grid, round(grid.cell_w * 0.42))
    _draw_banner(canvas, board, live, show)


def _light(canvas: Canvas, grid: Grid, x: float, y: float, colour: str, alpha: float) -> None:
    if 0 <= x < SIDE and 0 <= y < SIDE:
        canvas.box(grid.rect(x, y).inset(1), colour, grid.cell_w * 0.13, alpha=alpha)


def _draw_ice(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    for cell, layers in enumerate(scene.detail.ice):
        if layers:
            canvas.sprite(ICE_SPRITES[layers], grid.rect(*point_of(cell)))


def _draw_seed_beds(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """Draw an arrow on the rim under each seed, to show where it has to go."""
    for x in sorted({piece.x for piece in scene.pieces if piece.sprite == SEED}):
        foot = grid.rect(x, SIDE - 1)
        disc = Rect.around(foot.cx, foot.bottom + 9, 22)
        canvas.box(disc, "leaf", 11, "ink", border_width=2)
        canvas.sprite("icon-arrow", disc.inset(4), "ink", angle=90)


def _draw_gems(
    canvas: Canvas, grid: Grid, live: LiveGame, show: Show, held: Position | None
) -> None:
    size = grid.cell_w * _GEM
    canvas.preload(SPRITES.values(), Rect.around(0, 0, size))
    for piece in sorted(live.animator.pieces(), key=lambda piece: piece.sprite == BLOCK):
        (dx, dy), squash = show.motion.offset(piece), show.motion.squash(piece.id)
        cell = grid.rect(piece.x + dx, piece.y + dy + squash * _GEM / 2)
        zoom = piece.zoom * (1.1 if held and (piece.x, piece.y) == (held.x, held.y) else 1)
        token = piece.was if piece.change < 0.2 else piece.sprite
        canvas.sprite(
            SPRITES[token],
            Rect.around(cell.cx, cell.cy, size),
            zoom=(zoom * (1 + squash), zoom * (1 - squash)),
            alpha=piece.alpha,
        )


def _draw_cursor(
    canvas: Canvas, grid: Grid, at: tuple[float, float], held: Position | None
) -> None:
    canvas.sprite("cursor", grid.rect(*at).inset(-1))
    for step in DIRECTIONS.values():
        if held and on_board(shifted(held, step)):
            cell = grid.rect(at[0] + 0.56 * step.dx, at[1] + 0.56 * step.dy)
            angle = math.degrees(math.atan2(step.dy, step.dx))
            canvas.sprite("gem-nudge", cell.inset(cell.w * 0.39), angle=angle)


def _draw_hint(canvas: Canvas, grid: Grid, live: LiveGame, swap: Pair) -> None:
    (x, y), (to_x, to_y) = map(point_of, swap)
    age, along = live.app.clock() - live.app.last_input_at, 0.5
    if age < _HINT_SECONDS and not (live.app.reduced_motion or live.is_watched):
        along += 0.08 * math.sin(age * math.tau * 1.5)
        live.app.wake()
    cell = grid.rect(x + (to_x - x) * along, y + (to_y - y) * along)
    canvas.box(Rect.around(cell.cx, cell.cy, 28), "leaf", 14, "ink", border_width=2)
    angle = math.degrees(math.atan2(to_y - y, to_x - x))
    canvas.sprite("icon-arrow", Rect.around(cell.cx, cell.cy, 20), "ink", angle=angle)


def _draw_banner(canvas: Canvas, board: Rect, live: LiveGame, show: Show) -> None:
    if not show.banner or (age := live.app.clock() - show.banner[1]) >= _BANNER_SECONDS:
        return
    live.app.wake()
    text, style = show.banner[0], FIGURE.sized(24)
    hop = 0 if live.app.reduced_motion else 14 * (1 - easing.out_back(easing.share(age, 0.2)))
    rect = Rect.around(board.cx, board.y - 6 + hop, canvas.measure(text, style) + 44, 42)
    alpha = min(1, 5 * (_BANNER_SECONDS - age))
    canvas.box(rect, "#3A1438", 21, "gold", border_width=2.5, lip=3, lip_colour="ink", alpha=alpha)
    canvas.text(text, rect.cx, rect.cy, style, "gold", "centre", alpha=alpha)
