import random

import ms_toollib
import pytest

from components.faults import BadInput
from game.challenges.verifying import Disagreement, replay
from game.opening import open_claim
from game.playthrough import Playthrough
from game.replays.files import read_replay, write_replay
from game.replays.mines.clicks import play_recording
from game.replays.mines.evf import write_evf
from game.replays.mines.recording import MouseEvent, Recording
from levels.mines.layout import Layout
from systems.mines.cells import layout_of
from tests.mines.boards import mines, shown
from tests.mines.test_window import FIELD, at
from tests.playing import complaint, follow_hints, play, seedcade, state
from tests.ui.driver import Driver

# The board, 3BV, status, ms and clicks. ms_toollib gives the same for those that it reads.
REAL = {
    "Cus_20x20_20mines.avf": (20, 20, 20, 11, "won", 7370, 11),
    "Cus_30x8_30mines.avf": (30, 8, 30, 39, "won", 19060, 51),
    "arbiter_beg.avf": (8, 8, 10, 28, "won", 3070, 20),
    "arbiter_exp.avf": (30, 16, 99, 212, "won", 47210, 235),
    "wasted_clicks_test.avf": (30, 16, 99, 180, "lost", 65620, 255),
    "beg.rmv": (8, 8, 10, 2, "won", 515, 2),
    "custom.rawvf": (8, 8, 10, 8, "won", 11500, 25),
    "nested-opening.rawvf": (30, 16, 112, 34, "won", 10612, 35),
}
RAWVF = """\
Player: Flop
Width: 3
Height: 2
Mines: 1
Board:
00*
000
Events:
0.000 rc 3 1 (40 8)
0.100 rr 3 1 (40 8)
0.500 lc (8 8)
0.600 lr (8 8)
number0 1 1
1.000 mc 2 1
1.250 mr 2 1
"""


def replayed(claim):
    list(replay(claim, run := Playthrough(claim.start)))
    return run


def read(text, name="game.rawvf"):
    return replayed(read_replay(name, text if isinstance(text, bytes) else text.encode()))


@pytest.mark.parametrize("name", REAL)
def test_real_replays(name, cases):
    run = replayed(open_claim(str(cases / "mines-replays" / name)))
    board = run.options.width, run.options.height, run.options.mines
    assert (*board, run.scene().facts["3bv"], run.status, run.stamp, run.clicks) == REAL[name]


def test_a_real_mvf_is_refused_by_name_whatever_it_is_called(cases):
    with pytest.raises(BadInput, match="MVF"):
        read((cases / "mines-replays" / "2007_release_1.mvf").read_bytes(), "game.avf")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", " \r"])
def test_rawvf_as_people_save_it_and_flags_alone_do_not_end_it(encoding, end):
    run = read(RAWVF.replace("\n", end).encode(encoding), "no suffix")
    assert (run.status, run.stamp, run.clicks) == ("won", 1250, 3)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Height: 2", "Height: two", "Height"),
        ("Width: 3", "Width: 300", "100"),
        ("Mines: 1", "Mines: 2", "says 2 mines"),
        ("00*", "0x*", "line 6"),
        ("Board:", "", "Board"),
        ("lc (8 8)", "lc here", "line 11"),
    ],
)
def test_a_faulty_rawvf_is_refused_with_its_place(old, new, words):
    with pytest.raises(BadInput, match=f"RAWVF.*{words}"):
        read(RAWVF.replace(old, new))


def test_a_file_that_claims_a_win_which_its_clicks_do_not_give_does_not_verify():
    with pytest.raises(Disagreement):
        read("Status: won\n" + RAWVF.replace("1.250 mr 2 1", ""))


