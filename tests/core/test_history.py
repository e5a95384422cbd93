import copy
import random
import tracemalloc

import pytest

from components.play import Component
from game.history import checkpoints, undo_steps
from game.storage.save_format import decode_save, encode_save
from tests.playing import follow_hints, play
from tests.ui.driver import Driver


def pacing(moves, side=200):
    """A large dungeon with no ghost, in which every step changes a mask of the whole level."""
    run = play("dungeon", board="\n".join(["@" + "." * (side - 1), *["." * side] * (side - 1)]))
    chance, hashes = random.Random(1), [run.hash]
    while run.moves < moves:
        if not run.play(chance.choice(["right", "down", "right", "down", "left", "up"])).refusal:
            hashes.append(run.hash if moves < 200 else None)
    return run, hashes


def test_ten_times_the_moves_keep_little_more(monkeypatch):
    monkeypatch.setattr(checkpoints, "_MOST_BYTES", 1 << 20)
    monkeypatch.setattr(undo_steps, "_MOST_BYTES", 1 << 18)

    def kept(moves):
        run = play("mines", "auto", width=60, height=60, mines=400)
        y, row = next((y, row) for y, row in enumerate(run.scene().board) if "#" in row)
        tracemalloc.start()
        for _ in range(moves):
            run.play(f"flag {row.index('#')} {y}")
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size

    assert kept(4000) < 1.5 * kept(400)


@pytest.mark.parametrize("game", ["2048", "dungeon", "gems", "league", "adventure"])
def test_any_seek_gives_the_position_that_was_played_however_little_is_kept(game, monkeypatch):
    monkeypatch.setattr(checkpoints, "_MOST_BYTES", 1)
    monkeypatch.setattr(checkpoints, "_FEWEST", 3)
    monkeypatch.setattr(undo_steps, "_MOST_BYTES", 20_000)
    run, chance = play(game), random.Random(2)
    hashes = [run.hash, *(follow_hints(run, 1).hash for _ in range(70))][: run.moves + 1]
    for run in (run, decode_save(encode_save(run))):  # noqa: B020
        for _ in range(80):
            by = chance.choice([-1, -1, -1, -3, 1, 2, chance.randint(-70, 70)])
            run.history.seek(wanted := max(0, min(len(hashes) - 1, run.moves + by)))
            assert (run.moves, run.hash) == (wanted, hashes[wanted])


def test_a_large_world_undoes_after_a_load_without_replaying_and_then_reaches_its_start():
    run, hashes = pacing(100)
    resumed = decode_save(encode_save(run))
    for moves in range(99, 59, -1):
        assert not resumed.play("undo").refusal and resumed.hash == hashes[moves]
    assert resumed.history.is_rebuilding and decode_save(encode_save(resumed)).hash == resumed.hash
    assert not resumed.play("wait").refusal
    resumed.history.seek(0)
    assert resumed.hash == hashes[0] and not resumed.history.base


def test_a_resumed_log_is_replayed_only_while_no_keys_come():
    window = Driver(run := decode_save(encode_save(follow_hints(play("2048"), 100))))
    tasks = window.app.canvas.idle_tasks

    def idle():
        while tasks:
            tasks.do_one()

    window.keys("f9")
    idle()
    assert run.history.is_rebuilding
    window.wait(1)
    idle()
    assert not run.history.is_rebuilding and not run.history.base


@pytest.mark.parametrize("game", ["2048", "adventure"])
def test_a_deep_copy_plays_apart_from_its_original(game):
    run = decode_save(encode_save(follow_hints(play(game), 40)))
    run.history.rebuild(2)
    before, twin = run.hash, copy.deepcopy(run)
    ahead = follow_hints(twin, 10).hash
    assert run.hash == before != ahead == follow_hints(run, 10).hash
    twin.history.seek(0)
    assert (twin.hash, run.hash) == (play(game).hash, ahead)


def test_a_tag_in_use_is_refused_and_saves_still_open():
    save = encode_save(play("2048"))
    with pytest.raises(TypeError, match=r"'2048\.tile'.*components\.twenty48\.Tile"):

        class Impostor(Component, tag="2048.tile"):
            pass

    assert decode_save(save).hash == play("2048").hash
