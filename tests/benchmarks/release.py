"""Launch, memory, latency, idling and size, beside a bare arcade window and Debian's games."""

import datetime
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from game.catalog import GAMES
from game.cup.cups import GENERATORS_SINCE, daily_cup
from game.packaging.build import build, megabytes
from tests.benchmarks.processes import idle_percent, launched
from tests.benchmarks.report import figure, milliseconds, percentile, resident_megabytes
from tests.benchmarks.window import display
from tests.friends.people import message_of
from tests.friends.round_players import checked
from tests.playing import PROJECT, SEEDCADE, follow_hints, play

BARE = (
    "import arcade; window = arcade.Window(1280, 720, antialiasing=False);"
    "window.on_draw = lambda: window.clear((40, 30, 60)); arcade.run()"
)
# Where the peers have brought in ffmpeg, GStreamer and GDK, pyglet loads them. This does not.
DECODERS = (
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
)
LEAN = f"import sys; sys.modules.update(dict.fromkeys({DECODERS})); {BARE}"
CHECKING = """
import sys, time
from game.friends.checking import check
times = []
for code in sys.argv[1:]:
    began = time.process_time()
    assert not check(code).problem
    times.append(time.process_time() - began)
print(times)
"""
PEERS = ("sgt-mines", "gnome-mines", "gnome-2048", "gweled")
LAUNCHES, MOVES = 41, 300


def launch(command, **environment):
    with launched(command, **environment) as (_, ms):
        return ms


def at_rest(command, **environment):
    """Megabytes, and the percentage of a core."""
    with launched(command, **environment) as (process, _):
        time.sleep(3)
        return resident_megabytes(process.pid), idle_percent(process.pid)


def launches(executable):
    """Returns the bare window's memory. The launches are shuffled, so that drift hits all alike."""
    bare, lean = ([sys.executable, "-c", program] for program in (BARE, LEAN))
    commands = {"bare": bare, "lean": lean, "checkout": SEEDCADE, "executable": [executable]}
    commands["first"] = SEEDCADE
    times, chance = {name: [] for name in commands}, random.Random(1)
    for _ in range(LAUNCHES):
        for name in chance.sample(list(commands), len(commands)):
            with tempfile.TemporaryDirectory() as empty:
                home = empty if name == "first" else os.environ["SEEDCADE_HOME"]
                ms = launch(commands[name], PYGLET_AUDIO="silent", SEEDCADE_HOME=home)
                times[name].append(ms)
    ms = {name: statistics.median(samples) for name, samples in times.items()}
    labels = {"checkout": "", "executable": ", packaged", "first": ", the first time"}
    for name, label in labels.items():
        beside = f"{ms[name]:.0f} ms; bare window {ms['bare']:.0f} ms"
        figure(f"Launch to a drawn menu{label}", ms[name] / ms["bare"], "x", 1.3, baseline=beside)
    lean_megabytes = at_rest(lean, PYGLET_AUDIO="silent")[0]
    figure("A bare window with no decoders", ms["lean"], "ms", baseline=f"{lean_megabytes:.0f} MB")
    return at_rest(bare, PYGLET_AUDIO="silent")[0]


def peers():
    with tempfile.TemporaryDirectory() as home:
        Path(home, ".config").mkdir()
        Path(home, ".asoundrc").write_text("pcm.!default { type null }")  # gweled needs a device
        alone = {"HOME": home, "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1"}
        alone |= {
            "GTK_A11Y": "none",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "ALSOFT_DRIVERS": "null",
        }
        for name, command in {
            **{p: [f"/usr/games/{p}"] for p in PEERS},
            "seedcade": SEEDCADE,
        }.items():
            ms = statistics.median(launch(command, **alone) for _ in range(5))
            memory, idle = at_rest(command, **alone)
            figure(f"{name}: launch", ms, "ms", baseline=f"{memory:.0f} MB; idle {idle:.2f}%")


def in_the_window(*arguments, given=None):
    """What one of the measurements of `inside.py` finds, in a process of its own."""
    command = [sys.executable, "-m", "tests.benchmarks.inside", *arguments]
    with tempfile.TemporaryDirectory() as home:
        sound_on = os.environ | {"ALSOFT_DRIVERS": "null", "SEEDCADE_HOME": home}
        given = json.dumps(given).encode()
        return json.loads(subprocess.check_output(command, cwd=PROJECT, env=sound_on, input=given))


