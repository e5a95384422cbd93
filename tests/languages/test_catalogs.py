"""The shipped languages are whole and fresh, and change nothing but the words on screen."""

import json
import re
from functools import cache

import pytest
from PIL import Image

from components.words import shown, tr, tr_count
from game.cup.cups import daily_cup
from game.dailies import today
from game.friends.chats import scan
from game.languages import CATALOGS, first_offered, languages, use_language
from game.packaging.words import compiled, forms_of, read, stored_templates
from game.ranking.results import chat_message
from game.storage.save_format import encode_save
from tests.friends.people import cup_runs, message_of
from tests.languages.made_up import english_catalog, watching_text
from tests.playing import follow_hints, play
from tests.ui.driver import Driver

SHIPPED = ["de", "es", "ru"]
_PLACE = re.compile(r"{[^}]*}|%\(\w+\)s|</?\w+>")


@cache
def catalog(language):
    return read(CATALOGS / f"{language}.po")


def keys(messages):
    return {(message.context, message.id) for message in messages if message.id}


def test_the_languages_on_offer():
    assert languages() == ["en", *SHIPPED]
    assert [first_offered(text) for text in ("pt_BR:es", "de-AT,en;q=0.8", "C")] == ["es", "de", ""]


@pytest.mark.parametrize("language", SHIPPED)
def test_every_string_is_extracted_translated_and_compiled(language):
    translated = catalog(language)
    assert keys(english_catalog()) ^ keys(translated) == set(), "run ./run words"
    assert [m.id for m in translated if m.id and (m.fuzzy or not all(forms_of(m.string)))] == []
    assert (CATALOGS / f"{language}.mo").read_bytes() == compiled(translated), "run ./run words"


@pytest.mark.parametrize("language", SHIPPED)
def test_a_translation_has_the_places_of_its_english(language):
    for message in filter(lambda message: message.id, catalog(language)):
        wanted = set(_PLACE.findall(" ".join(forms_of(message.id))))
        forms = [set(_PLACE.findall(form)) for form in forms_of(message.string)]
        if message.pluralizable and language != "ru":  # whose first form is also for 21
            forms[0] |= wanted & {"{count}"}
        assert forms == [wanted] * len(forms), message.id


def test_stored_english_is_recognised_by_todays_templates():
    stored = json.loads((CATALOGS / "stored.json").read_bytes())
    assert stored == stored_templates(english_catalog()), "run ./run words"


def test_numbers_and_plurals_follow_the_language():
    use_language("de")
    assert shown(tr("Move {number}", number=1234)) == "Zug 1.234"
    use_language("ru")
    said = [shown(tr_count("{count} move", "{count} moves", count)) for count in (21, 3, 11)]
    assert said == ["21 ход", "3 хода", "11 ходов"]


def test_the_system_then_settings_then_the_variable_choose(monkeypatch):
    def heading(window):
        with watching_text() as (drawn, _):
            window.frame()
        return {"Settings", "Einstellungen", "Ajustes", "Настройки"} & drawn

    monkeypatch.setenv("LANGUAGE", "de_AT.UTF-8")
    window = Driver()
    window.keys("f10")
    assert heading(window) == {"Einstellungen"}
    window.app.change_settings(language="es")
    assert heading(window) == {"Ajustes"}
    window.app.close()
    monkeypatch.setenv("SEEDCADE_LANG", "ru")
    window = Driver()
    window.keys("f10")
    assert heading(window) == {"Настройки"}


def test_render_follows_the_variable_and_json_does_not(command, monkeypatch, tmp_path):
    def outputs(language):
        monkeypatch.setenv("SEEDCADE_LANG", language)
        start = "mines", "--seed", 3, "--moves", "auto; hint"
        command("render", *start, "--size", "640x360", "--out", tmp_path / "out.png")
        with Image.open(tmp_path / "out.png") as picture:
            return picture.tobytes(), command("text", *start, "--json", "--trace")

    english, russian = outputs("en"), outputs("ru")
    assert english[0] != russian[0] and english[1] == russian[1]


@pytest.mark.parametrize("language", SHIPPED)
def test_saves_and_the_codes_in_messages_are_the_same_in_any_language(language):
    def made():
        run, cup = follow_hints(play("hedge", seed=4), 5), daily_cup(today())
        save = json.loads(encode_save(run))
        chat = f"{message_of(cup, cup_runs(cup, moves=3), 'Ann')}\n{chat_message(run)[0]}"
        return chat, scan(chat), save["summary"], run.hash

    english = made()
    use_language(language)
    other = made()
    assert other[0] != english[0] and other[1:] == english[1:]
