"""The camera over a level. It keeps to the level, and shows a warden's arena whole."""

from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.widgets.camera import Camera, Zooms

_ORDINARY = Zooms(close_ups=(32, 48), largest_fit=48, readable=26, opening=32, least_gain=1.15)
_ARENA = _ORDINARY._replace(readable=11)
_HEADROOM = 22  # for the signs over doors, and a tall warden on the top row


class Framing:
    def __init__(self) -> None:
        self._camera = Camera(1, 1, _ORDINARY)
        self._level: tuple[int, int, int] | None = None
        self._room = Rect(0, 0, 1, 1)

    def grid(self, canvas: Canvas, rect: Rect, scene: Scene, player: tuple[float, float]) -> Grid:
        """Where the level's cells go in `rect`, as nearly centred on the player as may be."""
        level = scene.facts["level"], scene.width, scene.height
        if level != self._level:
            zooms = _ARENA if scene.facts.get("warden") else _ORDINARY
            self._camera, self._level = Camera(scene.width, scene.height, zooms), level
        self._camera.centre = player[0] + 0.5, player[1] + 0.5
        self._room = rect.below(_HEADROOM * (rect.h > 300)).inset(2)
        self._camera.fit(canvas, self._room)
        return self._camera.grid

    def zoom(self, by: int) -> None:
        """Zoom in by 1 or out by -1. With 0, go round the zooms in turn."""
        if by:
            self._camera.zoom(by, self._room.cx, self._room.cy)
        else:
            self._camera.cycle_zoom()
