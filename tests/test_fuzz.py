import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzzing import TARGETS, read

PIECES = st.binary(max_size=3) | st.sampled_from([b"9" * 12, b"-1", b"\n", b" ", b"0", b"7"])
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), PIECES), min_size=1, max_size=3)


@pytest.mark.parametrize("target", TARGETS)
def test_a_reader_gives_a_result_or_a_plain_refusal(target):
    sound = TARGETS[target][1]()
    assert all(read(target, data) for data in sound)

    @settings(max_examples=40)
    @given(st.sampled_from(range(len(sound))), EDITS)
    def mutated(index, edits):
        data = sound[index]
        for share, cut, piece in edits:
            at = int(share * len(data))
            data = data[:at] + piece + data[at + cut :]
        read(target, data)

    mutated()
