"""Cups: their codes, rounds, points and message."""

import base64
import datetime
import json
import random
import zlib
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from components.faults import BadInput
from game.cli.main import main
from game.codes.challenge_codes import FITS_A_CHAT, claim_of, encode, seal
from game.codes.cup_results import result_codes
from game.codes.cup_results.move_packing import pack_moves, unpack_moves
from game.codes.cup_results.result_codes import cup_result_code
from game.codes.share_codes import open_code, share_code
from game.cup.cups import ROUNDS, Cup, daily_cup, find_cup
from game.cup.finding import find_cup_result
from game.cup.results import open_cup_result
from game.cup.scoring import points_of
from game.friends.checking import check
from game.history.positions import Entry
from game.playthrough import Playthrough
from game.start.seeds import LARGEST_SEED
from game.storage.scores import row_of
from tests.friends.people import cup_runs, message_of
from tests.golden.record import GOLDEN
from tests.playing import follow_hints

CUP = daily_cup(datetime.date(2026, 12, 25))


@cache
def played():
    return cup_runs(CUP, "ann", moves=50)


@cache
def result_code():
    return cup_result_code(CUP.code, list(map(claim_of, played())), "ann", 2000)


def printed(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_first_generator_s_rounds_and_pars_are_fixed_for_ever(capsys):
    for seed, expected in json.loads((GOLDEN / "cups.json").read_text()).items():
        found = printed(capsys, "cup", "--from", Cup(int(seed), 1).code)
        assert printed(capsys, "cup", "--seed", seed, "--generator", "1") == found
        assert all(par.pop("kind") for par in found["pars"]) and found == expected


def test_a_cup_is_five_games_however_it_is_named(capsys):
    daily = printed(capsys, "cup", "--daily", "2026-12-25")
    assert len({open_code(code).game for code in daily["rounds"]}) == ROUNDS
    for source in (daily["code"].lower().replace("-", " "), message_of(CUP, played(), "ann")):
        assert printed(capsys, "cup", "--from", source) == daily
    assert printed(capsys, "cup", "--seed", "pear")["rounds"] != daily["rounds"]
    for bad in (["--from", daily["rounds"][0]], ["--seed", daily["code"]], ["--daily", "soon"]):
        assert main(["cup", *bad]) == 2
    assert main(["text", "2048", "--seed", daily["code"]]) == 2


@given(st.integers(0, LARGEST_SEED), st.integers(4, 17))
def test_a_cup_s_code_opens_it_and_a_mistyped_one_is_refused(seed, at):
    code = Cup(seed).code
    assert find_cup(f"a cup of tea, then {code} at ten") == Cup(seed)
    if code[at] != "-":
        with pytest.raises(BadInput, match="mistyped"):
            find_cup(code[:at] + ("7" if code[at] != "7" else "8") + code[at + 1 :])


def test_words_are_no_cup():
    assert not any(
        map(find_cup, ("cup", "cup-and-saucer", "world cup 2026 final", "cupboard love"))
    )


def test_every_round_scores_on_one_scale():
    for round, run in zip(CUP.rounds, played(), strict=True):

        def won(times_par, round=round, row=row_of(run), **marks):  # noqa: B008
            amount = int(round.par * times_par)
            moves = amount * (2 if round.measure == "attempts" else 1)
            changes = {"status": "won", "ms": 1000 * amount, "moves": moves} | marks
            return points_of(round, structs.replace(row, **changes))

        assert [won(0.3), won(1), won(2), won(9)] == [150, 100, 50, 50]
        assert won(0.3, hints=1) == won(0.3, repeat=True) == 50 > won(1, status="lost") >= 0


def test_the_message_holds_all_five_runs_and_gives_friends_the_same_points(capsys):
    message = message_of(CUP, played(), "ann")
    heading, *rounds, total, code = message.split("\n")
    points = [
        points_of(round, row_of(run)) for round, run in zip(CUP.rounds, played(), strict=True)
    ]
    assert "2026-12-25" in heading and f"Total {sum(points)} " in total and len(rounds) == ROUNDS
    assert [(v.run.name, v.run.points) for v in check(code).runs] == [("ann", p) for p in points]
    assert printed(capsys, "verify", message)["total"] == sum(points)


def test_a_rush_scores_by_its_points_and_its_cup_verifies(capsys):
    cup = Cup(1, 1)
    rush, runs = cup.rounds[0], cup_runs(cup, "ann", moves=50)
    runs[0] = follow_hints(Playthrough(cup.start(0)), 1000)
    row = structs.replace(row_of(runs[0]), hints=0)
    scored = [points_of(rush, structs.replace(row, score=n)) for n in (0, 3500, 7000, 20_000)]
    assert (rush.game, row.status, scored) == ("chase", "won", [0, 50, 100, 150])
    message = message_of(cup, runs, "ann")
    total = sum(map(points_of, cup.rounds, map(row_of, runs)))
    assert len(message) <= FITS_A_CHAT and printed(capsys, "verify", message)["total"] == total


def test_one_false_round_spoils_the_cup():
    *sound, last = map(claim_of, played())
    code = cup_result_code(CUP.code, [*sound, structs.replace(last, score=10**6)], "bob", 2000)
    assert not check(code).runs and "bob" in check(code).problem and main(["verify", code]) == 1


def test_a_clumsy_player_s_cup_fits_a_chat(monkeypatch):
    """Twice par in every round, with moves and times that hardly compress."""
    chance, ways = random.Random(1), ("up", "down", "left", "right")

    def cell(side):
        return f"{chance.randrange(side)} {chance.randrange(side)}"

    def counting(claim):
        every = 1 if claim.start.game.name == "memory" else 80
        return {*range(0, len(claim.log), every), len(claim.log)}

    moves = {
        "2048": [chance.choice(ways) for _ in range(320)],
        "memory": [f"flip {cell(5)}" for _ in range(84)],
        "mines": [f"{chance.choice(('open', 'flag', 'chord'))} {cell(12)}" for _ in range(130)],
        "gems": [f"swap {cell(8)} {chance.choice(ways)}" for _ in range(23)],
    }
    claims = []
    for run in played():
        log, ms = [], 0
        for move in moves.get(run.game.name) or chance.choices((*ways, "wait", "use power"), k=640):
            log.append(Entry(ms := ms + int(chance.expovariate(1 / 1500)), move))
        claims.append(structs.replace(claim_of(run), log=log))
    monkeypatch.setattr(result_codes, "stamps_that_count", counting)  # these moves are not legal
    room = FITS_A_CHAT - 280
    code = cup_result_code(CUP.code, claims, "Bartholomew Q. Fitzwick", room)
    assert len(code) <= room
    for sent, got in zip(claims, find_cup_result(code)[1], strict=True):
        assert [entry.move for entry in got.log] == [entry.move for entry in sent.log]
        assert abs(got.ms - sent.ms) <= 50 and share_code(got.start) == share_code(sent.start)


def test_a_cup_with_its_times_thinned_is_the_same_runs():
    claims = list(map(claim_of, played()))
    exact, thinned = (cup_result_code(CUP.code, claims, "ann", room) for room in (9999, 0))
    assert len(thinned) < len(exact) and not check(thinned).problem
    alone = [check(encode(claim)).runs[0].run.id for claim in claims]
    assert [v.run.id for v in check(thinned).runs] == [v.run.id for v in check(exact).runs] == alone


@given(st.lists(st.lists(st.sampled_from(["up", "open", "0", "11"]), min_size=1, max_size=4)))
def test_packed_moves_come_back(words):
    moves, vocabulary = list(map(" ".join, words)), ["0", "11", "open", "up"]
    assert unpack_moves(pack_moves(moves, vocabulary), len(moves), vocabulary) == moves


@given(st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 255)), min_size=1, max_size=4))
def test_an_altered_result_is_read_or_plainly_refused(changes):
    code = result_code()
    plain = bytearray(zlib.decompressobj(-15).decompress(base64.b64decode(code[9:] + "==")))
    for at, value in changes:
        plain[at % len(plain)] = value
    with suppress(BadInput):
        assert len(open_cup_result(seal("CUP", zlib.compress(plain, wbits=-15)))[1]) == ROUNDS
