"""Names, board codes, and `seedcade standings`."""

import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from components.faults import BadInput
from game.challenges import challenge_code
from game.cli.main import main
from game.codes.board_codes import board_code, open_board_code
from game.codes.challenge_codes import claim_of, encode, find_challenge
from game.codes.share_codes import share_code
from game.friends import checking, store, tables
from game.friends.chats import is_chat, read_chat, scan
from game.names import OwnNames
from game.opening import find_code
from game.ui.screens.frame.working import Job
from tests.friends.people import by_hand, code_of
from tests.playing import play, state

SMALL = play("2048", size=3).start
BOARD = "..*..\n.....\n*....\n....*"


@pytest.fixture
def command(capsys):
    def run(*arguments):
        status = main([*map(str, arguments)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def standings(command, tmp_path):
    def run(*messages, form="--json"):
        (tmp_path / "chat.txt").write_text("\n".join(messages), "utf-8")
        status, out, _ = command("standings", tmp_path / "chat.txt", *filter(None, [form]))
        assert status == 0
        return json.loads(out) if form else out

    return run


def test_a_challenge_carries_its_name_and_marks():
    claim = find_challenge(code_of(SMALL, "Zo\u00eb \u4e16\u754c'); --", repeat=True))
    assert (claim.name, claim.repeat, claim.daily) == ("Zo\u00eb \u4e16\u754c'); --", True, False)
    plain = find_challenge(challenge_code(play("2048", "left")))
    assert (plain.name, plain.repeat, plain.daily) == ("", False, False)


def test_a_name_cannot_steer_a_terminal(standings, command):
    claim = structs.replace(claim_of(by_hand(SMALL)), name="\x1b[2Ja\u202eb\nc" + "x" * 99)
    assert find_challenge(encode(claim)).name == "[2Jab c" + "x" * 17
    assert "\x1b" not in standings(encode(claim), form="") + command("verify", encode(claim))[1]
    assert command("text", "2048", "--name", "x" * 25)[0] == 2


def test_standings_rank_first_attempts_before_the_rest(standings, home):
    helped = by_hand(SMALL, "helped", moves=60)
    helped.hints = 1
    runs = [by_hand(SMALL, name, moves=moves) for name, moves in (("low", 5), ("high", 14))]
    again = code_of(SMALL, "again", moves=25, repeat=True)
    codes = [again, challenge_code(helped), *map(challenge_code, runs)]
    quoted = "\n> ".join(textwrap.wrap(codes[2], 40, break_on_hyphens=False))
    found = standings(*(f"[10:02] someone: {code} ha" for code in codes), f"> {quoted}")
    (world,) = found["worlds"]
    assert (world["game"], world["code"], found["rejected"]) == ("2048", share_code(SMALL), [])
    assert [(r["rank"], r["name"], r["assisted"], r["repeat"]) for r in world["runs"]] == [
        (1, "high", False, False),
        (2, "low", False, False),
        (3, "helped", True, False),
        (4, "again", False, True),
    ]
    assert helped.score > runs[1].score
    assert world["runs"][0]["score"] == runs[1].score and not home.exists()


def test_a_damaged_or_false_run_is_listed_and_the_rest_count(standings):
    sound, claim = code_of(SMALL, "ann"), claim_of(by_hand(SMALL, "bob"))
    false = encode(structs.replace(claim, score=claim.score + 4))
    found = standings(sound[:-20], "that was cut, sorry", false, sound[:30] + sound[31:], sound)
    assert [run["name"] for run in found["worlds"][0]["runs"]] == ["ann"]
    cut, lie, altered = (each["reason"] for each in found["rejected"])
    assert (
        "cut short" in cut and "bob" in lie and "claims the score" in lie and "checksum" in altered
    )


def test_many_runs_are_verified_by_workers_from_standard_input():
    codes = [code_of(SMALL, f"p{number}", moves=3 + number) for number in range(13)]
    found = state("standings", "-", input="\n".join([*codes, codes[0][:-9] + "="]))
    assert (len(found["worlds"][0]["runs"]), len(found["rejected"])) == (13, 1)


def test_a_chat_is_verified_once_and_a_removed_run_stays_removed(monkeypatch):
    chat = scan(" ".join([code_of(SMALL, "ann"), code_of(SMALL, "bob"), code_of(SMALL)[:-5]]))
    first = Job(read_chat(chat)).finish()
    store.remove(store.all_runs(OwnNames(""))[0].id)
    monkeypatch.setattr(checking.WorkLimit, "replay", None)
    second = Job(read_chat(chat)).finish()
    assert (first.new_runs, second.new_runs, second.known_codes) == (2, 0, 2)
    assert len(second.problems) == 1 and second.problems == first.problems
    assert [run.name for run in store.all_runs(OwnNames(""))] == ["bob"]


def test_a_second_code_is_never_dropped():
    run, other = play("2048", "left"), share_code(play("gems").start)
    own = f"{share_code(run.start)} {challenge_code(run)}"
    assert not is_chat(own) and not is_chat(f"{other} or {other.lower()}")
    assert is_chat(f"{own} {other}") and is_chat(f"{share_code(run.start)} {other}")
    (world,) = Job(read_chat(scan(f"{own} {other}"))).finish().worlds
    assert share_code(world) == other


def test_places_and_head_to_head_records():
    def runs(seed, **moves):
        start = play("2048", seed=seed).start
        return [code_of(start, name, moves=count) for name, count in moves.items()]

    codes = runs(1, ann=40, bob=20, cy=5) + runs(2, ann=5, BOB=40) + runs(3, cy=9)
    Job(read_chat(scan(" ".join(codes)))).finish()
    worlds = tables.world_tables(store.all_runs(OwnNames("Cy")))
    assert [world.ranks() for world in worlds] == [[1, 2, 3], [1, 2], [1]]
    records = [(r.player, r.won, r.drawn, r.lost) for r in tables.head_to_head(worlds, "ann")]
    assert records == [("bob", 1, 0, 1), (tables.YOU, 1, 0, 0)]
    assert [world.is_answered for world in worlds] == [True, False, True]


@pytest.mark.parametrize(
    ("game", "board", "moves"),
    [("mines", BOARD, "open 0 0"), ("2048", "2 2 . .\n. . . .\n. . . .\n. . . 4", "left; down")],
)
def test_a_board_travels_inside_both_codes(game, board, moves, standings):
    run, other = play(game, moves, board=board), play(game, moves, board=board, seed=2)
    code = share_code(run.start)
    wrapped = "\n> ".join(textwrap.wrap(code.lower().replace("0", "o"), 20))
    assert code.isascii() and find_code(f"Try mine: {wrapped} and tell me") == run.start
    with pytest.raises(BadInput, match="cut or mistyped"):
        find_code(code[:-9])
    worlds = standings(challenge_code(run), challenge_code(other))["worlds"]
    assert [world["code"] for world in worlds] == [code, share_code(other.start)]


@given(st.binary(max_size=200), st.data())
def test_a_board_s_code_opens_whole_or_not_at_all(board, data):
    code = board_code("MIN-1234", board)
    assert open_board_code(code) == ("MIN1234", board)
    at = data.draw(st.sampled_from([n for n in range(10, len(code)) if code[n] != "-"]))
    with pytest.raises(BadInput):
        open_board_code(code[:at] + ("7" if code[at] != "7" else "8") + code[at + 1 :])
