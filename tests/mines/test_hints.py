import random
from fractions import Fraction

import pytest

from components.mines import Sight
from systems.mines import counting, solver
from systems.mines.odds import _count
from systems.mines.solver import advise, chances
from systems.mines.wording import percent
from tests.mines.boards import cells, chances_by_trying_every_board, mines
from tests.playing import play


def sight(picture, count):
    rows = picture.split()
    return Sight(len(rows[0]), len(rows), count, "".join(rows))


def reason(picture, count):
    return advise(sight(picture, count)).reason


def test_one_number_proves_a_mine_and_then_a_safe_cell():
    assert reason("1#1###", 2) == (
        "The 1 at (0, 0) needs 1 more mine and has only 1 covered cell left, so (1, 0) is a mine."
    )
    advice = advise(sight("1F1###", 2))
    assert advice.reason == "The 1 at (2, 0) already touches all its mines, so (3, 0) is safe."
    assert (advice.cell, advice.clues, advice.mines) == (3, (2,), (1,))


def test_two_numbers_prove_a_safe_cell_or_a_mine():
    assert reason("11### #####", 2) == (
        "The 1 at (0, 0) must share 1 more mine with the 1 at (1, 0), "
        "which then has all that it needs, so (2, 0) is safe."
    )
    assert reason("13### #####", 4) == (
        "The 3 at (1, 0) needs 3 more mines and can share only 1 with the 1 at (0, 0), "
        "so (2, 0) is a mine."
    )


def test_the_mine_counter_proves_what_no_number_can():
    assert reason("#1###", 1) == (
        "The numbers cannot add up to the 1 mine left to find with a mine there, so (3, 0) is safe."
    )


def test_a_flag_is_not_trusted():
    assert advise(sight("F1###", 2)).kind == "guess"


def test_a_provably_wrong_flag_comes_first_and_the_hint_takes_it_off():
    run = mines(".*...*", "open 0 0; open 2 0; flag 3 0")
    hint = run.hint()
    assert (hint.move, hint.detail.clues) == ("flag 3 0", (0, 2))
    assert hint.reason.endswith("so the flag at (3, 0) is wrong.")


def test_the_start_comes_first_even_under_a_flag():
    run = play("mines")
    cell = "{} {}".format(*run.scene().facts["start"])
    assert run.hint().move == f"open {cell}"
    run.play(f"flag {cell}")
    assert (run.hint().move, run.hint().detail.kind) == (f"flag {cell}", "wrong flag")


def test_with_nothing_certain_the_guess_has_its_exact_chance():
    assert reason("#1####", 2) == (
        "Nothing is certain. The best guess is (5, 0), with a chance of 33.3% that it is a mine."
    )


def test_a_small_chance_is_never_rounded_to_a_certainty():
    assert [percent(n, 10_000) for n in (0, 1, 1250, 9999, 10_000)] == [
        "0%",
        "under 0.1%",
        "12.5%",
        "over 99.9%",
        "100%",
    ]


def scattered_positions(count):
    """Small boards with cells opened and flagged at random, rightly or not."""
    rng = random.Random(4)
    while count:
        width, height = rng.choice([(4, 4), (5, 3), (8, 2), (6, 3)])
        marks = ["*"] * (buried := rng.randint(2, 5)) + ["."] * (width * height - buried)
        rng.shuffle(marks)
        rows = ["".join(marks[y * width : (y + 1) * width]) for y in range(height)]
        run = mines("\n".join(rows))
        for x, y in rng.sample(cells(rows, "."), 4):
            run.play(f"open {x} {y}")
        for x, y in rng.sample(cells(rows, ".*"), rng.randint(0, 3)):
            run.play(f"flag {x} {y}")
        if run.status == "playing":
            count -= 1
            yield run


