"""The turn, and each row of the item table."""

import pytest

from tests.dungeon.playing import cells, dungeon, facts, rows, whole


def healths(board, moves):
    run = dungeon(board)
    return [run.play(move) and facts(run)["health"] for move in moves.split()]


@pytest.mark.parametrize(
    ("move", "id"), [("up", "wall"), ("left", "wall"), ("down", "wall"), ("right", "door_locked")]
)
def test_a_wall_the_edge_and_the_locked_door_cost_no_turn(move, id):
    run = dungeon("#...G\n@D...\n ....")
    before = run.hash
    assert run.play(move).refusal.id == id
    assert (run.hash, run.moves) == (before, 0)


def test_everything_but_the_door_vanishes_when_stepped_on():
    run = dungeon("@!!mkx+r+.D", "right;" * 9)
    assert whole(run) == (".........@O",)
    assert facts(run)["inventory"] == ["potion", "potion", "map", "key"]


def test_poison_hurts_once():
    assert healths("@x.", "right wait right left") == [65, 65, 65, 65]


def test_radioactivity_hurts_at_once_and_then_on_every_later_turn():
    assert healths("@r.", "right wait right") == [75, 74, 73]
    assert facts(dungeon("@r.", "right"))["irradiated"]


def test_the_tick_does_not_stack():
    assert healths("@rr.", "right right right wait") == [75, 49, 48, 47]


def test_first_aid_cures_before_the_tick_and_heals_nothing():
    assert healths("@r+.", "right right right") == [75, 75, 75]
    assert not facts(dungeon("@r+.", "right; right"))["irradiated"]


def test_first_aid_otherwise_heals_up_to_the_maximum():
    assert healths("@x++", "right right right") == [65, 95, 100]


@pytest.mark.parametrize(
    ("board", "moves", "cause"),
    [
        ("@xxx", "right;" * 3, "poison"),
        ("@xxrr", "right;" * 4, "radioactivity"),
        ("@xxr", "right;" * 3 + "wait;" * 5, "Radiation"),
        ("@G", "wait", "ghost"),
    ],
)
def test_death_at_no_health_says_why(board, moves, cause):
    run = dungeon(board, moves)
    assert (run.status, facts(run)["health"]) == ("lost", 0) and cause in run.cause
    assert run.play("wait").refusal.id == "game_over"


def test_the_map_lifts_the_fog_from_ghosts_too():
    board = "######\n#@m#G#\n######"
    assert "G" not in "".join(dungeon(board).scene().board)
    assert dungeon(board, "right").scene().board == rows("######\n#.@#G#\n######")


def test_the_marker_shows_every_visited_cell():
    assert whole(dungeon(".@.p..", "right")) == ("..@p..",)
    assert whole(dungeon(".@.p..", "right; right; right")) == (".,,,@.",)


def test_the_door_carries_over_health_radiation_potions_and_the_marker():
    run = dungeon("@!pmkrD", "right;" * 6, seed=5)
    now = facts(run)
    assert (now["level"], now["health"], now["irradiated"]) == (2, 74, True)
    assert now["inventory"] == ["potion", "marker"]
    assert whole(run) == whole(dungeon(None, seed=5, level=2))
    assert len(cells(run.scene().board, "#")) < len(cells(whole(run), "#"))


def test_the_ghost_rests_on_every_third_turn():
    run = dungeon("@.........G")
    places = [run.play("wait") and whole(run)[0].index("G") for _ in range(9)]
    assert places == [9, 8, 8, 7, 6, 6, 5, 4, 4]


def test_the_ghost_goes_the_short_way_out_of_a_pocket():
    board = """
        .........
        .#####.#.
        .#..G#@#.
        .#.#####.
        .........
    """
    run = dungeon(board, "wait;" * 25)  # it has 18 steps to go, at two in three turns
    assert cells(whole(run), "G") == [(6, 1)]
    run.play("wait")
    assert run.status == "lost"


@pytest.mark.parametrize(("board", "moves"), [("@G.", "right"), ("@..G", "right; right")])
def test_the_two_never_pass_through_each_other(board, moves):
    assert dungeon(board, moves).status == "lost"


def test_a_potion_is_spent_on_each_ghost():
    run = dungeon("@!!..G.....G", "right;" * 3)
    assert (facts(run)["inventory"], whole(run)[0].count("G")) == (["potion"], 1)
    assert facts(run)["health"] == 100


def test_what_lies_there_takes_effect_before_the_ghost_moves():
    run = dungeon("@!G", "right")
    assert (run.status, whole(run), facts(run)["inventory"]) == ("playing", (".@.",), [])
