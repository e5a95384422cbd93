"""Seasons, practice, head-to-head records, and restoring one's own cups from a chat."""

import datetime
import json
import sqlite3
from functools import cache

from game.cup import progress
from game.cup.cups import ROUNDS, Cup, daily_cup
from game.cup.results import open_cup_result
from game.friends import chats, seasons, store, tables
from game.friends.restoring import restore_own_cups
from game.friends.rivals import own_best, round_runs
from game.friends.runs import SharedRun
from game.names import OwnNames
from game.playthrough import Playthrough
from game.ranking.streak import streak
from game.storage import database, scores, seen
from game.storage.schema import MIGRATIONS, day_of_daily
from game.ui.screens.frame.working import Job
from tests.friends.people import cup_runs, message_of


def cup_of(day):
    return daily_cup(datetime.date.fromisoformat(day))


def result(name, cup, points, practice=False, rounds=ROUNDS, moves=9):
    """A player's runs of a cup, with these points in each round."""
    return [
        SharedRun(
            *(f"{name} {cup.code} {n} {practice}", "mines", f"{cup.seed} {n}", str(cup.date), name),
            *("won", 1, 1000, moves, False, False, 1.0, "", cup.code, points, False, n, practice),
        )
        for n in range(rounds)
    ]


def seasons_of(*results):
    return seasons.seasons_of(tables.cup_totals(run for runs in results for run in runs))


@cache
def runs_of(day):
    return cup_runs(cup_of(day), moves=6)


def message(day, name, is_practice=False):
    return message_of(cup_of(day), runs_of(day), name, is_practice)


def read(*messages):
    return Job(chats.read_chat(chats.scan("\n".join(messages)))).finish()


def test_a_season_is_the_best_twenty_cups_of_its_month():
    ann = [result("Ann", cup_of(f"2027-01-{day:02}"), day) for day in range(1, 32)]
    bob = [result("Bob", cup_of(day), 100) for day in ("2027-01-31", "2027-02-01", "2026-12-31")]
    found = seasons_of(*ann, *bob, result("ann", cup_of("2027-02-02"), 100))
    assert [season.month for season in found] == ["2026-12", "2027-01", "2027-02"]
    january = [("ann", "Ann", 5 * sum(range(12, 32)), 20), ("bob", "Bob", 500, 1)]
    assert found[1].totals == january
    year = [(each.player, each.points, each.cups) for each in seasons.year_table(found, 2027)]
    assert year == [("ann", 2650, 21), ("bob", 1000, 2)]
    winners = {m: [w.player for w in ws] for m, ws in seasons.champions(found, "2027-03").items()}
    assert winners == {"2026-12": ["bob"], "2027-01": ["ann"], "2027-02": ["ann", "bob"]}
    assert list(seasons.champions(found, "2027-02")) == ["2026-12", "2027-01"]


def test_only_a_daily_cup_that_was_finished_on_its_day_counts():
    day = cup_of("2027-01-12")
    late = result("Dev", day, 150, rounds=4) + result("Dev", day, 150, practice=True)[4:]
    others = (
        result("Bob", day, 150, True),
        result("Cy", Cup(7), 150),
        result("Di", day, 1, rounds=4),
    )
    (season,) = seasons_of(result("Ann", day, 150, True), result("Ann", day, 60), late, *others)
    assert season.totals == [("ann", "Ann", 300, 1)]
    totals = tables.cup_totals([*result("Bob", day, 150, True), *result("Ann", day, 60), *late])
    found = {
        t.player: (place, t.points)
        for t, place in zip(totals, tables.cup_places(totals), strict=True)
    }
    assert found == {"ann": (1, 300), "bob": (None, 750), "dev": (None, 750)}


def test_a_cup_is_practice_off_its_day_but_may_run_past_midnight():
    def is_practice(first, last):
        return progress.is_off_its_day(
            cup_of("2027-01-12"), f"2027-01-{first}Z", f"2027-01-{last}Z"
        )

    assert not is_practice("12T00:01", "12T00:11") and not is_practice("12T23:55", "13T00:59")
    assert is_practice("12T23:55", "13T01:01") and is_practice("13T00:01", "13T00:11")
    assert is_practice("11T23:55", "12T00:05")


