import os
import subprocess

import pytest

from tests.playing import PROJECT, SEEDCADE, seedcade, state

START = ("text", "adventure", "--seed", "1")


def test_the_state_counts_commands_and_says_the_whole_line():
    moves = "north; Score!; e then get the Peanut Butter. eat ruby. w"
    now = state(*START, "--moves", moves)
    assert (now["moves"], now["board"], now["facts"]["room"]) == (2, [], "kitchen")
    assert now["facts"]["inventory"] == ["peanut-butter"]
    assert [said["id"] for said in now["said"]] == ["described", "taken", "not_visible"]
    assert len(now["refused"]) == 2


def test_a_resumed_game_says_where_the_player_is(tmp_path):
    seedcade(*START, "--moves", "w", "--save", tmp_path / "save.json")
    assert "in your bedroom" in seedcade("text", "--from", tmp_path / "save.json").stdout


def test_a_terminal_gets_wrapped_prose_history_and_completion(tmp_path):
    pty = pytest.importorskip("pty")
    pytest.importorskip("readline")
    ours, theirs = pty.openpty()
    environment = os.environ | {"COLUMNS": "50", "TERM": "dumb", "INPUTRC": os.devnull}
    command = [*SEEDCADE, *START, "--save", tmp_path / "save.json"]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, cwd=PROJECT, env=environment
    ) as game:
        os.close(theirs)
        screens = []
        for keys in (b"lock bicy\t\n", b"\x1b[A\n", b"UNDO\n", b"\xff\xfe x\n", b"look. Quit!\n"):
            screens.append(b"")
            while not screens[-1].endswith(b"\n> "):
                screens[-1] += os.read(ours, 4096)
            os.write(ours, keys)
        assert game.wait(60) == 0
    os.close(ours)
    assert max(map(len, screens[0].splitlines())) <= 50
    assert b"Click." in screens[1] and b"already locked" in screens[2]
    assert b"living" in screens[3]
    assert state("text", "--from", tmp_path / "save.json")["moves"] == 1
