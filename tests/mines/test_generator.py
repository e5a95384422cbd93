import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.faults import BadInput
from tests.mines.boards import around, cells, clears_by_logic
from tests.playing import complaint, play


def is_guess_free(seed, width, height, mines):
    run = play("mines", seed=seed, width=width, height=height, mines=mines)
    truth = run.scene(reveal=True).board
    assert len(cells(truth, "*")) == mines
    return clears_by_logic(truth, tuple(run.scene().facts["start"]))


@pytest.mark.parametrize(
    "sizes",
    [(9, 9, 12), (9, 9, 35), (9, 9, 68), (30, 16, 99), (30, 16, 170), (1, 30, 9), (40, 2, 20)],
)
def test_logic_alone_clears_every_board(sizes):
    assert all(is_guess_free(seed, *sizes) for seed in range(8))


def test_a_board_that_is_repaired_in_several_places_at_once_is_guess_free():
    assert is_guess_free(1, 50, 42, 520)


def test_repairs_do_not_go_round_in_circles():
    for seed in range(300):
        assert play("mines", seed=seed, width=5, height=5, mines=8).status == "playing"


def test_the_oracle_notices_a_guess():
    assert not clears_by_logic(("001*", "0011"), (0, 0))


@given(st.integers(1, 12), st.integers(1, 12), st.integers(0, 150), st.integers(0, 99))
def test_any_options_give_a_guess_free_board_or_a_count_that_does(width, height, mines, seed):
    try:
        assert is_guess_free(seed, width, height, mines)
    except BadInput as error:
        most = int(re.search(r"would work is (\d+)", str(error))[1])
        assert most < mines and is_guess_free(seed, width, height, most)


@pytest.mark.parametrize("start", ["marked", "any"])
@pytest.mark.parametrize("count", [73, 10_000, 20_000, 10**12])
def test_too_many_mines_names_the_most_that_fit(start, count):
    assert "would work is 72." in complaint(
        "text", "mines", "-o", f"mines={count}", "-o", f"start={start}"
    )
    assert play("mines", "auto", mines=72, start=start).status == "won"


def test_an_impossible_density_is_refused_unless_guessing_is_allowed():
    """In two rows, a column with one mine is always a toss-up."""
    with pytest.raises(BadInput, match=r"No guess-free board .* would work is 6\."):
        play("mines", width=12, height=2, mines=7)
    assert play("mines", width=12, height=2, mines=7, guessing="allowed").status == "playing"


def test_any_first_cell_gives_a_guess_free_board():
    for x, y in ((0, 0), (8, 3), (4, 4), (1, 8)):
        run = play("mines", f"open {x} {y}", start="any", mines=25)
        assert clears_by_logic(run.scene(reveal=True).board, (x, y))


def test_with_guessing_mines_fall_evenly_outside_the_start():
    counts, options = Counter(), {"width": 5, "height": 5, "mines": 4, "guessing": "allowed"}
    for seed in range(800):
        truth = play("mines", "open 1 1", seed=seed, start="any", **options).scene(True).board
        counts.update(cells(truth, "*"))
    assert len(counts) == 16 and not set(counts) & {(1, 1), *around(truth, 1, 1)}
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 30