def test_the_command_lists_seasons_and_a_result_says_that_it_was_practice(command, tmp_path):
    late = message("2026-12-25", "Bob", is_practice=True)
    assert "practice" in late.split("\n")[0] and open_cup_result(late.split()[-1]).is_practice
    (tmp_path / "chat.txt").write_text(f"{message('2026-12-25', 'Ann')}\n{late}", "utf-8")
    found = json.loads(command("standings", tmp_path / "chat.txt", "--json")[1])
    ann, bob = found["cups"][0]["totals"]
    assert bob == {"name": "Bob", "points": ann["points"], "practice": True}
    assert found["seasons"] == [{"month": "2026-12", "totals": [ann | {"cups": 1}]}]


def test_a_run_with_no_move_is_nobody_s_best():
    day = cup_of("2027-01-12")
    runs = result("Ann", day, 0, moves=0) + [r._replace(repeat=True) for r in result("Bob", day, 9)]
    world = tables.world_tables(runs)[0]
    assert world.runs[0].name == "Bob" and list(world.best_of_each()) == ["bob"]
    assert [run.name for run in round_runs(tables.cup_totals(runs), 0)] == ["Bob"]
    start = cup_of("2026-12-25").start(1)
    scores.record(scores.row_of(Playthrough(start)))
    assert own_best(start) is None


def test_rounds_are_won_head_to_head_by_their_points():
    day = cup_of("2027-01-12")
    runs = result("Ann", day, 90) + [r._replace(standing=9.0) for r in result("Bob", day, 80)]
    (record,) = tables.head_to_head(tables.world_tables(runs), "ann")
    assert (record.player, record.won, record.lost) == ("bob", ROUNDS, 0)


def test_a_chat_restores_one_s_own_cups_and_streak():
    days = "2026-12-28", "2026-12-29"
    read(*(message(day, "Ann") for day in days), message("2026-12-27", "ANN", is_practice=True))
    assert restore_own_cups(OwnNames("Bob")) == restore_own_cups(OwnNames("")) == streak() == 0
    ann = OwnNames("ann")
    assert restore_own_cups(ann) == 3 and streak() == 2
    cup, rounds = cup_of(days[1]), progress.finished_rounds(cup_of(days[1]))
    (total,) = tables.cup_totals(store.runs_of_cup(cup.code, ann))
    assert (total.player, total.points) == (tables.YOU, sum(each.points for each in rounds))
    assert len(rounds) == ROUNDS and seen.is_seen(cup.start(2)) and not progress.is_practice(cup)
    assert progress.is_practice(cup_of("2026-12-27")) and restore_own_cups(ann) == 0
    for run in total.rounds.values():
        store.remove(run.id)
    assert restore_own_cups(ann) == 0 and progress.finished_rounds(cup) == []


def test_a_long_chat_s_latest_cup_is_stored_first(monkeypatch):
    monkeypatch.setattr(chats, "_KEPT_AT_ONCE", 2)
    chat, stored = [message(f"2026-12-{day}", "Ann") for day in (27, 28, 29)], []
    reading = chats.read_chat(
        chats.scan("\n".join(chat)), lambda: stored.extend(store.all_runs(OwnNames("")))
    )
    assert Job(reading).finish().new_runs == 15
    assert [run.day for run in stored] == ["2026-12-29"] * ROUNDS


def test_released_rounds_get_their_numbers(home):
    home.mkdir()
    cup = cup_of("2026-12-25")
    with sqlite3.connect(database.database_path()) as old:
        old.create_function("day_of_daily", 2, day_of_daily)
        old.executescript(";".join([*MIGRATIONS[:2], "PRAGMA user_version = 2"]))
        for run, round in zip(result("Ann", cup, 70), cup.rounds, strict=True):
            old.execute(
                f"INSERT INTO shared_runs VALUES ({'?, ' * 16}0)",
                run._replace(game=round.game)[:16],
            )
    old.close()
    runs = store.all_runs(OwnNames(""))
    assert [run.number for run in runs] == [*range(ROUNDS)] and seasons_of(runs)[0].totals[
        0
    ].points == 350
