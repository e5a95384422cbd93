import pytest

from levels.gems.deal import reshuffled
from levels.gems.puzzles import level
from levels.rng import Rng
from systems.gems.cells import board_of, ice_of
from systems.gems.forecast import forecast
from tests.gems.boards import clearings, filled, tokens
from tests.playing import play

LOW = "\n." * 5  # what follows is drawn five rows further down


def puzzle(drawing, goal="score = 999999"):
    return play(
        "gems", board=f'moves = 9\ngoal = {{ {goal} }}\nboard = """\n{filled(drawing)}\n"""'
    )


def seeds(scene):
    return [(piece.x, piece.y) for piece in scene.pieces if piece.sprite == "s"]


def test_a_match_melts_one_layer_under_each_gem_and_ice_stays_put():
    first = clearings(puzzle("a~ a~~ b a~\nc~", "ice = 5"), "swap 3 0 left")[0]
    assert tokens(first)[0][:4] == [".", ".~", ".", "b~"] and tokens(first)[1][0] == "c~"
    assert first.facts["reached"] == {"ice": 2}


def test_a_blast_melts_under_gems_but_not_under_a_block_or_a_seed():
    first = clearings(puzzle("a- a b a c~ #~ s~ d~~"), "swap 3 0 left")[0]
    assert tokens(first)[0] == [".", ".", ".", ".", ".", ".~", "s~", ".~"]


def test_melting_the_last_ice_wins():
    run = puzzle("a~ a b a", "ice = 1")
    run.play("swap 3 0 left")
    assert run.status == "won" and "~" not in "".join(run.scene().board)


def test_a_seed_that_falls_to_the_bottom_row_is_counted_and_scored():
    run = puzzle(f".{LOW}\n. s\na a b a", "seeds = 1")
    first, second, *_ = clearings(run, "swap 3 7 left")
    assert seeds(first) == [(1, 6)] and not seeds(second)
    assert second.score - first.score >= 2 * 500 and run.status == "won"


def test_a_block_on_the_bottom_row_holds_a_seed_up_until_it_is_broken():
    run = puzzle(f". . . . b b . b{LOW}\ns\n# a a c a", "seeds = 1")
    run.play("swap 7 0 left")
    assert seeds(run.scene()) == [(0, 6)] and run.status == "playing"
    run.play("swap 4 7 left")
    assert not seeds(run.scene()) and run.status == "won"


@pytest.mark.parametrize(
    ("drawing", "move", "is_legal"),
    [
        ("a a s a", "swap 2 0 right", True),
        ("s s b s", "swap 2 0 right", False),
        ("@ s", "swap 0 0 right", False),
    ],
)
def test_a_seed_swaps_only_if_the_other_gem_makes_a_match(drawing, move, is_legal):
    assert (not puzzle(f"{drawing}\n.\n.\nd d . d").play(move).refusal) == is_legal


def test_a_reshuffle_leaves_seeds_where_they_are():
    board = level(34).board
    moves = reshuffled(board, Rng(1, "test"))
    assert len(moves) == 64 - 5 and all(board[cell] != "s" for cell in moves.values())


@pytest.mark.parametrize("number", [31, 39, 40])
def test_a_forecast_agrees_with_the_systems(number):
    run = play("gems", level=number)
    while run.status == "playing":
        hint, before = run.hint(), sum(ice_of(run.world))
        seen = forecast(board_of(run.world), hint.detail, True, ice_of(run.world))
        steps = clearings(run, hint.move)
        if len(steps) == 1:
            assert sum(steps[0].detail.ice) == before - seen.gains["ice"]


def test_a_printed_board_reads_back_for_its_puzzle():
    run = play("gems", level=40)
    assert play("gems", level=40, board="\n".join(run.scene().board)).hash == run.hash
