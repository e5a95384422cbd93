import pytest

from components.league import Rank
from levels.league.scenario import parse_scenario, write_scenario
from levels.league.shipped import shipped_scenarios
from systems.league.abilities import attack
from systems.league.float32 import percent, product, rounded
from systems.league.simulator import simulate
from tests.league.battles import EXAMPLE, EXAMPLE_OUTPUT, Strip, brawl, fighter, output
from tests.league.reference import expected_output
from tests.playing import play


def test_every_public_case_matches_byte_for_byte(cases):
    inputs = sorted(cases.glob("league/stage*/*.in"))
    assert inputs
    for path in inputs:
        result = simulate(parse_scenario(path.read_bytes())).encode()
        assert result == path.with_suffix(".out").read_bytes(), path


def test_the_worked_example():
    assert output(EXAMPLE) == EXAMPLE_OUTPUT


def test_the_systems_agree_with_a_plain_second_implementation():
    for seed in range(400):
        scenario = brawl(seed)
        assert simulate(scenario) == expected_output(scenario), write_scenario(scenario).decode()


@pytest.mark.parametrize(
    ("factors", "exact", "whole"),
    [
        ((350, percent(125)), 437.5, 438),
        ((438, percent(120)), 525.600037, 526),
        ((50, percent(125)), 62.5, 63),
        ((350, percent(105)), 367.499969, 367),
        ((percent(35), 1, percent(130), 500), 227.499985, 227),
    ],
)
def test_float32_check_values(factors, exact, whole):
    assert (round(product(*factors), 6), rounded(product(*factors))) == (exact, whole)


def test_rounding_error_gathers_shift_by_shift():
    rogue = fighter("R", 15, -10, -10, -10, -10, level=1)
    assert attack(rogue, fighter("K"), "L").second.damage == 27  # 50 times 55% would give 28


def test_a_mutual_kill_logs_the_higher_death_first_and_the_lower_level_first():
    battle = Strip("L", "P0 P0", "__", "__")
    battle.give(0, Rank(0, 100), health=10).give(1, Rank(0, 100), health=10).play()
    assert battle.log == [
        "Player Pyromancer 1 was killed by Pyromancer 0",
        "Player Pyromancer 0 was killed by Pyromancer 1",
        "Pyromancer 0 reached level 1",
        "Pyromancer 0 reached level 2",
        "Pyromancer 1 reached level 1",
        "Pyromancer 1 reached level 2",
    ]
    assert battle.play().results == ["P dead", "P dead"]


def test_heroes_that_swap_cells_do_not_meet():
    battle = Strip("LL", "K0 P1", "RL").play()
    assert (battle.columns, battle.fights) == ([1, 0], ())


def test_a_death_by_burning_is_silent_and_gives_no_xp():
    battle = Strip("LL", "P0 W0", "__", "R_").give(1, health=540).play(2)
    assert (battle.log, battle[0].xp, battle.results[1]) == ([], 0, "W dead")


def test_stage_one_has_no_strategies_and_prints_only_results():
    parting = "1 2 LL 2 P 0 0 P 0 0 2 __ _R"
    assert output(parting) == "P 0 0 5 0 0\nP 0 0 5 0 1\n\n"
    assert output(f"{parting} 0 0").endswith("P 0 0 6 0 0\nP 0 0 6 0 1\n")


@pytest.mark.parametrize("title", ["Four Corners", "Grand Melee", "Last Stand"])
def test_the_viewer_tells_a_shipped_scenario_as_the_simulator_does(title):
    data = shipped_scenarios()[title]
    run, told = play("league", board=data), []
    while run.status == "playing":
        told += [said.text for said in run.play("wait").said if said.id == "log"]
    assert told == [line for line in output(data.decode()).splitlines() if line]
    assert any("was killed by" in line for line in told)
