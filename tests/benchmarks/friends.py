"""Reading a group chat, and opening the Friends screen."""

import datetime
import os
import random
import tempfile
import time

from msgspec import structs

from game.codes.challenge_codes import claim_of, encode
from game.dailies import today
from game.friends import store
from game.friends.checking import Checked, check
from game.friends.runs import Verified
from tests.benchmarks.report import figure, milliseconds, on_all_cores
from tests.friends.people import by_hand
from tests.playing import play
from tests.ui.driver import Driver

RUNS, CHAT_BYTES, KEPT_RUNS = 200, 1 << 20, 10_000
# One run of each, to its end or to this many moves, is sent under 25 names.
ORDINARY = (
    ("dungeon", {}, 600),
    ("mines", {"preset": "expert"}, 400),
    ("mines", {"preset": "intermediate"}, 400),
    ("2048", {"size": 5}, 900),
    ("gems", {}, 80),
    ("memory", {}, 100),
    ("adventure", {}, 200),
    ("league", {}, 200),
)
CHATTER = ("good morning all", "the mines one was hard \U0001f605", "who is in for the cup?", "ha")


def codes_of(ordinary):
    game, options, moves = ordinary
    claim = claim_of(by_hand(play(game, **options).start, moves=moves))
    names = [f"player {number}" for number in range(RUNS // len(ORDINARY))]
    return len(claim.log), [encode(structs.replace(claim, name=name)) for name in names]


def chat_of(codes):
    chance, lines = random.Random(1), [f"[25/12/2026, 09:14] Ann: look {code}" for code in codes]
    size = sum(map(len, lines))
    while size < CHAT_BYTES:
        lines.append(f"[25/12/2026, 10:{chance.randrange(60):02}] Bob: {chance.choice(CHATTER)}")
        size += len(lines[-1]) + 1
    chance.shuffle(lines)
    return "\n".join(lines)


def paste(window, chat):
    """The seconds that it took, the longest frame in ms, and what was read."""
    window.host.clipboard, began = chat, time.perf_counter()
    frames = [milliseconds(lambda: window.keys("ctrl+v"))]
    while not window.app.top.job.is_done:
        frames.append(milliseconds(window.frame))
    seconds, reading = time.perf_counter() - began, window.app.top.job.result
    window.keys("escape")
    return seconds, max(frames), reading


def keep_many(codes):
    """Ten friends on 1,000 worlds over 200 days, copied from real runs."""
    chance, samples = random.Random(2), [check(code).runs[0] for code in codes]
    runs = []
    for number in range(KEPT_RUNS - RUNS):
        run, details = samples[number // 10 % len(samples)]
        day = str(today() - datetime.timedelta(days=number // 50))
        changes = {"id": str(number), "world": f"{number // 10} 1", "name": f"friend {number % 10}"}
        runs.append(Verified(run._replace(day=day, standing=chance.random(), **changes), details))
    store.keep([Checked("many", runs)])


def main():
    made = on_all_cores(codes_of, ORDINARY)
    chat = chat_of([code for _, codes in made for code in codes])
    figure("Moves in a run, mean", sum(moves for moves, _ in made) / len(made))
    with tempfile.TemporaryDirectory() as home:
        os.environ["SEEDCADE_HOME"] = home
        window = Driver()
        alone = sum(milliseconds(lambda c=codes: check(c[0])) for _, codes in made) / len(made)
        seconds, longest, reading = paste(window, chat)
        assert reading.new_runs == RUNS and not reading.problems
        baseline = f"{alone * RUNS / 1000:.1f} s in one process, from {len(made)} runs"
        figure(f"A 1 MB chat with {RUNS} runs", seconds, "s", at_most=30, baseline=baseline)
        figure("The longest frame meanwhile", longest, "ms")
        began = time.process_time()
        seconds, _, reading = paste(window, chat)
        used = f"{time.process_time() - began:.2f} s of processor time"
        assert reading.known_codes == RUNS
        figure("The same chat again", seconds, "s", at_most=1, baseline=used)
        keep_many([codes[0] for _, codes in made])
        menu, opening = milliseconds(window.frame), milliseconds(lambda: window.keys("b"))
        assert sum(len(world.runs) for world in window.app.top.worlds) == KEPT_RUNS
        name, baseline = f"Friends opens with {KEPT_RUNS:,} runs", f"a menu frame, {menu:.0f} ms"
        figure(name, opening, "ms", at_most=200, baseline=baseline)
        window.app.close()