def hinted_logs(game):
    """MOVES moves in all, from seed 1 on."""
    logs = []
    while left := MOVES - sum(map(len, logs)):
        run = follow_hints(play(game, seed=len(logs) + 1), min(150, left))
        logs.append([entry.move for entry in run.history.log])
    return logs


def key_to_frame(game, bare_ms):
    """Returns the memory after those keys."""
    found = in_the_window("playing", game.name, given=hinted_logs(game.name))
    times = found["latencies"]
    for name, share, most in (("median", 50, 20), ("p95", 95, 33), ("p99", 99, None)):
        ms = percentile(times, share)
        beside = f"{ms / percentile(bare_ms, share):.1f}x a bare window's, of {len(times)} keys"
        most = 33 if (game.name, share) == ("adventure", 99) else most
        figure(f"{game.title}: key to frame, {name}", ms, "ms", most, baseline=beside)
    return found["megabytes"]


def bare_key_to_frame():
    command = [sys.executable, "-m", "tests.benchmarks.bare_keys"]
    silent = os.environ | {"PYGLET_AUDIO": "silent"}
    times = json.loads(subprocess.check_output(command, cwd=PROJECT, env=silent))
    beside = f"p95 {percentile(times, 95):.1f} ms; p99 {percentile(times, 99):.1f} ms"
    figure("A bare window: key to frame, median", statistics.median(times), "ms", baseline=beside)
    return times


def verifying_cups():
    """Two weeks of dailies. The first result of a cup also makes its worlds."""
    firsts, others = [], []
    for day in range(14):
        cup = daily_cup(GENERATORS_SINCE[-1] + datetime.timedelta(day))
        runs = list(map(checked, cup.rounds))
        codes = [message_of(cup, runs, name).split()[-1] for name in ("Ann", "Bob")]
        times = json.loads(
            subprocess.check_output([sys.executable, "-c", CHECKING, *codes], cwd=PROJECT)
        )
        firsts.append(times[0])
        others.append(times[1])
    beside = (
        f"worst {max(others):.2f} s; a cup's first, with imports, {statistics.median(firsts):.2f} s"
    )
    figure("Verifying a cup's result", statistics.median(others), "s", 0.1, baseline=beside)


def games(bare_megabytes):
    bare_ms = bare_key_to_frame()
    in_turns = [game for game in GAMES if not play(game.name).clocked]  # see `chase_latency`
    after_keys = {game.name: key_to_frame(game, bare_ms) for game in in_turns}
    for game in GAMES:
        most, moves = in_the_window("lasting", game.name)
        memory = max(after_keys.get(game.name, 0), most)
        beside = (
            f"{memory:.0f} MB, with a run of {moves} moves; bare window {bare_megabytes:.0f} MB"
        )
        figure(f"{game.title}: memory", memory / bare_megabytes, "x", 1.7, baseline=beside)
    early, late = in_the_window("changing")
    beside = f"{early:.0f} MB after 24, {late:.0f} MB after 124"
    figure("Memory over 100 changes of game", late / early, "x", 1.05, baseline=beside)
    figure("Memory after them", late / bare_megabytes, "x", 1.7)


def idling():
    for screen, (percent, ticks) in in_the_window("idling").items():
        figure(f"Idle: {screen}{', with a clock' * ticks}", percent, "%", 3 if ticks else 1)


def commands():
    def medians(*commands):
        run = partial(subprocess.run, cwd=PROJECT, stdout=subprocess.DEVNULL, check=True)
        turns = [[milliseconds(partial(run, command)) for command in commands] for _ in range(21)]
        return map(statistics.median, zip(*turns, strict=True))

    text = ["text", "2048", "--json"]
    direct, through_run, python = medians(
        [*SEEDCADE, *text], [sys.executable, "run", *text], [sys.executable, "-c", ""]
    )
    figure("seedcade text 2048 --json", direct, "ms", 250, baseline=f"Python alone {python:.0f} ms")
    figure("What ./run adds", through_run - direct, "ms", 50)


def main():
    display()
    commands()
    verifying_cups()
    with tempfile.TemporaryDirectory() as folder:
        archive = build(Path(folder, "dist"), Path(folder, "work"))
        figure("Package, unpacked", megabytes(archive.with_name("seedcade")), "MB", 125)
        figure("Package, as an archive", megabytes(archive), "MB", 52)
        bare_megabytes = launches(archive.with_name("seedcade") / "seedcade")
    peers()
    games(bare_megabytes)
    idling()
