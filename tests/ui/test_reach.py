"""Every screen fits every size, its controls can be reached by arrows, and a click leaves it."""

import pytest

from game.catalog import GAMES
from game.ui.drawing.geometry import Rect
from game.ui.screens.home.cards import card_rects
from tests.ui.driver import Driver
from tests.ui.layout import SIZES, layout_faults
from tests.ui.walk import WAYS_IN, use_for_a_week, walk_to

OWN_KEYS = ("GameScreen", "ReplayScreen", "ReviewScreen", "PracticeScreen")  # arrows play there


def reached_by_arrows(top):
    zones = {zone.id: zone for zone in top.zones if zone.focusable}
    top.focus = top.focus if top.focus in zones else next(iter(zones))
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
    return reached


@pytest.mark.parametrize("name", WAYS_IN)
def test_a_screen_fits_can_be_reached_and_can_be_left(name, tmp_path_factory):
    use_for_a_week(tmp_path_factory.getbasetemp())
    window = walk_to(name, SIZES[0])
    top = window.app.top
    for window.size in SIZES:
        window.frame()
        assert layout_faults(window) == []
        if window.screen not in OWN_KEYS:
            assert reached_by_arrows(top) == {zone.id for zone in top.zones if zone.focusable}
    ids, exits = [zone.id for zone in top.zones], ("icon-close", "icon-back", "Resume", "Quit")
    window.press(next(id for id in (*exits, "hint back") if id in ids))
    assert window.app.top is not top or window.host.has_quit


@pytest.mark.parametrize(
    "room", [Rect(0, 0, 344, 430), Rect(0, 0, 760, 370), Rect(0, 0, 1184, 450)]
)
def test_home_has_room_for_a_dozen_games(room):
    cards = card_rects(room, 12, 8)
    assert len(cards) == 12 > len(GAMES) and min(min(card[2:]) for card in cards) >= 96


def test_200_percent_is_twice_the_size_and_scrolls_to_the_focus():
    window = Driver()
    window.app.change_settings(scale=200)
    window.keys("1")
    assert window.app.canvas.scale == 2 and window.picture().size == (1280, 720)
    window.keys("s s s s")
    focused, seen = window.app.top.focused.rect, window.app.viewport.seen
    assert seen.y > 0 and seen.y <= focused.y and focused.bottom <= seen.bottom
    window.click(focused.cx, focused.cy - seen.y)
    assert window.screen != "MenuScreen"
