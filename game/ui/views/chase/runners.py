"""Drawing the player, the ghosts and friends, each between its last two ticks."""

import math

from components.chase import CELL, WIDTH, ChaseDetail, Ghost, Runner
from components.grid import DIRECTIONS
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect
from systems.chase.characters import NAMES
from systems.chase.gathering import CAUGHT_TICKS

SIZE = 1.6  # cells
STIRRING_TICKS = 80  # before a flare goes out, the ghosts grow pale
SPRITES = (
    *(f"chase-hero-{way}-{step}" for way in DIRECTIONS for step in (0, 1)),
    *(f"chase-{kind}-{step}" for kind in (*NAMES, "afraid", "stirring") for step in (0, 1)),
    *(f"chase-eyes-{way}" for way in DIRECTIONS),
)
_LIFT = 0.16  # of a cell: a runner's feet are on the line that it runs along

Place = tuple[float, float]


def place_of(runner: Runner, detail: ChaseDetail, share: float) -> Place:
    """Where a runner is drawn, in cells, `share` of the way through its latest step."""
    to_come = 0 if detail.pause else 1 - share
    return (runner.x - runner.dx * to_come) / CELL, (runner.y - runner.dy * to_come) / CELL


def boxes(grid: Grid, place: Place, size: float = SIZE) -> list[Rect]:
    """The rectangle to draw a runner in, or two while it is passing through a tunnel."""
    x, y = place
    xs = [x, *[x - WIDTH] * (x > WIDTH - 2), *[x + WIDTH] * (x < 1)]
    cells = (grid.rect(each, y - _LIFT) for each in xs)
    return [Rect.around(cell.cx, cell.cy, round(grid.cell_w * size)) for cell in cells]


def hero_sprite(runner: Runner, detail: ChaseDetail) -> str:
    is_running = (runner.dx or runner.dy) and not detail.pause
    step = (runner.x + runner.y) * 4 // (3 * CELL) % 2 if is_running else 0
    return f"chase-hero-{runner.heading}-{step}"


def draw_player(canvas: Canvas, grid: Grid, detail: ChaseDetail, share: float, calm: bool) -> None:
    """Draw the player, running or falling. `calm` is for reduced motion."""
    player, pause = detail.player, detail.pause
    sprite, place, fall = hero_sprite(player, detail), place_of(player, detail, share), 0.0
    if pause and pause.phase == "caught":
        sprite = "chase-hero-down-0"
        fall = easing.share(CAUGHT_TICKS - pause.ticks + share - 15, CAUGHT_TICKS - 25)
    elif pause and pause.phase == "cleared" and not calm:
        hop = abs(math.sin((pause.ticks - share) / 5))
        sprite, place = "chase-hero-down-1", (place[0], place[1] - 0.4 * hop)
    for box in boxes(grid, place, 5.5):
        canvas.sprite("glow", box, "#FFA040", alpha=0.42 * (1 - fall))
    for box in boxes(grid, place):
        spin, zoom = (0, 1) if calm else (540 * easing.in_quad(fall), 1 - 0.7 * fall)
        canvas.sprite(sprite, box, alpha=1 - fall**3, angle=spin, zoom=zoom)
    if detail.wish and not pause:
        draw_arrow(canvas, grid, place, detail.wish, "gold", 0.5)


def draw_arrow(
    canvas: Canvas, grid: Grid, place: Place, direction: str, colour: str, size: float
) -> None:
    step, reach = DIRECTIONS[direction], 0.85 + size / 2
    box = boxes(grid, (place[0] + reach * step.dx, place[1] + reach * step.dy), size)[0]
    canvas.sprite("chase-arrow", box, colour, angle=math.degrees(math.atan2(step.dy, step.dx)))


def draw_ghost(
    canvas: Canvas, grid: Grid, ghost: Ghost, place: Place, detail: ChaseDetail, ms: int
) -> None:
    step, fright = ms // 180 % 2, detail.fright
    for box in boxes(grid, place):
        if not (ghost.is_afraid and fright):
            canvas.sprite(f"chase-{ghost.character}-{step}", box)
            canvas.sprite(f"chase-eyes-{ghost.turn}", box)
            continue
        canvas.sprite(f"chase-afraid-{step}", box)
        if fright.ticks < STIRRING_TICKS:
            paleness = min(1, 0.5 + (STIRRING_TICKS - fright.ticks) / STIRRING_TICKS)
            canvas.sprite(f"chase-stirring-{step}", box, alpha=paleness)


def draw_friend(
    canvas: Canvas, grid: Grid, name: str, colour: str, detail: ChaseDetail, share: float
) -> None:
    for box in boxes(grid, place_of(detail.player, detail, share)):
        canvas.sprite(hero_sprite(detail.player, detail), box, alpha=0.6)
        plate = Rect.around(box.cx, box.y - 7, min(90, canvas.measure(name, KEY)) + 12, 16)
        canvas.box(plate, colour, 8, alpha=0.8)
        canvas.text(name, plate.cx, plate.cy, KEY, "ink", "centre", width=90)
