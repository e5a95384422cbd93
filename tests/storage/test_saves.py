import errno
import json
import os

import pytest

from components.faults import BadInput, MachineFault
from game.catalog import find_game
from game.storage.save_format import decode_save, encode_save
from game.storage.saves import Slot
from tests.playing import play
from tests.storage.killing import kill_once
from tests.ui.driver import Driver

GAME = find_game("2048")


def stored(moves="auto", seed=1):
    slot, run = Slot(GAME), play("2048", moves, seed=seed)
    slot.store(encode_save(run))
    return slot, run


def unfinished():
    return sorted(Slot(GAME).load(save.path).hash for save in Slot(GAME).unfinished())


def test_a_new_game_keeps_the_unfinished_one():
    (_, first), (_, second) = stored(seed=1), stored(seed=2)
    assert Slot(GAME).load().hash == second.hash
    assert unfinished() == sorted([first.hash, second.hash])


def test_two_windows_taking_turns_keep_one_save_each():
    windows = [stored(seed=1), stored(seed=2)]
    for slot, run in windows * 3:
        run.play("auto")
        slot.store(encode_save(run))
    assert unfinished() == sorted(run.hash for _, run in windows)


@pytest.mark.parametrize("act", [lambda: Slot(GAME).load(), stored], ids=["loading", "saving"])
@pytest.mark.parametrize(
    "damage",
    [lambda d: d[: len(d) // 2], lambda d: b"", lambda d: d.replace(b'"x":', b'"x":7', 1)],
    ids=["cut", "emptied", "a wrong number"],
)
def test_a_damaged_save_is_kept(home, act, damage):
    slot, _ = stored()
    damaged = damage(slot.path.read_bytes())
    slot.path.write_bytes(damaged)
    try:
        act()
        assert act is stored
    except BadInput as error:
        assert "set aside" in str(error)
    assert damaged in [file.read_bytes() for file in home.glob("saves/*/*.json")]


@pytest.mark.parametrize("field", ["format", "revision", "generator"])
def test_a_newer_save_is_refused_and_left_alone(field):
    slot, _ = stored()
    newer = json.dumps(json.loads(slot.path.read_bytes()) | {field: 99}).encode()
    slot.path.write_bytes(newer)
    with pytest.raises(BadInput, match="update Seedcade"):
        Slot(GAME).load()
    _, run = stored(seed=2)
    assert slot.path.read_bytes() == newer
    assert Slot(GAME).load(Slot(GAME).unfinished()[-1].path).hash == run.hash


def test_a_complaint_does_not_repeat_a_whole_damaged_file():
    data = encode_save(play("2048")).replace(b"2048.tile", b"what\\n" * 500)
    with pytest.raises(BadInput) as refusal:
        decode_save(data)
    assert len(str(refusal.value)) < 200 and "\n" not in str(refusal.value)


def test_a_full_disk_gives_one_notice_and_keeps_the_last_good_save(monkeypatch, home):
    window = Driver(play("2048", seed=5, size=8))
    window.keys("a")
    window.wait(1)
    good, notices = Slot(GAME).path.read_bytes(), []

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr(window.app, "notify", lambda text, colour="": notices.append(text))
    for key in "sdw":
        window.keys(key)
        window.wait(1)
        window.frame()
    assert len(notices) == 1 and "no space left" in notices[0] and window.live.run.moves == 4
    assert Slot(GAME).path.read_bytes() == good and not list(home.rglob("*.part"))


def test_a_data_folder_that_cannot_be_written_does_not_stop_play(home):
    home.write_text("a file where the folder should be")
    with pytest.raises(MachineFault, match="Cannot save in"):
        stored()
    window = Driver(play("2048", seed=5, size=8))
    window.keys("a s")
    window.wait(1)
    window.frame()
    assert "Play goes on" in window.toast and window.live.run.moves == 2


def test_a_killed_process_leaves_whole_files(home):
    for seconds in (0.05, 0.43, 0.81):
        kill_once(home, seconds)
    assert kill_once(home, 0.05, game=2).scores > 0
