import asyncio
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tarfile

import aiohttp
import pytest

from game import __version__
from game.catalog import GAMES
from game.packaging.build import build, megabytes
from tests.benchmarks.club_players import Blind
from tests.club.runs import memory_code
from tests.club.served import Served
from tests.playing import PROJECT, play

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="checked on Linux only")
SOURCES = ("assets", "components", "game", "levels", "systems")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """The archive's folder, with the build that made it deleted."""
    work, folder = tmp_path_factory.mktemp("build"), tmp_path_factory.mktemp("a folder")
    archive = build(work / "dist", work / "work")
    assert megabytes(archive) <= 52
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="tar")
    shutil.rmtree(work)
    return folder / "seedcade"


def run_bare(program, *arguments):
    """With no Python on the path, and away from the checkout."""
    bare = {"PATH": "", "SEEDCADE_HOME": os.environ["SEEDCADE_HOME"]}
    done = subprocess.run([program, *arguments], env=bare, cwd="/", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def plays_every_game(program):
    assert run_bare(program, "--version") == f"seedcade {__version__}\n"
    for game in GAMES:
        final = run_bare(
            program, "text", game.name, "--seed", "1", "--moves", "auto;auto", "--json"
        )
        assert json.loads(final)["hash"] == play(game.name, "auto; auto").hash


def test_the_archive_holds_what_a_stranger_needs(unpacked):
    names = {file.name for file in unpacked.iterdir()}
    licences = {file.stem.lower() for file in (unpacked / "licences").iterdir()}
    assert names >= {"seedcade", "seedcade.png", "seedcade.desktop", "LICENSE"}
    assert licences >= {"python", "arcade", "esper", "tcod", "numpy", "sdl", "liberation-fonts"}
    assert megabytes(unpacked) <= 125


def test_the_executable_runs_every_command(unpacked, tmp_path):
    program = unpacked / "seedcade"
    plays_every_game(program)
    assert "2 played" in run_bare(program, "autoplay", "2048", "--games", "2", "--max-moves", "3")
    for game in GAMES:
        run_bare(program, "render", game.name, "--size", "320x180", "--out", tmp_path / "a.png")


def test_the_executable_serves_a_club_and_joins_it(unpacked, tmp_path):
    async def first_frame(club):
        async with aiohttp.ClientSession() as http:
            await (await Blind.open(http, club.url, club.browser("Bob"))).close()

    program, bare = unpacked / "seedcade", {"PATH": "", "SEEDCADE_HOME": str(tmp_path / "unused")}
    with Served(tmp_path / "club", program=[program], environment=bare) as club:
        run_bare(program, "club", "join", club.invite, "--name", "Ann")
        run_bare(program, "club", "post", memory_code(1))
        assert "1 run verified" in run_bare(program, "club", "standings")
        asyncio.run(first_frame(club))
        assert club.stop() == 0 and club.errors == ""


def test_the_executable_plays_in_a_window(unpacked, desktop):
    bare = {"PATH": "", "SEEDCADE_HOME": os.environ["SEEDCADE_HOME"]}
    desktop.open(program=[unpacked / "seedcade"], cwd="/", environment=bare)
    expected = play("dungeon", "auto; auto; auto", seed=123)
    keys = {"up": "w", "left": "a", "down": "s", "right": "d", "wait": "space"}
    desktop.keys("n 1 2 3 s " + " ".join(keys[entry.move] for entry in expected.history.log))
    save = desktop.saved("dungeon", moves=3)
    desktop.keys("q q")
    assert desktop.process.wait(60) == 0 and desktop.error_output() == ""
    resumed = run_bare(unpacked / "seedcade", "text", "--from", save, "--json")
    assert json.loads(resumed)["hash"] == expected.hash


def test_pip_installs_a_working_command_from_a_git_url(tmp_path):
    """pip builds the wheel. The dependencies are borrowed from this environment, for speed."""
    repository, environment = tmp_path / "repository", tmp_path / "environment"
    for name in SOURCES:
        shutil.copytree(PROJECT / name, repository / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(PROJECT / name, repository)
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    (site,) = environment.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [environment / "bin/python", "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, f"git+{repository.as_uri()}"], check=True, cwd=tmp_path)
    shutil.rmtree(repository)
    plays_every_game(environment / "bin/seedcade")
