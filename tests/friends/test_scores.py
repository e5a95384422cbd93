"""Bests, modes, deleting, the migration of the release's scores, and achievements."""

import contextlib
import json
import shutil
import sqlite3

import pytest
from msgspec import structs

from game.achievements.earning import earned, judge_new_runs
from game.catalog import GAMES, find_game
from game.ranking.records import records_of
from game.storage import database, scores
from game.ui.playing.view import view_class
from game.ui.screens.frame.working import Job
from game.ui.screens.scores.columns import by_mode, columns_of
from game.ui.views.gems.picker import stars_by_level
from systems.records import Played
from tests.friends.people import by_hand
from tests.golden.record import GOLDEN
from tests.playing import play, swipe_to_the_end
from tests.ui.driver import Driver


def dump(path, table):
    with contextlib.closing(sqlite3.connect(path)) as stored:
        return stored.execute(f"SELECT * FROM {table}").fetchall()


def judged(game):
    return [each.id for each in Job(judge_new_runs(find_game(game))).finish()]


def test_the_release_s_scores_migrate_whole(home):
    shutil.copytree(GOLDEN / "home", home)
    path = home / "scores.sqlite"
    before, sights = dump(path, "scores"), dump(path, "first_sights")
    assert sum(len(scores.rows(game.name)) for game in GAMES) == len(before) > 0
    assert [row[: len(before[0])] for row in dump(path, "scores")] == before
    assert dump(path, "first_sights") == sights and dump(path, "shared_runs") == []
    for game in GAMES:
        for row in scores.rows(game.name):
            assert all(isinstance(column.text(row), str) for column in columns_of(game, [row]))


def test_old_scores_that_cannot_be_written_are_still_read(home, monkeypatch):
    shutil.copytree(GOLDEN / "home", home)
    connect, kept = sqlite3.connect, (home / "scores.sqlite").read_bytes()

    def read_only(path, **options):
        return (
            connect(path) if path == ":memory:" else connect(f"{path.as_uri()}?mode=ro", uri=True)
        )

    monkeypatch.setattr(database.sqlite3, "connect", read_only)
    expected = [
        r["run"] for r in json.loads((home / "rows.json").read_bytes()) if r["game"] == "gems"
    ]
    assert [row.run for row in scores.rows("gems")] == expected
    assert (home / "scores.sqlite").read_bytes() == kept


def test_a_best_is_unaided_generated_and_has_like_options():
    fair = scores.row_of(swipe_to_the_end(play("2048", size=3)))
    older = structs.replace(fair, run="older", score=fair.score + 2, options={"size": 3})
    board = swipe_to_the_end(play("2048", board="65536 65536 .\n. . .\n. . ."))
    helped = structs.replace(fair, run="helped", score=10**6, hints=2394)
    larger = structs.replace(fair, run="larger", score=10**6, options=fair.options | {"size": 5})
    for row in (fair, older, scores.row_of(board), helped, larger):
        scores.record(row)
    live = Driver(play("2048", size=3, seed=2)).live
    assert live.best_score == older.score and live.best_with(10**7) == 10**7
    live.play("auto")
    assert live.best_with(10**7) == older.score
    modes = by_mode(scores.rows("2048"), view_class(find_game("2048")))
    assert {mode: len(rows) for mode, rows in modes.items()} == {
        "3 by 3": 3,
        "3 by 3, from a file": 1,
        "5 by 5": 1,
    }


@pytest.mark.parametrize("hints", [0, 1])
def test_only_an_unaided_run_is_hailed_as_a_new_best(hints):
    scores.record(structs.replace(scores.row_of(swipe_to_the_end(play("2048", size=3))), score=4))
    window = Driver(play("2048", size=3, seed=2))
    window.live.run.hints = hints
    while window.live.run.status == "playing":
        for move in ("left", "down", "right", "up"):
            window.live.play(move)
    window.wait(3)
    assert window.app.top._is_best == (not hints)


def test_a_row_is_deleted_and_a_reset_leaves_stars():
    for seed in (1, 2):
        scores.record(scores.row_of(by_hand(play("gems", level=2, seed=seed).start), "ann"))
    stars = stars_by_level(scores.rows("gems"))
    window = Driver()
    window.choose("gems", "t")
    for control in ("row 0", "Delete", "Delete"):
        window.press(control)
    assert window.screen == "ScoresScreen" and len(window.app.top.listed()) == 1
    scores.reset("gems")
    left = scores.rows("gems", with_deleted=True)
    assert scores.rows("gems") == [] and stars_by_level(left) == stars != {}
    assert not any(row.name or row.challenge for row in left)


def test_achievements_are_earned_once_unaided_and_by_replaying():
    row = scores.row_of(by_hand(play("mines", preset="beginner").start, pace=200))
    other = scores.row_of(by_hand(play("mines", preset="beginner", seed=2).start, pace=9000))
    helped = by_hand(play("mines", preset="beginner", seed=3).start, pace=200)
    helped.undos = 1
    scores.record(scores.row_of(helped))
    scores.record(structs.replace(other, ms=1000))  # a row that its moves do not bear out
    scores.record(structs.replace(row, run="again", repeat=True))
    assert judged("mines") == []
    scores.record(structs.replace(row, world="unseen"))
    assert judged("mines") == ["quick"] and judged("mines") == []
    scores.reset("mines")
    assert list(earned(find_game("mines"))) == ["quick"]


def test_judging_gives_an_old_row_its_cause():
    run = swipe_to_the_end(play("2048", size=3))
    scores.record(structs.replace(scores.row_of(run), cause="", hints=1))
    judged("2048")
    assert scores.rows("2048")[0].cause == run.cause != ""


def test_no_achievement_is_had_for_nothing():
    count = 0
    for game in GAMES:
        run, achievements = play(game.name), records_of(game).achievements
        idle = Played(scores.row_of(run), [], [])
        assert not any(each.is_earned(idle) for each in achievements)
        count += len({each.id for each in achievements})
    assert count >= 40
