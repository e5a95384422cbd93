"""Draws and sounds a wave as it plays, one step to a beat."""

from components.hedge import Ended, Shone, Sight, Walker
from game.playthrough import Beat
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.animator import Animator
from game.ui.views.hedge.garden import rect_of

STEP_MS = 75
_RAYS = {
    "candle": "#FFC860",
    "wreath": "#FF7A50",
    "beacon": "#FFF080",
    "moon": "#E0D4FF",
    "frost": "#70E8FF",
    "prism": "#FF80C8",
}
_PUFF_SECONDS = 0.4


class March:
    """The ghosts on their way, the lanterns' rays, and the puffs that dispelled ghosts leave."""

    def __init__(self) -> None:
        self._puffs: list[tuple[int, float]] = []  # a cell, and when its puff began
        self.dispelled = 0  # in this wave, so that each sounds a note higher

    def began(self, beat: Beat, now: float) -> tuple[str, int] | None:
        """Note a step's puffs, and return its sound and how many notes it rises, if it has one."""
        fates = [event.fate for event in beat.events if isinstance(event, Ended)]
        self._puffs += [(fate.cell, now) for fate in fates if not fate.health]
        if any(fate.health for fate in fates):
            return "hurt", 0
        self.dispelled += len(fates)
        return ("dispel", min(7, self.dispelled // 2)) if fates else None

    def draw(self, canvas: Canvas, grid: Grid, animator: Animator, now: float) -> bool:
        """Draw the present moment of a wave. Returns whether a puff is still fading."""
        sight: Sight = animator.scene.detail
        garden, t = sight.outlook.defence.garden, 1 if animator.reduced else animator.progress
        earlier = {walker.id: walker.cell for walker in animator.before.detail.walkers}
        placed = []
        for walker in sorted(sight.walkers, key=lambda walker: walker.cell):
            start = rect_of(grid, garden, earlier.get(walker.id, walker.cell))
            end = rect_of(grid, garden, walker.cell)
            placed.append((walker, start.moved((end.x - start.x) * t, (end.y - start.y) * t)))
        bound_for = {walker.cell: rect for walker, rect in placed}
        for event in animator.beat.events if animator.beat and not animator.reduced else ():
            if isinstance(event, Shone):
                hit = [bound_for.get(c) or rect_of(grid, garden, c) for c in event.targets]
                _draw_rays(canvas, rect_of(grid, garden, event.cell), hit, _RAYS[event.kind])
        for walker, rect in placed:
            _draw_walker(canvas, rect, walker)
        self._puffs = [puff for puff in self._puffs if now - puff[1] < _PUFF_SECONDS]
        for cell, began in self._puffs:
            age = (now - began) / _PUFF_SECONDS
            zoom = 1 if animator.reduced else 0.5 + 0.8 * age
            canvas.sprite("hedge-puff", rect_of(grid, garden, cell), zoom=zoom, alpha=1 - age)
        return bool(self._puffs)


def _draw_rays(canvas: Canvas, source: Rect, targets: list[Rect], colour: str) -> None:
    for target in dict.fromkeys(targets):
        start = source.cx, source.cy - 0.2 * source.h
        canvas.line(start, (target.cx, target.cy), max(2, source.w / 14), colour)
        canvas.sprite("glow", target, colour, zoom=1.4, alpha=0.6)


def _draw_walker(canvas: Canvas, rect: Rect, walker: Walker) -> None:
    canvas.sprite(f"hedge-{walker.kind}", rect, "#90E0FF" if walker.is_held else "white", zoom=0.9)
    bar = Rect.around(rect.cx, rect.bottom - 1, 0.7 * rect.w, 6)
    canvas.fill(bar, "ink")
    inner = bar.inset(1)
    canvas.fill(inner._replace(w=max(1, inner.w * walker.health / walker.maximum)), "#FF8593")
