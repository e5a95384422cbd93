"""Playing in a club from a browser: opening, data, latency, a slow link, and ten at once."""

import asyncio
import datetime
import itertools
import os
import random
import tempfile
import time
import zlib
from pathlib import Path
from statistics import median

import aiohttp

from game.catalog import GAMES
from game.club.play_messages import Attached, Painted, Size, packet
from game.codes.share_codes import share_code
from game.cup.cups import Cup, daily_cup
from game.cup.progress import finished_rounds
from game.ui.remote.session import FRAME_SECONDS, Session
from game.ui.screens.cup.screen import play_round
from tests.benchmarks.club_players import LESSONS, Blind, skip_lessons, slow_link
from tests.benchmarks.report import figure, milliseconds, percentile, resident_megabytes
from tests.club.browsers import PHONE, Tab, chromium
from tests.club.served import Served
from tests.friends.people import next_move
from tests.playing import play

ARROWS = ("left", "down", "right", "up")
RUSH = next(cup for seed in range(9) if (cup := Cup(seed, 1)).rounds[0].game == "chase")
# From the first touch event after `arm` to the end of the screen refresh that shows its answer.
_TIMING = """
window.times = []; let actions = 0, began = null, wanted = 0;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
    actions += /"(pointer|key|text|paste)"/.test(text);
    send.call(this, text);
};
window.arm = (kind) => {
    began = null;
    const begin = (event) => { [began, wanted] = [event.timeStamp, actions]; };
    addEventListener(kind, begin, { once: true });
};
addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
    if (began === null || document.getElementById("game").dataset.heard < wanted) return;
    const from = began; began = null;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - from)));
}).observe(document.body, { subtree: true, attributeFilter: ["data-heard"] }));
"""


def code_of(game, **options):
    return share_code(play(game, seed=7, **options).start)


def in_chromium(club):
    with chromium() as browser:
        tab = Tab(browser, PHONE | {"device_scale_factor": 2})
        tab.page.add_init_script(_TIMING)
        tab.join(club.invite, "Phone")
        page = f"a page: {milliseconds(tab.page.reload) / 1000:.2f} s"
        figure(
            "Opening Play, for the first time", milliseconds(tab.play) / 1000, "s", 2, None, page
        )
        tab.page.keyboard.press("Control+q")
        tab.page.wait_for_url(f"{club.url}/")
        time.sleep(1)
        figure("Opening Play, on a later day", milliseconds(tab.play) / 1000, "s", 2, None, page)
        chance = random.Random(1)
        for game, options in (("2048", {}), ("memory", {}), ("dungeon", {})):
            tab.paste(code_of(game, **options))
            tab.settle(1000)
            tab.page.evaluate("times.length = 0")
            for across, down in itertools.islice(
                itertools.cycle(((-1, 0), (0, 1), (1, 0), (0, -1))), 30
            ):
                x, y = (
                    (195, 400)
                    if game != "memory"
                    else (chance.randint(40, 350), chance.randint(220, 560))
                )
                x, y = (x + 50 * across, y + 50 * down) if game == "dungeon" else (x, y)
                tab.touch("Start", (x, y))
                tab.page.evaluate("arm", "pointermove" if game == "2048" else "pointerup")
                tab.page.wait_for_timeout(40)
                if game == "2048":
                    tab.touch("Move", (x + 90 * across, y + 90 * down))
                tab.touch("End")
                tab.page.wait_for_timeout(500)
            times = tab.page.evaluate("times")
            beside = f"{len(times)} touches; 95th percentile {percentile(times, 95):.0f} ms"
            figure(f"Touch to paint, {game}, median", median(times), "ms", 40, None, beside)


class Counted:
    """Stands in for the channel, and deflates as the WebSocket does."""

    def __init__(self):
        self.plain = self.bytes = 0
        self._deflater = zlib.compressobj(1, wbits=-15)

    def send(self, kind, payload=b"", **fields):
        data = packet(kind, payload, **fields)
        self.plain += len(data)
        self.bytes += len(self._deflater.compress(data) + self._deflater.flush(zlib.Z_SYNC_FLUSH))


