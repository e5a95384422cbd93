import copy
import json
from unittest.mock import Mock

import esper
import pytest
from msgspec import structs

from components.grid import Position
from components.play import Hidden, Score
from game.snapshots import world_hash
from game.storage.save_format import decode_save, encode_save
from systems.world import World
from tests.playing import play

AROUND = "left; down; right; up;"


def long_run():
    return play("2048", AROUND * 15, seed=5, size=8)


def test_worlds_keep_apart_and_queries_come_in_order():
    one, other = World(), World()
    made = [one.spawn(Position(n, 0)) for n in range(40)]
    other.spawn(Position(9, 9))
    for entity in reversed(made[::8]):
        one.put(entity, Hidden())
    assert one.ids(Hidden, Position) == made[::8] and len(other.ids(Position)) == 1


def test_a_world_is_read_and_changed_rightly_straight_after_another():
    one, other = World(), World()
    entity = one.spawn(Score(1))
    assert other.spawn(Score(2), Hidden()) == entity
    for _ in range(2):  # the second time, the queries are cached
        assert [w.get(entity, Score).points for w in (one, other)] == [1, 2]
        assert [w.find(entity, Hidden) for w in (one, other)] == [None, Hidden()]
        assert [w.has(entity, Hidden) for w in (one, other)] == [False, True]
        assert [w.column(Score) for w in (one, other)] == [[Score(1)], [Score(2)]]
    one.replace(Score, {entity: Score(3)})
    assert [w.each(Score) for w in (other, one)] == [[(entity, Score(2))], [(entity, Score(3))]]


def test_turns_and_ticks_each_run_their_own_systems_in_order_even_in_a_copy():
    def saying(*words):
        return tuple(lambda world, word=word: world.say(word, word) for word in words)

    world = copy.copy(World(saying("move", "judge"), saying("fall", "age")))
    world.run_tick()
    world.run_turn()
    assert [said.id for said in world.events] == ["fall", "age", "move", "judge"]


def test_esper_runs_the_ticks_of_a_real_time_game(monkeypatch):
    monkeypatch.setattr(esper, "process", Mock(wraps=esper.process))
    run = play("chase", "@1000 wait")
    assert esper.process.call_count == 1000 // run.rules.real_time.tick_ms


def test_a_snapshot_restores_ids_and_all():
    world = World()
    first, second = world.spawn(Position(0, 0)), world.spawn(Position(1, 1))
    world.despawn(first)
    before = world.snapshot()
    world.put(second, Score(3))
    third = world.spawn(Hidden())
    world.restore(before)
    assert world_hash(world.snapshot()) == world_hash(before) and world.spawn(Hidden()) == third


def test_stamps_default_to_a_second_and_never_go_back():
    run = play("2048", "@250 left; down", seed=5, size=8)
    assert run.play("@1249 right").refusal.id == "stamp_backwards"
    assert run.play("sideways").refusal and not run.play("right").refusal
    assert [entry.ms for entry in run.history.log] == [250, 1250, 2250]


def test_a_move_that_fails_leaves_the_world_as_it_was():
    run = long_run()
    before = run.hash

    def half_done(world, move):
        world.spawn(Hidden())
        raise KeyError

    run.history.rules = structs.replace(run.rules, read=half_done)
    with pytest.raises(KeyError):
        run.play("left")
    assert (run.hash, run.moves) == (before, 60)


def test_a_new_move_forgets_what_could_be_redone():
    run = play(
        "2048", AROUND * 10 + "undo;" * 24 + "right; up;" + AROUND * 6 + "undo", seed=5, size=8
    )
    straight = play(
        "2048", AROUND * 4 + "right; up;" + AROUND * 5 + "left; down; right", seed=5, size=8
    )
    assert run.hash == straight.hash and len(run.history.log) == 42


def test_a_copy_moves_about_without_disturbing_its_run():
    run = long_run()
    before, copy = run.hash, run.copy_at(4)
    assert copy.hash == play("2048", AROUND, seed=5, size=8).hash
    assert not copy.play("right").refusal and (run.hash, len(run.history.log)) == (before, 60)


def test_the_first_undo_after_a_load_does_not_replay_the_whole_log():
    run = decode_save(encode_save(long_run()))
    assert not run.play("undo").refusal and run.history.rebuild(20)


def test_a_save_whose_log_no_longer_replays_still_opens_and_plays():
    run = long_run()
    save = json.loads(encode_save(run))
    save["log"][5][1] = "a move of other rules"
    resumed = decode_save(json.dumps(save).encode())
    assert resumed.hash == run.hash and not resumed.play("left").refusal
    while not resumed.play("undo").refusal:
        pass
    assert 48 <= resumed.moves <= 60
    again = decode_save(encode_save(resumed))
    assert again.hash == resumed.hash and not again.play("redo").refusal
