import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.faults import BadInput
from levels.gems import puzzles
from tests.gems.boards import filled, gems
from tests.playing import complaint, play

BOARD = filled("a a- . a|\n# b* @")
ROWS = BOARD.splitlines()
LEVEL = f'''name = "Mine"
moves = 5
colours = 5
stars = [1, 2]
goal = {{ blocks = 1 }}
board = """
{BOARD}
"""
'''


def fault(text, **options):
    with pytest.raises(BadInput) as raised:
        play("gems", board=text.encode(), **options)
    return str(raised.value)


@pytest.mark.parametrize(
    "data",
    [
        BOARD.replace("\n", "\r\n").encode("utf-16"),
        BOARD.upper().encode("utf-8-sig"),
        BOARD.replace(" ", ",").encode(),
        BOARD.replace(" ", "\t").replace("\n", "\n\n").encode(),
        BOARD.replace(" ", "").encode(),
        BOARD.replace("-", "\u2013").encode(),
        LEVEL.replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_a_file_is_read_however_it_was_saved(data):
    assert list(play("gems", board=data).scene().board) == ROWS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the board is empty"),
        ("\n".join(ROWS[:7]), "line 7: a board is 8x8: 8 rows, not 7"),
        (f"{BOARD}\n\n{ROWS[2]}", "line 10: a board is 8x8: 8 rows, not 9"),
        (BOARD.replace("# ", ""), "line 2: a board is 8x8: 8 cells in a row, not 7"),
        (BOARD.replace("#", "# a"), "line 2: a board is 8x8: 8 cells in a row, not 9"),
        (BOARD.replace("b*", "z"), "line 2, column 2: 'z' is not a gem"),
        (BOARD.replace("b*", "."), "line 2, column 2: '.' is not a gem"),
        ("\n" + filled(".\n. a a* a"), "line 3, column 2: a standing match: 3 of 'a' are already"),
        (
            filled(".\nb\nb\nb\nb"),
            "line 2, column 1: a standing match: 4 of 'b' are already in a col",
        ),
        ("########\n" * 8, "line 1: the board is all blocks"),
        (LEVEL.replace("# ", ""), "line 8: a board is 8x8: 8 cells in a row, not 7"),
        (LEVEL.replace("a- g", "a- a"), "line 7, column 1: a standing match"),
        (LEVEL.replace("moves = 5", "moves = 0"), "line 2: moves must be a whole number from 1"),
        (LEVEL.replace("moves = 5", "moves = true"), "line 2: moves must be a whole number"),
        (LEVEL.replace("moves = 5", ""), "line 1: the level does not give its moves"),
        (LEVEL.replace("moves = 5", "moves = five"), "line 2, column 9: this level is not valid"),
        (LEVEL.replace("colours", "colors"), "line 3: a level has no 'colors'"),
        (LEVEL.replace("[1, 2]", "[3, 2]"), "line 4: stars must be a whole number from 3 to 4"),
        (LEVEL.replace("blocks = 1", "blocks = 2"), "line 5: the goal is 2 blocks, and the board"),
        (LEVEL.replace("blocks = 1", "moon = 40"), "line 5: the goal needs more of the moon"),
        (LEVEL.replace("blocks", "rubies"), "line 5: 'rubies' is not a goal"),
        (LEVEL.replace("blocks = 1", "ice = 2"), "line 5: the goal is 2 layers of ice, and the"),
        (LEVEL.replace("blocks = 1", "seeds = 2"), "line 5: the goal is 2 seeds, and the board"),
        (LEVEL.replace("b*", "b~~~"), "line 8, column 2: 'b~~~' is not a gem"),
        (LEVEL.replace(' f\n"""', ' s\n"""'), "line 14, column 8: this seed is already on the bot"),
        (BOARD.replace("b*", "s"), "line 2, column 2: 's' is not a gem"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(text, message):
    assert fault(text).startswith(message)


def test_a_name_may_have_accents_and_emoji():
    run = play("gems", board=LEVEL.replace("Mine", "Zoe\u0308 \U0001f469\u200d\U0001f680"))
    assert run.scene().summary.startswith("Zo\xeb \U0001f469\u200d\U0001f680: 1 block to go")


def test_the_plain_game_refuses_a_board_with_specials():
    assert fault(BOARD, specials="off").startswith("line 1, column 2: 'a-' is a special")


def test_a_board_has_to_suit_the_puzzle_whose_goal_it_takes():
    assert "does not suit puzzle 7: the goal is 9 blocks" in fault(BOARD, level=7)
    assert gems("a a . a", level=2).scene().facts["goal"] == puzzles.level(2).puzzle.goal


def test_a_damaged_level_of_the_game_names_its_file(tmp_path, monkeypatch):
    (tmp_path / "03.toml").write_text(LEVEL.replace("# ", ""))
    monkeypatch.setattr(puzzles, "FOLDER", tmp_path)
    with pytest.raises(BadInput, match=r"03\.toml: line 8: a board is 8x8"):
        puzzles.level.__wrapped__(3)


def test_the_command_line_names_the_file_and_the_line(tmp_path):
    (tmp_path / "bad.txt").write_text(filled(".\na a a"))
    said = complaint("text", "gems", "--board", tmp_path / "bad.txt")
    assert "bad.txt: line 2, column 1: a standing match" in said


scraps = st.text("abhs~-|*@#\"'=[]{}.,\\ \n019", max_size=6)


@given(
    st.sampled_from([BOARD, LEVEL, LEVEL.replace("# b*", "s~ b*~~")]),
    st.integers(0, len(LEVEL)),
    st.integers(0, 9),
    scraps,
    st.binary(),
)
def test_any_file_is_played_or_refused(text, at, cut, scrap, noise):
    for data in ((text[:at] + scrap + text[at + cut :]).encode(), noise):
        with contextlib.suppress(BadInput):
            run = play("gems", board=data)
            assert len(run.scene().pieces) == 64


@given(st.lists(st.sampled_from(["swap", "0", "7", "-1", "up", "left"]) | st.text(), max_size=5))
def test_any_move_is_played_or_refused(words):
    run = play("gems")
    assert bool(run.play(" ".join(["swap", *words])).refusal) == (run.moves == 0)
