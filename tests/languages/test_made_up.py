"""The made-up language walks every screen at three sizes."""

import re
from functools import cache

import pytest

from game.packaging.words import stored_templates
from tests.languages.made_up import MadeUp, english_catalog, speak, watching_text
from tests.languages.unmarked import unmarked
from tests.ui.layout import SIZES, layout_faults
from tests.ui.walk import WAYS_IN, use_for_a_week, walk_to

# Codes, keys, file formats and the names of the walk's players.
NOT_WORDS = re.compile(
    r"[A-Z0-9]{3}(?:-[A-Z0-9]{1,5})+\u2026?|Ctrl\+\w+|Enter|Esc|Space|Shift\+Tab|Tab|F\d+|GIF|AZERTY|3BV"
    r"|Robin|Ann|Bar[A-Za-z ]*\u2026|Bartholomew|"
    r"open \d \d|In your bedroom|the Younger|Younger|the$|Zo\xeb|English|Deutsch|Espa\xf1ol"
)


@cache
def english():
    catalog = english_catalog()
    return MadeUp(catalog), stored_templates(catalog)


def test_all_english_in_the_source_is_marked():
    assert unmarked() == []


@pytest.mark.parametrize("name", WAYS_IN)
def test_a_screen_has_no_english_and_clips_no_words(name, tmp_path_factory):
    use_for_a_week(tmp_path_factory.getbasetemp())
    window = walk_to(name, SIZES[0])
    speak(window, *english())
    with watching_text() as (drawn, clipped):
        for window.size in SIZES:
            window.frame()
            assert layout_faults(window) == []
    if name != "play adventure":  # whose story is English
        assert [text for text in drawn if re.search("[A-Za-z]{2}", NOT_WORDS.sub("", text))] == []
    assert [text for text in clipped if NOT_WORDS.sub("", text).strip()] == []
