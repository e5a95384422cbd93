import pytest

from game.ui.widgets.topics import topics_of
from levels.gems.deal import refilled
from levels.gems.lines import find_lines, has_swap
from levels.rng import Rng
from systems.gems.matches import line_points
from tests.gems.boards import (
    area,
    brute_force_moves,
    clearings,
    filled,
    gems,
    has_line,
    holes,
    tokens,
)
from tests.playing import play, state

ONE_SWAP = "a a . a"


@pytest.mark.parametrize("colours", range(5, 9))
def test_a_deal_has_its_colours_no_match_and_a_move(colours):
    for seed in range(25):
        grid = tokens(play("gems", seed=seed, colours=colours).scene())
        assert {token for row in grid for token in row} <= set("abcdefgh"[:colours])
        assert not has_line(grid) and brute_force_moves(grid)


@pytest.mark.parametrize("move", ["swap 3 0 left", "swap 2 0 right", "SWAP  2 0  Right"])
def test_either_gem_may_make_the_swap(move):
    first = clearings(gems(ONE_SWAP), move)[0]
    assert (holes(first), first.score) == (area(range(3), [0]), 60)


@pytest.mark.parametrize(
    ("move", "id"),
    [
        ("swap 0 0 right", "no_match"),
        ("swap 5 5 down", "no_match"),
        ("swap 4 0 left", "blocked"),
        ("swap 3 0 right", "blocked"),
        ("swap 0 0 up", "off_board"),
        ("swap 0 1 left", "off_board"),
        ("swap 7 0 right", "off_board"),
        ("swap 3 7 down", "off_board"),
        ("swap -1 0 right", "off_board"),
        ("swap 8 0 left", "off_board"),
        ("swap 2 0", "unknown_move"),
        ("swap a b left", "unknown_move"),
    ],
)
def test_a_refused_swap_changes_nothing(move, id):
    run = gems("a a . a #")
    before = run.hash
    assert run.play(move).refusal.id == id
    assert (run.hash, run.moves) == (before, 0)


def test_the_matches_of_both_gems_clear_together():
    board = """
        a a b
        b b a
    """
    first = clearings(gems(board), "swap 2 0 down")[0]
    assert (holes(first), first.score) == (area(range(3), range(2)), 120)


def test_crossing_lines_clear_together():
    board = """
        . a .
        a . a
        . a .
        . a .
    """
    first = clearings(gems(board, specials="off"), "swap 1 0 down")[0]
    assert holes(first) == {(0, 1), (1, 1), (2, 1), (1, 2), (1, 3)}
    assert first.score == 60 + 60 + 100


def test_gems_fall_and_a_later_step_scores_more():
    board = """
        c d b . .
        a a d b b
        . . a . .
    """
    first, second, *_ = clearings(gems(board), "swap 2 2 up")
    assert holes(second) >= area((2, 3, 4), [1]) and tokens(second)[1][0] == "c"
    assert (first.score, second.score) == (60, 60 + 2 * 60)


def test_a_block_breaks_beside_a_match_but_not_at_its_corner():
    board = """
        # # . #
        . a a . a
        # . . . #
    """
    first = clearings(gems(board), "swap 4 1 left")[0]
    assert holes(first) == {(1, 1), (2, 1), (3, 1), (1, 0), (3, 0)}
    assert first.score == 60 + 2 * 100


def test_gems_fall_behind_a_block_which_stays():
    board = """
        b
        #
        c
        a a . a
    """
    beats = gems(board).play("swap 3 3 left", watch=True).beats
    fallen = next(beat.scene for beat in beats if beat.name == "fall")
    assert [row[0] for row in tokens(fallen)[1:4]] == ["#", "b", "c"]


def test_classic_is_lost_when_no_swap_is_left():
    runs = [gems(ONE_SWAP, "swap 3 0 left", seed=seed, specials="off") for seed in range(20)]
    endings = {(run.status, run.scene().facts["legal_moves"] > 0) for run in runs}
    assert endings == {("lost", False), ("playing", True)}
    assert gems().status == "lost"


def test_zen_reshuffles_the_same_gems_and_leaves_blocks_alone():
    before = filled("# a- . b*").split()
    run = gems("# a- . b*", mode="zen")
    after = " ".join(run.scene().board).split()
    assert after != before and sorted(after) == sorted(before) and after[0] == "#"
    assert run.status == "playing" and brute_force_moves(tokens(run.scene()))


def test_zen_goes_on_after_a_move_that_leaves_none():
    said = set()
    for seed in range(20):
        run = gems(ONE_SWAP, seed=seed, mode="zen", specials="off")
        said |= {said.id for said in run.play("swap 3 0 left").said}
        assert run.status == "playing" and run.scene().facts["legal_moves"]
    assert "reshuffled" in said


def test_zen_deals_afresh_when_blocks_allow_no_swap_at_all():
    run = gems("# . # . # . # .\n. # . # . # . #\n" * 4, mode="zen")
    assert run.status == "playing" and brute_force_moves(tokens(run.scene()))


def test_a_kind_refill_leaves_a_swap_or_a_match():
    board = ["."] * 3 + filled().split()[3:]
    for kindly in (True, False):
        fulls = [refilled(board, Rng(seed, "test"), 8, kindly) for seed in range(50)]
        assert all(find_lines(full) or has_swap(full) for full in fulls) == kindly


def test_with_specials_the_first_forty_moves_leave_a_move_with_no_reshuffle():
    lengths = []
    for seed in range(6):
        run = play("gems", seed=seed)
        while run.status == "playing" and run.moves < 45:
            result = run.play(brute_force_moves(tokens(run.scene()))[0])
            assert "reshuffled" not in [said.id for said in result.said]
        lengths.append(run.moves)
    assert 41 <= min(lengths) < 45


def test_the_help_has_the_table_of_points():
    text = topics_of("gems")["points"].text
    assert all(f"f {length}: {line_points(length)}." in text for length in range(3, 9))


def test_the_command_line_reports_the_board_and_its_legal_moves(tmp_path):
    board = filled("a a- . a|\n. . . .\n# b* . . @")
    (tmp_path / "board.txt").write_text(board)
    shown = state("text", "gems", "--board", tmp_path / "board.txt", "--moves", "swap 0 0 up")
    assert shown["board"] == board.splitlines()
    assert shown["facts"]["legal_moves"] == 5
    assert shown["options"] == {"mode": "classic", "level": 1, "colours": 8, "specials": "on"}
    assert shown["refused"] == [{"move": "swap 0 0 up", "reason": "That swap goes off the board."}]