def data_of(cup):
    """A whole cup by the hints, at a move a second, on a clock of its own."""
    session, now = Session(channel := Counted()), [0.0]
    app, chance = session.app, random.Random(1)
    app.clock = lambda: now[0]
    app.begin(None)
    app.change_settings(lessons=tuple(LESSONS))

    def wait(seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            now[0] += FRAME_SECONDS + 1e-6
            session.handle(Painted(10**9))
            session.work()

    session.handle(Attached(False))
    session.handle(Size(390, 844, 3))
    for _ in cup.rounds:
        wait(1)
        app.present(cup)
        wait(1)
        play_round(app, cup)
        while live := app.live:
            move = next_move(live.run, chance)
            if not (live.clock and move == "wait"):
                live.play(move)
            wait(0.1 if live.clock else 1)
        wait(4)
        app.go_home()
    app.present(cup)
    wait(2)
    app.close()
    assert len(finished_rounds(cup)) == 5
    games = ", ".join(round.game for round in cup.rounds)
    beside = f"{games}; {now[0] / 60:.0f} min; {channel.plain / 1e6:.1f} MB before deflating"
    figure("Data for a whole cup on a phone", channel.bytes / 1e6, "MB", 5, None, beside)


async def press_keys(blind, game, seconds, chance):
    keys = {"adventure": "abc", "chase": ARROWS, "2048": ARROWS, "dungeon": ARROWS}
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        await blind.key(chance.choice(keys.get(game, (*ARROWS, "space"))))
        await asyncio.sleep(chance.uniform(0.3, 0.7))


async def over_a_slow_link(club, url):
    visitor, watcher, chance = club.browser("Far"), club.app("Watcher"), random.Random(1)
    async with aiohttp.ClientSession() as http:
        blind = await Blind.open(http, url, visitor)
        for game in GAMES:
            await blind.paste(code_of(game.name))
            await asyncio.sleep(1)
            blind.latencies.clear()
            await press_keys(blind, game.name, 5, chance)
            figure(f"100 ms away: key to frame, {game.name}", median(blind.latencies), "ms")
        await blind.key("ctrl+q")
        await blind.paste(RUSH.code)
        await blind.key("enter")
        await asyncio.sleep(2)
        blind.frames_at.clear()
        began = time.perf_counter()
        while not await asyncio.to_thread(watcher.runs) and time.perf_counter() < began + 200:
            await press_keys(blind, "chase", 2, chance)
        gaps = [1000 * (b - a) for a, b in itertools.pairwise(blind.frames_at)]
        figure("100 ms away: a round of Chase verifies", len(watcher.runs()), "", None, 1)
        beside = f"median {median(gaps):.0f} ms"
        figure(
            "100 ms away: Chase's frame gap, 95th percentile",
            percentile(gaps, 95),
            "ms",
            None,
            None,
            beside,
        )
        await blind.close()


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def ten_at_once(club):
    games = [*(game.name for game in GAMES), "chase"][-10:]
    async with aiohttp.ClientSession() as http:
        blinds = []
        for number, game in enumerate(games):
            blinds.append(await Blind.open(http, club.url, club.browser(f"Player {number}")))
            await blinds[-1].paste(code_of(game))
        await asyncio.sleep(3)
        await press_keys(blinds[0], games[0], 10, random.Random(1))
        alone = f"one alone: {percentile(blinds[0].latencies, 95):.0f} ms"
        blinds[0].latencies.clear()
        pids = [club.process.pid, *club.players()]
        before = sum(map(processor_seconds, pids))
        await asyncio.gather(
            *(press_keys(b, g, 30, random.Random(g)) for b, g in zip(blinds, games, strict=True))
        )
        times = [each for blind in blinds for each in blind.latencies]
        figure(
            "Ten at once: key to frame, 95th percentile",
            percentile(times, 95),
            "ms",
            100,
            None,
            alone,
        )
        figure("Ten at once: cores in use", (sum(map(processor_seconds, pids)) - before) / 30)
        sizes = list(map(resident_megabytes, pids[1:]))
        beside = f"median {median(sizes):.0f} MB; the server {resident_megabytes(pids[0]):.0f} MB"
        figure("Ten at once: the largest process", max(sizes), "MB", 120, None, beside)
        for blind in blinds:
            await blind.key("escape")
        await asyncio.sleep(6)
        before = sum(map(processor_seconds, pids[1:]))
        await asyncio.sleep(10)
        used = sum(map(processor_seconds, pids[1:])) - before
        figure("Ten idle for 10 s: their processor time", used, "s", 0.1)  # a clock tick each
        for blind in blinds:
            await blind.close()


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SEEDCADE_HOME"] = f"{scratch}/home"
        with Served(f"{scratch}/phone") as club:
            skip_lessons(club, 1)
            in_chromium(club)
        for cup in (RUSH, daily_cup(datetime.date(2027, 1, 12))):
            data_of(cup)
        with Served(f"{scratch}/far") as club, slow_link(club.url, 0.1) as url:
            skip_lessons(club, 1)
            asyncio.run(over_a_slow_link(club, url))
        with Served(f"{scratch}/ten") as club:
            skip_lessons(club, 10)
            asyncio.run(ten_at_once(club))
