"""A cup with friends in it, and their standings, in the window."""

from functools import cache

import pytest
from PIL import Image

from game.cup import progress
from game.cup.cups import ROUNDS, cup_of_games, find_cup
from game.friends.tables import YOU
from game.storage import seen
from game.storage.scores import row_of
from game.ui.screens.cup.screen import play_round
from game.ui.screens.friends.screen import FriendsScreen
from tests.friends.people import message_of
from tests.friends.round_players import checked
from tests.friends.test_screens import paste
from tests.friends.test_seasons import message, read
from tests.ui.driver import Driver
from tests.ui.layout import SIZES, layout_faults

CUP = cup_of_games(3, ["mines"])


@cache
def friend(name, ms):
    return message_of(CUP, [checked(round, ms) for round in CUP.rounds], name)


def with_friends():
    read(friend("Ann", 2500), friend("Bob", 9000))
    return Driver()


def win(window, seconds):
    for entry in checked(
        progress.round_of(window.live.run)[0].rounds[len(progress.finished_rounds(CUP))]
    ).history.log:
        window.now += seconds
        window.live.play(entry.move)
    window.wait(3)
    window.wait(3)


def test_a_round_races_friends_and_then_shows_the_places_change():
    window = with_friends()
    play_round(window.app, CUP)
    assert [rival.name for rival in window.live.race.rivals] == ["Ann", "Bob"]
    assert window.live.rivals == [] and not seen.is_seen(CUP.start(0))
    win(window, 3)
    assert window.app.top.news.rows == ["ann", YOU, "bob"] and "Ann" in window.app.top.news.next
    window.press("Next round")
    win(window, 0.1)
    news = window.app.top.news
    assert (news.before[YOU][0], news.after[YOU][0]) == (2, 1) and not news.played.repeat
    for window.size in SIZES:
        assert layout_faults(window) == []


@pytest.mark.parametrize(
    "game", ["2048", "mines", "memory", "gems", "league", "chase", "hedge", "dungeon"]
)
def test_no_key_or_button_helps_in_a_round(game):
    window = Driver()
    play_round(window.app, cup_of_games(1, [game]))
    window.live.play(checked(cup_of_games(1, [game]).rounds[0]).history.log[0].move)
    window.keys("h h o o p")
    window.wait(0.5)
    assert "Hint" not in [zone.id for zone in window.app.top.zones]
    window.keys("u u")
    assert not window.live.run.assisted and not window.live.hint


def test_a_round_on_a_board_is_resumed_and_practised_once_given_up():
    cup, window = cup_of_games(1, ["2048"]), Driver()
    play_round(window.app, cup)
    window.keys("w a q")
    play_round(window.app, cup)
    assert window.live.run.moves and not window.live.run.allows_help
    window.keys("q")
    window.app.present(cup)
    window.frame()
    window.press("Give it up")
    window.press("Give up")
    window.app.go_home()
    window.choose("2048", "l h")
    assert window.live.run.hints and not progress.finished_rounds(cup)[0].assisted


def test_a_cell_opens_its_replay_and_asks_first_if_that_would_spoil_the_round():
    window = with_friends()
    window.app.push(FriendsScreen(window.app))
    window.frame()
    window.press("player bob round 2")
    assert window.screen == "ChoiceScreen" and not seen.is_seen(CUP.start(1))
    window.app.go_home()
    for number, round in enumerate(CUP.rounds):
        progress.finish_round(CUP, number, row_of(checked(round, 4000)))
    window.app.present(CUP)
    for window.size in SIZES:
        assert layout_faults(window) == []
    window.press("player bob round 2")
    assert window.screen == "ReplayScreen" and window.app.top.live.run.start == CUP.start(1)
    window.keys("escape")
    window.press("player ann")
    lines = [window.app.top.line(record).cells for record in window.app.top.records]
    assert all(won.startswith("Ann won") for won, _, _ in lines)
    assert {lost for _, _, lost in lines} == {"You won 0", "Bob won 0"}
    window.press("Remove this cup")
    window.press("Remove")
    assert [total.player for total in window.app.top.board.totals] == [YOU, "bob"]


def test_standings_are_copied_and_pictured_and_fit_every_size(home):
    read(*(message("2026-12-29", name) for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus")))
    window = Driver()
    window.app.change_settings(name="Ann")
    window.app.push(FriendsScreen(window.app))
    for control in ("Cups", "Season", "The year", "Worlds"):
        window.frame()
        window.press(control)
        for window.size in SIZES:
            assert layout_faults(window) == []
    window.press("Season")
    window.keys("c")
    assert "2026" in window.host.clipboard and "Ann: " in window.host.clipboard
    window.press("Cups")
    window.press("Share")
    window.press("Save a picture")
    assert Image.open(home / "exports" / "standings-20261229.png").width == 1680


def test_a_paste_on_a_new_computer_finishes_today_s_cup():
    window = Driver()
    window.app.change_settings(name="Ann")
    paste(window, message("2026-12-29", "Ann"))
    assert window.app.top.restored == 1
    window.keys("escape")
    assert len(window.app.top.day.points) == ROUNDS


def test_an_organiser_chooses_the_games():
    window = Driver()
    window.app.present(CUP)
    window.frame()
    for control in (
        "Other cups",
        "A new cup",
        "2048",
        "memory",
        "gems",
        "league",
        "chase",
        "dungeon",
    ):
        window.press(control)
    for window.size in SIZES:
        assert layout_faults(window) == []
    window.press("make")
    window.keys("c")
    assert find_cup(window.host.clipboard).games == ("mines", "hedge")
