"""Friends, races, dailies and the cup, in the window."""

import pytest
from PIL import Image

from game.catalog import find_game
from game.codes.challenge_codes import find_challenge
from game.codes.share_codes import share_code
from game.cup import progress
from game.cup.cups import ROUNDS, daily_cup
from game.dailies import daily_start, today
from game.friends import store
from game.friends.tables import YOU
from game.names import OwnNames
from game.playthrough import Playthrough
from game.ranking.race import Race
from game.storage import scores, seen
from tests.friends.people import by_hand, code_of
from tests.playing import play
from tests.ui.driver import Driver
from tests.ui.test_sharing import finish

SMALL = play("2048", size=3).start


def paste(window, text):
    window.host.clipboard = text
    window.keys("ctrl+v")
    while window.screen == "ChatScreen" and not window.app.top.job.is_done:
        window.frame()
    window.wait(1)


def with_friends(*names, size=(1280, 720)):
    window = Driver(None, size)
    paste(window, "\n".join(f"{name}: {code_of(SMALL, name)}" for name in names))
    window.press("See the standings")
    return window


def test_a_world_s_secrets_wait_until_it_has_been_played():
    window = with_friends("ann", "bob")
    window.press("row 0")
    table = window.app.top
    assert "Hidden" in table._line((1, table.world.runs[0])).cells[-1]
    window.press("row 0")
    window.wait(1)
    window.press("Watch the replay")
    assert window.screen == "ChoiceScreen" and not seen.is_seen(SMALL)
    window.keys("enter")
    window.press("Play it alone")
    finish(window)
    window.keys("q b")
    assert window.app.top.worlds[0].is_answered
    window.press("Worlds")
    window.press("row 0")
    table = window.app.top
    assert "No swipe is left" in table._line((1, table.world.runs[0])).cells[-1]


def test_a_run_is_removed_and_one_s_own_message_counts_once():
    window = with_friends("ann", "bob")
    window.app.play(Playthrough(SMALL))
    finish(window)
    window.press("Share")
    window.press("Challenge")
    window.keys("m e enter q")
    paste(window, f"{window.host.clipboard} {code_of(SMALL, 'ann')}")
    window.keys("enter")
    assert sorted(window.app.top.worlds[0].best_of_each()) == [YOU, "ann", "bob"]
    window.press("Worlds")
    window.press("row 0")
    runs = window.app.top.world.runs
    assert len(runs) == 3
    for control in (f"row {[run.name for run in runs].index('bob')}", "Remove", "Remove"):
        window.press(control)
    assert window.screen == "WorldScreen" and "bob" not in [
        r.name for r in store.all_runs(OwnNames("me"))
    ]


def test_five_are_raced_with_one_s_own_best_and_each_replay_is_offered(home):
    scores.record(scores.row_of(by_hand(SMALL, "me")))
    seen.note_watched(SMALL)
    window = with_friends(*"abcdef", size=(800, 600))
    for control in ("Worlds", "row 0", "step"):
        window.press(control)
    window.keys("s a q")
    window.choose("2048", "l")
    names = [name for name, _ in window.live.rivals]
    assert len(set(names)) == 5 and "Your best" in names
    finish(window)
    window.wait(5)
    finishes = window.app.top.finishes
    winner = max(finishes, key=lambda each: each.row.score).name
    assert window.app.top.title == f"{winner} won the race" and finishes[0].row.repeat
    window.keys("f12")
    assert Image.open(next((home / "exports").iterdir())).size == (1920, 1080)
    window.press("runner 3")
    assert window.app.top.live.run.history.log == finishes[3].claim.log


def test_a_bar_on_the_first_level_creeps_up():
    friend = by_hand(play("dungeon", seed=3).start, moves=40)
    race, shares = Race(find_challenge(code_of(friend.start, moves=40))), []
    for entry in friend.history.log:
        race.follow(entry.ms + 50)
        shares.append(race.track([friend.copy_at(0).scene(), race.scene], race.claim.score)[1])
    assert shares == sorted(shares) and len(set(shares)) > 5 and shares[-1] < 0.1


def test_today_s_code_warns_and_the_daily_says_what_it_is():
    start, window = daily_start(find_game("2048"), today()), Driver()
    window.app.change_settings(name="ann")
    paste(window, share_code(start))
    window.keys("enter")
    assert window.screen == "MenuScreen"
    paste(window, share_code(start))
    window.press("Play it now")
    assert window.live.occasion.title == f"Daily {today()}, streak 0"
    window.keys("s a q")
    window.app.play(play("2048"))  # which must not drop so short a first attempt
    window.keys("s q")
    window.keys("y")
    window.press("2048")
    finish(window)
    window.press("Copy your result")
    claim = find_challenge(message := window.host.clipboard)
    assert f"Daily {today()}, streak 1" in message and (claim.name, claim.daily) == ("ann", True)
    window.keys("r")
    finish(window)
    window.press("Share")
    window.press("Message")
    claim = find_challenge(window.host.clipboard)
    assert (claim.repeat, claim.daily) == (True, False)


def test_watching_a_friend_in_mid_game_makes_a_repeat():
    window = Driver(Playthrough(SMALL))
    window.keys("s a")
    paste(window, code_of(SMALL, "ann"))
    window.press("Watch the replay")
    window.wait(1)
    window.keys("escape escape")
    finish(window)
    (row,) = scores.rows("2048")
    assert row.repeat and find_challenge(row.challenge).repeat


def test_league_s_daily_keeps_its_class_and_says_why():
    start = daily_start(find_game("league"), today())
    window = Driver(Playthrough(start))
    window.keys("2")
    assert window.live.run.start == start and "same class" in window.toast
    window.app.play(Playthrough(daily_start(start.game, today(), {"hero": "rogue"})))
    assert window.live.occasion.title == "Not the daily"


def test_a_cup_is_played_resumed_after_a_quit_and_ends_in_its_message():
    cup, window = daily_cup(today()), Driver()
    window.press("cup")
    window.keys("s a")
    first = window.live.run.id
    window.app.close()
    window = Driver()
    window.press("cup")
    assert window.live.run.id == first and "Round 1 of 5" in window.live.occasion.title
    finish(window)
    window.press("Next round")
    assert window.live.run.start == cup.start(1)
    window.keys("q y")
    window.press("cup")
    for _ in range(ROUNDS - 1):
        window.press("Give it up")
        window.press("Give up")
    window.keys("enter a n n enter")
    message, total = window.host.clipboard, progress.finished_rounds(cup)[0].points
    assert str(today()) in message and "streak 1" in message and f"Total {total} " in message
    paste(window, message)
    window.keys("enter")
    (own,) = window.app.top.board.totals
    assert (own.player, own.points, len(own.rounds)) == (YOU, total, ROUNDS)


@pytest.mark.parametrize("form", ["utf-8", "utf-16"])
def test_a_dropped_chat_and_a_pasted_cup_open(form, tmp_path):
    window, file = Driver(), tmp_path / "chat.json"
    file.write_text(f'{{"messages": ["{code_of(SMALL, "a")}", "{code_of(SMALL, "b")}"]}}', form)
    window.app.drop(str(file))
    assert window.app.top.job.finish().new_runs == 2
    paste(window, f"Try {daily_cup(today()).code}!")
    assert window.screen == "CupScreen"
