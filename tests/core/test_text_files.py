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


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", "left".encode("utf-16")[:-1]])
def test_other_bytes_are_refused(data):
    with pytest.raises(BadInput, match="not a text file"):
        decode(data)
