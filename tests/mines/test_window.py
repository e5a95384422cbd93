import pytest

from game.ranking.order import standing_of
from game.storage import scores
from game.storage.save_format import decode_save
from game.ui.input.events import Pointer
from game.ui.views.mines.captions import caption
from levels.mines.board import parse_board
from systems.mines.cells import layout_of
from tests.mines.boards import cells, mines, shown
from tests.playing import follow_hints, play
from tests.ui.driver import Driver

FIELD = """
    ....
    ....
    ..*.
    *..*
"""
LARGE = {"width": 100, "height": 100, "mines": 1500}


def at(window, x, y):
    rect = window.live.view.camera.grid.rect(x, y)
    return rect.cx, rect.cy


def log(window):
    return [entry.move for entry in window.live.run.history.log]


def board_picture(window):
    rect = window.live.view.camera.window
    return window.picture().crop((rect.x, rect.y, rect.right, rect.bottom)).tobytes()


def test_left_opens_and_right_goes_round_the_marks():
    window, marks = Driver(mines(FIELD)), ""
    window.click(*at(window, 1, 1))
    for _ in range(3):
        window.click(*at(window, 2, 2), "right")
        marks += window.live.scene.board[2][2]
    assert (marks, shown(window.live.run)) == ("F?#", "#### #1## #### ####")


@pytest.mark.parametrize(
    "steps",
    [
        "+left -left +left -left",
        "+middle -middle",
        "+left +right -left -right",
        "+right +left -right -left",
    ],
)
def test_every_way_to_chord(steps):
    window = Driver(mines(FIELD, "open 1 1; flag 2 2"))
    for step in steps.split():
        window.point("press" if step[0] == "+" else "release", *at(window, 1, 1), step[1:])
    assert log(window)[2:] == ["chord 1 1"]


def test_two_slow_clicks_and_a_double_click_on_turf_do_not_chord():
    window = Driver(mines(FIELD, "flag 2 2"))
    window.click(*at(window, 1, 1))
    window.click(*at(window, 1, 1))
    window.wait(1)
    window.click(*at(window, 1, 1))
    assert log(window) == ["flag 2 2", "open 1 1"]


def test_a_pressed_cell_looks_pressed_and_sliding_off_cancels():
    window = Driver(mines(FIELD))
    resting = board_picture(window)
    window.point("press", *at(window, 1, 1))
    assert board_picture(window) != resting
    window.point("move", *at(window, 2, 1))
    assert board_picture(window) == resting
    window.point("release", *at(window, 2, 1))
    assert log(window) == []


def test_a_refusal_is_explained_under_the_board():
    window = Driver(mines(FIELD, "open 1 1"))
    window.click(*at(window, 1, 1), "middle")
    assert caption(window.live.view)[1].endswith("that 1 has 0.") and not window.toast


def test_the_keyboard_does_it_all():
    window = Driver(mines(FIELD))
    window.keys("f f f f w a space space d d d d d s enter")
    assert log(window) == [
        *("flag 2 2", "question 2 2", "question 2 2", "flag 2 2"),
        *("open 1 1", "chord 1 1", "open 3 2"),
    ]


def test_a_hint_brings_the_cursor_and_the_overlay_counts_as_help():
    window = Driver(play("mines", "auto"))
    window.live.run.hints, plain = 0, board_picture(window)
    window.keys("o o")
    assert window.live.run.assisted and board_picture(window) != plain
    window.keys("h")
    move = window.live.hint.move
    window.keys("f" if move.startswith("flag") else "space")
    assert log(window)[-1] == move


def test_pausing_hides_the_board_and_stops_the_clock():
    pictures = []
    for moves in ("open 0 0", "flag 3 3"):
        window = Driver(mines(FIELD, moves))
        window.keys("escape")
        window.wait(60)
        view = window.live.view
        window.app.screens.pop()  # look under the dialog, still paused
        pictures.append(board_picture(window))
        assert view.live.elapsed_ms == 1000
    assert pictures[0] == pictures[1]


