"""Every lesson is played through, by nothing but what it points at."""

import pytest

from components.grid import DIRECTIONS
from game.catalog import GAMES, find_game
from game.playthrough import Playthrough
from game.start import new_start
from game.storage import scores
from game.ui.screens.lessons.lesson import lessons_of
from game.ui.screens.lessons.offering import with_lesson
from tests.playing import play, swipe_to_the_end
from tests.ui.driver import Driver
from tests.ui.layout import layout_faults

LESSONS = {name: (game, each) for game in GAMES for name, each in lessons_of(game).items()}


@pytest.fixture
def lessons_are_over():
    """They are not, in this file."""


def opened(game, size=(1280, 720), window=None, **options):
    window, start = window or Driver(None, size), new_start(find_game(game), 99, options)
    with_lesson(window.app, start, lambda: window.app.play(Playthrough(start)))
    window.frame()
    return window


def follow_the_marks(window, pressed):
    """Press the marked control, and then swipe, hold or tap the marked cell."""
    live = window.app.top.live
    step, ids = live.step, [zone.id for zone in window.app.zones]
    is_cell_next = step.at and step in pressed
    if not is_cell_next and (controls := [id for id in step.press if id in ids]):
        pressed.append(step)
        return window.press(controls[-1])
    cell = live.view.cell_rect(*step.at[0])
    if step.arrow:
        towards = DIRECTIONS[step.arrow]
        window.point("press", cell.cx, cell.cy)
        for kind in ("move", "release"):
            window.point(kind, cell.cx + 40 * towards.dx, cell.cy + 40 * towards.dy)
    elif step.play.startswith("flag"):
        window.point("press", cell.cx, cell.cy)
        window.wait(0.5)
        window.point("release", cell.cx, cell.cy)
    else:
        window.click(cell.cx, cell.cy)


def test_every_game_has_a_lesson():
    assert {game.package for game in GAMES} | {
        "dungeon-expedition",
        "league-tactics",
    } <= {*LESSONS}


@pytest.mark.parametrize("name", LESSONS)
def test_every_move_that_a_lesson_accepts_is_legal(name):
    game, lesson = LESSONS[name]
    run = lesson.opening(game)
    for step in lesson.steps:
        for first, *others in step.moves:
            assert not any(run.copy_at(run.moves).play(move).refusal for move in others)
            assert not run.play(first, run.stamp).refusal
        run.pass_time(step.until)
        assert len(step.touch or step.say) <= 100
    assert run.status != "lost" and not lesson.steps[-1].play


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_played_through_by_touch_and_leaves_nothing(name, home):
    game, lesson = LESSONS[name]
    mode = {"mode": lesson.options["mode"]} if "mode" in lesson.options else {}
    window = opened(game.name, (360, 640), **mode)
    live, faults, pressed = window.app.top.live, set(), []
    for _ in range(3 * len(lesson.steps)):
        if not live.is_done:
            faults.update(layout_faults(window))
            follow_the_marks(window, pressed)
            window.app.reduced_motion = True
            window.wait(3)
    assert live.is_done and not faults, live.step.say
    assert not [path for path in home.rglob("*") if path.is_file() and "baked" not in path.parts]
    window.press("Play")
    assert (window.screen, window.live.run.moves, window.live.run.start.seed) == (
        "GameScreen",
        0,
        99,
    )


def test_another_move_is_not_made_and_one_key_skips_for_good():
    window = opened("2048")
    window.keys("d h p u")
    assert (window.screen, window.app.top.live.run.moves) == ("LessonScreen", 0)
    window.keys("escape")
    assert window.screen == "GameScreen"
    window.app.close()
    assert opened("2048").screen == "GameScreen"


def test_f1_replays_the_lesson_and_then_shows_the_rules():
    window = Driver(play("2048", "left"))
    screens = [window.keys(key) or window.screen for key in ("f1", "f1", "escape", "escape")]
    assert screens == ["LessonScreen", "HelpScreen", "LessonScreen", "GameScreen"]
    assert window.live.run.moves == 1 and not window.live.run.assisted


def test_nobody_is_taught_what_they_have_played():
    scores.record(scores.row_of(swipe_to_the_end(play("2048", size=3))))
    assert opened("2048").screen == "GameScreen"
    window = Driver(play("league"))
    assert window.screen == "GameScreen"
    window.keys("space q")
    assert opened("league", window=window).screen == "GameScreen"
    assert opened("league", mode="tactics").screen == "LessonScreen"


def test_the_adventures_lesson_cannot_overwrite_a_saved_story(home):
    window = opened("adventure")
    window.type("save")
    window.keys("enter")
    window.app.writer.wait()
    assert window.screen == "LessonScreen" and not list(home.rglob("*.json"))


def test_the_lesson_of_chase_is_played_through_by_clicks_and_ends_by_offering_the_modes():
    window = Driver()
    window.press("chase")
    for _ in range(3):
        window.click(300, 300)
        window.wait(4)
    window.press("Choose a mode")
    assert window.screen == "SetupScreen" and window.app.settings.lessons == ("chase",)
