"""One texture that holds the pictures on the screen, and those lately on it while there is room."""

from collections.abc import Set

from arcade import ArcadeContext

from components.faults import MachineFault
from game.ui.drawing.picture import Picture
from game.ui.drawing.shelves import BORDER, Shelves, bordered
from game.ui.platform.textures import bgra_texture

_SMALLEST_SIDE = 1024  # enough for any game in the usual window


class Atlas:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self.shelves = Shelves(_SMALLEST_SIDE, _SMALLEST_SIDE)
        self.texture = bgra_texture(context, self.shelves.size)
        self._versions: dict[Picture, int] = {}

    def hold(self, wanted: Set[Picture]) -> None:
        """If that takes new `shelves`, any picture may have moved."""
        new = self.shelves.take(wanted)
        if new is None:
            new = self._pack_afresh(wanted)
        versions, self._versions = self._versions, {p: p.version for p in wanted if p.version}
        repainted = (p for p in self._versions if versions.get(p) != p.version)
        for picture in {*new, *repainted}:
            self._write(picture)

    def delete(self) -> None:
        """Now, rather than when the collector finds it."""
        self.texture.delete()

    def _pack_afresh(self, wanted: Set[Picture]) -> list[Picture]:
        """It grows until a fifth is to spare, or it would soon be packed again."""
        side, largest = self.texture.width, self._context.info.MAX_TEXTURE_SIZE
        while side < largest and Shelves(side, side * 4 // 5).take(wanted) is None:
            side = min(largest, side * 5 // 4)
        self.shelves = Shelves(side, side)
        if side != self.texture.width:
            self.texture.delete()
            self.texture = bgra_texture(self._context, self.shelves.size)
        if (new := self.shelves.take(wanted)) is None:
            raise MachineFault("The window is too large for this graphics driver's textures.")
        return new

    def _write(self, picture: Picture) -> None:
        image, (x, y) = bordered(picture.image), self.shelves.corners[picture]
        self.texture.write(image.tobytes(), viewport=(x - BORDER, y - BORDER, *image.size))
