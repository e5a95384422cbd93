import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from msgspec import structs
from PIL import Image, ImageChops, ImageStat

from game.codes.challenge_codes import claim_of, encode
from game.processes import crashes
from tests.desktop import until
from tests.dungeon.playing import dungeon
from tests.playing import PROJECT, SEEDCADE, complaint, play, seedcade, state, swipe_to_the_end

START = ("text", "2048", "--seed", "5", "-o", "size=8")


def test_refusals_are_listed_and_are_no_failure(home):
    final = state(*START, "--moves", "left; jump; down; undo")
    assert (final["moves"], [refusal["move"] for refusal in final["refused"]]) == (1, ["jump"])
    assert not home.exists()


def test_a_bot_can_play_through_a_pipe():
    arguments = [*SEEDCADE, *START, "--trace", "--moves-file", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(arguments, cwd=PROJECT, text=True, **pipes) as bot:
        seen = [json.loads(bot.stdout.readline())]
        for move in ("left", "jump", "down"):
            print(move, file=bot.stdin, flush=True)
            seen.append(json.loads(bot.stdout.readline()))
    assert [(s["moves"], len(s["refused"])) for s in seen] == [(0, 0), (1, 0), (1, 1), (2, 0)]


def test_a_save_resumes_and_both_codes_open_the_start(tmp_path, command):
    def hash_of(*arguments):
        return json.loads(command(*arguments, "--json")[1])["hash"]

    save, moves, note = tmp_path / "save.json", tmp_path / "moves.txt", tmp_path / "note.txt"
    moves.write_text("left\r\n\r\ndown\r\n", "utf-16")
    played = json.loads(command(*START, "--moves-file", moves, "--save", save, "--json")[1])
    note.write_text(f"Beat this:\n{played['challenge']}\n", "utf-8-sig")
    assert hash_of("text", "--from", save, "--moves", "up") == hash_of(
        *START, "--moves", "left;down;up"
    )
    for source in (played["code"], played["challenge"], note):
        assert hash_of("text", "--from", source) == hash_of(*START)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("text chess", "no game called 'chess'"),
        ("text 2048 --seed 9223372036854775808", "out of range"),
        ("text 2048 -o speed=3", "no option 'speed'"),
        ("text 2048 -o size=9", "3 to 8"),
        ("text dungeon -o width=100000", "20 to 500"),
        ("text 2048 --daily 2026-02-30", "YYYY-MM-DD"),
        ("text 2048 --board nowhere.txt", "Cannot read nowhere.txt"),
        ("text --from DUN-AAAA-BBBB-CCCC", "mistyped"),
        ("text --from README.md --seed 1", "leave out --seed"),
        ("text --from LICENSE", "holds no code"),
        ("text 2048 --fast", "--fast"),
        ("render 2048 --out x.jpg", ".png or .gif"),
        ("render 2048 --out x.png --size 9x9", "--size"),
        ("autoplay 2048 --games 0", "--games"),
        ("autoplay 2048 --all-seeing", "no --all-seeing"),
        ("verify nonsense", "neither a code nor a file"),
    ],
)
def test_bad_input_names_its_cause(command, arguments, cause):
    status, output, errors = command(*arguments.split())
    assert (status, output) == (2, "") and cause in errors and len(errors.splitlines()) <= 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_machine_that_fails_us_exits_1():
    assert "no display" in complaint("play", "dungeon", status=1)
    assert "no space left" in complaint(*START, "--save", "/dev/full", status=1)
    bare = seedcade()
    assert bare.returncode == 0 and "no display" in bare.stderr and "@" in bare.stdout


def test_verify_replays_a_challenge_or_a_save(tmp_path, command):
    save = tmp_path / "save.json"
    played = json.loads(
        command(*START, "--moves", "left;auto;undo;up", "--save", save, "--json")[1]
    )
    for source in (played["challenge"], save):
        status, output, _ = command("verify", source, "--json")
        assert status == 0 and json.loads(output) == played
    assert "Assisted by 1 undo and 1 hint" in command("verify", save)[1]
    assert command("verify", played["challenge"][:-9])[0] == 2
    assert "no run" in command("verify", played["code"])[2]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_source_may_be_a_pipe(tmp_path, command):
    save, out = tmp_path / "save.json", tmp_path / "last.png"
    played = json.loads(command(*START, "--moves", "left;up", "--save", save, "--json")[1])
    replaying = "render", "--replay", "--size", "160x90", "--out", out, "--json", "--from"
    for arguments, data in (
        (("verify", "--json"), save.read_bytes()),
        (replaying, played["challenge"].encode()),
    ):
        reading, writing = os.pipe()
        os.write(writing, data)
        os.close(writing)
        status, output, errors = command(*arguments, f"/dev/fd/{reading}")
        os.close(reading)
        assert (status, errors) == (0, "") and json.loads(output)["hash"] == played["hash"]


