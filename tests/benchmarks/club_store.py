"""A club's store: pages and posts with a year of 200 members, and 50 kills of the server."""

import asyncio
import contextlib
import datetime
import http.client
import itertools
import os
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import aiohttp
from filelock import FileLock

from game.club.checking import accept
from game.club.protocol import Entry, to_json
from game.club.server import members, tables
from game.club.server.store import Store
from game.codes.share_codes import share_code
from game.cup.cups import daily_cup
from game.dailies import today
from game.storage.save_format import decode_save
from tests.benchmarks.club_players import Blind, skip_lessons
from tests.benchmarks.report import figure, milliseconds
from tests.club.runs import code_in, memory_code, short_cup
from tests.club.served import Served, Visitor
from tests.playing import play

MEMBERS, DAYS, KILLS = 200, 365, 50


def fill(folder):
    """Give every member a whole cup on every day, copied from real runs with other points."""
    samples, chance = accept(Entry(code_in(short_cup("Sample"))), "Sample"), random.Random(1)
    revisions = itertools.count(1)
    with contextlib.closing(Store(folder)) as store:
        for number in range(MEMBERS):
            members.admit(store, store.settings["invitation"], f"Member {number}")
        days = [today() - datetime.timedelta(days=back) for back in reversed(range(DAYS))]
        with store.transaction() as database:
            for day in days:
                cup, rows = daily_cup(day).code, []
                for member, sample in itertools.product(range(1, MEMBERS + 1), samples):
                    run, (code, words, challenge) = sample.verified
                    world, id = f"{day:%Y%m%d}{run.number}", next(revisions)
                    run = run._replace(
                        day=str(day), world=world, cup=cup, points=chance.randrange(151)
                    )
                    record = to_json({"run": run._asdict(), "code": code, "words": words})
                    where = run.game, world, run.day, cup
                    rows.append((id, id, member, 0, *where, id, "", record.decode(), challenge))
                database.executemany(f"INSERT INTO runs VALUES ({', '.join('?' * 12)})", rows)
            for member, month in itertools.product(
                range(1, MEMBERS + 1), {str(d)[:7] for d in days}
            ):
                tables.count_season(store, database, member, month)
        return members.new_link(store, 1, 3600)


def a_large_club(folder):
    folder.mkdir()
    link = fill(folder)
    figure("200 members' year, on disk", (folder / "club.sqlite").stat().st_size / 1e6, "MB")
    with Served(folder) as club:
        browser = Visitor(club.url)
        browser.form("/link", secret=link)
        bare = f"the style sheet: {milliseconds(lambda: browser.get('/static/club.css')):.0f} ms"
        for path in ("/", "/season", "/champions", "/members", "/member/1", "/member/2"):
            times = [milliseconds(lambda path=path: browser.get(path)) for _ in range(9)]
            assert browser.get(path).status == 200
            beside = f"the first: {times[0]:.0f} ms; {bare}"
            figure(f"The page {path}, median", median(times), "ms", 200, None, beside)
        crowd = [club.app(f"Crowd {number}") for number in range(21)]
        codes = [code_in(short_cup(f"Crowd {number}")) for number in range(21)]
        crowd[0].post(memory_code(1))
        cursor = time.time_ns() // 1000
        with ThreadPoolExecutor(21) as threads:
            began = time.perf_counter()
            replies = list(threads.map(Visitor.post, crowd, codes))
            seconds = time.perf_counter() - began
        assert all(reply.status == 200 for reply in replies), [each.text for each in replies]
        lost = 21 * 5 - len(crowd[0].api(f"/runs?after={cursor}").json["runs"])
        figure(
            "21 cups posted at once: rounds lost", lost, "", 0, None, f"all done in {seconds:.1f} s"
        )


async def play_until_killed(club, visitor, keys, chance, first):
    """Swipe until the server dies. Returns the keys whose frames came."""
    async with aiohttp.ClientSession() as http:
        blind = await Blind.open(http, club.url, visitor)
        await (blind.paste(share_code(first.start)) if first else blind.key("escape"))
        asyncio.get_running_loop().call_later(chance.uniform(0.2, 0.7), club.kill)
        pressed = []
        with contextlib.suppress(ConnectionError):
            while not blind.reading.done():
                pressed.append((blind.sent + 1, key := next(keys)))
                await blind.key(key)
                await asyncio.sleep(0.04)
        await blind.close()
        return [key for number, key in pressed if number <= blind.heard]


def kills(folder):
    chance, keys = random.Random(1), itertools.cycle(("left", "down", "right", "up"))
    run, sent, lost_moves = play("2048", size=8), [], 0
    with ThreadPoolExecutor(1) as thread, Served(folder) as club:
        skip_lessons(club, 1)
        player, poster, seeds = club.browser("Player"), club.app("Poster"), itertools.count()

        def post():
            with contextlib.suppress(OSError, http.client.HTTPException):
                for seed in seeds:
                    if poster.post(memory_code(seed)).status == 200:
                        sent.append(seed)
                    time.sleep(0.02)

        for kill in range(KILLS):
            posting = thread.submit(post)
            shown = asyncio.run(play_until_killed(club, player, keys, chance, not kill and run))
            posting.result()
            club.process.wait()
            for key in shown:
                run.play(key)
            with FileLock(folder / "members/1/playing.lock"):
                saved = decode_save((folder / "members/1/saves/2048.json").read_bytes())
            club.start()
            lost_moves, run = lost_moves + max(0, run.moves - saved.moves), saved
        kept = {int(each["record"]["run"]["world"].split()[0]) for each in poster.runs()}
    figure(
        "50 kills: acknowledged posts lost", len(set(sent) - kept), "", 0, None, f"of {len(sent)}"
    )
    figure("50 kills: moves that were shown and lost", lost_moves, "", 0, None, f"of {run.moves}")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SEEDCADE_HOME"] = f"{scratch}/home"
        a_large_club(Path(scratch, "large"))
        kills(Path(scratch, "killed"))
