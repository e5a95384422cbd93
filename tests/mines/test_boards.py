import json
import shutil
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.faults import BadInput
from levels.mines.board import parse_board
from levels.mines.layout import Layout
from levels.mines.mbf import write_mbf
from levels.mines.tatham import write_id
from tests.benchmarks.mines import tatham_ids
from tests.mines.boards import mines, shown

MASKED, PLAIN = "9x9:4,4,mb071b49fbd1cb6a0d5868", "9x9:4,4,004000007c00010022080"
SMALL = Layout(3, 2, (0, 5))


def test_exercism(cases):
    for case in json.loads((cases / "minesweeper_exercism.json").read_text())["cases"]:
        board = "\n".join(case["board"]).replace(" ", ".")
        if not board:
            with pytest.raises(BadInput, match="empty"):
                mines(board)
        else:
            expected = [row.replace(" ", "0") for row in case["expected"]]
            assert list(mines(board).scene(reveal=True).board) == expected


@pytest.mark.parametrize(
    "data",
    [
        b"*..\n..*\n",
        b"*21\r\n12*",
        b"\xef\xbb\xbf\n  *2. \n  ..*\t\n\n",
        "*..\r\n..*\r\n".encode("utf-16"),
        b"* . .\n. . *\n",
        b'"*";"2";"1"\n"1";"2";"*"\n;;\n',
        b"*  \n  *\n",
        bytes([3, 2, 0, 2, 2, 1, 0, 0]),
        b"3x2:84",
        b" 3X2n2:u84\r\n",
    ],
)
def test_every_way_of_writing_a_board(data):
    assert parse_board(data) == SMALL


def test_a_masked_id_is_the_same_board_as_its_plain_form():
    assert parse_board(MASKED.encode()) == parse_board(PLAIN.encode())
    assert write_id(parse_board(PLAIN.encode())) == MASKED
    run = mines(MASKED)
    assert run.scene().facts == {"start": [4, 4], "mines_left": 10}
    assert shown(run, reveal=True).startswith("110000000 *10000000")


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("/usr/games/sgt-mines"), reason="needs sgt-puzzles"
)
@pytest.mark.parametrize("sizes", [(30, 16, 99), (7, 5, 6), (11, 11, 20)])
def test_the_ids_of_sgt_mines_are_read_and_written_back(sizes):
    for id in tatham_ids(*sizes, 3):
        layout = parse_board(id.encode())
        assert (len(layout.mines), layout.truth()[layout.start]) == (sizes[2], "0")
        assert write_id(layout) == id


@given(st.integers(1, 100), st.integers(1, 100), st.data())
def test_exports_are_read_back(width, height, data):
    cells = data.draw(st.sets(st.integers(0, width * height - 1), max_size=40))
    layout = Layout(width, height, tuple(sorted(cells)))
    assert parse_board(write_mbf(layout)) == parse_board(write_id(layout).encode()) == layout


def test_an_mbf_file_that_looks_like_text_is_still_one():
    layout = Layout(42, 100, tuple(range(0x0A2A)))
    assert write_mbf(layout).startswith(b"*d\n*") and parse_board(write_mbf(layout)) == layout


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b" \n \n", "empty"),
        (b"*..\n\n..\n", "line 3, column 3: this row has 2 cells"),
        (b"*..\n.#.\n", "line 2, column 2: '#' is not a cell"),
        (b"*. .\n.. .\n", "line 1, column 3: ' ' is not a cell"),
        (b"*2\n..\n", "line 1, column 2: .* a 1, not a 2"),
        (b"." * 101, "at most 100 by 100"),
        (b".\n" * 101, "line 101: .* at most 100"),
        (bytes([9, 9, 0, 2, 1, 1]), "2 mines has 8 bytes, not 6"),
        (bytes([9, 9, 0, 1, 9, 1]), "mine 1 .* at 9 1, is off the board"),
        (bytes([9, 9, 0, 2, 1, 1, 1, 1]), "mine 2 .* listed twice"),
        (bytes([200, 9, 0, 0]), "not 200 by 9"),
        (bytes([0, 0, 0, 0]), "not 0 by 0"),
        (b"3x2:8", "2 hex digits, not 1"),
        (b"3x2:8g", "digit 2 .* 'g'"),
        (b"3x2:3,0,84", "start cell 3,0 is off the board"),
        (b"3x2:0,0,84", "start cell 0,0 holds a mine"),
        (b"999999x999999:0", "1 to 100 cells"),
        (b"9x9n10#12345", "holds a seed"),
        (b"3x2:84\n3x2:84\n", "more than one"),
    ],
)
def test_a_faulty_board_says_what_is_wrong_and_where(data, message):
    with pytest.raises(BadInput, match=message):
        parse_board(data)


@given(
    st.binary(max_size=24)
    | st.text("*.012 ,\n", max_size=24).map(str.encode)
    | st.from_regex(r"\d{1,2}x\d:(-?\d,\d,)?[mur]?[0-9a-g]{0,6}", fullmatch=True).map(str.encode)
)
def test_any_bytes_are_a_board_or_bad_input(data):
    try:
        layout = parse_board(data)
    except BadInput as error:
        assert "\n" not in str(error)
    else:
        assert len(layout.truth()) == layout.width * layout.height
