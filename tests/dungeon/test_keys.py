import json

import pytest

from game.cli.main import main
from tests.dungeon.playing import dungeon


@pytest.fixture
def keys(capsys):
    def press(string, *flags):
        assert main(["keys", string, "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return press


def test_keys_play_the_same_world_as_moves_in_either_case(keys):
    run = dungeon(None, seed=123)
    for move in ["up", "up", "right", "right", "down", "left", "wait", "wait"]:
        run.play(move)
    assert keys("N123SWWDDSA. ")["hash"] == keys("n123swwddsa..")["hash"] == run.hash


@pytest.mark.parametrize("cut", range(0, 11, 2))
def test_a_split_string_ends_in_the_same_world(keys, cut):
    steps = "WWDDSSAA.D"
    keys(f"N77S{steps[:cut]}:Q")
    keys("L:q")
    assert keys(f"l{steps[cut:]}")["hash"] == keys(f"N77S{steps}")["hash"]


def test_one_string_may_save_and_load_again(keys):
    assert keys("N5SWD:Q LSA:QQ")["hash"] == keys("N5SWDSA")["hash"]


def test_only_colon_q_saves(keys, home):
    saved = keys("N5S.:Q")
    keys("L...")
    keys("N6S..")
    assert keys("L")["hash"] == saved["hash"] and (home / "saves" / "dungeon.json").exists()


def test_reveal_lifts_the_fog_and_an_empty_seed_draws_one(keys):
    assert "k" in "".join(keys("NS", "--reveal")["board"])
    assert keys("N9,223,372,036,854,775,807S")["seed"] == str(2**63 - 1)


@pytest.mark.parametrize(
    ("string", "cause"),
    [
        ("", "At key 1"),
        ("L", "no saved"),
        ("WASD", "At key 1"),
        ("N123", "At key 1"),
        ("N1,2S", "At key 1"),
        ("N1SW?", "At key 5"),
        ("N1SW:", "At key 5"),
        ("N1S:QW", "At key 6"),
        ("N1S\u0130:Q", "At key 4"),
        ("N-1S", "out of range"),
        ("N1S:QN9223372036854775808S", "out of range"),
    ],
)
def test_a_bad_string_names_its_fault_and_saves_nothing(string, cause, capsys, home):
    assert main(["keys", string]) == 2
    assert cause in capsys.readouterr().err and not list(home.glob("saves/*.json"))
