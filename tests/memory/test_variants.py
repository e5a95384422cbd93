import pytest

from tests.memory.tables import EIGHT, TWELVE, attempt, cells_of, changes, table
from tests.playing import follow_hints, play


def faces(run):
    return [piece.sprite for piece in run.scene(reveal=True).pieces]


def test_by_default_turning_a_dog_card_is_harmless():
    assert changes(table(), "aa *b") == [2000, -4]


def test_touching_the_dog_first_resets_at_once_and_the_miss_still_costs():
    run = table(dog="touch")
    attempt(run, "aa")
    said = run.play(f"flip {cells_of(run, '*')[0]}").said
    assert run.score == 0 and said[0].text == "You turned Hair of the Dog: score to 0 (-2,000)."
    run.play(f"flip {cells_of(run, 'b')[0]}")
    assert run.score == -4


@pytest.mark.parametrize("turns", ["alternate", "keep"])
def test_touching_the_dog_second_leaves_its_player_0_and_spares_the_other(turns):
    run = table(TWELVE, dog="touch", players=2, turns=turns)
    for pair in ("aa", "bb") if turns == "alternate" else ("aa", "bc", "bb", "cd"):
        first, second = attempt(run, pair)
    assert first > 0 and second > 0 and attempt(run, "c*") == [0, second]


@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (2, 3), (4, 4), (4, 6), (5, 5)])
def test_with_no_dog_an_emblem_takes_its_place(rows, columns):
    released, off = (
        faces(play("memory", rows=rows, columns=columns, dog=d)) for d in ("pair", "off")
    )
    assert "*" not in off and all(off.count(face) == 2 for face in off)
    assert all(old in (new, "*") for old, new in zip(released, off, strict=True))


def test_a_board_file_loses_its_dog_too_and_a_revealed_board_reads_back():
    assert faces(table(dog="off")) == list("aabbccdd")
    dealt = play("memory", rows=4, columns=6, dog="off")
    assert faces(table("\n".join(dealt.scene(reveal=True).board), dog="off")) == faces(dealt)


def test_with_keep_only_a_miss_passes_the_turn_and_matches_make_a_streak():
    run, players = table(TWELVE, players=2, turns="keep"), []
    for pair in ("aa", "bb", "cd", "cc", "de"):
        attempt(run, pair)
        players.append(run.scene().facts["player"])
    assert players == [0, 0, 1, 1, 0]
    assert run.scene().facts["scores"] == [3000 + 1200 - 4, 500 - 4]


@pytest.mark.parametrize("dog", ["pair", "touch", "off"])
@pytest.mark.parametrize("turns", ["alternate", "keep"])
@pytest.mark.parametrize("opponent", ["tipsy", "sober"])
def test_every_variant_ends_and_the_computer_hands_back_the_turn(dog, turns, opponent):
    longest_answer = 0
    for seed in range(4):
        run = play("memory", seed=seed, dog=dog, turns=turns, opponent=opponent)
        while run.status == "playing":
            assert run.scene().facts["player"] == 0 and run.moves < 200
            said = run.play("auto").said
            answers = [s for s in said if s.id in ("match", "mismatch") and "computer" in s.text]
            longest_answer = max(longest_answer, len(answers))
            assert run.scene().facts["attempts"] == run.moves // 2
    assert (longest_answer > 1) == (turns == "keep")


def test_no_prize_is_promised_for_the_dog_and_the_ending_says_what_it_did():
    run = table(EIGHT)
    changes(run, "aa bb")
    assert run.scene().detail.prize == ("streak", 800)
    run.play(f"flip {cells_of(run, '*')[0]}")
    assert run.scene().detail.prize == ("dog", -2800)
    run.play("undo")
    attempt(run, "cc")
    assert (run.scene().detail.prize, run.scene().detail.can_miss) == (("dog", -3600), False)
    follow_hints(run, 2)
    assert run.cause.endswith("Hair of the Dog was the last pair, and reset your score to 0.")
