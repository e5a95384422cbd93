import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.faults import BadInput
from levels.memory import parse_board
from tests.playing import play


@pytest.mark.parametrize(
    "data",
    [
        b"a . b\n* * .\n. b a",
        b"\r\n  A  .  B \r\n\r\n*  *  .\r\n.  b  a\r\n",
        b"a,,b\n*,*,\n,b,a\n,,\n",
        b',"a", ".", "b",\n,*,*,.,\n,.,b,a,',
        b"a;.;b;;\n*;*;.\n.;b;a;",
        "a\t\tb\n*\t*\t\n\tb\ta\n".encode("utf-16"),
    ],
)
def test_a_board_as_people_and_spreadsheets_write_it(data):
    assert parse_board(data) == [list("a.b"), list("**."), list(".ba")]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (" \n", "empty"),
        ("a a", "4 to 24 cards, and this board has 2"),
        ("a a b b c c d d e e f f g g\nh h i i j j k k * * a a . .", "this board has 26"),
        ("a a\nb c", "line 2, column 1: 'b' has no partner"),
        ("a a\na a", "line 2, column 1: 'a' appears 4 times"),
        ("a a\nb b c", "line 2: this row has 3 cells, and the first has 2"),
        ("a a\nm m", "line 2, column 1: 'm' is not a card"),
        ("aa\nbb", "line 1, column 1: 'aa' is not a card"),
        ("a a\n# #", "line 2, column 1: '#' hides its card"),
        (".\n" * 26, "at most 25 rows"),
        (". " * 26, "at most 25 cells"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        parse_board(text.encode())


def test_a_board_sets_the_size_whatever_the_options():
    run = play("memory", board="a b c\nc b a", rows=9)
    assert (run.options.rows, run.options.columns) == (2, 3)


def test_a_revealed_board_reads_back():
    dealt = play("memory", seed=4, rows=5, columns=5).scene(reveal=True).board
    assert play("memory", board="\n".join(dealt)).scene(reveal=True).board == dealt


@given(st.binary() | st.text('ab*. ,;\t"\n').map(str.encode))
def test_any_bytes_give_pairs_or_a_plain_refusal(data):
    with contextlib.suppress(BadInput):
        faces = [face for row in parse_board(data) for face in row if face != "."]
        assert len(faces) == 2 * len(set(faces)) >= 4