def test_a_stamp_alone_is_refused_as_that():
    (refusal,) = state(*START, "--moves", "@5000")["refused"]
    assert refusal["reason"] == "The stamp @5000 needs a move after it."


def test_a_false_claim_exits_1(command):
    forged = encode(structs.replace(claim_of(play("2048", "auto")), score=9000))
    status, _, errors = command("verify", forged)
    assert status == 1 and "claims the score '9000'" in errors


def test_a_gif_ends_on_the_picture_of_the_last_position(tmp_path, command):
    for name in ("last.png", "run.gif"):
        arguments = "--moves", "left;down;right", "--size", "640x360", "--out", tmp_path / name
        assert command("render", "2048", "--seed", 5, *arguments)[0] == 0
    with Image.open(tmp_path / "run.gif") as gif, Image.open(tmp_path / "last.png") as png:
        first = gif.convert("RGB")
        gif.seek(gif.n_frames - 1)
        apart = [
            ImageStat.Stat(ImageChops.difference(f, png)).rms for f in (first, gif.convert("RGB"))
        ]
        assert gif.size == (640, 360) and gif.n_frames > 6 and max(apart[1]) < 6 < max(apart[0])


def test_a_long_challenge_is_thinned(tmp_path, command, monkeypatch):
    monkeypatch.setattr("game.ui.studio.MOST_POSITIONS", 10)
    code, out = encode(claim_of(swipe_to_the_end(play("2048")))), tmp_path / "run.gif"
    assert command("render", "--from", code, "--size", "160x90", "--out", out)[0] == 0
    with Image.open(out) as gif:
        assert gif.n_frames == 12


def test_autoplay_follows_the_hints_on_each_seed():
    played = state("autoplay", "2048", "--seed", 4, "--games", 2, "--max-moves", 6)
    expected = [play("2048", "auto;" * 6, seed=seed).hash for seed in (4, 5)]
    assert [game["hash"] for game in played["games"]] == expected
    assert played["summary"]["moves"] == 12


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_interrupting_autoplay_prints_what_it_has():
    def is_listening():
        lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        caught = int(next(line for line in lines if line.startswith("SigCgt")).split()[1], 16)
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        return len(children) > 2 - (os.cpu_count() == 1) and caught & 1 << signal.SIGINT - 1

    arguments = [*SEEDCADE, "autoplay", "2048", "--games", "50", "--json"]
    with subprocess.Popen(arguments, cwd=PROJECT, stdout=subprocess.PIPE) as process:
        until(is_listening)
        time.sleep(1)
        process.send_signal(signal.SIGINT)
        summary = json.loads(process.stdout.read())["summary"]
    assert process.returncode == 0 and summary["interrupted"] and summary["games"] < 50


def test_an_unexpected_error_leaves_a_log_that_reproduces_it(tmp_path, command, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with monkeypatch.context() as broken:
        broken.setattr("systems.twenty48.rules.add_score", lambda *_: 1 / 0)
        status, _, errors = command(*START, "--moves", "left;down;right;up")
    log = Path(errors.partition("Its log is ")[2].strip())
    assert status == 1 and "Traceback" not in errors and "ZeroDivisionError" in log.read_text()
    monkeypatch.chdir(log.parent)
    again = log.read_text().partition("To reproduce it: seedcade ")[2].splitlines()[0].split()
    assert json.loads(command(*again, "--json")[1])["score"] > 0
    assert json.loads(command("text", "--from", "save.json", "--json")[1])["score"] == 0


def test_the_log_of_a_board_names_its_generator(tmp_path, command, monkeypatch):
    run = dungeon("######\n#@.k.D\n######", mode="expedition", generator=1)
    monkeypatch.setattr(crashes, "_latest", run)
    log = Path(crashes.report(ValueError(), tmp_path).partition("Its log is ")[2])
    monkeypatch.chdir(log.parent)
    again = log.read_text().partition("To reproduce it: seedcade ")[2].splitlines()[0].split()
    assert json.loads(command(*again, "--json")[1])["hash"] == run.hash
