"""200 kills, 10,000 random events at the real window, and atheris on every reader."""

import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.catalog import GAMES
from game.storage.files import data_folder
from game.storage.save_format import decode_save
from tests.benchmarks.report import figure
from tests.benchmarks.window import display
from tests.desktop import Desktop
from tests.fuzzing import TARGETS
from tests.playing import PROJECT
from tests.storage.killing import kill_once

FUZZ_CAPS = ["-max_total_time=30", "-timeout=20", "-rss_limit_mb=1500"]
_KEYS = [*"wasd" * 8, *"fuhceopxrtylnm1234", "space", "Return", "Escape", "Tab", "F1", "F2", "F10"]
_KEYS += ["ctrl+v", "ctrl+y", "ctrl+z", "equal", "minus", "BackSpace", "Up", "Left", "eacute"]


def kills():
    def ten_in_one_folder(seed):
        chance = random.Random(seed)
        with tempfile.TemporaryDirectory() as home:
            return [kill_once(Path(home), chance.uniform(0, 2.5)) for _ in range(10)]

    with ThreadPoolExecutor(4) as pool:
        outcomes = [outcome for ten in pool.map(ten_in_one_folder, range(20)) for outcome in ten]
    worst = max(outcome.seconds_behind for outcome in outcomes)
    figure(f"Save behind, the worst of {len(outcomes)} kills", worst, "s", at_most=1)


def random_event(chance, window):
    roll, x, y = chance.random(), chance.randrange(1280), chance.randrange(720)
    if roll < 0.65:
        return ["key", "--delay", 8, chance.choice(_KEYS)]
    if roll < 0.995:
        return ["mousemove", x, y, "click", "--delay", 8, chance.choice("111123145")]
    return ["windowsize", window, chance.randint(800, 1280), chance.randint(600, 720)]


def random_events(total=10_000, each=500):
    """A random click can quit, so the window is opened afresh for each game's turn."""
    chance, sent, turn, failures = random.Random(1), 0, 0, 0
    while sent < total:
        with Desktop(display()) as desktop:
            desktop.open("play", GAMES[turn % len(GAMES)].name, "--seed", turn)
            turn += 1
            for _ in range(each // 10):
                events = [word for _ in range(10) for word in random_event(chance, desktop.window)]
                try:
                    desktop.do(*events)
                except subprocess.CalledProcessError:  # resizing a window that has quit
                    break
                if desktop.process.poll() is not None:
                    break
                sent += 10
            desktop.process.terminate()
            failures += desktop.process.wait(120) != 0 or bool(desktop.error_output())
    logs = list(data_folder().glob("logs/*/log.txt"))
    print(*(log.read_text()[-1500:] for log in logs), sep="\n", end="")
    saves = [decode_save(file.read_bytes()) for file in data_folder().glob("saves/**/*.json")]
    beside = f"{turn} windows; all {len(saves)} saves open"
    figure(f"Errors in {sent:,} random events", failures + len(logs), at_most=0, baseline=beside)


def fuzz(target):
    findings = PROJECT / "build" / "fuzz"
    findings.mkdir(parents=True, exist_ok=True)
    flags = [*FUZZ_CAPS, "-print_final_stats=1", f"-artifact_prefix={findings}/{target}-"]
    command = [sys.executable, "-m", "tests.fuzzing", target, *flags]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, errors="replace")
    runs = re.search(r"number_of_executed_units: (\d+)", done.stderr)
    if done.returncode:
        print(done.stdout[-1500:], done.stderr[-600:])
    beside = f"{int(runs[1]) if runs else 0:,} inputs"
    figure(f"Faults in {target}", bool(done.returncode), at_most=0, baseline=beside)


def main():
    kills()
    random_events()
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(fuzz, TARGETS))
