"""The games in an upright window, played by a finger."""

import pytest

from game.catalog import find_game
from game.codes.challenge_codes import claim_of
from game.playthrough import Playthrough
from game.ranking.race import against
from game.start import new_start
from levels.league.tactics.cells import xy
from tests.mines.boards import mines
from tests.mines.test_window import FIELD
from tests.playing import PROJECT, follow_hints, play
from tests.ui.driver import Driver
from tests.ui.layout import layout_faults

PHONE = (360, 640)


def middle(window, x, y):
    rect = window.live.view.cell_rect(x, y)
    return rect.cx, rect.cy


def drag(window, x, y, *steps):
    window.point("press", x, y)
    for dx, dy in steps:
        window.point("move", x := x + dx, y := y + dy)
    window.point("release", x, y)


def moves(window):
    return [entry.move for entry in window.live.run.history.log]


@pytest.mark.parametrize(
    ("game", "hints", "options"),
    [
        ("2048", 5, {"goal": 512}),
        ("gems", 1, {"level": 25}),
        ("gems", 0, {"mode": "blitz"}),
        ("memory", 3, {"players": 2}),
        ("mines", 2, {"preset": "expert"}),
        ("chase", 0, {}),
        ("league", 0, {"size": 21}),
        ("league", 0, {"mode": "tactics"}),
        ("league", 2, {"mode": "tactics"}),
        ("adventure", 9, {}),
    ],
)
def test_a_race_with_a_hint_fits(game, hints, options):
    rival = follow_hints(play(game, **options), 2)
    window = Driver(follow_hints(against(claim_of(rival)), hints), PHONE)
    assert layout_faults(window) == []
    window.press("Hint")
    assert layout_faults(window) == []


def test_the_viewer_fits_and_a_tap_inspects():
    scenario = (PROJECT / "levels/league/four-corners.in").read_bytes()
    window = Driver(Playthrough(new_start(find_game("league"), 1, board=scenario)), PHONE)
    hero = window.live.view.battle.heroes[0]
    window.click(*middle(window, hero.x, hero.y))
    assert window.live.view.inspected == (hero.x, hero.y) and layout_faults(window) == []


def test_2048_is_swiped_from_anywhere():
    window = Driver(play("2048"), PHONE)
    direction = window.live.run.hint().move
    steps = {"left": (-40, 0), "right": (40, 0), "up": (0, -40), "down": (0, 40)}
    drag(window, 180, 530, steps[direction], steps[direction])
    assert moves(window) == [direction]


def test_one_drag_steers_chase_twice():
    window = Driver(play("chase"), PHONE)
    drag(window, 180, 480, (30, 0), (0, -30))
    assert moves(window)[:2] == ["right", "up"]


def test_mines_flags_by_a_long_press_or_the_switch_and_chords_by_a_tap():
    window = Driver(mines(FIELD), PHONE)
    window.point("press", *middle(window, 2, 2))
    window.wait(0.5)
    window.point("release", *middle(window, 2, 2))
    window.press("Flag switch")
    window.click(*middle(window, 0, 3))
    window.press("Flag switch")
    window.click(*middle(window, 1, 1))
    window.click(*middle(window, 1, 1))
    assert moves(window) == ["flag 2 2", "flag 0 3", "open 1 1", "chord 1 1"]


@pytest.mark.parametrize(
    ("game", "options"), [("mines", {"preset": "expert"}), ("league", {"size": 21})]
)
def test_a_large_board_opens_large_enough_to_tap_and_a_drag_pans_it(game, options):
    window = Driver(play(game, **options), PHONE)
    before = window.live.view.cell_rect(0, 0)
    drag(window, 180, 300, *[(20 if before.x < -99 else -20, 0)] * 4)
    assert before.w >= 32 and window.live.view.cell_rect(0, 0).x != before.x and not moves(window)


def test_tactics_previews_at_one_tap_and_acts_at_the_second():
    window = Driver(play("league", mode="tactics"), PHONE)
    window.press("choose 1")
    assert not moves(window)
    window.press("choose 1")
    window.wait(5)
    view = window.live.view
    cell = middle(window, *xy(view.hand.options(view.board)[0]))
    window.click(*cell)
    assert len(moves(window)) == 1 and view.hand.legal_order(view.board)
    window.click(*cell)
    assert len(moves(window)) == 2


def test_a_step_into_a_fight_takes_two_taps():
    run = play("league")
    while not (forecasts := run.scene().detail.forecasts):
        follow_hints(run, 1)
    window, made, fight = Driver(run, PHONE), run.moves, forecasts[0].fight
    for taps in (0, 1):
        window.click(*middle(window, fight.x, fight.y))
        assert run.moves == made + taps


def test_the_adventure_is_played_by_its_tabs():
    window = Driver(play("adventure"), PHONE)
    for id in ("East", "Here", "thing peanut-butter", "take peanut-butter", "Bag", "Map"):
        window.press(id)
        assert layout_faults(window) == []
    window.press("map living room")
    facts = window.live.scene.facts
    assert (facts["room"], facts["inventory"]) == ("living room", ["peanut-butter"])


def test_the_start_of_mines_stays_in_sight_when_the_window_narrows():
    window = Driver(play("mines", seed=5, preset="expert"))
    window.size, view = PHONE, window.live.view
    window.frame()
    start = view.camera.rect(view.minefield.start)
    assert view.camera.window.holds(start.cx, start.cy)