def test_hints_and_chances_agree_with_trying_every_board():
    kinds, sizes = set(), set()
    for run in scattered_positions(150):
        while run.status == "playing":
            scene, hint = run.scene(), run.hint()
            true = chances_by_trying_every_board(scene.board, run.options.mines)
            odds, advice = chances(scene.detail.sight), hint.detail
            assert true == {
                (x, y): Fraction(odds.of(y * scene.width + x), odds.boards) for x, y in true
            }
            flags, chance = cells(scene.board, "F"), true[tuple(map(int, hint.move.split()[1:]))]
            assert (advice.kind == "wrong flag") == any(true[flag] == 0 for flag in flags)
            if advice.kind == "guess":
                assert 0 < chance == min(true.values())
                assert all(true[cell] < 1 or cell in flags for cell in true)
                assert percent(chance.numerator, chance.denominator) in hint.reason
            else:
                assert chance == (advice.kind == "mine")
            kinds.add(advice.kind)
            sizes.add(len(advice.clues))
            assert not run.play(hint.move).refusal and run.moves < 60
    assert len(kinds) == 4 and sizes >= {0, 1, 2, 3}


@pytest.mark.parametrize(
    "options", [{}, {"mines": 35}, {"mines": 66}, {"start": "any"}, {"preset": "expert"}]
)
def test_hints_clear_a_guess_free_board_with_no_guess(options):
    for seed in range(4):
        run = play("mines", seed=seed, **options)
        while run.status == "playing":
            hint = run.hint()
            assert hint.detail.kind in ("safe", "mine") and not run.play(hint.move).refusal
        assert run.status == "won"


def test_a_hint_does_not_depend_on_the_hints_before_it():
    sights = []
    for seed in range(3):
        run = play("mines", seed=seed, preset="intermediate", mines=55, guessing="allowed")
        while run.status == "playing":
            sights.append(run.scene().detail.sight)
            run.play("auto")
    sights += [run.scene().detail.sight for run in scattered_positions(100)]
    fresh = {}
    for position in sights:
        solver._latest.clear()
        fresh[position] = advise(position)
    for position in (*sights, *reversed(sights), *random.Random(1).sample(sights, 100)):
        assert advise(position) == fresh[position]


def test_what_was_proved_on_one_board_is_not_believed_on_another():
    assert advise(sight("1F1###", 2)).cell == 3
    assert advise(sight("1F2###", 2)).kind == "mine"
    assert advise(sight("#F####", 2)).kind == "guess"
    assert advise(sight("1F1###", 2)).kind == "safe"
    assert advise(sight("0F1###", 2)).kind == "wrong flag"


def forget_counts():
    counting.tally.cache_clear()
    _count.cache_clear()


def test_a_tangle_too_large_to_count_gives_sound_hints_and_rough_chances(monkeypatch):
    monkeypatch.setattr(counting, "MOST_NODES", 40)
    forget_counts()
    run = play("mines", seed=2, preset="intermediate", mines=70, guessing="allowed")
    truth = run.scene(reveal=True).board
    for x, y in cells(truth, "234"):
        if x % 2 == y % 2 == 0:
            run.play(f"open {x} {y}")
    while (hint := run.hint()).detail.kind != "guess":
        assert (truth[hint.detail.cell // 16][hint.detail.cell % 16] == "*") == (
            "flag" in hint.move
        )
        run.play(hint.move)
    forget_counts()
    assert "a chance of about" in hint.reason


def test_a_loss_shows_the_safe_move_that_existed():
    run = mines(".*...*", "open 0 0; open 2 0")
    said = run.play("open 5 0").said[-1]
    assert (said.id, said.text) == (
        "safe_move",
        "A safe move existed. The chance of a mine in the fatal cell, (5, 0), was 50%. "
        "The 1 at (2, 0) already touches all its mines, so (3, 0) is safe.",
    )
    assert run.scene().detail.review.missed.cell == 3


def test_a_forced_guess_that_loses_is_not_blamed():
    run = mines("...*\n....", "open 0 0")
    said = run.play("open 3 0").said[-1]
    assert said.id == "no_safe_move" and said.text.startswith("No safe move existed.")
    assert run.scene().detail.review.missed is None
