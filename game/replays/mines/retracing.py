"""From a finished run to the mouse events that play it in another program."""

from components.mines import Flag, Mine
from components.play import Hidden
from game.history.positions import Entry
from game.playthrough import Playthrough
from game.replays.mines.recording import CELL, MouseEvent, Recording, cell_under, middle_of
from game.replays.mines.trail import Point, trail_of
from systems.mines.cells import FIRST, cells_with, layout_of

_CLICKS = {"left": ("lc", "lr"), "right": ("rc", "rr"), "chord": ("lc", "rc", "lr", "rr")}


def recording_of(run: Playthrough) -> Recording:
    """The mouse events that replay a run. A win by flags ends by opening the safe cells."""
    log, trail = run.history.log[: run.moves], [p for p in trail_of(run) if p.ms <= run.stamp]
    tracer = _Tracer(run)
    steps: list[Point | Entry] = [*trail, *log[:-1]]
    for step in sorted(steps, key=lambda step: step.ms):
        if isinstance(step, Point):
            tracer.point(step)
        else:
            tracer.move(step)
    for _ in range(run.clicks - tracer.clicks - 1):  # those made with no mouse
        tracer.waste(tracer.at.ms)
    tracer.move(log[-1])
    if run.status == "won":
        tracer.open_the_rest(run.stamp)
    return Recording(tracer.layout, tracer.events, is_won=run.status == "won")


class _Tracer:
    def __init__(self, run: Playthrough) -> None:
        self.layout, self.events, self.clicks = layout_of(run.world), list[MouseEvent](), 0
        self.at = Point(0, 0, 0)
        self._run = Playthrough(run.start)
        self._opened: int | None = None  # any open cell

    def point(self, point: Point) -> None:
        """Add a point of the trail: a mouse move, or a wasted click where it can do no harm."""
        width, height = self.layout.width, self.layout.height
        if (cell := cell_under(point.x, point.y, width, height)) is None:
            point = point._replace(x=width * CELL, y=height * CELL)  # as EVF writes "outside"
        self.at = point
        if not point.wasted:
            self.events.append(MouseEvent(point.ms, "mv", point.x, point.y))
        elif cell is not None and self._is_harmless(point.wasted, cell):
            self._click(point.ms, point.wasted, cell)
        else:
            self.waste(point.ms)

    def move(self, entry: Entry) -> None:
        """Add the click that makes a move. A question mark is a wasted click unless it unflags."""
        verb, x, y = entry.move.split()
        cell = int(y) * self.layout.width + int(x)
        if verb == "question" and not self._has(cell, Flag):
            self.waste(entry.ms)
        else:
            self._click(entry.ms, {"open": "left", "chord": "chord"}.get(verb, "right"), cell)
        self._run.history.append(entry)
        self._opened = cell if verb == "open" else self._opened

    def waste(self, ms: int) -> None:
        if self._opened is not None:
            self._click(ms, "left", self._opened)

    def open_the_rest(self, ms: int) -> None:
        """Add clicks that open every safe cell still covered, zeros first."""
        shape, truth = self.layout.shape, self.layout.truth()
        covered = set(cells_with(self._run.world, Hidden)) - set(self.layout.mines)
        for first in sorted(covered, key=lambda cell: (truth[cell], cell)):
            if first in covered:
                self._click(ms, "left", first)
                covered.remove(first)
                for cell in (flood := [first]):
                    reached = covered.intersection(shape.around(cell) if truth[cell] == "0" else ())
                    covered -= reached
                    flood += reached

    def _is_harmless(self, click: str, cell: int) -> bool:
        if self._has(cell, Hidden):
            return click == "chord" or (click == "left" and self._has(cell, Flag))
        around = self.layout.shape.around(cell)
        mines, flags = (sum(self._has(other, kind) for other in around) for kind in (Mine, Flag))
        return click != "chord" or mines != flags

    def _has(self, cell: int, kind: type[Flag | Mine | Hidden]) -> bool:
        return self._run.world.has(FIRST + cell, kind)

    def _click(self, ms: int, click: str, cell: int) -> None:
        x, y, width = self.at.x, self.at.y, self.layout.width
        if cell_under(x, y, width, self.layout.height) != cell:
            x, y = middle_of(cell, width)
        self.events += [MouseEvent(ms, action, x, y) for action in _CLICKS[click]]
        self.at, self.clicks = Point(ms, x, y), self.clicks + 1
