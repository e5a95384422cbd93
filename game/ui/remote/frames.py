"""A frame as a browser gets it: stretches of the last frame's stamps, and the stamps that are new.

All the batches' stamps are numbered as one list. A stretch is `[first, count]`, and a new stamp is
`[picture, x, y, width, height, tint, alpha, angle]`, with its tint as 0xRRGGBB.
"""

from game.ui.drawing.damage import Damage
from game.ui.drawing.picture import Batch, Picture, Stamp
from game.ui.remote.pictures import Send, SentPictures

Step = list[float]


class FrameEncoder:
    def __init__(self, send: Send) -> None:
        self._pictures = SentPictures(send)
        self._size, self._damage = (0, 0), Damage((0, 0))
        self._stamps: list[Stamp] = []
        self._numbers: dict[Picture, int] = {}

    def changes(self, batches: list[Batch], size: tuple[int, int]) -> dict[str, object] | None:
        """What the browser needs to paint this frame, or None if it looks like the last."""
        if size != self._size:
            self._size, self._damage = size, Damage(size)
        if not (areas := self._damage.since_last(batches)):
            return None
        stamps = [stamp for batch in batches for stamp in batch.stamps]
        numbers = self._pictures.numbers_of({stamp[0] for stamp in stamps})
        remade = {each for each, number in numbers.items() if self._numbers.get(each) != number}
        before = [None if stamp[0] in remade else stamp for stamp in self._stamps]
        self._stamps, self._numbers = stamps, numbers
        return {
            "size": size,
            "areas": areas,
            "batches": [(len(batch.stamps), batch.offset, batch.clip) for batch in batches],
            "steps": _steps(before, stamps, numbers),
        }


def _steps(
    before: list[Stamp | None], stamps: list[Stamp], numbers: dict[Picture, int]
) -> list[Step]:
    places = {stamp: place for place, stamp in enumerate(before)}
    steps: list[Step] = []
    following = len(before)  # the place that would lengthen the latest stretch
    for stamp in stamps:
        if following < len(before) and before[following] == stamp:
            steps[-1][1] += 1
            following += 1
        elif (place := places.get(stamp)) is not None:
            steps.append([place, 1])
            following = place + 1
        else:
            picture, *box, (red, green, blue, alpha), angle = stamp
            tint = red << 16 | green << 8 | blue
            steps.append([numbers[picture], *map(_short, box), tint, alpha, _short(angle)])
            following = len(before)
    return steps


def _short(number: float) -> float:
    number = round(number, 1)
    return int(number) if number == int(number) else number
