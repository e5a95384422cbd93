"""The end of a race: a table of the runners, and their routes laid over each other."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from operator import attrgetter

from PIL import Image

from components.durations import clock_text
from components.words import tr, tr_as
from game.ranking.order import rank_key, standing_of
from game.ranking.race import Finish
from game.ranking.results import OUTCOMES, marks_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL, STRONG
from game.ui.drawing.geometry import Grid, Rect
from game.ui.widgets.controls import THUMB, Controls, Zone
from game.ui.widgets.panels import focus_ring
from game.ui.widgets.plot import Axes
from game.ui.widgets.table import Heading, cells_of
from systems.records import Route

COLOURS = ("#FF9248", "#5A9CE8", "#4FBF6A", "#D070E8", "#F0607C", "#30BCB4")  # the player's first
_COLUMNS = (
    Heading("", 0.3),
    Heading(tr("Runner"), 2.2),
    Heading(tr_as("of a race", "End"), 1.3, is_minor=True),
    Heading(tr("Result"), 1.9),
    Heading(tr("Moves"), is_minor=True),
    Heading(tr("Time"), is_minor=True),
    Heading(tr("Marks"), 1.7),
)
_ROW, _MOST_MAPS = 24, 12


def table_height(canvas: Canvas, runners: int) -> float:
    return _ROW + 12 + (THUMB if canvas.narrow else _ROW) * runners


def draw_table(
    ui: Controls,
    rect: Rect,
    finishes: Sequence[Finish],
    watch: Callable[[Finish], object] | None = None,
) -> None:
    """Draw the runners' results, the best first. With `watch`, each line opens its replay."""
    canvas, inner = ui.canvas, rect.inset(12, 6)
    kept = [not (canvas.narrow and column.is_minor) for column in _COLUMNS]
    widths = [*(column.width for column in compress(_COLUMNS, kept)), 0.4]
    canvas.box(rect, "night", 12)
    head, lines = inner.top(_ROW), inner.below(_ROW).rows(len(finishes), 0)
    for cell, column in zip(cells_of(head, widths), compress(_COLUMNS, kept), strict=False):
        canvas.text(column.title, cell.x, cell.cy, LABEL, "muted", width=cell.w)
    ranked = sorted(enumerate(finishes), key=lambda each: rank_key(each[1].row), reverse=True)
    for line, (index, finish) in zip(lines, ranked, strict=True):
        row, id, (key, *cells, play) = finish.row, f"runner {index}", cells_of(line, widths)
        if watch and row.moves:
            if ui.zone(Zone(id, line, partial(watch, finish), name=finish.name)):
                canvas.box(line.inset(-4, 0), "raised", 6)
            if ui.focus == id:
                focus_ring(canvas, line.inset(2, 6), 0)
            canvas.sprite("icon-play", Rect.around(play.cx, play.cy, 16), "amber")
        canvas.box(Rect.around(key.x + 5, key.cy, 12), COLOURS[index], 6)
        texts = (
            *(finish.name, OUTCOMES[row.status].capitalize(), standing_of(row)[1]),
            *(f"{row.moves:,}", clock_text(row.ms), marks_of(row.assisted, row.repeat)),
        )
        for cell, text in zip(cells, compress(texts, kept[1:]), strict=True):
            colour = "text" if index else "amber"
            canvas.text(text, cell.x, cell.cy, STRONG.sized(14), colour, width=cell.w - 6)


