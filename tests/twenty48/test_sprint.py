import pytest

from components.faults import BadInput
from game.ranking.order import rank_key, standing_of
from game.storage.scores import row_of
from tests.playing import complaint, play

NEARLY = "32 32 64 .\n. . . .\n. . . .\n. . . ."
STUCK = "2048 4 2\n4 2 4\n2 4 2"


def test_making_the_goal_wins_and_each_new_tile_has_its_time():
    run = play("2048", "@700 left; @2450 left", board=NEARLY, goal=128)
    assert (run.status, run.cause) == ("won", "You made 128 in 2.45 s.")
    assert run.scene().facts["splits"] == {"128": 2450}
    run.play("undo")
    assert (run.status, run.scene().facts["splits"]) == ("playing", {})


def test_a_sprint_has_the_tiles_of_the_plain_game_and_splits_from_16():
    plain, sprint, first_made = play("2048"), play("2048", goal=128), {}
    while sprint.status == "playing":
        for move in ("left", "down", "right", "down", "up"):
            if not sprint.play(move).refusal:
                plain.play(move)
                first_made.setdefault(plain.scene().facts["best_tile"], plain.stamp)
    assert sprint.scene().board == plain.scene().board and plain.status == "playing"
    assert sprint.scene().facts["splits"] == {str(t): first_made[t] for t in (16, 32, 64, 128)}


def test_2048_does_not_win_a_longer_sprint():
    assert play("2048", board=STUCK).status == "won"
    assert play("2048", board=STUCK, goal=4096).status == "lost"


def test_wins_rank_by_time_and_above_any_loss():
    quick, slow = (
        row_of(play("2048", f"left; @{ms} left", board=NEARLY, goal=128)) for ms in (2000, 900_000)
    )
    lost = row_of(play("2048", board=STUCK, goal=4096))
    assert rank_key(quick) > rank_key(slow) > rank_key(lost)
    assert standing_of(quick) > standing_of(slow) > standing_of(lost) == (0.5, "2048 of 4096")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"goal": 64}, "one of 0, 128, 256"),
        ({"goal": 300}, "one of 0, 128, 256"),
        ({"goal": 2048, "size": 3}, "No tile above 1024"),
        ({"goal": 128, "board": STUCK}, "already holds 2048"),
    ],
)
def test_a_goal_that_makes_no_sprint_is_refused(options, cause):
    with pytest.raises(BadInput, match=cause):
        play("2048", **options)


def test_the_command_line_names_the_goals():
    assert "131072" in complaint("text", "2048", "-o", "goal=100")
