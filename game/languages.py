"""Choosing the language that the window shows. Each has a catalog in `assets/languages/`."""

import contextlib
import gettext
import json
import locale
import os
import re
import sys
from functools import cache
from pathlib import Path

from assets import FOLDER
from components.words import tr_as, use_catalog

CATALOGS = FOLDER / "languages"
ENGLISH = "en"
_OWN_NAME = tr_as("this language's name for itself", "English")


@cache
def languages() -> list[str]:
    """The codes of the languages on offer, English first."""
    return [ENGLISH, *sorted(file.stem for file in CATALOGS.glob("*.mo"))]


@cache
def name_of(language: str) -> str:
    return _read_catalog(language).pgettext("this language's name for itself", _OWN_NAME)


@cache
def catalog_of(language: str) -> gettext.NullTranslations:
    """A language's catalog, which takes about a megabyte from then on."""
    return _read_catalog(language)


def _read_catalog(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    with (CATALOGS / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def first_offered(wanted: str) -> str:
    """The first language on offer in a list such as `pt_BR:es` or `de-AT,en;q=0.8`, or ""."""
    codes = (code.lower() for code in re.findall(r"(?:^|[:,])\s*([A-Za-z]+)", wanted))
    return next((code for code in codes if code in languages()), "")


def use_language(chosen: str = "") -> str:
    """Show words in SEEDCADE_LANG's language, or the chosen one, or the system's. Returns which."""
    wanted = first_offered(f"{os.environ.get('SEEDCADE_LANG', '')}:{chosen}")
    language = wanted or first_offered(_system_languages()) or ENGLISH
    stored = [] if language == ENGLISH else json.loads((CATALOGS / "stored.json").read_bytes())
    use_catalog(catalog_of(language), stored)
    return language


def _system_languages() -> str:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(name):
            return os.environ[name]
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":  # an app that is opened from the Finder has no LANG
        import plistlib

        with contextlib.suppress(OSError, ValueError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return ":".join(plistlib.loads(preferences.read_bytes()).get("AppleLanguages", ()))
    return ""
