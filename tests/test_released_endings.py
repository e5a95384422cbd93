"""Runs that were won and lost with the release end the same, whatever words are used for it."""

import json

import pytest

from game.catalog import GAMES
from game.challenges.verifying import replay
from game.codes.challenge_codes import find_challenge
from game.dailies import GENERATORS_SINCE, REVISIONS_SINCE
from game.playthrough import Playthrough
from game.storage.save_format import decode_save
from tests.golden.record import GOLDEN
from tests.playing import play

RELEASED = [game for game in GAMES if (GOLDEN / "endings" / f"{game.package}.json").exists()]
every_game = pytest.mark.parametrize("game", RELEASED, ids=lambda game: game.package)


def ended(game):
    for case in json.loads((GOLDEN / "endings" / f"{game.package}.json").read_text()):
        if "board" in case:
            run = play(game.name, ";".join(case["moves"]), seed=case["seed"], board=case["board"])
        else:
            claim = find_challenge(case["challenge"])
            list(replay(claim, run := Playthrough(claim.start)))
        yield case, run


@every_game
def test_each_kind_of_ending_verifies(game):
    for case, run in ended(game):
        assert (run.status, run.score, run.hash) == (case["status"], case["score"], case["hash"])
        assert run.cause in [getattr(event, "text", "") for event in run.world.events]


@every_game
def test_a_reworded_ending_is_shown_and_changes_no_hash(game, monkeypatch):
    monkeypatch.setattr(f"systems.{game.package}.endings.words", lambda world: "Other words.")
    case, run = next(ended(game))
    assert run.hash == case["hash"]
    assert "Other words." in [getattr(event, "text", "") for event in run.world.events]


@pytest.mark.parametrize("file", sorted(GOLDEN.glob("endings/*.save.json")), ids=lambda f: f.name)
def test_a_finished_save_opens_and_can_be_undone_and_redone(file):
    run = decode_save(file.read_bytes())
    saved = run.hash
    assert run.status in file.name and run.cause
    assert not run.play("undo").refusal and run.status == "playing"
    assert not run.play("redo").refusal and run.hash == saved


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.package)
def test_every_revision_and_generator_has_a_first_daily(game):
    assert game.rules.revision == 1 + len(REVISIONS_SINCE.get(game.name, ()))
    assert game.rules.generator == 1 + len(GENERATORS_SINCE.get(game.name, ()))
