import pytest

from components.faults import BadInput
from levels.text_files import decode

TEXTS = [
    "*\n",
    "up",
    "#@.\n" * 9,
    "2 \xa0*\n",
    "Zo\xeb\n*..\n",
    'a\u2013 b {"\xe9"}',
    "coding: utf-7",
]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "cp1252"),
        *(
            (mark, f"utf-{bits}")
            for mark in ("", "\ufeff")
            for bits in ("8", "16-le", "16-be", "32-le", "32-be")
        ),
    ],
)
def test_every_encoding_reads_even_where_the_text_is_no_language(mark, encoding):
    for text in TEXTS:
        data = (mark + text.replace("\n", "\r\n")).encode(encoding)
        assert decode(data) == text.replace("\xa0", " ")


def test_a_binary_file_is_refused():
    with pytest.raises(BadInput, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0")


@pytest.mark.parametrize("stray", [0x80, 0x81, 0x9D, 0xC3, 0xE9, 0xF0, 0xFF])
def test_a_stray_byte_costs_only_itself(stray):
    before, after = "Zo\xeb \U0001f3c6 ", " \u0416\u2013x"
    text = decode(before.encode() + bytes([stray]) + after.encode())
    assert (text[: len(before)], text[len(before) + 1 :]) == (before, after)
