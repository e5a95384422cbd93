import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.faults import BadInput
from game.catalog import find_game
from game.codes.share_codes import open_code, share_code
from game.playthrough import Playthrough
from game.start import new_start
from game.start.options import choose_options
from tests.mines.boards import around, cells, mines, shown
from tests.playing import play, state

FIELD = """
    ....
    ....
    ..*.
    *..*
"""


def sizes(options):
    return options.preset, options.width, options.height, options.mines


def test_a_number_opens_alone_and_a_zero_spreads():
    assert shown(mines(FIELD, "open 1 1")) == "#### #1## #### ####"
    run = mines(FIELD, "open 0 0")
    assert (shown(run), run.score) == ("0000 0111 12## ####", 10)


def test_a_flood_stops_at_a_flag_and_takes_a_question_mark():
    run = mines(FIELD, "flag 2 0; question 1 1; question 3 2; open 0 0")
    assert shown(run) == "00F# 011# 12#? ####"
    assert run.scene().facts == {"start": None, "mines_left": 2}


def test_a_flood_crosses_the_largest_board():
    run = mines("\n".join(["." * 100] * 99 + ["." * 99 + "*"]), "open 0 0")
    assert (run.status, run.score) == ("won", 9999)


@pytest.mark.parametrize(
    ("moves", "mark"),
    [
        ("flag", "F"),
        ("flag flag", "#"),
        ("question", "?"),
        ("question question", "#"),
        ("flag question", "?"),
        ("question flag", "F"),
        ("question open", "1"),
    ],
)
def test_marks_toggle_and_replace_each_other(moves, mark):
    run = mines(FIELD, ";".join(f"{verb} 1 1" for verb in moves.split()))
    assert run.scene().board[1][1] == mark


@pytest.mark.parametrize(
    ("move", "id"),
    [
        ("open 1 1", "already_open"),
        ("flag 1 1", "already_open"),
        ("question 1 1", "already_open"),
        ("open 2 2", "flagged"),
        ("chord 1 2", "flag_count"),
        ("chord 3 2", "not_open"),
        ("open 4 0", "off_board"),
        ("flag 0 -1", "off_board"),
        ("dig 0 0", "unknown_move"),
        ("open 0", "unknown_move"),
    ],
)
def test_refusals(move, id):
    run = mines(FIELD, "open 0 0; flag 2 2")
    before = run.hash
    assert (run.play(move).refusal.id, run.hash) == (id, before)


def test_a_chord_needs_exactly_its_count_of_flags():
    assert mines(FIELD, "open 1 1; flag 2 2; flag 0 0").play("chord 1 1").refusal.id == "flag_count"
    assert mines(FIELD, "open 1 1; question 2 2").play("chord 1 1").refusal.id == "flag_count"


def test_a_chord_opens_the_other_neighbours_and_floods():
    assert (
        shown(mines(FIELD, "open 1 1; flag 2 2; question 0 2; chord 1 1")) == "0000 0111 12F# ####"
    )


def test_a_chord_on_a_wrong_flag_loses():
    run = mines(FIELD, "open 1 1; flag 0 0; chord 1 1")
    assert (run.status, shown(run)) == ("lost", "0000 0111 12*2 *22*")
    assert run.scene().detail.review.fatal == (10,)


def test_opening_a_mine_loses_and_undo_takes_it_back():
    run = mines(FIELD, "open 0 0; open 0 3")
    assert (run.status, shown(run)) == ("lost", "0000 0111 12*2 *22*")
    assert run.play("open 1 3").refusal.id == "game_over"
    run.play("undo")
    assert (run.status, shown(run)) == ("playing", "0000 0111 12## ####")


def test_opening_every_safe_cell_wins():
    run = mines(FIELD, "open 0 0; open 3 2; open 1 3")
    assert run.status == "playing"
    run.play("open 2 3")
    assert (run.status, shown(run)) == ("won", "0000 0111 12*2 *22*")


def test_flagging_every_mine_and_nothing_else_wins():
    run = mines(FIELD, "flag 0 0; flag 2 2; flag 0 3; flag 3 3")
    assert (run.status, run.scene().facts["mines_left"]) == ("playing", -1)
    run.play("question 0 0")
    assert (run.status, shown(run)) == ("won", "0000 0111 12*2 *22*")


@pytest.mark.parametrize(
    ("board", "move", "status"),
    [("**", "flag 0 0", "won"), ("**", "open 0 0", "lost"), ("..", "flag 0 0", "playing")],
)
def test_wins_are_checked_only_after_a_move(board, move, status):
    assert (mines(board).status, mines(board, move).status) == ("playing", status)