@pytest.mark.parametrize("seed", range(40))
def test_random_presses_do_what_ms_toollib_says(seed):
    chance, run = random.Random(seed), play("mines", seed=seed, win="open", guessing="allowed")
    layout, held, events = layout_of(run.world), set(), []
    y, x = divmod(layout.start, 9)
    for ms, button in enumerate("ll" + "".join(chance.choices("lrr", k=80))):
        held ^= {button}
        events.append(MouseEvent(ms, button + "rc"[button in held], 16 * x, 16 * y))
        if ms and not held:
            x, y = (max(0, min(8, n + chance.randint(-2, 2))) for n in (x, y))
    events += [MouseEvent(99, f"{button}r", 16 * x, 16 * y) for button in sorted(held)]
    numbers = [-1 if mark == "*" else int(mark) for mark in layout.truth()]
    theirs = ms_toollib.MinesweeperBoard([numbers[n : n + 9] for n in range(0, 81, 9)])
    for event in events:
        theirs.step(event.action, (event.y // 16, event.x // 16))
    play_recording(run, Recording(layout, events))
    assert run.status == {2: "playing", 3: "won", 4: "lost"}[theirs.game_board_state]
    if run.status == "playing":
        marks = ["".join("012345678 #F"[n] for n in row) for row in theirs.game_board]
        assert shown(run) == " ".join(marks)


@pytest.mark.parametrize("name", ["game.evf", "game.rawvf"])
@pytest.mark.parametrize(
    "moves",
    [
        "open 1 1; flag 2 2; question 2 2; question 3 3; flag 2 2; chord 1 1; open 3 3",
        "open 0 0; flag 2 2; open 3 2; open 1 3; open 2 3",
    ],
)
def test_an_exported_game_reads_back_the_same(name, moves):
    run = mines(FIELD, moves.rpartition(";")[0])
    run.play("open 1 1")
    run.play(moves.rpartition(";")[2])
    again = read(write_replay(run, name), "no suffix")
    assert (again.status, again.score) == (run.status, run.score)
    assert again.figures(again.scene()) == run.figures(run.scene())


def test_a_win_by_flags_and_a_late_board_export_as_wins_elsewhere():
    by_flags = mines(FIELD, "flag 2 2; flag 0 3; flag 3 3")
    for run in (by_flags, follow_hints(play("mines", start="any", preset="expert"), 999)):
        video = ms_toollib.EvfVideo(raw_data=write_replay(run, "game.evf"))
        video.parse(), video.analyse()
        assert (video.is_completed, video.rtime_ms) == (True, run.stamp)
        assert video.bbbv == run.scene().facts["3bv"]


def test_a_game_played_with_the_mouse_exports_its_trail_and_wasted_clicks():
    window = Driver(mines(FIELD))
    clicks = "1 1 left, 1 1 right, 1 1 middle, 2 2 right, 2 2 left, 3 3 middle, 0 3 left"
    for x, y, button in map(str.split, clicks.split(",")):
        window.point("move", 3, 300)
        window.wait(1)
        window.click(*at(window, int(x), int(y)), button)
    data = write_replay(window.live.run, "game.rawvf")
    assert (read(data).status, read(data).clicks, b" mv " in data) == ("lost", 7, True)


def test_the_command_line_verifies_takes_the_board_exports_and_refuses(tmp_path):
    (raw := tmp_path / "game.rawvf").write_text(RAWVF)
    evf = tmp_path / "game.evf"
    assert seedcade("verify", raw, "--export", evf).returncode == 0
    verified = state("verify", evf)
    assert (verified["status"], verified["facts"]["3bv"]) == ("won", 2)
    assert state("text", "mines", "--board", evf, "--reveal")["board"] == ["01*", "011"]
    evf.write_bytes(evf.read_bytes()[:20])
    assert "EVF" in complaint("verify", evf)


@pytest.mark.parametrize("name", ["AVF", "RMV", "MVF", "RAWVF"])
def test_rubbish_is_refused_by_the_name_of_its_format(name, capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInput, match=name):
        read(random.Random(1).randbytes(300), f"game.{name}")
    assert capfd.readouterr().err == "" and not (tmp_path / "crash.log").exists()


@pytest.mark.parametrize(
    ("button", "screen", "is_race"),
    [
        ("Watch the replay", "ReplayScreen", False),
        ("Race it", "GameScreen", True),
        ("Play it alone", "GameScreen", False),
    ],
)
def test_a_dropped_replay_is_watched_raced_or_played(button, screen, is_race, tmp_path):
    (file := tmp_path / "game.rawvf").write_text(RAWVF)
    window = Driver()
    window.app.drop(str(file))
    window.wait(0.5)
    assert window.app.top.claim.name == "Flop"
    window.press(button)
    window.wait(3)
    live = window.app.top.live
    assert (window.screen, bool(live.race)) == (screen, is_race)
    assert layout_of(live.run.world).mines == (2,)


@pytest.mark.parametrize(
    ("setting", "clicks", "with_it", "without"),
    [
        ("SuperClick", "lc 2 1,lr 2 1,rc 3 1,rr 3 1,lc 2 1,lr 2 1", "01* 011", "#1F ###"),
        ("ElmarTechnique", "lc 2 1,mv 2 2,lr 2 2", "#1# ###", "### #1#"),
        ("NonoMouse", "lc 2 1,mv 2 2,lr 2 2", "#1# #1#", "### #1#"),
    ],
)
def test_a_rawvf_header_changes_what_a_click_means(setting, clicks, with_it, without):
    board = RAWVF.partition("Events:")[0]
    events = "".join(f"{n}.0 {click}\n" for n, click in enumerate(clicks.split(",")))
    for value, marks in (("On", with_it), ("Off", without)):
        run = read(f"{setting}: {value}\n{board}Events:\n{events}")
        assert shown(run) == marks


@pytest.mark.parametrize(("value", "marks"), [("On", "01F#"), ("Off", "01##")])
def test_superflag_flags_round_a_number(value, marks):
    events = "0.0 lc 1 1\n0.0 lr 1 1\n1.0 rc 2 1\n1.0 rr 2 1"
    run = read(f"Width: 4\nHeight: 1\nSuperFlag: {value}\nBoard:\n00*0\nEvents:\n{events}")
    assert shown(run) == marks


def test_a_name_in_another_encoding_does_not_spoil_a_rawvf():
    assert read(RAWVF.replace("Flop", "\u305f\u308d\u3046").encode("shift-jis")).status == "won"


def test_an_evf_is_timed_from_its_first_release():
    clicks = [(0, "lc", 8, 8), (80, "lr", 8, 8), (900, "lc", 40, 24), (1000, "lr", 40, 24)]
    recording = Recording(Layout(3, 2, (2,)), [MouseEvent(*c) for c in clicks], is_won=True)
    assert read(write_evf(recording), "game.evf").stamp == 920
