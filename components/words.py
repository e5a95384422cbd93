"""Words for the player: English text that can be shown in another language.

`tr` gives an ordinary English string that remembers how it was made. Rules, files, codes and JSON
use it as it is. Only `shown`, which the canvas calls as it draws, translates it.
"""

import datetime
import gettext
import re
from collections.abc import Callable, Iterable
from string import Formatter
from typing import Any, SupportsIndex

_FIGURE = re.compile(r"[-+\u2212]?\d[\d,]*(?:\.\d+)?%?")


class Words(str):
    """An English string, with the way to say it in the player's language."""

    make: Callable[..., str]
    parts: tuple[Any, ...]

    def __new__(cls, english: str, make: Callable[..., str] = str, *parts: Any) -> "Words":
        words = super().__new__(cls, english)
        words.make, words.parts = make, parts
        return words

    def __add__(self, other: str) -> str:
        return joined((self, other), "")

    def __radd__(self, other: str) -> str:
        return joined((other, self), "")

    def __mul__(self, times: SupportsIndex) -> str:
        return joined([self] * int(times), "")

    def capitalize(self) -> str:
        """With a capital first letter. Unlike a plain string's, it leaves the rest alone."""
        return Words(self[:1].upper() + self[1:], _capitalised, self)


class _Language:
    catalog = gettext.NullTranslations()
    separators: dict[int, str] = {}


def use_catalog(catalog: gettext.NullTranslations) -> None:
    """Show all words in the language of this catalog from now on."""
    _Language.catalog = catalog
    sample = shown(tr_as("how numbers are written", "1,000.5"))
    _Language.separators = {ord(","): sample[1:-5], ord("."): sample[-2]}


def shown(text: str) -> str:
    """`text` in the player's language. A plain string stays as it is, unless it is a number."""
    if type(_Language.catalog) is gettext.NullTranslations:
        return text
    if isinstance(text, Words):
        return text.make(*text.parts)
    return text.translate(_Language.separators) if _FIGURE.fullmatch(text) else text


def tr(template: str, /, **places: object) -> str:
    """Mark a whole sentence or label for translation, and fill in its named places.

    `tr("{name} scored {points}.", name=name, points=1200)` is "Ann scored 1,200."
    """
    return Words(_filled(template, places), _translated, "", template, places)


def tr_as(context: str, template: str, /, **places: object) -> str:
    """`tr`, for English that has two senses. `context` tells the translator which this is."""
    return Words(_filled(template, places), _translated, context, template, places)


def tr_count(one: str, many: str, count: int, /, **places: object) -> str:
    """`tr`, for words that depend on a number, whose place is `{count}`."""
    places["count"] = count
    return Words(_filled(one if count == 1 else many, places), _counted, one, many, count, places)


def from_data(text: str) -> str:
    """`tr` for text from a data file, which is extracted from that file and has no places."""
    return Words(text, _looked_up, text)


def joined(parts: Iterable[str], between: str = " ") -> str:
    """Whole sentences, or the items of a list, one after another. Empty ones are left out."""
    kept = [part for part in parts if part]
    return Words(between.join(kept), _joined, kept, between)


def listed(items: Iterable[str]) -> str:
    """Such as "a, b and c"."""
    *first, last = [*items] or [""]
    return tr("{first} and {last}", first=joined(first, ", "), last=last) if first else last


def date_text(date: datetime.date) -> str:
    """Such as "25 Dec 2026"."""
    months = tr_as("in a date", "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec")
    month = _item_of(months, date.month - 1)
    return tr("{day} {month} {year}", day=date.day, month=month, year=str(date.year))


def month_text(date: datetime.date) -> str:
    """Such as "December 2026"."""
    months = tr(
        "January,February,March,April,May,June,July,August,September,October,November,December"
    )
    return tr("{month} {year}", month=_item_of(months, date.month - 1), year=str(date.year))


def weekday_text(weekday: int) -> str:
    """Such as "Mon", for 0."""
    return _item_of(tr("Mon,Tue,Wed,Thu,Fri,Sat,Sun"), weekday)


def _item_of(items: str, index: int) -> str:
    return Words(items.split(",")[index], _item, items, index)


def _item(items: str, index: int) -> str:
    return shown(items).split(",")[index].strip()


def _filled(template: str, places: dict[str, object], show: Callable[[str], str] = str) -> str:
    """A whole number gets its thousands marked. Pass a seed or a year as a string."""
    if not places:
        return template
    pieces = []
    for literal, name, form, _ in Formatter().parse(template):
        pieces.append(literal)
        if name is not None:
            value = places[name]
            if isinstance(value, int | float):
                pieces.append(show(format(value, form or ",")))
            else:
                pieces.append(show(value) if isinstance(value, Words) else str(value))
    return "".join(pieces)


def _translated(context: str, template: str, places: dict[str, object]) -> str:
    catalog = _Language.catalog
    found = catalog.pgettext(context, template) if context else _looked_up(template)
    return _filled(found, places, shown)


def _counted(one: str, many: str, count: int, places: dict[str, object]) -> str:
    return _filled(_Language.catalog.ngettext(one, many, abs(count)), places, shown)


def _looked_up(text: str) -> str:
    return text and _Language.catalog.gettext(text)


def _joined(parts: list[str], between: str) -> str:
    return between.join(map(shown, parts))


def _capitalised(words: str) -> str:
    text = shown(words)
    return text[:1].upper() + text[1:]
