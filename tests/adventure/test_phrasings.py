import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

from components.faults import BadInput, Refused
from components.items import Inside
from levels.adventure import answer_book
from levels.adventure.answer_book import ANYTHING, ANYWHERE, speeches, subjects
from levels.adventure.data_files import names_in
from levels.adventure.phrasebook import actions, bridges, topics, verbs
from levels.adventure.reader import story
from systems.adventure.language.grammar import split_verb
from systems.adventure.language.messages import filled, is_human
from systems.adventure.language.words import words_of
from systems.adventure.world.dialogue import line_about
from systems.adventure.world.locations import player, the_one
from systems.adventure.world.nouns import meanings, things_called
from tests.adventure.story import start, text, until

STAGES = tomllib.loads((Path(__file__).parent / "phrasings.toml").read_text("utf-8"))
stage_of = cache(until)


@pytest.mark.parametrize("stage", STAGES)
def test_each_phrasing_gets_its_answer(stage):
    run, wrong = stage_of(stage), []
    moves = run.moves
    for wanted, commands in STAGES[stage].items():
        for command in commands:
            run.history.seek(moves)
            run._parser = run.rules.parser()
            answers = [run.play(line).said for line in command.split("|")][-1]
            if not any(
                wanted == s.id or wanted[1:] in s.text * (wanted[0] == "~") for s in answers
            ):
                wrong.append((command, wanted, answers))
    assert not wrong


def test_brief_leaves_out_scenery_seen_before_and_changes_no_hash():
    run = start("brief")
    assert "dishes" in text(run, "e")
    told = text(run, "w")
    assert "sofa" not in told and "bicycle" in told and "Exits" in told
    assert run.hash == start("e; w").hash
    assert "sofa" in text(run, "look") and "dishes" in text(run, "verbose. e")


def test_a_bridge_joins_two_verbs():
    assert {verb for pair in bridges() for verb in pair} <= {
        *verbs().moves,
        *verbs().speech,
        *actions(),
    }


def test_reading_tells_only_what_is_written():
    run = until("search trunk")
    assert text(run, "read labels").endswith("They came with the trunk.")
    assert text(run, "x trunk").endswith("It is closed.")


def test_no_phrase_belongs_to_two_verbs():
    tables = {name: action.words for name, action in (verbs().moves | actions()).items()}
    for verb, words in (tables | verbs().speech | verbs().asides).items():
        for phrase in (verb, *names_in(words)):
            assert split_verb(words_of(phrase))[0] == verb, phrase


def test_every_answer_is_about_something_that_can_be_named_there():
    world = start().world
    for subject in subjects():
        if subject.room != ANYWHERE:
            world.put(player(world), Inside(the_one(world, subject.room)))
        name = words_of(names_in(subject.names)[0])
        comes_later = all(answer.after and "examine" in answer.cues for answer in subject.answers)
        if name not in (("here",), ("building",)) and not things_called(name) and not comes_later:
            assert meanings(world, name), subject
        for answer in subject.answers:
            told = filled(answer.text, "ruby", "ruby", name="ruby", balance=1)
            assert not told.startswith(">") or split_verb(words_of(told[1:])), told


def test_no_word_of_a_rooms_answers_is_denied_there_unless_it_names_a_thing_elsewhere():
    world, denied = start().world, []
    for subject in (each for each in subjects() if each.room != ANYWHERE):
        world.put(player(world), Inside(the_one(world, subject.room)))
        told = " ".join(answer.text for answer in subject.answers)
        for word in set(re.findall(r"\b(?:a|an|the|one|some) ([a-z]{3,})\b", told)):
            try:
                meanings(world, (word,))
            except Refused as refused:
                if "only mentioned" not in refused.reason and not things_called((word,)):
                    denied.append((subject.room, word))
    assert not denied


def test_the_urn_gets_its_ode_and_the_dome_is_not_the_columns():
    run = start()
    run.world.put(player(run.world), Inside(the_one(run.world, "folly")))
    for line in ("recite an ode", "write a poem", "sing"):
        assert "the urn has heard" in text(run, line)
    assert "watertight" in text(run, "x dome") and "Ionic" in text(run, "x columns")
    assert "hopeful shove" in text(run, "push dome")


@pytest.mark.parametrize("stage", ["go east", "give pasty", "talk to clerk"])
def test_everyone_has_a_line_for_every_topic(stage):
    world = stage_of(stage).world
    for person in filter(is_human, story().things):
        silent = [topic for topic in topics() if not line_about(world, person, "ask", topic)]
        assert silent == ["going"], person
    manners = {manner for _, manner in speeches()} - {"give"}
    for person in (name for name, thing in story().things.items() if thing.talk):
        assert all(ANYTHING in speeches()[person, manner][-1].cues for manner in manners), person


def test_seven_ways_of_speaking_get_seven_answers():
    run = until("give cat")
    lines = (
        *("talk to pym", "hello", "thank pym", "ask pym about cat", "tell pym about cat"),
        *("ask pym for ticket", "show ruby to pym"),
    )
    assert len({run.play(line).said[0].text for line in lines}) == 7


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ('[attic.here]\njump = "Up."', "no room 'attic'"),
        ('[roof.here]\nsoar = "Up."', "no verb 'soar'"),
        ('[roof.here]\n"jump after lunch" = "Up."', "no deed 'lunch'"),
        ("[roof.here]\njump = 3", "Expected `str`"),
    ],
)
def test_a_fault_in_an_answer_file_is_named(table, fault, tmp_path, monkeypatch):
    (tmp_path / "answers").mkdir()
    (tmp_path / "answers/roof.toml").write_text(table)
    monkeypatch.setattr(answer_book, "FOLDER", tmp_path)
    with pytest.raises(BadInput, match=f"answers/roof.toml: .*{fault}"):
        subjects.__wrapped__()
