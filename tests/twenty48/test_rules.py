import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.faults import BadInput
from components.grid import DIRECTIONS
from components.twenty48 import Tile
from systems.twenty48 import lookahead, solver
from systems.twenty48.scene import values
from tests.playing import follow_hints, play, swipe_to_the_end

EMPTY_ROWS = "\n. . . ." * 3


def text(rows):
    return "\n".join(" ".join(map(str, row)) for row in rows)


def swiped(rows, move):
    """The board without the new tile, and the points. None if the swipe is refused."""
    run = play("2048", board=text(rows))
    if run.play(move).refusal:
        return None
    run.world.despawn(run.world.ids(Tile)[-1])
    return values(run.world), run.score


def boards(sizes):
    cell = st.sampled_from([0, 0, 2, 2, 4, 8, 16384])
    row = lambda size: st.lists(cell, min_size=size, max_size=size)  # noqa: E731
    square = sizes.flatmap(lambda size: st.lists(row(size), min_size=size, max_size=size))
    return square.filter(lambda rows: any(map(any, rows)))


@pytest.mark.parametrize("size", range(3, 9))
def test_a_board_starts_with_two_twos(size):
    rows = values(play("2048", size=size).world)
    assert sorted(sum(rows, [])) == [0] * (size * size - 2) + [2, 2]  # noqa: RUF017


@pytest.mark.parametrize(
    ("row", "move", "after", "points"),
    [
        ([2, 2, 4, 0], "left", [4, 4, 0, 0], 4),
        ([2, 2, 2, 0], "left", [4, 2, 0, 0], 4),
        ([2, 2, 2, 0], "right", [0, 0, 2, 4], 4),
        ([2, 2, 2, 2], "right", [0, 0, 4, 4], 8),
        ([4, 0, 0, 4], "left", [8, 0, 0, 0], 8),
        ([0, 2, 4, 2], "left", [2, 4, 2, 0], 0),
    ],
)
def test_the_pair_nearest_the_wall_merges_and_only_once(row, move, after, points):
    rest = [[0] * 4] * 3
    assert swiped([row, *rest], move) == ([after, *rest], points)


def test_a_swipe_that_changes_nothing_is_refused():
    run = play("2048", board="2 4 . ." + EMPTY_ROWS)
    before = run.hash
    assert run.play("left").refusal.id == "no_change" and run.hash == before


def test_one_new_tile_in_ten_is_a_four_and_it_may_land_anywhere():
    fours, cells = 0, set()
    for seed in range(600):
        new = play("2048", "right", seed=seed, board="8 . . ." + EMPTY_ROWS).scene().pieces[-1]
        fours += new.sprite == "4"
        cells.add((new.x, new.y))
    assert 40 <= fours <= 80 and len(cells) == 15


def test_undo_does_not_reroll():
    assert (
        play("2048", "left; undo; up; undo; left", seed=2).hash == play("2048", "left", seed=2).hash
    )


def test_only_the_first_2048_is_celebrated_and_play_goes_on():
    run = play("2048", board="1024 1024 . .\n512 512 1024 .\n. . . .\n. . . .")
    assert [said.id for said in run.play("left").said] == ["reached_2048"]
    assert run.play("left").said == [] and values(run.world)[1][0] == 2048
    assert swipe_to_the_end(run).status == "won"


def test_a_game_without_2048_is_lost_when_no_swipe_is_left():
    run = swipe_to_the_end(play("2048", size=3))
    rows = values(run.world)
    assert run.status == "lost" and all(lookahead.swipe(rows, m)[0] == rows for m in DIRECTIONS)


def test_the_public_cases(cases):
    public = json.loads((cases / "2048_jumanji.json").read_text())
    for case in public["moves"]:
        result = swiped(case["before"], case["direction"]) or (case["before"], 0)
        assert result == (case["after"], case["points"]), case["id"]
    for case in public["can_move"]:
        assert bool(swiped(case["board"], case["direction"])) == case["expected"]


@given(boards(st.integers(3, 6)), st.sampled_from(list(DIRECTIONS)))
def test_the_simple_search_swipes_as_the_systems_do(rows, move):
    assert lookahead.swipe(rows, move) == (swiped(rows, move) or (rows, 0))


@given(boards(st.just(4)))
def test_the_solver_swipes_as_the_systems_do(rows):
    after, legal = solver.swipes(solver.pack(rows))
    for index, move in enumerate(solver.MOVES):
        result = swiped(rows, move)
        board = solver.transpose(after[index]) if move in ("up", "down") else after[index]
        assert legal[index, 0] == bool(result)
        assert board == solver.pack(result[0] if result else rows)


def test_the_coach_rates_all_four_swipes():
    hint = play("2048", board="2 4 8 16" + EMPTY_ROWS).hint()
    ratings = {rating.move: rating.percent for rating in hint.detail}
    assert ratings == {"up": None, "down": 100, "left": None, "right": None}


def test_the_coach_outlasts_a_mechanical_player():
    mechanical = swipe_to_the_end(play("2048"))
    assert follow_hints(play("2048"), mechanical.moves + 50).status == "playing"


@pytest.mark.parametrize(
    "data",
    [
        b"2,0,0\n0,4,0\n0,0,8\n",
        b"2\t.\t.\r\n\r\n.\t4\t.\r\n.\t.\t8\r\n\r\n",
        b"\xef\xbb\xbf2;;\n;4;\n;;8",
        "2 . .\n. 4 .\n. . 8".encode("utf-16"),
    ],
)
def test_a_board_reads_as_people_save_it(data):
    assert play("2048", board=data).scene().board == ("2 . .", ". 4 .", ". . 8")


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("2 . .\n. 6 .\n. . .", "line 2, column 2: '6' is not a power of two"),
        ("2 . .\n. 1 .\n. . .", "line 2, column 2"),
        ("2 . .\n\n. .\n. . .", "line 3, column 3: the board is not square"),
        ("2 .\n. .", "3 to 8 rows"),
    ],
)
def test_a_bad_board_is_refused_with_its_place(board, message):
    with pytest.raises(BadInput, match=message):
        play("2048", board=board)