def test_3bv_counts_openings_and_lone_numbers():
    assert mines(FIELD, "open 0 3").scene().facts["3bv"] == 4
    review = mines("...*...\n.......", "open 0 0; open 3 0").scene().detail.review
    assert (review.least_clicks, review.clicks_done) == (3, 1)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({}, ("custom", 9, 9, 12)),
        ({"preset": "beginner"}, ("beginner", 9, 9, 10)),
        ({"preset": "intermediate"}, ("intermediate", 16, 16, 40)),
        ({"preset": "expert"}, ("expert", 30, 16, 99)),
        ({"preset": "expert", "mines": 170}, ("custom", 30, 16, 170)),
        ({"preset": "expert", "mines": 12, "width": 9}, ("custom", 9, 16, 12)),
        ({"width": 30, "height": 16, "mines": 99}, ("expert", 30, 16, 99)),
    ],
)
def test_presets_and_sizes_agree(given, expected):
    assert sizes(play("mines", **given).options) == expected


def test_the_setup_screen_can_step_from_any_preset_to_any_other():
    game, names = find_game("mines"), ("custom", "beginner", "intermediate", "expert")
    for old, new in itertools.product(names, names):
        base = choose_options(game, {"preset": old})
        assert choose_options(game, {"preset": new}, base) == choose_options(game, {"preset": new})


def test_codes_round_trip_every_combination_of_options():
    choices = {
        "preset": ("custom", "beginner", "intermediate", "expert"),
        "width": (9, 1, 100),
        "height": (9, 16),
        "mines": (12, 0, 10_000),
        "guessing": ("allowed",),
        "start": ("any",),
    }
    for values in itertools.product(*((None, *values) for values in choices.values())):
        given = {name: v for name, v in zip(choices, values, strict=True) if v is not None}
        start = new_start(find_game("mines"), 2**63 - 1, given)
        assert open_code(share_code(start)) == start


@pytest.mark.parametrize("guessing", ["never", "allowed"])
def test_the_marked_start_is_a_zero_and_the_mines_do_not_depend_on_play(guessing):
    for seed in range(20):
        run = play("mines", seed=seed, guessing=guessing)
        (x, y), truth = run.scene().facts["start"], run.scene(reveal=True).board
        assert (truth[y][x], len(cells(truth, "*")), shown(run).count("#")) == ("0", 12, 81)
        friend = Playthrough(open_code(share_code(run.start)))
        friend.play("open 0 0")
        assert friend.scene(reveal=True).board == truth


def test_with_any_start_the_first_cell_is_safe_and_decides_the_board():
    boards = set()
    for x, y in itertools.product((0, 4, 8), repeat=2):
        run = play("mines", f"flag 2 2; open {x} {y}", start="any", mines=30)
        truth = run.scene(reveal=True).board
        assert (truth[y][x], len(cells(truth, "*"))) == ("0", 30)
        assert run.scene().facts["start"] is None
        boards.add(truth)
        run.play("undo")
        assert "*" not in shown(run, reveal=True)
    assert len(boards) == 9


def test_no_flag_wins_before_the_mines_are_laid():
    assert play("mines", "flag 0 0; flag 0 0", start="any", mines=0).status == "playing"


def test_a_loaded_board_ignores_the_options(tmp_path):
    (tmp_path / "board").write_text("*.\n..\n")
    options = "-o", "start=any", "-o", "preset=expert"
    end = state("text", "mines", "--board", tmp_path / "board", *options, "--moves", "open 0 0")
    assert (end["status"], end["board"], end["facts"]["start"]) == ("lost", ["*1", "11"], None)
    assert [end["options"][size] for size in ("width", "height", "mines")] == [2, 2, 1]
    assert end["options"]["guessing"] == "allowed"


def test_sizes_beyond_the_limits_are_named():
    with pytest.raises(BadInput, match=r"width must be .* 1 to 100"):
        play("mines", width=101)


@given(
    st.lists(
        st.tuples(st.sampled_from(["open", "flag", "question", "chord"]), *[st.integers(0, 3)] * 2)
    )
)
def test_any_moves_leave_a_consistent_board(moves):
    run = mines(FIELD)
    for move in moves:
        run.play("{} {} {}".format(*move))
    truth, marks = run.scene(reveal=True).board, run.scene().detail.sight.marks
    assert run.score == sum(map(str.isdigit, marks))
    for x, y in cells(run.scene().board, "012345678"):
        assert int(run.scene().board[y][x]) == sum(
            truth[b][a] == "*" for a, b in around(truth, x, y)
        )


@given(st.text(max_size=20) | st.from_regex(r"(open|chord) -?\d{1,25} \S{1,3}", fullmatch=True))
def test_any_text_is_played_or_refused(text):
    run = mines(FIELD)
    result = run.play(text)
    assert result.refusal or result.hint or run.moves == 1
