"""Drawing the maze and all that is in it."""

from collections.abc import Callable
from functools import partial

from components.chase import FLARE, HEIGHT, SPARK, WIDTH, ChaseDetail
from components.words import tr
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.drawing.picture import Picture
from game.ui.playing.count_in import draw_count, draw_ribbon
from game.ui.playing.live_game import LiveGame
from game.ui.playing.race_result import COLOURS
from game.ui.views.chase import runners
from game.ui.views.chase.lantern import draw_lit_patch
from game.ui.views.chase.walls import maze_picture
from game.ui.widgets.panels import sky
from levels.chase.generator import PRIZE_CELL
from systems.chase.gathering import CAUGHT_TICKS, RETURN_TICKS
from systems.chase.levels import READY_TICKS
from systems.chase.maze import cell_of

PRIZES = (
    "dungeon-coins",
    "item-potion",
    "dungeon-bell",
    "item-key",
    "dungeon-jewel",
    "dungeon-idol",
)
_FLIGHT_TICKS = 45  # of a caught ghost's wisp, back to the house
_ROWS_A_LAYER = 4  # of sparks, so that gathering one remakes few


def prize_sprite(level: int) -> str:
    return PRIZES[min(level, len(PRIZES)) - 1]


def rect_of(grid: Grid) -> Rect:
    return Rect(grid.x, grid.y, WIDTH * grid.cell_w, HEIGHT * grid.cell_h)


def draw_backdrop(canvas: Canvas, grid: Grid, live: LiveGame, more: Callable[[], None]) -> None:
    """Draw the sky and the maze's walls, and through `more` whatever else is still."""
    detail, board = live.scene.detail, rect_of(grid)

    def still_parts() -> None:
        sky(canvas)
        canvas.sprite("glow", board.inset(-160), "#C060C0", alpha=0.25, soft=True)
        canvas.box(board.inset(-5), "#7A482F", 19, "ink", border_width=2, lip=4)
        canvas.box(board, "void", 15)
        if detail.lit is None:
            canvas.picture(_picture(canvas, grid, live), board)
        more()

    canvas.backdrop(("chase", detail.maze, detail.lit is None, grid), still_parts)


def draw_maze(
    canvas: Canvas, grid: Grid, live: LiveGame, caught_at: dict[str, runners.Place]
) -> None:
    """Draw the sparks, ghosts and runners. `caught_at` has where each ghost was last caught."""
    assert live.clock
    detail: ChaseDetail = live.scene.detail
    share = live.clock.share_of_tick if live.run.status == "playing" else 1
    canvas.preload(runners.SPRITES, runners.boxes(grid, (1, 1))[0])
    with canvas.clipped(rect_of(grid)):
        if detail.lit is not None:
            picture = _picture(canvas, grid, live)
            draw_lit_patch(canvas, grid, picture, cell_of(detail.player), detail.lit)
        for first in range(0, WIDTH * HEIGHT, _ROWS_A_LAYER * WIDTH):
            sparks = detail.sparks.cells[first : first + _ROWS_A_LAYER * WIDTH]
            draw = partial(_draw_sparks, canvas, grid, first, sparks)
            canvas.layer(("sparks", first), (sparks, grid), draw)
        if detail.prize:
            box = runners.boxes(grid, (PRIZE_CELL % WIDTH, PRIZE_CELL // WIDTH + 0.1), 1.4)[0]
            sprite = prize_sprite(live.scene.facts["level"])
            canvas.sprite(sprite, box, alpha=min(1, 0.3 + detail.prize.ticks / 100))
        _draw_friends(canvas, grid, live, share)
        runners.draw_player(canvas, grid, detail, share, live.app.reduced_motion)
        _draw_ghosts(canvas, grid, live, share, caught_at)


def draw_notices(canvas: Canvas, grid: Grid, live: LiveGame) -> None:
    """Draw words such as Ready over the ghosts' house, where they hide no corridor."""
    assert live.clock
    pause, house = live.scene.detail.pause, grid.rect(WIDTH // 2, 9)
    below, size = grid.rect(WIDTH // 2, 12.5), max(14, round(grid.cell_w * 0.75))
    if live.run.status != "playing":
        return
    if live.clock.is_waiting and not (live.is_watched or live.is_lesson):
        words = tr("Swipe to run") if canvas.narrow else tr("Press a direction to run")
        draw_ribbon(canvas, words, below.cx, below.cy, size)
    elif live.clock.count:
        draw_count(canvas, live.clock.count, house.cx, house.cy, max(48, round(grid.cell_w * 2.8)))
    elif pause and pause.phase == "ready":
        count = ready_count(pause.ticks)
        draw_ribbon(canvas, tr("Ready\u2026 {number}", number=count), below.cx, below.cy, size)
    elif pause and pause.phase == "cleared":
        draw_ribbon(
            canvas,
            tr("Level {level} cleared", level=live.scene.facts["level"]),
            below.cx,
            below.cy,
            size,
        )


def ready_count(ticks: int) -> int:
    return -(-3 * ticks // READY_TICKS)


def _picture(canvas: Canvas, grid: Grid, live: LiveGame) -> Picture:
    cell = round(grid.cell_w * canvas.scale)
    return maze_picture(live.scene.detail.maze, live.scene.facts["level"], cell)


def _draw_sparks(canvas: Canvas, grid: Grid, first: int, sparks: bytes) -> None:
    for cell, kind in enumerate(sparks, start=first):
        if kind in (SPARK, FLARE):
            rect = grid.rect(cell % WIDTH, cell // WIDTH)
            canvas.sprite("chase-spark" if kind == SPARK else "chase-flare", rect)


def _draw_friends(canvas: Canvas, grid: Grid, live: LiveGame, share: float) -> None:
    """Draw the rivals who are in this same maze now."""
    detail = live.scene.detail
    for (name, scene), colour in zip(live.rivals, COLOURS[1:], strict=False):
        is_here = scene.detail.maze == detail.maze and scene.status == "playing"
        is_running = scene.facts["ms"] == live.scene.facts["ms"]
        is_lit = detail.lit is None or cell_of(scene.detail.player) in detail.lit
        if is_here and is_running and is_lit:
            runners.draw_friend(canvas, grid, name, colour, scene.detail, share)


def _draw_ghosts(
    canvas: Canvas, grid: Grid, live: LiveGame, share: float, caught_at: dict[str, runners.Place]
) -> None:
    detail: ChaseDetail = live.scene.detail
    pause = detail.pause
    has_fallen = pause and pause.phase == "caught" and pause.ticks < CAUGHT_TICKS - 20
    if pause and (pause.phase == "cleared" or (has_fallen and live.run.status == "playing")):
        return
    for ghost, runner in detail.ghosts:
        x, y = runners.place_of(runner, detail, share)
        flown = RETURN_TICKS - ghost.leaves_in + (0 if pause else share)
        is_home = ghost.whereabouts != "house" or flown >= _FLIGHT_TICKS
        if is_home or ghost.character not in caught_at:
            runners.draw_ghost(canvas, grid, ghost, (x, y), detail, live.scene.facts["ms"])
        else:
            (from_x, from_y), t = caught_at[ghost.character], easing.share(flown, _FLIGHT_TICKS)
            t = easing.in_out_sine(t)
            place = from_x + (x - from_x) * t, from_y + (y - from_y) * t
            canvas.sprite("chase-wisp", runners.boxes(grid, place)[0])
