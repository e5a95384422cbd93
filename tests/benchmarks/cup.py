"""A year of daily cups: whether each can be won, and five friends' chat of them all."""

import datetime
import os
import tempfile
import time
from collections import Counter
from unittest import mock

from game.codes.challenge_codes import claim_of, read_sealed, seal_packed
from game.cup.cups import daily_cup
from game.cup.rounds import ROUNDS
from game.friends import store
from game.friends.checking import Checked, check
from game.friends.runs import Part, Verified, verified
from game.ui.screens.friends.screen import FriendsScreen
from tests.benchmarks.report import figure, milliseconds, on_all_cores
from tests.friends.people import message_of
from tests.friends.round_players import at_twice_par, checked
from tests.ui.driver import Driver

FIRST_DAY, DAYS, SLOW_DAYS = datetime.date(2027, 1, 11), 365, 28
FRIENDS = ("Ann", "Bob", "Cy", "Dev", "Eve")


def cup_of(day):
    return daily_cup(FIRST_DAY + datetime.timedelta(day))


def play(day):
    """The kinds that the check did not win, and its cup as each friend's message and runs."""
    cup = cup_of(day)
    runs = [checked(round) for round in cup.rounds]
    lost = [round.kind for round, run in zip(cup.rounds, runs, strict=True) if run.status != "won"]
    words, _, code = message_of(cup, runs, "").rpartition("\n")
    named, _, *rest = read_sealed(code, list, list)
    messages = [f"{words}\n{seal_packed('CUP', [named, name, *rest])}" for name in FRIENDS]
    records = [verified(claim_of(run), run, Part(cup, n)) for n, run in enumerate(runs)]
    theirs = [
        Verified(run._replace(id=run.id + name, name=name), details)
        for name in FRIENDS
        for run, details in records
    ]
    return lost, messages, theirs


def slow_message(day):
    """The length, as a chat counts it, of the message of a cup played at twice par."""
    cup = cup_of(day)
    message = message_of(cup, list(map(at_twice_par, cup.rounds)), "Bartholomew Q. Fitzwick")
    assert not check(message.split()[-1]).problem
    return len(message.encode("utf-16-le")) // 2


def read_the_year(chat):
    window = Driver()
    window.host.clipboard, began = chat, time.perf_counter()
    window.keys("ctrl+v")
    job = window.app.top.job
    while window.screen == "ChatScreen":
        window.frame()
    first = time.perf_counter() - began
    assert len(window.app.top.board.totals) == len(FRIENDS)
    share = job.share
    while job.share < share + 10 / (DAYS * len(FRIENDS)):
        window.frame()
    rate = (job.share - share) / (time.perf_counter() - began - first)
    rest = f"the rest would take about {1 / rate / 60:.0f} min, from its first 10 results"
    figure("A year's first paste: today's standings", first, "s", at_most=10, baseline=rest)
    window.app.close()


def used(action):
    """The ms of processor time that something takes."""
    return milliseconds(action, time.process_time)


def open_the_tables(runs):
    store.keep([Checked("a year", runs)])
    window = Driver()
    window.app.change_settings(name=FRIENDS[0])
    for _ in range(2):  # the first time, it restores a year of the player's own cups
        window.app.go_home()
        home = f"a frame of Home, {used(window.frame):.0f} ms"
        ms = used(lambda: (window.app.push(FriendsScreen(window.app)), window.frame()))
    figure("Opening Friends on today's cup", ms, "ms", at_most=200, baseline=home)
    for control in ("Season", "The year", "row 1"):
        name = "a head-to-head" if control == "row 1" else control.lower()
        figure(f"Opening {name}", used(lambda c=control: window.press(c)), "ms", at_most=200)
    window.app.close()


def main():
    played = on_all_cores(play, range(DAYS))
    lost = [kind for kinds, _, _ in played for kind in kinds]
    share = 100 - 100 * len(lost) / (ROUNDS * DAYS)
    figure(f"Rounds of {DAYS} dailies that the check wins", share, "%", None, 100, " ".join(lost))
    kinds = Counter(round.kind for day in range(DAYS) for round in cup_of(day).rounds)
    ((kind, most),) = kinds.most_common(1)
    figure(
        "The commonest kind", 100 * most / kinds.total(), "%", 10, None, f"{kind}, of {len(kinds)}"
    )
    longest = max(on_all_cores(slow_message, range(SLOW_DAYS)))
    figure("The longest message at twice par", longest, "", 2000, None, f"of {SLOW_DAYS} dailies")
    noon = datetime.datetime.combine(cup_of(DAYS - 1).date, datetime.time(12), datetime.UTC)
    with tempfile.TemporaryDirectory() as home, mock.patch("game.dailies.time", noon.timestamp):
        os.environ["SEEDCADE_HOME"] = f"{home}/new"
        read_the_year("\n".join(message for _, messages, _ in played for message in messages))
        os.environ["SEEDCADE_HOME"] = f"{home}/used"
        open_the_tables([run for _, _, runs in played for run in runs])
