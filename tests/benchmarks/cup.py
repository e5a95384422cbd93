"""A year of daily cups: whether each can be won, and five friends' chat of them all."""

import datetime
import os
import tempfile
import time
from collections import Counter
from unittest import mock

from game.cup.cups import daily_cup
from game.cup.rounds import ROUNDS
from game.friends.checking import check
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
    """The kinds that the check did not win, and its cup as each friend's message."""
    cup = cup_of(day)
    runs = [checked(round) for round in cup.rounds]
    lost = [round.kind for round, run in zip(cup.rounds, runs, strict=True) if run.status != "won"]
    return lost, [message_of(cup, runs, name) for name in FRIENDS]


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
    while not job.is_done:
        window.frame()
    assert job.result.new_runs == ROUNDS * DAYS * len(FRIENDS) and not job.result.problems
    whole = f"all of it, {time.perf_counter() - began:.0f} s"
    figure("A year's first paste: today's standings", first, "s", at_most=10, baseline=whole)
    window.app.close()


def open_the_tables():
    window = Driver()
    window.app.change_settings(name=FRIENDS[0])
    for _ in range(2):  # the first time, it restores a year of the player's own cups
        window.app.go_home()
        home = f"a frame of Home, {milliseconds(window.frame):.0f} ms"
        ms = milliseconds(lambda: (window.app.push(FriendsScreen(window.app)), window.frame()))
    figure("Opening Friends on today's cup", ms, "ms", at_most=200, baseline=home)
    for control in ("Season", "The year", "row 1"):
        name = "a head-to-head" if control == "row 1" else control.lower()
        figure(
            f"Opening {name}", milliseconds(lambda c=control: window.press(c)), "ms", at_most=200
        )
    window.app.close()


def main():
    played = on_all_cores(play, range(DAYS))
    lost = [kind for kinds, _ in played for kind in kinds]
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
        os.environ["SEEDCADE_HOME"] = home
        read_the_year("\n".join(message for _, messages in played for message in messages))
        open_the_tables()
