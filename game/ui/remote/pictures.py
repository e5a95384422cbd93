"""The pictures that a browser holds. Each is sent once, as PNG or WebP."""

import hashlib
import io
import itertools
from collections.abc import Callable, Set
from weakref import WeakKeyDictionary

from PIL import Image

from game.ui.drawing.picture import WHITE, Picture

Send = Callable[..., None]  # as `Channel.send`
PLAIN = 0  # the number of `WHITE`, which the browser draws as a filled rectangle
MOST_PIXELS = 16_000_000  # that the browser keeps
_LEAST_COST = 2_000  # pixels that even a tiny picture counts as
_LOSSY_FROM = 3_000  # pixels
# A large picture that is repainted again and again, as a lantern's light is, goes at half its size.
_MOVING_AFTER, _LARGE = 8, 20_000  # times, and pixels
# Scores and clocks are most of what is sent. Sixteen levels of opacity halve them, and look alike.
_TALLEST_TEXT = 110  # pixels
_NEAREST_LEVEL = [(alpha + 8) // 17 * 17 for alpha in range(256)]


class SentPictures:
    def __init__(self, send: Send) -> None:
        self._send, self._next_number = send, itertools.count(PLAIN + 1)
        self._digests: WeakKeyDictionary[Picture, tuple[int, bytes]] = WeakKeyDictionary()
        self._held: dict[bytes, tuple[int, int]] = {}  # number and cost, the latest used last
        self._cost = 0

    def numbers_of(self, pictures: Set[Picture]) -> dict[Picture, int]:
        """The browser's number for each of a frame's pictures. Those that it lacks are sent."""
        numbers = {each: PLAIN if each is WHITE else self._number_of(each) for each in pictures}
        forgotten = []
        while self._cost > MOST_PIXELS and len(self._held) > len(numbers):
            number, cost = self._held.pop(next(iter(self._held)))
            self._cost -= cost
            forgotten.append(number)
        if forgotten:
            self._send("forget", numbers=forgotten)
        return numbers

    def _number_of(self, picture: Picture) -> int:
        version, digest = self._digests.get(picture, (-1, b""))
        image = None
        if version != picture.version:
            image = picture.image
            digest = hashlib.sha256(repr(image.size).encode() + image.tobytes()).digest()
            self._digests[picture] = picture.version, digest
        held = self._held.pop(digest, None)
        if not held:
            image = image or picture.image
            is_moving = picture.version > _MOVING_AFTER and image.width * image.height > _LARGE
            image = image.reduce(2) if is_moving else image
            held = next(self._next_number), max(_LEAST_COST, image.width * image.height)
            self._cost += held[1]
            self._send("picture", _file_of(image, picture.is_flat, is_moving), number=held[0])
        self._held[digest] = held
        return held[0]


def _file_of(image: Image.Image, is_flat: bool, is_moving: bool) -> bytes:
    file = io.BytesIO()
    is_white = image.getextrema()[:3] == ((255, 255),) * 3  # a tint will colour it
    if is_white and image.height <= _TALLEST_TEXT and not is_flat:
        image = image.copy()
        image.putalpha(image.getchannel("A").point(_NEAREST_LEVEL))
        image.save(file, "webp", lossless=True, exact=True, method=1, quality=30)
    elif is_white:
        image.convert("LA").save(file, "png", compress_level=4)
    elif is_flat or image.width * image.height < _LOSSY_FROM:
        image.save(file, "png", compress_level=4)
    elif is_moving:
        image.save(file, "webp", quality=70, alpha_quality=60, method=1)
    else:
        image.save(file, "webp", quality=88, method=0)
    return file.getvalue()
