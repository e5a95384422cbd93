from functools import cache
from itertools import pairwise

import pytest
from msgspec import structs

from components.grid import Position
from components.health import Health
from components.league import (
    Announced,
    Descended,
    Field,
    Fought,
    Hero,
    Placed,
    Scenario,
    Standing,
    Stun,
)
from levels.league.arena import cells_of, field_after, last_round, scheduled_angels
from levels.league.scenario import parse_scenario, write_scenario
from levels.rng import Rng
from systems.league.coach import advise
from systems.league.magician import result_lines
from systems.league.outlook import Outlook
from systems.league.rivals import step_odds
from systems.league.simulator import simulate
from tests.league.battles import EXAMPLE, fighter
from tests.playing import play

CLASSES = ("knight", "pyromancer", "rogue", "wizard")


@cache
def played(seed):
    """A small game, by hints or at random, and each round's scene before, move and beats."""
    run = play("league", seed=seed, hero=CLASSES[seed % 4], size=7, heroes=5)
    rng, rounds = Rng(seed, "steps"), []
    while run.status == "playing":
        before = run.scene().detail
        move = run.hint().move if seed < 4 else rng.choice(("up", "down", "left", "right", "wait"))
        if beats := run.play(move, watch=True).beats:
            rounds.append((before, move, beats))
    return run, rounds


every_game = pytest.mark.parametrize("seed", range(8))


@every_game
def test_an_exported_arena_gives_the_same_result(seed):
    run, _ = played(seed)
    result = simulate(parse_scenario(write_scenario(run.world.one(Scenario))))
    assert result.endswith("\n".join(result_lines(run.scene().detail.heroes)) + "\n")


@every_game
def test_a_game_lasts_at_least_thirty_rounds_and_the_last_one_standing_wins(seed):
    run, _ = played(seed)
    alive = [hero["id"] for hero in run.scene().facts["heroes"] if hero["alive"]]
    assert 30 <= run.moves <= last_round(7)
    assert alive == [0] if run.status == "won" else 0 not in alive


@every_game
def test_angels_are_announced_two_rounds_ahead_and_closed_ground_kills(seed):
    _, rounds = played(seed)
    for n, (before, _, beats) in enumerate(rounds):
        landed = [event.angel for event in beats[-1].events if isinstance(event, Descended)]
        foretold = [omen.angel for omen in rounds[n - 1][0].omens if omen.rounds == 2] if n else []
        assert [angel for angel in landed if before.field.holds(angel.x, angel.y)] == foretold
        after = beats[-1].scene.detail
        assert all(after.field.holds(h.x, h.y) for h in after.heroes if h.fighter.health)


def test_every_fight_of_the_player_was_forecast_exactly():
    fights = 0
    for before, move, beats in (round for seed in range(8) for round in played(seed)[1]):
        for beat in beats:
            for fight in (e for e in beat.events if isinstance(e, Fought) and e.heroes[0] == 0):
                (forecast,) = (f for f in before.forecasts if f.fight == fight)
                heroes = beat.scene.detail.heroes
                assert forecast.health == tuple(heroes[n].fighter.health for n in fight.heroes)
                assert forecast.move == move or before.heroes[0].fighter.stun_rounds
                fights += 1
    assert fights >= 15


def test_the_last_cell_of_the_largest_field_closes_within_two_hundred_rounds():
    end = last_round(21)
    (cell,) = cells_of(field_after(1, 21, end - 1))
    assert end <= 200 and scheduled_angels(1, 21, end) == [Placed("TheDoomer", *cell)]


@pytest.mark.parametrize(("size", "heroes"), [(5, 16), (11, 6), (21, 2)])
def test_a_map_has_regions_of_all_four_terrains_and_separate_starts(size, heroes):
    for seed in range(5):
        scene = play("league", seed=seed, size=size, heroes=heroes, hero="rogue").scene()
        assert set("".join(scene.board)) == set("LVDW") and len(scene.board) == size
        alike = sum(a == b for row in scene.board for a, b in pairwise(row))
        assert alike > size * (size - 1) / 2
        assert len({tuple(hero["position"]) for hero in scene.facts["heroes"]}) == heroes
        assert scene.facts["heroes"][0]["class"] == "rogue"


