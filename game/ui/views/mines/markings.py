"""What is drawn over the cells: a proof, the chances, and turf lifting off."""

from collections.abc import Callable, Iterable

from components.mines import Advice, Percentages, Review, Sight
from components.words import tr
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.mines.tiles import draw_in_chunks, draw_tile
from game.ui.widgets.camera import Camera
from levels.mines.layout import shape_of

RING_MS, LAST_RING_MS, LIFT_MS = 18, 300, 110
BADGES = {"safe": "mines-tick", "mine": "mines-mine", "wrong flag": "mines-cross"}
_MOST_LIFTED = 520  # more turf than this in the air would drop frames
_MOST_CIRCLED = 120
_CLUE, _DANGER = "#86C5FF", "#FF8593"
_ADVICE = {"safe": "cream", "mine": _DANGER, "wrong flag": _DANGER, "guess": "gold"}
_HEAT = ((15, "#C8F0A8"), (30, "#FFF3DC"), (50, "#FFD27A"), (70, "#FFA06A"), (100, _DANGER))
_MARKS = {"F": "mines-flag", "?": "mines-question"}


def draw_advice(
    canvas: Canvas, rect_of: Callable[[int], Rect], advice: Advice, is_revealed: bool = False
) -> None:
    """Draw a hint's proof: circled clues, their mines dashed, and a ring on the cell."""
    for cell in advice.mines[:_MOST_CIRCLED]:
        canvas.sprite("mines-dashes", rect_of(cell), _CLUE)
    for cell in advice.clues[:_MOST_CIRCLED]:
        canvas.sprite("mines-circle", rect_of(cell), _CLUE)
    rect = rect_of(advice.cell)
    glow = 0.2 if is_revealed else 0.55
    canvas.sprite("glow", rect.inset(-rect.w), _ADVICE[advice.kind], alpha=glow, soft=True)
    canvas.sprite("mines-ring", rect, _ADVICE[advice.kind])
    if is_revealed:  # the cell's number stays in sight
        canvas.sprite("mines-tick", rect.moved(rect.w * 0.42, -rect.h * 0.38), zoom=0.7)
    elif advice.kind in BADGES:
        canvas.sprite(BADGES[advice.kind], rect, zoom=0.75 if advice.kind == "mine" else 1)


def draw_names(
    canvas: Canvas, grid: Grid, width: int, review: Review, room: Rect, cells: Iterable[int]
) -> None:
    """Draw name tags on the fatal cell and the safe one, where they lie in `room`."""
    rects = {cell: grid.rect(cell % width, cell // width) for cell in cells}
    rects = {cell: rect for cell, rect in rects.items() if room.holds(rect.cx, rect.cy)}
    taken, missed = list(rects.values()), review.missed
    reasons = (*missed.clues, *missed.mines)[:_MOST_CIRCLED] if missed else ()
    proof = [grid.rect(cell % width, cell // width) for cell in reasons]
    for cell, rect in sorted(rects.items()):
        is_fatal = cell in review.fatal
        at = f"({cell % width}, {cell // width})"
        text = tr("Mine {cell}", cell=at) if is_fatal else tr("Safe {cell}", cell=at)
        w = canvas.measure(text, KEY) + 14
        x = max(room.x, min(room.right - w, rect.cx - w / 2))
        places = [Rect(x, y, w, 18) for y in (rect.y - 21, rect.bottom + 3)]
        places += [Rect(x, rect.cy - 9, w, 18) for x in (rect.x - w - 3, rect.right + 3)]
        tag = min(places, key=lambda place: _clashes(place, taken, proof, room))
        taken.append(tag)
        canvas.box(tag, _DANGER if is_fatal else "leaf", 9, "ink")
        canvas.text(text, tag.cx, tag.cy, KEY, "ink", "centre")


def _clashes(tag: Rect, taken: list[Rect], proof: list[Rect], room: Rect) -> tuple[int, ...]:
    """A sort key for a tag's place: what it would cover, and whether it leaves the room."""

    def covered(rects: list[Rect]) -> int:
        return sum(rect.inset(-tag.w / 2, -tag.h / 2).holds(tag.cx, tag.cy) for rect in rects)

    is_inside = room.inset(tag.w / 2 - 1, tag.h / 2 - 1).holds(tag.cx, tag.cy)
    return covered(taken), not is_inside, covered(proof)


def draw_chances(canvas: Canvas, camera: Camera, sight: Sight, chances: Percentages) -> None:
    percents, on_frontier = chances.percents, chances.on_frontier
    style = KEY.sized(max(12, round(camera.side * 0.34)))
    unit = "%" * (camera.side >= 40)

    def draw(rect: Rect, cell: int) -> None:
        percent = ord(percents[cell])
        if percent == 0:
            canvas.sprite("mines-tick", rect)
        elif percent == 100 and sight.marks[cell] != "F":
            canvas.sprite("mines-mine", rect, zoom=0.75)
        elif percent < 100:
            heat = next(colour for limit, colour in _HEAT if percent < limit)
            if mark := _MARKS.get(sight.marks[cell]):  # it moves up, to make room
                canvas.sprite("mines-covered", rect)
                canvas.sprite(mark, rect.moved(0, -rect.h * 0.24), zoom=0.55)
                rect = rect.moved(0, rect.h * 0.25)
            elif on_frontier[cell] == "1":  # the rest are all alike, and stay quiet
                canvas.sprite("mines-plate", rect, heat, alpha=0.9)
            canvas.text(f"{percent}{unit}", rect.cx, rect.y + rect.h * 0.46, style, "ink", "centre")

    draw_in_chunks(canvas, camera, "chances", (percents, on_frontier, sight.marks), draw)


class Ripple:
    """The cells in view that a move changed, each with its old tile and when that lifts off."""

    def __init__(self, camera: Camera, before: str, after: str, origin: int) -> None:
        shape, (columns, rows) = shape_of(camera.columns, camera.rows), camera.visible()
        cells = [y * shape.width + x for y in rows for x in columns] if camera.is_readable else []
        rings = {c: shape.distance(c, origin) for c in cells if before[c] != after[c]}
        apart = min(RING_MS, LAST_RING_MS / max([1, *rings.values()]))
        lifted = sorted(rings, key=rings.__getitem__) if len(rings) <= _MOST_LIFTED else []
        self.tiles = [(cell, before[cell], rings[cell] * apart) for cell in lifted]
        self.length_ms = self.tiles[-1][2] + LIFT_MS if self.tiles else 0

    def draw(self, canvas: Canvas, camera: Camera, elapsed_ms: float, fade: float | None) -> None:
        """Draw the old tiles lifting off, or under reduced motion fading by `fade`."""
        for cell, tile, delay in reversed(self.tiles):
            lift = easing.share(elapsed_ms - delay, LIFT_MS) if fade is None else fade
            if lift < 1:
                zoom = 1 - 0.6 * easing.in_quad(lift) if fade is None else 1
                is_odd = sum(divmod(cell, camera.columns)) % 2 == 1
                draw_tile(canvas, camera.rect(cell), tile, is_odd, 1 - lift, zoom)
