import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.dungeon import LETTERS
from components.faults import BadInput
from tests.dungeon.playing import dungeon, whole
from tests.playing import complaint, follow_hints

EVERYTHING = " #.," + "".join(LETTERS.values())


def test_a_board_reads_back_as_written():
    assert whole(dungeon(f"@{EVERYTHING}".encode())) == (f"@{EVERYTHING}",)


def test_a_line_of_spaces_is_rock_only_if_it_is_a_full_row():
    assert whole(dungeon(b"   \n#@#\n \n\t\n")) == ("   ", "#@#")


def test_a_board_may_be_one_cell():
    assert follow_hints(dungeon("@"), 2).moves == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_board_may_be_saved_on_windows(encoding):
    assert whole(dungeon("#@#\r\n#k#\r\n\r\n".encode(encoding))) == ("#@#", "#k#")


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (b"", "empty"),
        (b"#@#\n\n###", "line 2: this empty line may be a row"),
        (b"#@#\n#?#", "line 2, column 2: '\\?'"),
        (b"...", "one player '@', and has 0"),
        (b"@.@", "one player '@', and has 2"),
        (b"@" + b"G" * 201, "201 ghosts"),
        (b"@" + b"c" * 499 + (b"\n" + b"c" * 500) * 40, "20,499 things"),
        (b"@" + b"." * 5000, "5,001 by 1 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_board_names_its_fault(board, cause):
    with pytest.raises(BadInput, match=cause):
        dungeon(board)


def test_a_vast_map_is_refused_plainly():
    assert "20 to 500" in complaint("text", "dungeon", "-o", "width=100000")


@given(st.binary(max_size=40) | st.text("@#.G\n\r\t é", max_size=30).map(str.encode))
def test_any_bytes_give_a_board_or_a_complaint(data):
    with contextlib.suppress(BadInput):
        assert "@" in "".join(whole(dungeon(data)))


@given(st.text(EVERYTHING + "......", min_size=14, max_size=14), st.integers(0, 14))
def test_hints_are_legal_on_any_board(letters, at):
    text = f"{letters[:at]}@{letters[at:]}"
    run = dungeon("\n".join((text[:5], text[5:10], text[10:])).encode(), width=20, height=15)
    assert follow_hints(run, 6).moves
