"""Campaigns, through a playthrough and the command line."""

import json

import pytest

from components.league import ANGELS
from components.league_tactics import Order
from game.codes.share_codes import open_code
from game.playthrough import Playthrough
from game.storage.save_format import decode_save, encode_save
from levels.league.tactics.abilities import UPGRADES
from levels.league.tactics.generator import make_battle, missions
from levels.league.tactics.kinds import HEROES
from levels.rng import Rng
from systems.league.tactics.offers import party_without
from systems.league.tactics.preview import after
from systems.league.tactics.situation import board_of, in_sight
from tests.golden.record_tactics import FILE
from tests.league.players import by_ending, campaign
from tests.league.tactics_worlds import is_won_by
from tests.playing import complaint, follow_hints, play, state

CASES = json.loads(FILE.read_text())


def tactics(moves="", seed=1, **options):
    return play("league", moves, seed=seed, mode="tactics", **options)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["code"])
def test_a_recorded_campaign_ends_the_same_through_a_save(case):
    run, moves = Playthrough(open_code(case["code"])), case["moves"].split("; ")
    for number, move in enumerate(moves):
        assert not run.play(move).refusal
        if number == len(moves) // 2:
            run = decode_save(encode_save(run))
    assert run.status != "playing" and run.hash == case["end"] and run.cause.endswith(".")


@pytest.mark.parametrize("seed", range(4))
def test_every_battle_can_be_won_and_a_campaign_announces_all_ten_angels(seed):
    angels, party = set(), party_without(HEROES[seed])
    for battle in range(1, 6):
        vetted = make_battle(seed, missions(seed, battle, 5)[-1], party)
        field = vetted.situation.field
        assert is_won_by(vetted.situation, vetted.line) and 5 <= field.rounds <= 8
        assert (field.objective == "magician") == (battle == 5)
        angels |= {due.name for due in field.angels}
    assert angels == set(ANGELS) and len(UPGRADES) >= 24


def test_only_ending_turns_never_wins():
    assert not any(campaign(seed, seed % 4, by_ending).victories for seed in range(12))


def test_wounds_and_upgrades_carry_over_and_only_the_quiet_road_heals():
    run = tactics("choose 0", seed=3)
    while not run.scene().facts["offer"]:
        follow_hints(run, 1)
    health = [hero["health"] for hero in run.scene().facts["heroes"]]
    most = [hero["max_health"] for hero in run.scene().facts["heroes"]]
    assert health != most
    rested = [min(now + 2, limit) for now, limit in zip(health, most, strict=True)]
    for moves, upgrades, expected in (("0 0", 1, rested), ("1 0 0", 2, health)):
        other = run.copy_at(run.moves)
        assert not any(other.play(f"choose {n}").refusal for n in moves.split())
        facts = other.scene().facts
        assert (facts["battle"], len(facts["upgrades"]), facts["offer"]) == (2, upgrades, [])
        assert [hero["health"] for hero in facts["heroes"]] == expected


@pytest.mark.parametrize("seed", range(5))
def test_the_facts_list_the_legal_orders_and_the_forecast_is_exact(seed):
    """Among orders drawn at random, from which a hint always leads on."""
    run, rng = tactics(f"choose {seed % 4}", seed, battles=1), Rng(seed, "orders")
    while run.status == "playing":
        hero = rng.choice(run.scene().facts["heroes"])
        verb, cells = rng.choice([("", hero["steps"]), *hero["abilities"].items()])
        x, y = rng.choice(cells) if cells and rng.chance(1, 2) else (rng.below(8), rng.below(8))
        result = run.play(f"{'use' if verb else 'move'} {hero['class']} {verb} {x} {y}")
        assert bool(result.refusal) != ([x, y] in cells)
        if run.status == "playing" and rng.chance(1, 6):
            follow_hints(run, 1)
        if run.status == "playing" and rng.chance(1, 10):
            foreseen = after(board_of(run.world), Order("end"))
            run.play("end")
            health = [unit.health for unit in foreseen.units]
            assert [unit.health for unit in in_sight(run.world).units][: len(health)] == health


