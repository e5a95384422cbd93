"""Stamps as arcade sprites, which are kept from one frame to the next."""

from itertools import count, groupby

from arcade import Sprite, SpriteList, Texture

from game.ui.drawing.damage import bounds_of, overlap
from game.ui.drawing.picture import Area, Stamp
from game.ui.platform.textures import Textures

_FEW, _SAMPLES = 40, 6


class FrameSprites:
    """The sprite lists that draw a frame's batches. A new list begins wherever smoothing changes.

    Each list passes to the most alike stamps of the next frame, so that few sprites change.
    """

    def __init__(self, textures: Textures) -> None:
        self._textures = textures
        self._shown: list[tuple[list[Stamp], list[_Run]]] = []  # for each batch
        self._idle: list[_Run] = []

    def show(self, batches: list[list[Stamp]]) -> None:
        before, self._shown = self._shown, []
        wanted: list[tuple[list[Stamp], bool, list[_Run]]] = []
        for stamps in batches:
            same = (n for n, (old, _) in enumerate(before) if old is stamps or old == stamps)
            if (number := next(same, None)) is not None:
                self._shown.append((stamps, before.pop(number)[1]))
                continue
            self._shown.append((stamps, runs := list[_Run]()))
            wanted += ((list(alike), exact, runs) for exact, alike in groupby(stamps, _is_exact))
        spare = [run for _, runs in before for run in runs] + self._idle
        by_size = sorted(range(len(wanted)), key=lambda number: -len(wanted[number][0]))
        chosen = {number: self._take_most_alike(wanted[number][0], spare) for number in by_size}
        for number, (stamps, is_exact, runs) in enumerate(wanted):
            chosen[number].show(stamps, is_exact)
            runs.append(chosen[number])
        for run in spare:
            run.show([], run.is_exact)  # its pictures may lose their textures
        self._idle = spare

    def draw(self, batch: int, area: Area) -> None:
        """Draw what the batch of this number has in an area."""
        for run in self._shown[batch][1]:
            if not run.bounds or all(overlap(run.bounds, area)[2:]):
                run.sprites.draw(pixelated=run.is_exact)

    def clear(self) -> None:
        """Remove every sprite, so that their textures can be freed."""
        for run in self._idle + [run for _, runs in self._shown for run in runs]:
            while run.sprites:
                run.sprites.pop()
        self._shown, self._idle = [], []

    def _take_most_alike(self, stamps: list[Stamp], spare: list["_Run"]) -> "_Run":
        """Take the spare sprite list that needs fewest changes, judged by a sample of stamps."""
        samples = stamps[:: 1 + len(stamps) // _SAMPLES]

        def likeness(run: _Run) -> tuple[int, int]:
            return sum(map(run.placed.__contains__, samples)), -abs(len(run.sprites) - len(stamps))

        most = _FEW + 4 * len(stamps)  # hidden sprites are not free to draw
        best = max((run for run in spare if len(run.sprites) <= most), key=likeness, default=None)
        if best is None:
            return _Run(self._textures)
        spare.remove(best)
        return best


class _Run:
    def __init__(self, textures: Textures) -> None:
        self.sprites: SpriteList[Sprite] = SpriteList(atlas=textures.atlas)
        self.is_exact = True
        self.bounds: Area | None = None  # of a few sprites, which most redrawn areas miss
        self.placed: dict[Stamp, Sprite] = {}  # the rest are hidden
        self._textures = textures
        self._stamps: list[Stamp] = []

    def show(self, stamps: list[Stamp], is_exact: bool) -> None:
        """Update the sprites to draw these stamps, reusing as many as possible."""
        self.is_exact = is_exact
        if stamps == self._stamps:
            return
        every = self.sprites.sprite_list
        kept = [self.placed.pop(stamp, None) for stamp in stamps]
        staying, showing = set(kept), set(every[: len(self._stamps)])
        spare: dict[Texture, list[Sprite]] = {}
        for sprite in reversed(every):
            if sprite not in staying:
                spare.setdefault(sprite.texture, []).append(sprite)
        order = [
            s or self._with_picture(stamp, spare) for s, stamp in zip(kept, stamps, strict=True)
        ]
        others = [sprite for alike in spare.values() for sprite in alike]
        shown = [
            s or self._with_new_picture(stamp, others)
            for s, stamp in zip(order, stamps, strict=True)
        ]
        for sprite in showing.intersection(others):
            sprite.size = 0, 0  # hiding one is much quicker than making another later
        if shown != every[: len(shown)]:
            self.sprites.sort(key=dict(zip(shown + others, count(), strict=False)).__getitem__)
        self._stamps, self.placed = stamps, dict(zip(stamps, shown, strict=True))
        self.bounds = bounds_of(stamps) if 0 < len(stamps) <= _FEW else None

    def _with_picture(self, stamp: Stamp, spare: dict[Texture, list[Sprite]]) -> Sprite | None:
        """Place a spare sprite that already has the stamp's picture, if there is one."""
        alike = spare.get(self._textures.of(stamp[0]))
        return _placed(alike.pop(), stamp) if alike else None

    def _with_new_picture(self, stamp: Stamp, spare: list[Sprite]) -> Sprite:
        texture = self._textures.of(stamp[0])
        if spare:
            sprite = spare.pop()
            sprite.texture = texture
        else:
            self.sprites.append(sprite := Sprite(texture))
        return _placed(sprite, stamp)


def _placed(sprite: Sprite, stamp: Stamp) -> Sprite:
    _, x, y, width, height, tint, angle = stamp
    sprite.position, sprite.size = (x, -y), (width, height)  # arcade's y grows upwards
    sprite.color, sprite.angle = tint, angle
    return sprite


def _is_exact(stamp: Stamp) -> bool:
    """Whether a stamp is drawn pixel for pixel, so that smoothing would only blur it."""
    picture, _, _, width, height, _, angle = stamp
    return not angle and (picture.is_flat or picture.size == (abs(width), height))
