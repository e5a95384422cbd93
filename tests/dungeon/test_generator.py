import json
from collections import Counter
from textwrap import dedent

import pytest

from levels.dungeon.board import parse_board
from levels.dungeon.generator1.set_pieces import plans_of
from levels.dungeon.generator1.vetting import is_fair
from tests.dungeon.golden import LEVELS, level_hashes
from tests.dungeon.playing import cells, dungeon, facts, steps_from, whole

SIZES = [(20, 15), (21, 16), (20, 90), (120, 15), (49, 31), (80, 50)]


@pytest.mark.parametrize("level", [1, 2, 5, 8, 10, 99])
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_a_level_is_whole_walled_in_and_safe_to_cross(width, height, level):
    board = whole(dungeon(None, seed=width + level, level=level, width=width, height=height))
    assert (len(board[0]), len(board)) == (width, height)
    [start], [key], [door] = (cells(board, letter) for letter in "@kD")
    steps = steps_from(board, start)
    assert len(steps) == width * height - len(cells(board, "# D"))
    for x, y in steps:
        assert 0 < x < width - 1 and 0 < y < height - 1
        assert " " not in "".join(row[x - 1 : x + 2] for row in board[y - 1 : y + 2])
    assert {key, door} <= steps_from(board, start, "# xr").keys()
    assert min(steps[ghost] for ghost in cells(board, "GASWZ")) >= 20


def test_level_one_holds_one_of_each_thing():
    for seed in range(12):
        things = Counter("".join(whole(dungeon(None, seed=seed))))
        assert things - Counter("# ." * 2000) == Counter("@G!mpkxr+D")


def test_every_bit_of_the_seed_matters():
    seeds = [0, *(1 << bit for bit in range(63))]
    assert len({whole(dungeon(None, seed=seed, width=30, height=20)) for seed in seeds}) == 64


@pytest.mark.parametrize("level", [1, 4, 7])
def test_levels_have_loops_to_outflank_a_ghost(level):
    for seed in range(4):
        board = whole(dungeon(None, seed=seed, level=level))
        solid = tuple("".join("." if c in "# D" else "#" for c in row) for row in board)
        islands = set(cells(solid, ".")) - steps_from(solid, (0, 0)).keys()
        assert max(len(steps_from(solid, cell)) for cell in sorted(islands)[::10]) > 6


def test_the_check_rejects_a_level_that_cannot_be_survived():
    def check(board):
        return is_fair(parse_board(dedent(board).strip("\n").encode(), level=1))

    assert not check("@..G..kD") and not check("@.x.kD") and not check("@.i.kD")
    assert not check("@!.G..kD")  # it counts on no item
    assert check("""
        ...#####
        .#.#####
        .@...GkD
    """)


def test_a_run_crosses_every_region_and_meets_every_ghost_and_item():
    runs = [dungeon(None, seed=seed, level=level) for seed in (1, 2) for level in range(1, 11)]
    regions = [facts(run)["region"] for run in runs[:10]]
    assert regions == [*["halls"] * 3, *["caves"] * 3, *["crypt"] * 3, "sanctum"]
    assert set("GASWZsbtocjig") <= {c for run in runs for c in "".join(whole(run))}


def test_the_last_level_starts_at_its_own_door():
    board = whole(dungeon(None, level=10))
    [(x, y)] = cells(board, "@")
    assert board[y - 1][x] == "D"


@pytest.mark.parametrize("region", ["halls", "caves", "crypt", "sanctum"])
def test_set_pieces_are_ringed_with_floor_and_hold_no_sealed_cell(region):
    for plan in plans_of(region):
        board = [row.tobytes().decode() for row in plan]
        assert set(board[0] + board[-1] + "".join(row[0] + row[-1] for row in board)) == {"."}
        assert len(steps_from(board, (0, 0))) == plan.size - len(cells(board, "#"))


def test_golden_levels_match_however_the_ghosts_of_play_are_changed(monkeypatch):
    monkeypatch.setattr("systems.dungeon.haunting.AMBUSH_HEARING", 12)
    assert level_hashes() == json.loads(LEVELS.read_text())
