"""Words for the player: English text that can be shown in another language.

`tr` gives an ordinary English string that remembers how it was made. Rules, files, codes and JSON
use it as it is. Only `shown`, which the canvas calls as it draws, translates it.
"""

import datetime
import gettext
import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple, SupportsIndex

_FIGURE = re.compile(r"[-+\u2212]?\d[\d,]*(?:\.\d+)?%?")

_WHOLE = re.compile(r"-?(?:0|[1-9]\d{0,2}(?:,\d{3})*)")
_BREAK = re.compile(r"(?<=\.) |[,:] (?!\d+\))")  # between sentences or clauses
_LONGEST_STORED = 300  # characters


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
        """These words with a capital first letter. Unlike `str`'s, it leaves the rest alone."""
        return Words(self[:1].upper() + self[1:], _capitalised, self)


class _Language:
    catalog = gettext.NullTranslations()
    separators: dict[int, str] = {}
    templates: Sequence[Sequence[str]] = ()


def use_catalog(catalog: gettext.NullTranslations, templates: Sequence[Sequence[str]] = ()) -> None:
    """Show all words in the language of this catalog from now on.

    `templates` has the singular, and any plural, of each sentence that may have been stored.
    """
    _Language.catalog, _Language.templates = catalog, templates
    _recognised.cache_clear()
    _is_known.cache_clear()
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


def from_data(text: str, /, **places: object) -> str:
    """`tr`, for text that is extracted from the data file that it came from."""
    return Words(_filled(text, places), _translated, "", text, places)


def from_stored(text: str) -> str:
    """Words that were stored as English, to be translated if their sentence can be recognised."""
    return text if isinstance(text, Words) else Words(text, _recognised, text)


def joined(parts: Iterable[str], between: str = " ") -> str:
    """Whole sentences, or the items of a list, one after another. Empty ones are left out."""
    kept = [part for part in parts if part]
    return Words(between.join(kept), _joined, kept, between)


def listed(items: Iterable[str]) -> str:
    """Items as a list in words, such as "a, b and c"."""
    *first, last = [*items] or [""]
    return tr("{first} and {last}", first=joined(first, ", "), last=last) if first else last


def date_text(date: datetime.date) -> str:
    """A date in words, such as "25 Dec 2026"."""
    months = tr_as("in a date", "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec")
    month = _item_of(months, date.month - 1)
    return tr("{day} {month} {year}", day=date.day, month=month, year=str(date.year))


def month_text(date: datetime.date) -> str:
    """A date's month and year, such as "December 2026"."""
    months = tr(
        "January,February,March,April,May,June,July,August,September,October,November,December"
    )
    return tr("{month} {year}", month=_item_of(months, date.month - 1), year=str(date.year))


def weekday_text(weekday: int) -> str:
    """A weekday's short name, such as "Mon" for 0."""
    return _item_of(tr("Mon,Tue,Wed,Thu,Fri,Sat,Sun"), weekday)


def _item_of(items: str, index: int) -> str:
    return Words(items.split(",")[index], _item, items, index)


def _item(items: str, index: int) -> str:
    return shown(items).split(",")[index].strip()


def _filled(template: str, places: dict[str, object], show: Callable[[str], str] = str) -> str:
    """Fill a template's places. Numbers get separators, so pass a seed or a year as a string."""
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


@lru_cache(512)
def _recognised(text: str) -> str:
    """Translate English by the reading that leaves none of it over, or else by the first."""
    if (whole := _looked_up(text)) != text or not re.search("[A-Za-z]{2}", text):
        return shown(whole) if whole == text else whole
    readings = _readings(text)
    best = next((each for each in readings if _is_whole(each)), readings[0] if readings else None)
    return shown(best.words) if best else text


class _Reading(NamedTuple):
    """One way to take stored English apart, and the parts that have yet to be recognised."""

    words: str
    parts: list[str]


def _readings(text: str) -> list[_Reading]:
    """The ways to take stored English apart: by the longest templates first, then by clauses.

    A template that would swallow a clause before or after its own comes last.
    """
    if len(text) > _LONGEST_STORED:
        return []
    close: list[_Reading] = []
    loose: list[_Reading] = []
    for forms in _Language.templates:
        for form in forms:
            if (places := _places_in(text, form)) is None:
                continue
            if len(forms) == 1:
                words = Words(text, _translated, "", form, places)
            elif isinstance(count := places.get("count", 1), int):
                words = Words(text, _counted, forms[0], forms[1], count, places)
            else:
                continue
            parts = [value for value in places.values() if isinstance(value, str)]
            ends = (part for part in parts if text.startswith(part) or text.endswith(part))
            is_loose = any(map(_BREAK.search, ends)) or any(". " in part for part in parts)
            (loose if is_loose else close).append(_Reading(words, parts))
    for found in _BREAK.finditer(text):
        halves = [from_stored(text[: found.start()]), from_stored(text[found.end() :])]
        close.append(_Reading(joined(halves, found[0]), halves))
    return close + loose


def _is_whole(reading: _Reading) -> bool:
    return all(map(_is_known, reading.parts))


@lru_cache(2048)
def _is_known(text: str) -> bool:
    if _looked_up(text) != text or not re.search("[A-Za-z]{2}", text):
        return True
    return any(map(_is_whole, _readings(text)))


def _places_in(text: str, template: str) -> dict[str, object] | None:
    parts = list(Formatter().parse(template))
    if not all(literal in text for literal, *_ in parts):
        return None
    names = [name for _, name, *_ in parts if name]
    pattern = "".join(re.escape(literal) + "(.+?)" * bool(name) for literal, name, *_ in parts)
    if not (found := re.fullmatch(pattern, text)):
        return None
    return {
        name: int(value.replace(",", "")) if _WHOLE.fullmatch(value) else from_stored(value)
        for name, value in zip(names, found.groups(), strict=True)
    }


def _joined(parts: list[str], between: str) -> str:
    return between.join(map(shown, parts))


def _capitalised(words: str) -> str:
    text = shown(words)
    return text[:1].upper() + text[1:]