def test_the_end_marks_the_fatal_mine_and_wrong_flags():
    window = Driver(mines(FIELD, "open 0 0; flag 1 3; flag 2 2"))
    window.click(*at(window, 0, 3))
    window.wait(2)
    assert window.live.view.look == "0000" + "0111" + "12Mc" + "Xlc*"
    assert window.screen == "EndScreen" and window.live.view.advice.kind != "guess"


def test_the_end_screen_gives_time_3bv_and_efficiency():
    window = Driver(mines(FIELD, "@0 open 0 0; flag 2 2; open 3 2; open 1 3; @8000 open 2 3"))
    assert window.live.view.results() == [
        ("Time", "8.00 s"),
        ("3BV", "4"),
        ("3BV/s", "0.50"),
        ("Clicks", "5"),
        ("Efficiency", "80%"),
    ]


def test_best_times_are_kept_for_each_preset_and_only_unassisted():
    def headline(preset, seconds, *help):
        window = Driver(play("mines", preset=preset))
        *others, last = cells(window.live.run.scene(reveal=True).board, "*")
        for x, y in others:
            window.live.view.act("mark", y * window.live.scene.width + x)
        window.keys(" ".join(help))
        window.wait(seconds)
        window.click(*at(window, *last), "right")
        window.wait(2)
        return window.live.view.headline()

    assert "best" not in headline("beginner", 1, "h", "h")
    assert "best" in headline("beginner", 5)
    assert "best" in headline("intermediate", 9)
    assert "best" not in headline("beginner", 6)
    assert "best" in headline("beginner", 4)
    assert max(map(standing_of, scores.rows("mines")[1:]))[1] == "4.00 s"


def test_reset_starts_another_board_with_the_same_options():
    window = Driver(play("mines", "auto", preset="expert"))
    window.press("Reset")
    run = window.live.run
    assert (run.moves, run.options.preset) == (0, "expert") and run.start.seed != 1


def test_a_large_board_zooms_about_the_mouse_and_pans_by_dragging():
    window = Driver(play("mines", **LARGE))
    camera = window.live.view.camera
    window.keys("minus minus")
    assert camera.visible() == (range(100), range(100))
    window.click(*at(window, 50, 50))
    assert camera.is_readable and log(window) == []
    under, side = camera.cell_at(500, 300), camera.side
    window.app.point(Pointer("scroll", 500, 300, scroll=1))
    assert camera.side > side and camera.cell_at(500, 300) == under
    for kind, x in (("press", 500), ("move", 600), ("move", 700), ("release", 700)):
        window.point(kind, x, 300)
    assert camera.cell_at(700, 300) == under and log(window) == []
    window.keys("w")
    assert camera.window.holds(*camera.rect(window.live.view.cursor)[:2])


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("board", [".", "*", "*" + "." * 99, "*\n" + ".\n" * 99])
def test_odd_boards_draw_to_their_end(board, size):
    window = Driver(mines(board), size)
    window.keys("o o equal minus minus minus")
    while window.live.run.status == "playing":
        window.live.play("auto")
    window.wait(2)
    assert window.screen == "EndScreen"


def test_boards_are_exported_pasted_and_dropped(home):
    window = Driver(follow_hints(play("mines", preset="expert"), 2))
    layout = layout_of(window.live.run.world)
    window.keys("x")
    mbf, text = sorted((home / "exports").iterdir())
    assert parse_board(text.read_bytes()) == layout
    window.keys("ctrl+v")
    assert (layout_of(window.live.run.world), window.live.code) == (layout, None)
    window.app.drop(str(mbf))
    assert layout_of(window.live.run.world).mines == layout.mines
    assert window.live.scene.facts["start"] is None


def test_the_real_window_takes_clicks_and_keys(desktop, tmp_path):
    (tmp_path / "board").write_text(FIELD)
    layout = Driver(mines(FIELD))
    one, mine = ([round(n) for n in at(layout, *cell)] for cell in ((1, 1), (2, 2)))
    layout.app.close()
    desktop.open("play", "mines", "--board", tmp_path / "board")
    desktop.click(*one)
    desktop.click(*mine, 3)
    desktop.click(*one, 2)
    desktop.keys("s s space")
    assert shown(decode_save(desktop.saved("mines", 4).read_bytes())) == "0000 0111 12F# #2##"