def draw_routes(canvas: Canvas, rect: Rect, finishes: Sequence[Finish]) -> None:
    """Draw the runners' routes on the game's maps, or else their progress against time."""
    routes = [finish.routes for finish in finishes]
    if maps := routes[0][-_MOST_MAPS:]:
        across = max(range(1, len(maps) + 1), key=partial(_map_width, rect, len(maps)))
        rows = rect.rows(-(-len(maps) // across), 6)
        wells = [well for row in rows for well in row.columns(across, 6)]
        for own, well in zip(maps, wells, strict=False):
            _draw_map(canvas, well, own, [_on_same_map(own, its) for its in routes])
    else:
        _draw_progress(canvas, rect, finishes)


def _map_width(rect: Rect, count: int, across: int) -> float:
    """How wide each of `count` maps can be when they are laid `across` to a row."""
    return min(rect.w / across, 1.5 * rect.h / -(-count // across))


def _on_same_map(own: Route, routes: Sequence[Route]) -> Route | None:
    place = attrgetter("level", "width", "height", "start")
    return next((route for route in routes if place(route) == place(own)), None)


def _draw_map(canvas: Canvas, well: Rect, own: Route, routes: Sequence[Route | None]) -> None:
    canvas.box(well, "void", 8)
    cell = min((well.w - 8) / own.width, (well.h - 8) / own.height)
    whole = Rect.around(well.cx, well.cy, cell * own.width, cell * own.height)
    paint = partial(_map_image, own, routes, canvas.pixels_of(whole))
    canvas.image(
        f"routes {own.level}",
        (*(route.walked for route in routes if route), whole),
        paint,
        whole,
    )
    for colour, route in reversed(list(zip(COLOURS, routes, strict=False))):
        if route:
            end = Grid(whole.x, whole.y, cell, cell).rect(*route.end)
            canvas.box(Rect.around(end.cx, end.cy, 10), colour, 5, "cream")
    canvas.box(Rect(well.x, well.y, 22, 16), "ink", 6, alpha=0.8)
    canvas.text(str(own.level), well.x + 11, well.y + 8, KEY, "cream", "centre")


def _map_image(own: Route, routes: Sequence[Route | None], pixels: tuple[int, int]) -> Image.Image:
    """An image of a level with every route on it, each thinner than the one beneath."""
    import numpy as np  # the menu does without it

    def mask(packed: bytes, dot: int) -> Image.Image:
        cells = np.unpackbits(np.frombuffer(packed, np.uint8), count=own.width * own.height)
        grown = np.kron(cells.reshape(own.height, own.width), np.ones((zoom, zoom), np.uint8))
        shrunk = grown.copy()
        for axis in (0, 1) if dot else ():
            shrunk &= np.roll(shrunk, dot, axis) & np.roll(shrunk, -dot, axis)
        return Image.fromarray(shrunk * np.uint8(255))

    zoom, drawn = max(1, min(12, 900 // max(own.width, own.height))), [r for r in routes if r]
    image = Image.new("RGBA", (own.width * zoom, own.height * zoom))
    for route in drawn:
        image.paste("#343C68", mask=mask(route.seen, 0))
    coloured = [pair for pair in zip(COLOURS, routes, strict=False) if pair[1]]
    for depth, (colour, walked) in enumerate(reversed(coloured)):
        if walked:
            image.paste(colour, mask=mask(walked.walked, depth * zoom // (2 * len(drawn) + 1)))
    return image.resize(pixels, Image.Resampling.BOX)


def _draw_progress(canvas: Canvas, rect: Rect, finishes: Sequence[Finish]) -> None:
    points = [point for finish in finishes for point in finish.progress]
    longest, values = max(1000, *(ms for ms, _ in points)), [value for _, value in points]
    low, high = min(0, *values), max(1, *values)
    is_share = (low, high) == (0, 1)
    ys = [(y, f"{y:.0%}" if is_share else f"{y:,.0f}") for y in (low, (low + high) / 2, high)]
    axes = Axes(canvas, rect, [(ms, clock_text(ms)) for ms in (0, longest // 2, longest)], ys)
    axes.draw()
    for colour, finish in reversed(list(zip(COLOURS, finishes, strict=False))):
        axes.line(finish.progress, colour, 2.5)
        axes.dot(finish.progress[-1], colour, is_hollow=finish.row.status != "won")
