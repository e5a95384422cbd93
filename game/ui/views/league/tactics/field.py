"""What lies on the ground: terrain, the objective, fire, omens, and where foes will strike."""

from collections import Counter
from zlib import crc32

from components.league_tactics import SIDE, Battlefield, Struck
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.board_frame import rim_of
from game.ui.views.league.looks import sprite_of
from game.ui.views.league.tactics.looks import HARM, cell_rect, draw_tag
from levels.league.tactics.cells import CELLS, RAYS
from levels.league.tactics.kinds import GIFTS, KINDS
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.foes import damage_of


def draw_ground(canvas: Canvas, grid: Grid, field: Battlefield) -> None:
    """Draw the terrain, circle, rocks and coordinates, dimmed so that the marks stand out."""
    for cell in CELLS:
        sprite = f"league-ground-{field.ground[cell]}{crc32(bytes([cell])) % 2}"
        canvas.sprite(sprite, cell_rect(grid, cell), "#D8D0DC")
    if field.circle:
        corner = cell_rect(grid, field.circle[0])
        canvas.sprite("tactics-circle", corner._replace(w=2 * corner.w, h=2 * corner.h))
    for cell in field.rocks:
        canvas.sprite("tactics-rock", cell_rect(grid, cell), zoom=0.92)
    out = rim_of(canvas) / 2 + 1
    for number in range(SIDE):  # on the rim, as hints and previews name cells
        across, down = grid.rect(number, 0), grid.rect(0, number)
        canvas.text(str(number), across.cx, grid.y - out, KEY, "cream", "centre")
        canvas.text(str(number), grid.x - out, down.cy, KEY, "cream", "centre")


def draw_marks(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Draw what lies under the units: the Pilgrim's road, fire and holes."""
    for pilgrim in (unit for unit in board.living("ward") if unit.kind == "pilgrim"):
        for cell in RAYS[pilgrim.cell][1]:
            is_last = cell % SIDE == SIDE - 1
            sprite, zoom = ("league-crown", 0.5) if is_last else ("tactics-wedge", 0.24)
            angle = 0 if is_last else 90
            canvas.sprite(sprite, cell_rect(grid, cell), "cream", zoom=zoom, angle=angle)
    for cell in board.fires:
        canvas.sprite("tactics-fire", cell_rect(grid, cell), zoom=0.9)
    for due in board.field.arrivals:
        canvas.sprite("tactics-burrow", cell_rect(grid, due.cell), zoom=0.9)
    for due in board.field.angels:
        mark = "league-curse" if GIFTS[due.name].health < 0 else "league-blessing"
        canvas.sprite(mark, cell_rect(grid, due.cell), zoom=0.86, alpha=0.9)
    for due in board.field.seeds:
        canvas.sprite("league-ring", cell_rect(grid, due.cell), "leaf", zoom=1.05)


def draw_omens(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Draw this round's angels and seeds, each in a corner if its cell holds something else."""
    taken = {*board.at, *(due.cell for due in board.field.arrivals)}
    shown = [(sprite_of(due.name), due.cell, -1) for due in board.field.angels]
    for sprite, cell, side in shown + [("seed", due.cell, 1) for due in board.field.seeds]:
        rect = cell_rect(grid, cell)
        if cell in taken:
            canvas.sprite(sprite, rect.moved(0.36 * side * rect.w, 0.08 * rect.h), zoom=0.42)
        else:
            canvas.sprite(sprite, rect, zoom=0.68)
        taken.add(cell)


def draw_dangers(canvas: Canvas, grid: Grid, attacks: list[Struck]) -> None:
    for cell in {cell for attack in attacks for cell in attack.cells}:
        canvas.sprite("tactics-danger", cell_rect(grid, cell))


def draw_intents(canvas: Canvas, grid: Grid, board: Board, attacks: list[Struck]) -> None:
    """Draw the path of each coming attack, and the damage due in each cell."""
    due = Counter[int]()
    for foe, cells in ((board.units[attack.unit], attack.cells) for attack in attacks):
        due.update(dict.fromkeys(cells, damage_of(foe)))
        attack, ray = KINDS[foe.kind].attack, RAYS[foe.cell][foe.facing]
        start, end = cell_rect(grid, foe.cell), cell_rect(grid, cells[-(attack == "beam")])
        length = ray.index(cells[-(attack == "beam")]) + 1
        for dot in range(3, 4 * length - 1):
            t = dot / (4 * length)
            lift = 1.5 * t * (1 - t) * start.h * (attack == "lob")
            x, y = start.cx + (end.cx - start.cx) * t, start.cy + (end.cy - start.cy) * t
            x, y = (x, y - lift) if foe.facing % 2 else (x + lift / 2, y)
            canvas.box(Rect.around(x, y, 8), HARM, 4, "ink")
    for cell, damage in due.items():
        rect = cell_rect(grid, cell)
        draw_tag(canvas, f"\u2212{damage}", rect.right - 13, rect.y + 10, HARM)
