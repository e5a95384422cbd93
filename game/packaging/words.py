"""`./run words`: gather every word that a player reads, and update and compile each language."""

import io
import json
import re
import sys
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from babel.messages import Catalog, extract, mofile, pofile

from game.languages import CATALOGS

PROJECT = Path(__file__).parents[2]
SOURCES = ("components", "levels", "systems", "game")
_KEYWORDS: dict[str, Any] = {"tr": (1,), "tr_as": ((1, "c"), 2), "tr_count": (1, 2)}
_DATA = ("assets/*/*.toml", "levels/gems/*.toml", "levels/dungeon/*/*.toml")
_DATA_KEYS = ("title", "name", "text", "say", "touch", "tip", "price")
# Where summaries, results and endings are worded.
_MAY_BE_STORED = ("components/", "systems/", "game/cup/", "levels/gems/goals.py")


def gather() -> Catalog:
    """The English of every marked string, with the files that use it."""
    catalog = Catalog(project="Seedcade", charset="utf-8", fuzzy=False)
    files = {file: "python" for top in SOURCES for file in (PROJECT / top).rglob("*.py")}
    pages = dict.fromkeys((PROJECT / "assets").rglob("*.html"), "jinja2.ext:babel_extract")
    for file, method in sorted((files | pages).items()):
        keywords = _KEYWORDS if method == "python" else extract.DEFAULT_KEYWORDS | _KEYWORDS
        place = [(file.relative_to(PROJECT).as_posix(), 0)]
        for _, text, _, context in extract.extract_from_file(method, file, keywords):
            catalog.add(text, locations=place, context=context)
    for file in sorted(file for pattern in _DATA for file in PROJECT.glob(pattern)):
        for text in _texts_in(tomllib.loads(file.read_text("utf-8"))):
            catalog.add(text, locations=[(file.relative_to(PROJECT).as_posix(), 0)])
    return catalog


def _texts_in(value: object, is_text: bool = False) -> Iterator[str]:
    if isinstance(value, str) and is_text and re.search("[A-Za-z]", value):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _texts_in(each, is_text)
    elif isinstance(value, dict):
        for key, each in value.items():
            is_wanted = key == "values" or (key in _DATA_KEYS and isinstance(each, str))
            yield from _texts_in(each, is_text or is_wanted)


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    """A message's one form, or its singular and plurals."""
    return [text or ""] if isinstance(text, str | None) else list(text)


def stored_templates(catalog: Catalog) -> list[list[str]]:
    """The templates by which stored English is recognised, those with the most words first."""
    found = [
        forms_of(message.id)
        for message in catalog
        if not message.context
        and any(file.startswith(_MAY_BE_STORED) for file, _ in message.locations)
    ]
    literal = {forms[0]: re.sub(r"{.*?}", "", forms[0]) for forms in found}
    kept = [f for f in found if "{" in f[-1] and re.search("[A-Za-z]", literal[f[0]])]
    return sorted(kept, key=lambda forms: (-len(literal[forms[0]]), forms))


def compiled(catalog: Catalog) -> bytes:
    mofile.write_mo(file := io.BytesIO(), catalog)
    return file.getvalue()


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def main(new_languages: list[str]) -> None:
    english = gather()
    CATALOGS.mkdir(exist_ok=True)
    lines = ",\n".join(json.dumps(forms) for forms in stored_templates(english))
    (CATALOGS / "stored.json").write_text(f"[\n{lines}\n]\n", "utf-8")
    catalogs = {path: read(path) for path in CATALOGS.glob("*.po")}
    for code in new_languages:
        catalogs.setdefault(CATALOGS / f"{code}.po", Catalog(code, project="Seedcade", fuzzy=False))
    for path, catalog in sorted(catalogs.items()):
        catalog.update(english, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)
        path.with_suffix(".mo").write_bytes(compiled(catalog))
        done = sum(all(forms_of(message.string)) for message in catalog if message.id)
        print(f"{path.name}: {done:,} of {len(catalog):,} translated")


if __name__ == "__main__":
    main(sys.argv[1:])
