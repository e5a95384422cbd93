"""Stamps as arcade sprites, which are kept from one frame to the next."""

from collections.abc import Iterator, Sequence
from itertools import compress, count, groupby
from operator import itemgetter, ne

from arcade import Sprite, SpriteList, Texture

from game.ui.drawing.picture import Batch, Stamp
from game.ui.platform.textures import Textures

_SPARE_SPRITES, _SPARE_RUNS, _SAMPLES = 40, 12, 6


class FrameSprites:
    """The sprite lists that draw a frame's batches. A new list begins wherever smoothing changes.

    Each list passes to the most alike stamps of the next frame, so that few sprites change.
    """

    def __init__(self, textures: Textures) -> None:
        self._textures = textures
        self._shown: list[tuple[list[Stamp], list[Run]]] = []  # for each batch
        self._idle: list[Run] = []

    def show(self, batches: list[Batch]) -> Iterator[tuple[Batch, list["Run"]]]:
        """Update the sprites a batch at a time, and yield each batch with its runs."""
        before, self._shown = self._shown, []
        wanted: list[list[tuple[list[Stamp], bool]]] = []
        for stamps in (batch.stamps for batch in batches):
            same = (n for n, (old, _) in enumerate(before) if old is stamps or old == stamps)
            number = next(same, None)
            self._shown.append((stamps, [] if number is None else before.pop(number)[1]))
            wanted.append(_by_smoothing(stamps) if number is None else [])
        spare = [run for _, runs in before for run in runs] + self._idle
        chosen = iter(self._take_most_alike([part for each in wanted for part, _ in each], spare))
        self._idle = spare[:_SPARE_RUNS]
        for run in self._idle:
            run.show([], run.is_exact)  # its pictures may lose their textures
        for run in spare[_SPARE_RUNS:]:
            run.remove_sprites()
        for batch, (_, runs), parts in zip(batches, self._shown, wanted, strict=True):
            for stamps, is_exact in parts:
                runs.append(next(chosen))
                runs[-1].show(stamps, is_exact)
            yield batch, runs

    def clear(self) -> None:
        """Remove every sprite, so that their textures can be freed."""
        for run in self._idle + [run for _, runs in self._shown for run in runs]:
            run.remove_sprites()
        self._shown, self._idle = [], []

    def _take_most_alike(self, wanted: list[list[Stamp]], spare: list["Run"]) -> list["Run"]:
        """Take a spare run for each list: the one that shares most, or the nearest in size."""
        owners = {stamp: run for run in spare for stamp in _samples(run.stamps)}
        chosen: dict[int, Run] = {}
        for number, stamps in enumerate(wanted):
            alike = [run for run in map(owners.get, _samples(stamps)) if run in spare]
            # A short run that grew would leave a long one idle, and be needed again.
            alike = [run for run in alike if run.suits(stamps) and 2 * run.size >= len(stamps)]
            if run := max(alike, key=alike.count, default=None):
                spare.remove(chosen.setdefault(number, run))
        for number in sorted(set(range(len(wanted))) - set(chosen), key=lambda n: -len(wanted[n])):
            fits = [run for run in spare if run.suits(wanted[number])]
            size = len(wanted[number])
            if run := min(fits, key=lambda run: abs(run.size - size), default=None):
                spare.remove(run)
            chosen[number] = run or Run(self._textures)
        return [chosen[number] for number in range(len(wanted))]


class Run:
    """A sprite list that draws some stamps, all smoothed or none. Its other sprites are hidden."""

    def __init__(self, textures: Textures) -> None:
        self.sprites: SpriteList[Sprite] = SpriteList(atlas=textures.atlas)
        self.stamps: list[Stamp] = []
        self.is_exact = True
        self._textures = textures

    @property
    def size(self) -> int:
        """The number of sprites in this run, shown or hidden."""
        return len(self.sprites.sprite_list)

    def suits(self, stamps: list[Stamp]) -> bool:
        """Whether this run is small enough for these stamps. Hidden sprites still cost time."""
        return self.size <= _SPARE_SPRITES + 4 * len(stamps)

    def remove_sprites(self) -> None:
        while self.sprites:
            self.sprites.pop()

    def draw(self) -> None:
        self.sprites.draw(pixelated=self.is_exact)

    def show(self, stamps: list[Stamp], is_exact: bool) -> None:
        """Update the sprites to draw these stamps, changing as few as possible."""
        old, self.stamps, self.is_exact = self.stamps, stamps, is_exact
        if stamps == old:
            return
        every = self.sprites.sprite_list
        gone, come = _differences(old, stamps)
        loose = {old[place]: every[place] for place in gone}
        kept = [loose.pop(stamps[place], None) for place in come]
        staying = set(kept)
        freed = [sprite for place in gone if (sprite := every[place]) not in staying]
        placed, others = self._place([stamps[n] for n in come], kept, freed + every[len(old) :])
        for sprite in set(freed).intersection(others):
            sprite.size = 0, 0  # hiding one is much quicker than making another later
        shown = every[: len(old)]
        if isinstance(come, range):
            shown[come.start : come.start + len(gone)] = placed
        else:
            for place, sprite in zip(come, placed, strict=True):
                shown[place] = sprite
        if shown != every[: len(shown)]:
            self.sprites.sort(key=dict(zip(shown + others, count(), strict=False)).__getitem__)

    def _place(
        self, stamps: list[Stamp], kept: list[Sprite | None], spare: list[Sprite]
    ) -> tuple[list[Sprite], list[Sprite]]:
        """Give each stamp a sprite: its `kept` one, or else a spare, with its texture if possible.

        Returns those sprites in order, and the spares that are left over.
        """
        by_texture: dict[Texture, list[Sprite]] = {}
        for sprite in reversed(spare):
            by_texture.setdefault(sprite.texture, []).append(sprite)
        texture_of = self._textures.of
        for number, stamp in enumerate(stamps):
            if not kept[number] and (alike := by_texture.get(texture_of(stamp[0]))):
                kept[number] = _placed(alike.pop(), stamp)
        others = [sprite for alike in by_texture.values() for sprite in alike]
        pairs = zip(kept, stamps, strict=True)
        return [sprite or self._with_new_picture(stamp, others) for sprite, stamp in pairs], others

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


def _samples(stamps: list[Stamp]) -> list[Stamp]:
    """The first and last few stamps, by which a list is recognised in the next frame."""
    return stamps[: _SAMPLES // 2] + stamps[-_SAMPLES // 2 :]


def _differences(old: list[Stamp], new: list[Stamp]) -> tuple[Sequence[int], Sequence[int]]:
    """The indexes of the stamps that may have changed: in the old list, and in the new."""
    differing = compress(count(), map(ne, old, new))
    if len(old) == len(new):
        return (places := list(differing)), places
    head = next(differing, shorter := min(len(old), len(new)))
    tail = next(compress(count(), map(ne, reversed(old), reversed(new))), shorter)
    tail = min(tail, shorter - head)
    return range(head, len(old) - tail), range(head, len(new) - tail)


def _by_smoothing(stamps: list[Stamp]) -> list[tuple[list[Stamp], bool]]:
    """Split stamps into stretches, and say which are exact: smoothing would only blur those."""
    are_exact = [
        not angle and (picture.is_flat or picture.size == (abs(width), height))
        for picture, _, _, width, height, _, angle in stamps
    ]
    if all(are_exact):
        return [(stamps, True)]
    stretches = groupby(zip(stamps, are_exact, strict=True), itemgetter(1))
    return [([stamp for stamp, _ in alike], is_exact) for is_exact, alike in stretches]
