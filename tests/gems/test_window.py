import json
import re

import pytest

from game.storage import scores
from game.storage.save_format import decode_save
from game.ui.screens.play.game import GameScreen
from game.ui.views.gems.picker import stars_by_level
from tests.desktop import until
from tests.gems.boards import brute_force_moves, filled, gems, tokens
from tests.gems.record_lines import LINES
from tests.playing import play
from tests.ui.driver import Driver

BOARD = """
    b b . b
    .
    .
    . . . . . . . #
    . a a . a
"""


@pytest.fixture
def window():
    return Driver(gems(BOARD))


def centre(window, x, y):
    cell = window.live.view.grid.rect(x, y)
    return cell.cx, cell.cy


def log(window):
    return [entry.move for entry in window.live.run.history.log]


def test_two_clicks_swap_and_a_far_click_picks_another(window):
    for cell in ((6, 6), (4, 4), (3, 4)):
        window.click(*centre(window, *cell))
    assert log(window) == ["swap 4 4 left"]


def test_a_second_click_or_escape_puts_the_gem_down(window):
    for cell in ((4, 4), (4, 4), (3, 4)):
        window.click(*centre(window, *cell))
    window.keys("escape d")
    assert (log(window), window.screen) == ([], "GameScreen")


@pytest.mark.parametrize("last", ["move", "release"])
def test_a_drag_swaps(window, last):
    window.point("press", *centre(window, 4, 4))
    window.point("move", -1000, -1000)  # the mouse left the window
    window.point(last, *centre(window, 3.4, 4.2))
    assert log(window) == ["swap 4 4 left"]


def test_a_refused_swap_tries_and_springs_back(window):
    window.keys("space s")
    motion, pieces = window.live.view.show.motion, window.live.animator.pieces()
    window.now += 0.12
    moved = {(p.x, p.y): round(motion.offset(p)[1]) for p in pieces if any(motion.offset(p))}
    assert moved == {(3, 4): 1, (3, 5): -1} and "no match" in window.live.view.note.text
    window.wait(1)
    assert not any(any(motion.offset(piece)) for piece in pieces) and log(window) == []


def test_a_block_cannot_be_picked_up(window):
    window.click(*centre(window, 7, 3))
    assert not window.live.view.hand.holding and "block" in window.live.view.note.text


def test_input_during_a_cascade_finishes_it_and_is_not_lost(window):
    window.keys("space d")
    assert window.live.animator.busy
    window.keys("w")
    assert not window.live.animator.busy
    window.keys("u space")
    assert window.live.run.moves == 0
    window.keys("escape s space a")
    window.click(*centre(window, 0, 7))
    assert log(window) == ["swap 4 4 left"] and not window.live.animator.busy
    assert window.live.view.hand.holding


def test_holding_the_key_that_swapped_does_not_cut_the_cascade_short(window):
    window.keys("space")
    window.app.key_down("d")
    window.wait(0.3)
    assert window.live.animator.busy and window.live.view.hand.cursor.x == 4


def test_a_hint_takes_the_cursor_to_its_gem(window):
    window.keys("h")
    hint = window.live.hint
    pointing, why = window.live.view.note.text.split(".", 1)
    assert re.fullmatch(r"Swap this gem (upwards|downwards|to the left|to the right)", pointing)
    assert hint.reason.endswith(why)
    window.keys(f"space {hint.move.split()[-1]}")
    assert log(window) == [hint.move]


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("pair", ["@ a*", "@ @", "a- b*"])
def test_a_blast_is_drawn_and_comes_to_rest(pair, reduced):
    window = Driver(gems(f"{pair} . . a", mode="zen"), (800, 600))
    window.app.reduced_motion = reduced
    window.live.play("swap 0 0 right")
    window.wait(20)
    assert window.app.next_frame_at is None and not window.live.animator.busy


def test_a_watched_run_shows_the_position_that_it_is_taken_to():
    run = play("gems", "auto; auto", level=6)
    window = Driver()
    window.app.push(GameScreen(window.app, run, None))
    start = window.live.seek(0) or window.picture()
    window.live.play("redo")
    window.wait(0.3)
    assert window.picture() != start
    window.live.seek(0)
    assert window.picture() == start


def win(window, level):
    for move in json.loads(LINES.read_text())[str(level)].split(";"):
        window.live.play(move)
    window.wait(20)


def test_a_won_puzzle_keeps_its_stars_and_offers_the_next():
    window = Driver(play("gems", level=1))
    win(window, 1)
    assert len(scores.rows("gems")) == 1 and stars_by_level(scores.rows("gems")) == {1: 3}
    window.press("Next puzzle")
    assert (window.live.run.options.level, window.live.run.moves) == (2, 0)


def test_stars_won_after_undoing_a_loss_are_kept():
    window = Driver(play("gems", level=20))
    while window.live.run.status == "playing":
        window.live.play(min(brute_force_moves(tokens(window.live.scene))))
    assert window.live.run.status == "lost"
    while window.live.run.moves:
        window.live.play("undo")
    win(window, 20)
    assert stars_by_level(scores.rows("gems")) == {20: 3}


def test_the_last_puzzle_has_no_next():
    window = Driver(play("gems", level=40))
    win(window, 40)
    assert window.screen == "EndScreen"
    assert "Next puzzle" not in [zone.id for zone in window.app.top.zones]


def test_the_picker_starts_a_puzzle(window):
    window.keys("n")
    window.press("Puzzles")
    window.press("puzzle 12")
    window.press("Start")
    assert (window.live.run.options.mode, window.live.run.options.level) == ("puzzle", 12)
    window.keys("n")
    window.app.top.focus = "page"
    window.keys("left")
    for control in ("puzzle 33", "Start"):
        window.press(control)
    assert window.live.run.options.level == 33


def test_the_real_window_takes_keys_clicks_and_drags(desktop, window, tmp_path):
    (tmp_path / "board.txt").write_text(filled(BOARD))
    desktop.open("play", "gems", "--board", tmp_path / "board.txt", "--seed", 1)
    (x, y), (to_x, _) = (map(round, centre(window, column, 4)) for column in (4, 3))
    desktop.keys("space d u")
    desktop.click(x, y)
    desktop.click(to_x, y)
    desktop.keys("u")
    desktop.do("mousemove", to_x, y, "mousedown", 1, "mousemove", x, y, "mouseup", 1)
    desktop.keys("q")
    until(lambda: decode_save(desktop.saved("gems", moves=1).read_bytes()).undos == 2)
    assert (
        decode_save(desktop.saved("gems").read_bytes()).hash == gems(BOARD, "swap 3 4 right").hash
    )
