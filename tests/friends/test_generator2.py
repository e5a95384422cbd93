"""The second generator of cups: its kinds, its week, chosen games, and how it scores."""

import datetime
import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from components.faults import BadInput
from game.catalog import GAMES as ALL_GAMES
from game.codes.cup_codes import cup_code
from game.codes.share_codes import open_code, share_code
from game.cup import progress
from game.cup.cups import ROUNDS, Cup, cup_of_games, daily_cup, find_cup
from game.cup.generator2.kinds import GAMES, KINDS
from game.cup.generator2.week import WEEK
from game.cup.rounds import Round
from game.cup.scoring import points_of
from game.start.seeds import LARGEST_SEED
from game.storage.scores import row_of
from tests.friends.round_players import checked
from tests.golden import record_cups
from tests.playing import follow_hints, play

RECORDED = json.loads(record_cups.FILE.read_text())
FIRST_DAY = datetime.date(2027, 1, 11)


def round_of(name, seed=1):
    return next(Round(*kind, seed, 2) for kind in KINDS if kind.name == name)


def test_dailies_change_on_their_date():
    assert [daily_cup(FIRST_DAY + datetime.timedelta(n)).generator for n in (-1, 0)] == [1, 2]


def test_the_kinds_of_a_cup_are_fixed_for_ever():
    assert record_cups.lists() == RECORDED["cups"]


def test_a_year_of_dailies_is_varied():
    year = [daily_cup(FIRST_DAY + datetime.timedelta(n)).rounds for n in range(365)]
    lists = [frozenset(round.kind for round in cup) for cup in year]
    counts = Counter(round.kind for cup in year for round in cup)
    assert all(len({round.game for round in cup}) == ROUNDS for cup in year)
    assert all(kinds not in lists[day + 1 : day + 61] for day, kinds in enumerate(lists))
    assert len(counts) == len(KINDS) >= 24 and max(counts.values()) < 0.1 * ROUNDS * len(year)
    assert {*GAMES, "adventure"} == {game.name for game in ALL_GAMES}
    assert {name for day in WEEK for name in day.kinds.split()} <= counts.keys()
    assert all(round.measure != "seconds" for wednesday in year[2::7] for round in wednesday)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_the_check_wins_every_kind_and_its_world_and_par_are_fixed(kind):
    round = Round(*kind, 1, 2)
    assert checked(round).status == "won"
    assert record_cups.facts_of(round) == RECORDED["kinds"][kind.name]
    assert open_code(share_code(round.start)) == round.start
    untouched = row_of(progress.Playthrough(round.start))
    assert points_of(round, untouched) == 0


def test_par_follows_the_world():
    rounds = [round_of("mines-thrift", seed) for seed in range(6)]
    pars = sorted((checked(round).moves, round.par) for round in rounds)
    assert all(clicks <= par <= 1.5 * clicks for clicks, par in pars) and pars[0][1] < pars[-1][1]


def test_help_earns_nothing_and_a_repeat_no_more_than_a_first_attempt():
    round = round_of("mines-thrift")
    won = row_of(checked(round))
    lost = structs.replace(won, status="lost", score=30)
    assert points_of(round, won) > 100 and 0 < points_of(round, lost) < 50
    assert points_of(round, structs.replace(won, repeat=True)) == 50
    assert points_of(round, structs.replace(lost, repeat=True)) == points_of(round, lost)
    assert points_of(round, structs.replace(won, hints=1)) == 0


def test_a_round_refuses_help_until_it_has_ended():
    cup = cup_of_games(1, ["mines"])
    run, (first, *rest) = progress.begin_round(cup, 0), checked(cup.rounds[0]).history.log
    run.play(first.move)
    assert {run.play(line).refusal.id for line in ("hint", "auto", "undo")} == {"no_help"}
    for entry in rest:
        run.play(entry.move)
    assert (run.status, run.assisted) == ("won", False)
    assert not run.play("undo").refusal and run.play("hint").hint


def test_mines_with_no_flags_refuses_marks_and_its_hints_win():
    run = play("mines", flags="off", width=10, height=10, mines=20)
    assert {run.play(f"{mark} 0 0").refusal.id for mark in ("flag", "question")} == {"no_flags"}
    assert follow_hints(run, 200).status == "won"


@given(st.integers(0, LARGEST_SEED), st.sets(st.sampled_from(GAMES), min_size=1))
def test_a_code_holds_the_chosen_games(seed, games):
    cup = cup_of_games(seed, games)
    played = Counter(round.game for round in cup.rounds)
    assert find_cup(f"try {cup.code.lower()} tonight") == cup and not cup.date
    assert played.keys() <= games and len(played) == min(ROUNDS, len(games))
    for game, count in played.items():
        kinds = {round.kind for round in cup.rounds if round.game == game}
        assert len(kinds) == min(count, sum(kind.game == game for kind in KINDS))


@pytest.mark.parametrize("code", [cup_code(1, 3), cup_code(1, 1, 1), cup_code(1, 2, 1 << 12)])
def test_a_later_version_s_cup_says_so(code):
    with pytest.raises(BadInput, match="newer"):
        find_cup(code)


def test_the_command_makes_a_cup_of_chosen_games(command):
    status, out, _ = command("cup", "--seed", 7, "--games", "Mines, memory,", "--json")
    made = json.loads(out)
    assert status == 0 and {open_code(code).game.name for code in made["rounds"]} == {
        "mines",
        "memory",
    }
    assert len({par["kind"] for par in made["pars"]}) == ROUNDS and made["code"] != Cup(7).code
    assert json.loads(command("cup", "--from", made["code"], "--json")[1]) == made
    for cause, arguments in {
        "no game called": ("--games", "chess"),
        "no rounds": ("--games", "adventure"),
        "at least one": ("--games", ","),
        "fixed games": ("--games", "mines", "--generator", 1),
        "go with --seed": ("--games", "mines", "--daily"),
    }.items():
        status, _, errors = command("cup", *arguments)
        assert status == 2 and cause in errors
