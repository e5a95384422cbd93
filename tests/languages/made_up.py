"""A made-up language, a third longer than English, that shows what is untranslated or clipped."""

import gettext
import re
from contextlib import contextmanager
from functools import cache
from unittest import mock

from components.words import use_catalog
from game.packaging.words import gather
from game.ui.drawing import fonts
from game.ui.drawing.canvas import Canvas

_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "\xe0\u0180\xe7\u0111\xe9\u0192\u011f\u0125\xee\u0135\u0137\u013a\u043c\xf1\xf6\xfe\u01eb\u0155\u0161"
    "\u0163\xfc\u03bd\u0175\u0445\xfd\u017e\xc0\u0181\xc7\u0110\xc9\u0191\u011e\u0124\xce\u0134\u0136\u0139"
    "\u041c\xd1\xd6\xde\u01ea\u0154\u0160\u0162\xdc\u0474\u0174\u0425\xdd\u017d",
)


english_catalog = cache(gather)


def made_up(text):
    """Every letter changed, and every third one doubled. Places are left alone."""
    letters = iter(range(10**6))

    def word(found):
        if found[0][0] in "{%":
            return found[0]
        return "".join(c * (1 + (next(letters) % 3 == 2)) for c in found[0]).translate(_LETTERS)

    return re.sub(r"{.*?}|%\(\w+\)s|[A-Za-z]+", word, text)


class MadeUp(gettext.NullTranslations):
    """It knows only what has been extracted, so anything else stays English."""

    def __init__(self, catalog):
        super().__init__()
        self.known = {m.id if isinstance(m.id, str) else m.id[0] for m in catalog}

    def gettext(self, message):
        return made_up(message) if message in self.known else message

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return made_up(one if count == 1 else many) if one in self.known else one


def speak(window, catalog, templates=()):
    """Turn a `Driver` to a catalog's language."""
    use_catalog(catalog, templates)
    canvas = window.app.canvas
    window.app.canvas = Canvas(canvas.pixels, canvas.scale, canvas.theme)


@contextmanager
def watching_text():
    """Collects each line that is drawn, and each that had to be cut short."""
    drawn, clipped = set(), set()
    picture, shorten = fonts.text_picture, fonts.shortened

    def shortened(text, *others):
        if (short := shorten(text, *others)) != text:
            clipped.add(text)
        return short

    with (
        mock.patch.object(fonts, "text_picture", lambda *a: drawn.add(a[0]) or picture(*a)),
        mock.patch.object(fonts, "shortened", shortened),
    ):
        yield drawn, clipped
