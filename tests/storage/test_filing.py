"""Results are filed in the end, and under the right day and name."""

import contextlib
import datetime
import sqlite3

import pytest

from game.catalog import find_game
from game.cup import progress
from game.cup.cups import daily_cup
from game.dailies import daily_start, today
from game.friends import store
from game.friends.chats import read_chat, scan
from game.friends.tables import YOU, player_of, world_tables
from game.names import OwnNames
from game.storage import database, scores
from game.storage.files import write_file
from game.ui.screens.frame.working import Job
from game.ui.screens.runs.naming import NameScreen
from tests.friends.people import code_of, cup_runs, message_of
from tests.playing import play
from tests.storage.test_seen import win
from tests.ui.driver import Driver


def read(text):
    return Job(read_chat(scan(text))).finish()


@pytest.mark.parametrize("restarts", [False, True])
def test_a_result_whose_write_fails_is_filed_later(monkeypatch, restarts):
    def fail(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    cup = daily_cup(today())
    window = Driver(progress.begin_round(cup, 2))
    with monkeypatch.context() as disk:
        disk.setattr(database.sqlite3, "connect", fail)
        win(window)
        if restarts:
            assert "disk is full" in window.app.close()
    assert scores.rows("mines") == []
    if restarts:
        Driver().app.writer.wait()
    else:
        window.app.go_home()
    (round,) = progress.finished_rounds(cup)
    assert (round.status, round.repeat, len(scores.rows("mines"))) == ("won", False, 1)


def test_a_daily_that_comes_early_belongs_to_its_date_and_stored_ones_are_mended(home):
    tomorrow = today() + datetime.timedelta(days=1)
    cup, mines = daily_cup(tomorrow), find_game("mines")
    others = [daily_start(mines, tomorrow), daily_start(mines, tomorrow, {"mines": 5})]
    read(" ".join([message_of(cup, cup_runs(cup, moves=2), "ann"), *map(code_of, others)]))
    expected = [str(tomorrow)] * 6 + [str(today())]
    assert [run.day for run in store.all_runs(OwnNames(""))] == expected
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as stored:
        stored.executescript(f"""
            UPDATE shared_runs SET day = '{today()}'; PRAGMA user_version = 2;
            DROP INDEX shared_runs_by_cup;
            ALTER TABLE shared_runs DROP number; ALTER TABLE shared_runs DROP practice
        """)
    assert [run.day for run in store.all_runs(OwnNames(""))] == expected


def test_renaming_keeps_one_s_runs_and_leaves_the_old_name_free(set_date):
    window = Driver()
    for name in ("Zo\xeb", "Zed"):
        window.app.push(NameScreen(window.app, lambda _: None))
        window.app.top.name.set(name)
        window.keys("enter")
    read(code_of(play("mines").start, "ZOE\u0308"))
    set_date("2027-01-05T12:00")
    read(code_of(play("mines", seed=2).start, "Zo\xeb"))
    tables = world_tables(store.all_runs(window.app.settings.own_names))
    assert [player_of(table.runs[0]) for table in tables] == [YOU, "zo\xeb"]


def test_drafts_left_by_a_kill_are_cleared(home):
    (home / "saves" / "earlier").mkdir(parents=True)
    for draft in (".settings.json.7.part", "saves/earlier/.mines-1.json.7.part"):
        write_file(home / draft, b"{")
    Driver().app.writer.wait()
    assert not list(home.rglob("*.part"))
