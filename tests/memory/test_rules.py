from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.faults import BadInput
from game.catalog import find_game
from game.start.options import choose_options
from tests.memory.tables import attempt, table
from tests.playing import complaint, play, state

SQUARE = """
    a b c
    a . b
    c * *
"""


def board(moves):
    return play("memory", moves, board=SQUARE).scene().board


def test_a_match_stays():
    assert board("") == ("# # #", "# . #", "# # #")
    assert board("flip 0 0; flip 0 1; flip 2 2") == ("a # #", "a . #", "# # *")


def test_a_mismatch_shows_until_the_next_flip():
    assert board("flip 0 0; flip 1 0") == ("a b #", "# . #", "# # #")
    assert board("flip 0 0; flip 1 0; flip 2 0") == ("# # c", "# . #", "# # #")


def test_the_next_flip_may_be_either_card_of_the_mismatch():
    assert board("flip 0 0; flip 1 0; flip 0 0") == ("a # #", "# . #", "# # #")
    assert board("flip 0 0; flip 1 0; flip 1 0; flip 2 1") == ("# b #", "# . b", "# # #")


@pytest.mark.parametrize(
    ("moves", "move", "id"),
    [
        ("flip 0 0", "flip 0 0", "already_turned"),
        ("flip 0 0; flip 0 1", "flip 0 1", "already_matched"),
        ("flip 0 0; flip 0 1; flip 1 0; flip 2 0", "flip 0 0", "already_matched"),
        ("flip 0 0; flip 1 0", "flip 1 1", "no_card"),
        ("", "flip 3 0", "off_board"),
        ("", "turn 0 0", "unknown_move"),
    ],
)
def test_a_refused_flip_changes_nothing(moves, move, id):
    run = play("memory", moves, board=SQUARE)
    before = run.hash
    assert run.play(move).refusal.id == id
    assert run.hash == before


def test_the_game_is_won_with_the_last_pair_even_if_that_is_the_dog():
    run = table()
    for faces in ("aa", "bb", "cc"):
        attempt(run, faces)
    assert run.status == "playing"
    attempt(run, "**")
    assert (run.status, run.score) == ("won", 0)


def test_every_size_deals_pairs_or_is_refused_with_the_limits():
    for rows in range(-1, 28):
        for columns in range(28):
            if not 4 <= rows * columns <= 25:
                with pytest.raises(BadInput, match="4 to 24 cards"):
                    play("memory", rows=rows, columns=columns)
                continue
            dealt = play("memory", rows=rows, columns=columns).scene(reveal=True).board
            assert [len(row.split()) for row in dealt] == [columns] * rows
            counts = Counter(" ".join(dealt).split())
            assert counts.pop(".", 0) == rows * columns % 2
            assert set(counts.values()) == {2} and set(counts) <= set("abcdefghijk*")
            assert ("*" in counts) == (rows * columns >= 6)


def test_the_dog_lands_on_every_cell_about_equally():
    deals = [play("memory", seed=n, rows=1, columns=6).scene(True).board[0] for n in range(300)]
    for cell in range(6):
        assert 70 < sum(deal.split()[cell] == "*" for deal in deals) < 130


@pytest.mark.parametrize(
    ("cards", "delay", "label"),
    [
        (4, 2001, "Easing into it"),
        (6, 2500, "Stepping it up"),
        (12, 2500, "Stepping it up"),
        (14, 2500, "Putting in work"),
        (18, 2500, "Putting in work"),
        (20, 2500, "True Bonanza"),
        (4, 2000, "Stepping it up"),
        (4, 1001, "Stepping it up"),
        (4, 1000, "Putting in work"),
        (4, 500, "Putting in work"),
        (4, 499, "True Bonanza"),
        (5, 2500, "Easing into it"),
        (13, 1100, "Stepping it up"),
        (19, 1100, "Putting in work"),
    ],
)
def test_the_label_is_the_harder_column(cards, delay, label):
    assert play("memory", rows=1, columns=cards, delay=delay).scene().facts["difficulty"] == label


def test_a_computer_needs_the_second_seat():
    game = find_game("memory")
    against = choose_options(game, {"opponent": "merry"})
    assert against.players == 2
    assert choose_options(game, {"players": 1}, against).opponent == "none"
    with pytest.raises(BadInput, match="players=2"):
        play("memory", players=1, opponent="merry")


@given(st.lists(st.tuples(st.integers(-1, 3), st.integers(-1, 3))), st.booleans())
def test_no_more_than_two_unmatched_cards_ever_show(cells, against_computer):
    run = table(SQUARE, opponent="tipsy" if against_computer else "none")
    for x, y in cells:
        for beat in run.play(f"flip {x} {y}", watch=True).beats:
            up = [piece for piece in beat.scene.pieces if piece.sprite != "#"]
            assert len(up) - len(beat.scene.detail.matched) <= 2


@given(st.text() | st.from_regex(r"flip( \S{0,3}){0,3}", fullmatch=True))
def test_any_text_is_a_move_or_is_refused(text):
    run = table()
    result = run.play(text)
    assert result.refusal or result.hint or run.moves == 1


def test_the_command_line(tmp_path):
    (tmp_path / "board").write_text("a b\nb a\n")
    moves = "flip 0 0; @1500 flip 1 0; flip 1 0; flip 1 0; @9500 flip 0 1"
    got = state(
        "text", "memory", "--board", tmp_path / "board", "-o", "players=2", "--moves", moves
    )
    assert (got["board"], got["moves"], got["score"]) == (["# b", "b #"], 4, 125)
    assert got["facts"] == {
        "scores": [0, 125],
        "player": 0,
        "difficulty": "Stepping it up",
        "cards": 4,
        "attempts": 2,
        "own_score": 125,
        "result": "playing",
    }
    assert [said["id"] for said in got["said"]] == ["match"]
    assert "4 to 24" in complaint("text", "memory", "-o", "rows=7")
    assert "150 to 2500" in complaint("text", "memory", "-o", "delay=149")
