"""The Windows zip under Wine, beside this Linux. `./run wine play` runs these."""

import json
import os
import shutil
import subprocess
import time
import zipfile

import pytest

from game import __version__
from game.catalog import GAMES
from game.cli.state import Report
from game.codes.challenge_codes import find_challenge
from game.packaging.build import megabytes
from game.playthrough import Playthrough
from game.storage.save_format import decode_save
from tests.desktop import Desktop, until
from tests.golden.record import GOLDEN
from tests.playing import PROJECT, play, state
from tests.ui.driver import Driver
from tests.ui.test_real_keyboards import press, use_layout, wait_for_save
from tests.wine import machine

KEYS = {"adventure": "n enter s enter e enter w enter", "hedge": "d space e"}
ANY_GAME = "space d space s space a w space d d"


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    (archive,) = (PROJECT / "dist/wine").glob(f"seedcade-{__version__}-windows-*.zip")
    assert megabytes(archive) <= 60
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder := tmp_path_factory.mktemp("a folder"))
    shutil.copy(machine.PYTHON_HOME / "ucrtbase.dll", folder / "seedcade")  # Windows has its own
    return folder / "seedcade"


def command(unpacked, *arguments):
    program = [machine.WINE, unpacked / "seedcade-cli.exe", *map(str, arguments)]
    done = subprocess.run(
        program, input=b"", capture_output=True, env=machine.environment(), timeout=300
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


class WineDesktop(Desktop):
    def open_game(self, unpacked, game, *options):
        """Wine's display stays black, so the first save is the sign that the game is open."""
        program = [machine.WINE, unpacked / "Seedcade.exe", "play", game, "--seed", "5", *options]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        environment = machine.environment() | {"DISPLAY": self.display}
        self.process = subprocess.Popen(program, env=environment, **pipes)
        self.saved(game)
        self.focus()

    def focus(self):
        """With no window manager, nothing else gives a window the keys."""
        window = self.do("search", "--sync", "--onlyvisible", "--name", "^Seedcade$").split()[-1]
        self.do("windowfocus", "--sync", window)
        time.sleep(0.5)

    def leave(self):
        press(self, "ctrl+q")
        while self.process.poll() is None:
            press(self, "ctrl+q")
            time.sleep(0.5)
        assert self.process.returncode == 0


@pytest.fixture
def wine():
    with WineDesktop(os.environ["SEEDCADE_WINE_DISPLAY"]) as desktop:
        yield desktop
        use_layout(desktop, "us")


@pytest.mark.parametrize(("name", "subsystem"), [("Seedcade.exe", 2), ("seedcade-cli.exe", 3)])
def test_icon_version_and_a_console_only_for_commands(unpacked, name, subsystem):
    dump = ["x86_64-w64-mingw32-objdump", "-p", unpacked / name]
    headers = " ".join(subprocess.check_output(dump, text=True, errors="replace").split())
    assert f"Subsystem {subsystem:08}" in headers and "ID: 0x00000e" in headers  # a group of icons
    assert f"ProductVersion\0{__version__}".encode("utf-16-le") in (unpacked / name).read_bytes()
    assert (unpacked / "licences/python.txt").exists()


def moves_of(run):
    """Without the open wait of real time, which is there if a tick came after the last key."""
    moves = [entry.move for entry in run.history.log[: run.moves]]
    return moves[:-1] if run.rules.real_time and moves[-1:] == ["wait"] else moves


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_keys_play_a_game_as_on_linux(unpacked, wine, home, monkeypatch, game):
    keys = KEYS.get(game, ANY_GAME)
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("SEEDCADE_HOME", str(home.with_name("linux")))
        linux = Driver(play(game, seed=5))
        linux.keys(keys)
        expected = moves_of(linux.live.run)
        linux.app.close()
    wine.open_game(unpacked, game)
    press(wine, keys)
    wine.leave()
    played = decode_save(wine.saved(game).read_bytes())
    assert expected and moves_of(played) == expected and not (home / "logs").exists()
    again = Playthrough(played.start)
    for entry in played.history.log:
        again.play(f"@{entry.ms} {entry.move}")
    assert again.hash == played.hash


# Under `ru` alone Wine cannot tell the keyboard, and invents its key codes.
@pytest.mark.parametrize("layout", ["ru,us", "fr"])
def test_wasd_works_on_other_layouts(unpacked, wine, layout):
    use_layout(wine, layout)
    wine.open_game(unpacked, "2048", "-o", "size=8")
    press(wine, "a s alt+a d w a u")
    wait_for_save(wine, play("2048", "left; down; right; up", seed=5, size=8))
    press(wine, "q q")
    assert wine.process.wait(90) == 0


def test_keys_still_arrive_in_full_screen(unpacked, wine, home):
    """Wine maps the window anew, so with no window manager the keys follow the pointer."""

    def has_moved():
        wine.click(30, 400)
        press(wine, "a")
        time.sleep(1)
        return json.loads(wine.saved("2048").read_bytes())["moves"]

    wine.open_game(unpacked, "2048", "-o", "size=8")
    press(wine, "alt+enter")
    until(lambda: (home / "settings.json").exists())
    until(has_moved)
    wine.leave()


@pytest.mark.parametrize("save", sorted(GOLDEN.rglob("*.save.json")), ids=lambda save: save.name)
def test_a_golden_save_and_its_challenge_agree(unpacked, save):
    here = json.loads(json.dumps(Report(decode_save(save.read_bytes())).state()))
    there = json.loads(command(unpacked, "text", "--from", machine.windows_path(save), "--json"))
    assert all(there[field] == here[field] for field in ("hash", "board", "code", "score"))
    assert find_challenge(there["challenge"] or "") == find_challenge(here["challenge"] or "")


def test_workers_and_pictures(unpacked, tmp_path):
    arguments = "autoplay", "2048", "--seed", 4, "--games", 2, "--max-moves", 6
    there, here = json.loads(command(unpacked, *arguments, "--json")), state(*arguments)
    assert [game["hash"] for game in there["games"]] == [game["hash"] for game in here["games"]]
    command(unpacked, "render", "gems", "--out", machine.windows_path(tmp_path / "gems.png"))
    assert (tmp_path / "gems.png").stat().st_size > 10_000