def test_a_scene_shows_only_what_is_due_this_round():
    field = tactics("choose 0").scene().detail.situation.field
    assert {due.round for due in field.angels + field.arrivals} == {1} and not field.reserves


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("", "end", "Choose your party first"),
        ("", "choose 4", "Choose 0 to 3"),
        ("", "choose -1", "Choose 0 to 3"),
        ("choose 0", "choose 0", "Nothing is on offer"),
        ("choose 0", "move wizard 1 1", "not in your party"),
        ("choose 0", "use knight drain 1 1", "has execute and slam"),
        ("choose 0", "move knight 8 1", "off the board"),
        ("choose 0", "wait", "move HERO x y"),
    ],
)
def test_a_refusal_gives_its_reason(moves, move, reason):
    assert reason in tactics(moves).play(move).refusal.reason


def test_a_hint_is_rated_best_and_giving_up_a_round_is_a_mistake():
    run = tactics("choose 0", battles=1)
    assert run.rules.rate(run.rules, run.world, "end").verdict in ("slip", "blunder")
    while run.status == "playing":
        move = run.hint().move
        assert run.rules.rate(run.rules, run.world, move).verdict in ("best", "forced")
        run.play(move)


def test_the_command_line(tmp_path):
    facts = state("text", "league", "--seed", 2, "-o", "battles=1", "--moves", "Choose 1")["facts"]
    assert (facts["battle"], facts["battles"], facts["offer"]) == (1, 1, [])
    assert facts["intents"] and all(intent["cells"] for intent in facts["intents"])
    (board := tmp_path / "map.txt").write_text("LLLLL\n" * 5)
    assert "mode=arena" in complaint("text", "league", "-o", "mode=tactics", "--board", board)


def test_the_terminal_is_told_all_that_the_board_does_not_show():
    run, told = tactics(seed=11), []
    for move in ("choose 2", *["auto"] * 90):
        told += [said.text for said in run.play(move).said]
    for part in ("Drain: 1 damage", ", snared", ", at home", "Health: Knight", "walks on from the"):
        assert any(part in line for line in told), part


def rating_of(run, move):
    return run.rules.rate(run.rules, run.world, move)


def test_an_order_is_not_blamed_for_a_sequel_that_the_hints_would_miss():
    run = tactics("choose 3; move p 2 3", seed=8, battles=1)
    rating = rating_of(run, "use pyromancer fireblast 4 3")
    assert rating.verdict != "blunder" and "objective" not in rating.reason


def test_an_order_is_not_blamed_when_pushing_the_pilgrim_still_wins_the_round():
    run = tactics(
        "choose 1; move w 0 2; use w deflect 4 2; move k 3 4; use k execute 3 3; move p 3 5;"
        "use p fireblast 5 5; end; move w 0 1; use w drain 3 1; move k 3 1; use k execute 2 1;"
        "move p 4 4; use p fireblast 6 4; end; move w 0 3; use w drain 3 3; move p 2 4;"
        "use p fireblast 2 2; move k 3 3; end",
        seed=1229,
    )
    assert rating_of(run, "use k execute 4 3").verdict == "best"
    for move in ("use k execute 4 3", "move p 2 2", "use p fireblast 4 2", "end"):
        run.play(move)
    assert run.scene().facts["victories"] == 1


def test_a_hint_to_step_back_says_what_for():
    hint = tactics("choose 3; move p 0 7", seed=8, battles=1).hint()
    assert hint.move == "back" and len(hint.reason.split(". ")) > 2


def test_a_win_is_not_faulted_for_a_lantern_s_health():
    run = tactics(
        "choose 3; move p 2 3; use p fireblast 5 3; use w deflect 4 6; move r 2 2;"
        "use r paralysis 4 2; end; move r 3 2; use r backstab 4 2; move p 3 3; use p fireblast 5 3;"
        "use w deflect 4 6; end; use w deflect 4 6; move p 4 4; use p fireblast 4 6; move r 5 4;"
        "end; move r 7 4; use r backstab 6 4; use p fireblast 4 6; move w 3 4; end; move p 5 3;"
        "use p fireblast 7 3",
        seed=42,
    )
    assert rating_of(run, "end").verdict == "best"


def test_a_kill_scores_at_once():
    run = play("league", "choose 1; move k 3 2; use k execute 4 2", seed=4242, mode="tactics")
    assert run.score == 0
    run.play("move w 4 1")
    run.play("use w drain 4 2")
    assert (run.score, run.scene().facts["kills"]) == (10, 1)
