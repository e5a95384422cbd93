"""Each kind of ghost, and the marks that let a player read them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.dungeon import Ghost
from levels.dungeon.ground import Ground
from levels.dungeon.layout import STEPS, UNREACHABLE, cells_of
from systems.dungeon.ghosts import TcodGround
from systems.dungeon.level import floor_of
from tests.dungeon.playing import cells, dungeon, facts, whole


def watch(board, moves, **options):
    """The first ghost's cell and state after each move."""
    run, seen = dungeon(board, fog="off", **options), []
    for move in moves.split():
        assert not run.play(move).refusal
        ghost = facts(run)["ghosts"][0]
        seen.append((*ghost["position"], ghost["state"]))
    return seen


@pytest.mark.parametrize(("level", "steps"), [(1, 40), (3, 45), (6, 48), (10, 50)])
def test_deeper_ghosts_rest_less(level, steps):
    assert watch("@" + "." * 59 + "G", "wait " * 60, level=level)[-1][0] == 60 - steps


def test_a_ghost_shows_that_it_will_rest():
    assert watch("@.....G", "wait wait wait") == [
        (5, 0, "hunting"),
        (4, 0, "resting"),
        (4, 0, "hunting"),
    ]


def test_an_ambusher_lurks_until_the_player_is_near():
    assert watch("@...........A", "right wait wait right") == [
        *[(12, 0, "lurking")] * 3,
        (11, 0, "cutting off"),
    ]


def test_an_ambusher_goes_round_where_a_chaser_follows():
    board = """
        ...@.....
        .#######.
        ?........
    """
    assert watch(board.replace("?", "G"), "right")[0][:2] == (0, 1)
    assert watch(board.replace("?", "A"), "right")[0] == (1, 2, "cutting off")


def test_a_sentry_walks_its_round_slowly():
    board = """
        S..#@
        ####.
    """
    assert [x for x, _, _ in watch(board, "wait " * 9)] == [1, 1, 2, 2, 1, 1, 0, 0, 1]


def test_a_sentry_starts_then_hunts_or_searches_and_gives_up():
    board = """
        S...@#....
        ####.#.###
        ####...###
    """
    seen = watch(board, "wait down down right right up up right right" + " wait" * 4)
    states = [state for *_, state in seen if state != "resting"]
    assert seen[0] == (0, 0, "alarmed") and seen[1][:2] == (0, 0)
    assert list(dict.fromkeys(states)) == ["alarmed", "searching", "patrolling"]
    assert watch("S...@....", "wait right left")[-1] == (0, 0, "hunting")


def test_a_wraith_drifts_through_walls_every_other_turn():
    assert [x for x, _, _ in watch("@.# #W", "wait " * 6)] == [4, 4, 3, 3, 2, 2]
    assert "wraith" in dungeon("@#W", "wait;" * 3).cause


def test_a_sleeper_wakes_two_turns_after_the_key_is_taken():
    assert watch("k@...Z", "wait left wait wait wait") == [
        (5, 0, "asleep"),
        (5, 0, "waking"),
        (5, 0, "waking"),
        (5, 0, "hunting"),
        (4, 0, "resting"),
    ]


def test_nothing_is_told_of_a_ghost_out_of_sight():
    now = facts(dungeon("@.#G."))
    assert now["ghosts"] == now["danger"] == []


def test_a_doorway_is_marked_though_room_fog_hides_the_ghost_behind_it():
    board = """
        ..####
        .@.G.O
        ..####
    """
    run = dungeon(board, fog="room")
    assert (facts(run)["ghosts"], facts(run)["danger"]) == ([], [[2, 1]])
    assert run.hint().move != "right"


@given(
    st.text("......#GASWZnHv", min_size=19, max_size=19),
    st.lists(st.sampled_from([*STEPS, "wait"]), max_size=4),
    st.sampled_from(["sight", "room", "off"]),
)
def test_the_marked_cells_are_exactly_those_on_which_the_player_is_caught(letters, moves, fog):
    text = f"{letters[:7]}@{letters[7:]}"
    run = dungeon("\n".join(text[n : n + 5] for n in range(0, 20, 5)), fog=fog)
    for move in moves:
        run.play(move)
    marked = facts(run)["danger"]
    for move in (*STEPS, "wait"):
        if not run.play(move).refusal:
            assert (run.status == "lost") == (facts(run)["position"] in marked), move
            run.play("undo")


@pytest.mark.parametrize(("level", "side"), [(1, 31), (5, 31), (8, 150), (4, 150)])
def test_the_solvers_flood_takes_the_same_steps_as_tcod(level, side):
    floor = floor_of(dungeon(None, level=level, width=side + 18, height=side).world)
    places, chance = cells_of(floor), np.random.RandomState(level)
    for _ in range(40):
        first = chance.randint(len(places))
        spread = chance.choice([8, 300, len(places)])
        start, goal, avoid, salt = (places[first - n] for n in chance.randint(spread, size=4))
        question = start, goal, avoid, int(chance.choice([3, 22, UNREACHABLE]))
        flood, tcod = (kind(floor, frozenset([salt])) for kind in (Ground, TcodGround))
        assert flood.toward(*question) == tcod.toward(*question)


def test_ghosts_rise_from_midnight_on():
    run = dungeon(None, seed=2, level=2)
    midnight, entrance = facts(run)["midnight"], facts(run)["position"]
    for ghost in list(run.world.ids(Ghost)):
        run.world.despawn(ghost)
    run.play("auto")
    said = [[said.id for said in run.play("wait").said] for _ in range(midnight - 1)]
    assert said[-41] == ["late"] and said[-1] == ["midnight"] and sum(map(len, said)) == 2
    assert cells(whole(run), "W") == [tuple(entrance)]


def test_level_one_and_boards_have_no_midnight():
    assert facts(dungeon(None))["midnight"] is facts(dungeon("@.", level=5))["midnight"] is None