def test_a_step_off_the_map_is_refused():
    run = play("league")
    run.world.put(run.world.ids(Hero)[0], Position(0, 10))
    before = run.hash
    assert [run.play(move).refusal.id for move in ("left", "down")] == ["off_map"] * 2
    assert run.hash == before


def test_an_early_death_brings_a_spawner():
    run = play("league", heroes=2, size=21)
    run.world.put(run.world.ids(Hero)[0], Health(0, 900))
    healths = [
        run.play("wait").refusal or run.scene().facts["heroes"][0]["health"] for _ in range(3)
    ]
    assert (healths, run.status) == ([0, 0, 200], "playing")


def test_a_stunned_player_stays_put_and_is_told_to_wait():
    run = play("league")
    player = run.world.ids(Hero)[0]
    run.world.put(player, Position(5, 5))
    run.world.put(player, Stun(2))
    assert run.hint().reason == "Wait. You are stunned."
    assert not run.play("up").refusal and run.world.get(player, Position) == Position(5, 5)


def test_the_terminal_is_told_of_heroes_and_coming_fights():
    run = play("league", heroes=2)
    player, rival = run.world.ids(Hero)
    for entity, x in ((player, 4), (rival, 6)):
        run.world.put(entity, Position(x, 5))
    run.world.put(rival, Stun(3))
    said = run.play("right").said
    assert "Knight 0 (you) is at 5 5: level 0, 900 of 900 health." in [line.text for line in said]
    (forecast,) = (line.text for line in said if line.id == "forecast")
    assert (
        f"if you go right, which would leave you {run.scene().facts['forecasts'][0]['health']} "
        in forecast
    )


def test_a_scenario_takes_only_wait_and_ends_with_its_rounds():
    run = play("league", board=EXAMPLE)
    assert run.play("left").refusal.id == "scripted"
    assert not any(run.play(move).refusal for move in ("wait", "auto"))
    assert (run.status, run.scene().board, run.scene().facts["round"]) == ("won", ("VL",), 2)
    assert play("league", board="1 1 L 0 0").status == "won"


def outlook(*heroes, row="DDDDD", angel=None):
    """Five like rows. The first hero is in the middle, and the others are placed by column."""
    standing = [
        Standing(structs.replace(hero, number=n), x, 2) for n, (hero, x) in enumerate(heroes)
    ]
    omens = (Announced(Placed(angel[0], angel[1], 2), 1),) if angel else ()
    return Outlook(40, (row,) * 5, tuple(standing), Field(0, 0, 4, 4), omens)


def likeliest(seen):
    odds = step_odds(seen, seen.heroes[0])
    return max(odds, key=odds.get)


def test_rivals_seek_home_ground_and_good_angels_and_shun_bad_ones():
    assert likeliest(outlook((fighter("K"), 2), row="LDDDD")) == "L"
    assert likeliest(outlook((fighter("K"), 2), row="LDDDD", angel=("LevelUpAngel", 3))) == "R"
    doomed = outlook((fighter("K"), 2), row="LDDDD", angel=("TheDoomer", 1))
    assert "L" not in step_odds(doomed, doomed.heroes[0])


def test_rivals_hunt_the_weak_and_avoid_bad_fights():
    assert likeliest(outlook((fighter("P"), 2), (fighter("W"), 4))) == "R"
    fleeing = outlook((fighter("W"), 2), (fighter("P"), 3))
    assert not {"R", "_"} & set(step_odds(fleeing, fleeing.heroes[0]))


@pytest.mark.parametrize(
    ("seen", "advice"),
    [
        (
            outlook((fighter("K"), 2), angel=("LevelUpAngel", 1)),
            "Step left. Be there when LevelUpAngel lands.",
        ),
        (
            outlook((fighter("P"), 2), (fighter("W", stun_rounds=1), 3)),
            "Step right. Catch Wizard 1: that fight would go your way.",
        ),
        (
            outlook((fighter("W"), 2), (fighter("P"), 3)),
            "Keep away from Pyromancer 1: that fight would go badly.",
        ),
        (outlook((fighter("K"), 2), angel=("TheDoomer", 2)), "Keep clear of TheDoomer."),
    ],
)
def test_a_hint_gives_its_real_reason(seen, advice):
    assert advise(seen).reason.endswith(advice)
