"""Every control of every screen can be reached by arrows alone, and every screen left by mouse."""

import pytest

from game.challenges import challenge_code
from game.storage import scores
from tests.playing import play, swipe_to_the_end
from tests.ui.driver import Driver

WAYS_IN = {
    "MenuScreen": "",
    "SetupScreen": "n",
    "HelpScreen": "f1",
    "SettingsScreen": "f10",
    "RebindingScreen": "f10 shift+tab shift+tab enter",
    "DailyScreen": "y",
    "ScoresScreen": "t",
    "CupScreen": "c",
    "FriendsScreen": "r",
    "ChallengeScreen": "ctrl+v",
    "PauseScreen": "n enter escape",
    "NamingScreen": "n enter space escape t",
}


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)], ids=str)
@pytest.mark.parametrize("screen", WAYS_IN)
def test_arrows_reach_every_control_and_a_click_leaves(screen, size):
    run, window = swipe_to_the_end(play("2048", size=3)), Driver(None, size)
    scores.record(scores.row_of(run))
    window.host.clipboard = challenge_code(run)
    window.choose("2048" if screen == "ScoresScreen" else "dungeon", WAYS_IN[screen])
    window.wait(1)
    top = window.app.top
    zones = {zone.id: zone for zone in top.zones if zone.focusable}
    assert window.screen == screen
    assert all(window.app.canvas.area.holds(z.rect.right, z.rect.bottom) for z in zones.values())

    reached, waiting = {top.focus}, [top.focus]
    while waiting:
        here = waiting.pop()
        sideways = () if zones[here].adjust else ("left", "right")
        for direction in ("up", "down", *sideways):
            top.focus = here
            top._move_focus(direction)
            if top.focus not in reached:
                reached.add(top.focus)
                waiting.append(top.focus)
    assert reached == set(zones)

    window.press(next(id for id in ("icon-close", "icon-back", "Quit") if id in zones))
    assert window.app.top is not top or window.host.has_quit
