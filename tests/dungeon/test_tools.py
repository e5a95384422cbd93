"""Tools, gates, treasure and the score."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.dungeon.playing import dungeon, facts, rows, whole


def test_salt_bars_a_cell_for_twenty_turns():
    run = dungeon(".s@.....G", "left; use salt; left;" + "wait;" * 18)
    assert whole(run) == ("@.G......",) and facts(run)["inventory"] == []
    run.play("wait")
    assert whole(run) == ("@G.......",)


def test_a_player_on_salt_is_safe_even_from_a_wraith():
    run = dungeon("@s...GW", "right; use salt;" + "wait;" * 12)
    assert [1, 0] not in facts(run)["danger"] and run.status == "playing"


def test_a_ghost_goes_round_salt_if_it_can():
    board = """
        @nG
        .#.
        ...
    """
    assert whole(dungeon(board, "wait; wait")) == rows("@n.\n.#.\n..G")


def test_a_bell_flies_over_a_ghost_and_holds_it_for_twelve_turns():
    run = dungeon("@b...G......", "right; use bell right")
    assert whole(run) == (".@...G.v....",)
    for _ in range(11):
        run.play("wait")
    assert whole(run) == (".@.....G....",)
    run.play("wait")
    assert whole(run) == (".@....G.....",)


def test_a_bell_stops_at_a_wall_and_is_thrown_ahead_unless_aimed():
    assert whole(dungeon("@b..#..", "right; use bell")) == (".@.v#..",)


def test_a_blink_crosses_ghosts_and_walls_but_only_to_floor_that_was_seen():
    assert whole(dungeon("@t.Z#.!.", "right; use blink right", fog="off")) == ("...Z#.@.",)
    assert facts(dungeon("@t.Z#.!.", "right; use blink", fog="off"))["inventory"] == ["potion"]
    assert whole(dungeon("@t..#...", "right; use blink right")) == ("...@#...",)


def test_oil_lights_four_cells_farther_for_one_level():
    run = dungeon("O\n@\no\no" + "\n." * 14, "down; down")
    before = "".join(run.scene().board).count(".")
    run.play("use oil")
    assert "".join(run.scene().board).count(".") == before + 4
    assert run.play("use oil").refusal.id == "no_use"
    assert not any(run.play(move).refusal for move in ("up", "up", "up", "use oil"))


def test_a_shut_gate_holds_a_ghost_for_twenty_five_turns():
    run = dungeon("@g..G", "shut;" + "wait;" * 23)
    assert whole(run) == ("@HG..",)
    run.play("wait")
    assert whole(run) == ("@gG..",)


def test_a_gate_opens_for_the_player_and_never_stops_a_wraith():
    assert whole(dungeon("@H.", "right; right")) == (".g@",)
    assert dungeon("@HW", "wait;" * 3).status == "lost"


@pytest.mark.parametrize(
    ("move", "id"),
    [
        ("use salt", "not_held"),
        ("use potion", "unknown_move"),
        ("use", "unknown_move"),
        ("use oil up", "unknown_move"),
        ("use bell north", "unknown_move"),
        ("use bell up", "no_target"),
        ("shut", "no_gate"),
    ],
)
def test_a_tool_that_cannot_be_used_costs_nothing(move, id):
    run = dungeon("@b", "right")
    before = run.hash
    assert run.play(move).refusal.id == id and run.hash == before


@given(st.lists(st.sampled_from(["use", "bell", "blink", "up", "left", "shut", "é", "3"])))
def test_any_words_are_played_or_refused(words):
    run = dungeon("@bt.g", "right; right")
    assert bool(run.play(" ".join(words)).refusal) == (run.moves == 2)


def test_treasure_scores_and_the_idol_raises_a_ghost_at_the_entrance():
    run = dungeon("@cji", "right; right; right")
    assert (run.score, facts(run)["treasure"], whole(run)) == (1500, 1500, ("G..@",))
    assert facts(run)["inventory"] == []


def test_a_door_scores_depth_health_and_pace():
    assert dungeon("@xO", "right; right").score == 1000 + 2 * 65 + 2 * (300 - 2)


def test_the_tenth_door_wins_unless_the_run_is_endless():
    won = dungeon("@kD", "right; right", level=10)
    assert (won.status, won.score) == ("won", 6000 + 200 + 596)
    endless = dungeon("@kD", "right; right", level=10, endless="on")
    assert (endless.status, facts(endless)["level"]) == ("playing", 11)


def test_tools_carry_over_and_each_level_leaves_a_chart():
    run = dungeon("@sO", "right; right;")
    assert facts(run)["inventory"] == ["salt"] and run.scene().detail.charts == ()
    while run.status == "playing":
        run.play("wait")
    first, second = run.scene().detail.charts
    assert (first.walked, first.start, first.end) == (b"\xc0", (0, 0), (2, 0))
    assert second.level == 2
