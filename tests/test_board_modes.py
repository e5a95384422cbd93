"""Sprints, climbs, the later puzzles and Memory's variants end as they were recorded."""

import json

import pytest

from game.codes.share_codes import open_code
from game.playthrough import Playthrough
from game.storage.save_format import decode_save, encode_save
from tests.golden.record_board_modes import FILE


@pytest.mark.parametrize("case", json.loads(FILE.read_text()), ids=lambda case: case["code"])
def test_a_recorded_run_ends_the_same_through_a_save(case):
    run, lines = Playthrough(open_code(case["code"])), case["moves"].split("; ")
    for number, line in enumerate(lines, start=1):
        assert not run.play(line).refusal
        if number == len(lines) // 2:
            run = decode_save(encode_save(run))
    assert run.status != "playing" and run.hash == case["end"]
