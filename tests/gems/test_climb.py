import pytest

from components.faults import BadInput
from components.gems import Matched
from game.ranking.order import standing_of
from game.storage.scores import row_of
from levels.gems.lines import find_lines, has_swap, is_special
from levels.gems.puzzles import FOLDER, out_of_reach
from levels.gems.stages import plan_stage
from tests.gems.boards import brute_force_moves, filled, tokens
from tests.playing import play
from tests.ui.driver import Driver


def clear_a_stage(run):
    """The beats of the move that clears it, by name."""
    while True:
        result = run.play("auto", watch=True)
        assert not result.refusal
        if "stage_cleared" in [said.id for said in result.said]:
            return {beat.name: beat.scene for beat in result.beats}


def powers(scene):
    return sorted(piece.sprite[-1] for piece in scene.pieces if is_special(piece.sprite))


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 15, 22])
def test_every_stage_is_a_sound_puzzle(seed):
    """On 15 and 22, blocks fill the row where seeds are usually sown."""
    for number in (*range(1, 21), 60):
        plan = plan_stage(seed, number)
        assert has_swap(plan.board) and not find_lines(plan.board) and "s" not in plan.board[-8:]
        assert not out_of_reach(plan.goal, plan.board, plan.colours, plan.ice)
        assert 1 <= len(plan.goal) <= 4 and all(plan.goal.values())


def test_the_first_stages_bring_in_each_obstacle_and_seeds_differ():
    assert [list(plan_stage(1, n).goal) for n in (1, 3, 4, 5)] == [
        ["score"],
        ["blocks"],
        ["ice"],
        ["seeds"],
    ]
    assert max(plan_stage(1, 4).ice) == 1 and max(plan_stage(1, 8).ice) == 2
    assert len({str(plan_stage(seed, 7).goal) for seed in range(10)}) > 3


def test_a_cleared_stage_pays_for_spare_moves_and_passes_on_some_with_the_specials():
    run, carried = play("gems", seed=2, mode="climb"), []
    for number in (1, 2, 3, 4):
        beats = clear_a_stage(run)
        old, new = beats["stage_cleared"], beats["new_stage"]
        spare = old.facts["moves_left"]
        assert old.score - beats["fall"].score == 250 * spare * number
        assert (new.facts["stage"], new.facts["multiplier"]) == (number + 1, number + 1)
        assert new.facts["moves_left"] == plan_stage(2, number + 1).moves + min(spare, 5)
        assert not any(new.facts["reached"].values()) and powers(new) == powers(old)
        carried += powers(new)
    assert carried


def test_the_stage_multiplies_a_match():
    run = play("gems", seed=2, mode="climb")
    clear_a_stage(run)
    clear_a_stage(run)
    points = set()
    for move in brute_force_moves(tokens(run.scene())):
        events = run.play(move).events
        points |= {event.points for event in events if isinstance(event, Matched)}
        run.play("undo")
    assert min(points) == 3 * 60


def test_it_ends_when_a_stage_runs_out_of_moves():
    run = play("gems", seed=3, mode="climb")
    while run.status == "playing":
        run.play(brute_force_moves(tokens(run.scene()))[0])
    facts = run.scene().facts
    assert (run.status, facts["moves_left"]) == ("lost", 0)
    assert run.cause.startswith(f"Out of moves on stage {facts['stage']}, short by")
    assert standing_of(row_of(run))[1] == f"{run.score:,}, stage {facts['stage']}"
    window = Driver(run, (800, 600))
    window.wait(2)
    assert window.screen == "EndScreen" and str(facts["stage"]) in window.live.view.headline()


def test_it_takes_a_board_for_its_first_stage_but_no_level():
    board = filled("a a . a")
    assert play("gems", mode="climb", board=board).scene().board == tuple(board.splitlines())
    with pytest.raises(BadInput, match="a level file is a puzzle"):
        play("gems", mode="climb", board=(FOLDER / "01.toml").read_bytes())
