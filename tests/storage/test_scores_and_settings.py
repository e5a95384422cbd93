import contextlib
import sqlite3
import subprocess
import sys

import pytest

from components.faults import BadInput, MachineFault
from game.storage import scores, seen
from game.storage.settings import Settings, load_settings, settings_path, store_changes
from tests.playing import PROJECT, play, swipe_to_the_end


def finished(seed=1):
    return swipe_to_the_end(play("2048", seed=seed, size=3))


def test_a_finished_game_is_recorded_once_and_may_be_named_later():
    run, name = finished(), "Zo\u00eb \u4e16\u754c'); --"
    first = scores.row_of(run)
    scores.record(first)
    run.play("undo")
    for given in (name, ""):
        scores.record(scores.row_of(swipe_to_the_end(run), given))
    (row,) = scores.rows("2048")
    assert (row.score, row.name, row.assisted, row.repeat) == (first.score, name, False, False)


def test_a_score_saved_early_outlives_the_end():
    run = play("2048", "auto; auto", size=3)
    scores.record(scores.row_of(run, "early"))
    scores.record(scores.row_of(swipe_to_the_end(run)))
    assert [(r.name, r.status) for r in scores.rows("2048")] == [("early", "playing"), ("", "lost")]


def test_a_name_has_24_characters_at_most():
    with pytest.raises(BadInput, match="at most 24"):
        scores.row_of(finished(), "x" * 25)


def test_a_world_stays_seen_after_a_reset():
    start = play("2048").start
    seen.note_watched(start)
    scores.reset("2048")
    assert seen.is_seen(start) and not seen.is_seen(play("2048", seed=2).start)


def test_two_processes_lose_no_score():
    script = (
        "from game.storage.scores import *; from tests.playing import play\n"
        "for seed in range(15): record(row_of(play('2048', seed=seed)))"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script], cwd=PROJECT) for _ in range(2)]
    assert [writer.wait() for writer in writers] == [0, 0] and len(scores.rows("2048")) == 30


def test_newer_scores_are_left_alone(home):
    scores.record(scores.row_of(finished()))
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(MachineFault, match="update Seedcade"):
        scores.record(scores.row_of(finished()))


def test_damaged_scores_are_set_aside_and_new_ones_are_kept(home):
    home.mkdir()
    (home / "scores.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(MachineFault, match="set aside"):
        scores.rows("2048")
    scores.record(scores.row_of(finished()))
    assert len(scores.rows("2048")) == 1
    assert [f.read_bytes() for f in home.glob("scores-*.sqlite")] == [b"not a database" * 100]


def test_settings_come_back():
    chosen = Settings(volume=20, theme="light", keys={"up": ("i", "up")}, name="Zo\u00eb")
    assert load_settings() == (Settings(), "")
    store_changes(chosen, {})
    assert load_settings() == (chosen, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"volume": 9', "damaged"), ('{"volume": 900}', "volume"), ('{"format": 9}', "newer")],
)
def test_unusable_settings_give_the_defaults_and_are_kept(home, text, cause):
    home.mkdir()
    settings_path().write_text(text)
    settings, notice = load_settings()
    assert settings == Settings() and cause in notice
    store_changes(Settings(muted=True), {})
    assert [file.read_text() for file in home.glob("settings-*.json")] == [text]
