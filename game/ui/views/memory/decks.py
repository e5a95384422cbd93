"""Which sprites show a face, in each deck."""

from typing import NamedTuple

from components.memory import ALL_EMBLEMS, DOG, FACE_DOWN
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect

CARD_SHAPE = 91 / 64
_NAMED_FROM = 80  # on a narrower card, a name would be under 12 px


class Deck(NamedTuple):
    title: str
    back: str
    emblems: tuple[str, ...]  # for the faces a to l

    def subject(self, face: str) -> str:
        return "dog" if face == DOG else self.emblems[ALL_EMBLEMS.index(face)]

    def emblem(self, face: str) -> str:
        return f"emblem-{self.subject(face)}"

    def draw_card(
        self,
        canvas: Canvas,
        rect: Rect,
        face: str,
        zoom: tuple[float, float] = (1, 1),
        tint: str = "white",
        alpha: float = 1,
    ) -> None:
        for sprite, room in self._parts(rect, face):
            canvas.sprite(sprite, room, tint, zoom=zoom, alpha=alpha)

    def preload(self, canvas: Canvas, rect: Rect) -> None:
        for face in (*ALL_EMBLEMS, DOG):
            for sprite, room in self._parts(rect, face):
                canvas.preload([sprite], room)

    def _parts(self, rect: Rect, face: str) -> list[tuple[str, Rect]]:
        if face == FACE_DOWN:
            return [(self.back, rect)]
        if rect.w >= _NAMED_FROM:
            return [(f"card-{self.subject(face)}", rect)]
        emblem = Rect.around(rect.cx, rect.cy - 1, round(rect.w * 0.86))
        return [
            ("card-dog-blank" if face == DOG else "card-blank", rect),
            (self.emblem(face), emblem),
        ]


_BREWERIES = "fox owl hop bee whale lighthouse mill toadstool hare hedgehog frog snail"  # English
_ABBEYS = "bell key chalice candle sheaf dove book tower lily crook star fish"  # English
DECKS = {
    "classic": Deck(tr("Classic deck"), "card-back", tuple(_BREWERIES.split())),
    "trappist": Deck(
        tr("Trappist Traditions"),
        "card-abbey-back",
        tuple(f"abbey-{name}" for name in _ABBEYS.split()),
    ),
}
