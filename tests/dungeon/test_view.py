"""The window, driven with no display. One test at the end uses a real one."""

import pytest

from components.dungeon import LETTERS
from game.codes.challenge_codes import claim_of
from game.ui.drawing.sprites import definitions
from game.ui.playing.race import RaceOnScreen
from game.ui.views.dungeon.prompts import lesson
from game.ui.views.dungeon.regions import LOOKS
from game.ui.views.dungeon.things import THINGS, name_of_cell
from tests.dungeon.playing import dungeon, facts, whole
from tests.playing import state
from tests.ui.driver import Driver

ROOM = """
    ############
    #@..x.....c#
    #..........#
    ############
"""


def window_on(board, moves="", **options):
    return Driver(dungeon(board, moves, **options))


def centre(window, x, y):
    rect = window.live.view.grid.rect(x, y)
    return rect.cx, rect.cy


def place(window):
    return facts(window.live.run)["position"]


def texts_of(window, monkeypatch):
    canvas, texts = window.app.canvas, []
    draw = canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(canvas, "text", lambda t, *a, **k: texts.append(t) or draw(t, *a, **k))
        window.frame()
    return " ".join(texts)


def test_everything_has_a_topic_and_every_sprite_exists():
    assert LETTERS.keys() <= THINGS.keys()
    sprites = [topic.sprite for topic in THINGS.values()]
    for look in LOOKS.values():
        sprites += [look.cap, look.pillar, *look.on_floors, *look.on_walls, f"{look.floor}-4"]
    assert set(sprites) <= definitions().keys()


def test_only_seen_cells_are_named():
    scene = dungeon("@!#k").scene()
    names = [name_of_cell(scene, x, 0) for x in range(-1, 5)]
    assert names == ["", "You", "Potion", "Wall", "", ""]


def test_things_and_belt_slots_explain_themselves_under_the_mouse(monkeypatch):
    window = window_on("@s.b.G", "right", fog="off")
    window.point("move", *centre(window, 3, 0))
    assert THINGS["bell"].text in (texts := texts_of(window, monkeypatch)) and "Hunting" in texts
    salt = next(zone.rect for zone in window.app.top.zones if zone.id == "salt")
    window.point("move", salt.cx, salt.cy)
    assert THINGS["salt"].text in texts_of(window, monkeypatch)


def test_a_click_travels_round_a_hazard():
    window = window_on(ROOM)
    window.click(*centre(window, 7, 1))
    window.wait(2)
    assert (place(window), facts(window.live.run)["health"]) == ([7, 1], 100)


def test_a_hazard_is_stepped_on_only_by_a_click_from_beside_it():
    window = window_on(ROOM)
    for health in (100, 65):
        window.click(*centre(window, 4, 1))
        window.wait(1)
        assert facts(window.live.run)["health"] == health


def test_a_click_on_an_unseen_cell_does_nothing():
    window = window_on(ROOM)
    window.click(*centre(window, 10, 2))
    window.wait(1)
    assert window.live.run.moves == 0


def test_the_large_map_takes_a_click_to_a_far_cell():
    window = window_on("@" + "." * 40, fog="off")
    window.press("minimap")
    window.click(*centre(window, 30, 0))
    window.wait(4)
    assert place(window) == [30, 0] and not window.live.view.shows_map


def test_exploring_ends_when_all_is_seen_and_any_key_stops_it():
    window = window_on(ROOM)
    window.keys("e escape")
    window.wait(1)
    assert (window.live.run.moves, window.screen) == (1, "GameScreen")
    window.keys("e")
    window.wait(3)
    assert window.live.run.score == 100 and "nothing" in window.live.view.messages.lines[-1][1]


@pytest.mark.parametrize("by", ["key", "click"])
def test_walking_stops_when_a_ghost_comes_into_view(by):
    window = window_on("@" + "." * 11 + "Z.")
    window.keys("e") if by == "key" else window.click(*centre(window, 7, 0))
    window.wait(3)
    assert place(window) == [5, 0] and "Z" in window.live.scene.board[0]


def test_a_held_key_repeats_but_not_into_danger():
    window = window_on("@.....x..")
    window.app.key_down("d")
    window.wait(2)
    assert place(window) == [5, 0]


@pytest.mark.parametrize(
    ("commands", "after"),
    [
        (["slot 1", "left"], "..@n...."),
        (["slot 2", "left"], "v..@...."),
        (["slot 3", "right"], ".......@"),
        (["slot 3", "back", "right"], "....@..."),
        (["next", "next", "flag", "right"], ".......@"),
    ],
)
def test_tools_are_used_by_keyboard_and_by_gamepad(commands, after):
    window = window_on("@sbt....", "right; right; right")
    for command in commands:
        window.app.send(command)
    assert whole(window.live.run) == (after,)


def test_tools_are_used_by_mouse():
    window = window_on("g.@t....", "right")
    window.press("blink")
    window.click(*centre(window, 0, 0))
    window.wait(1)
    window.click(*centre(window, 1, 0))
    window.press("open gate")
    assert whole(window.live.run) == ("H@......",)


@pytest.mark.parametrize(
    ("board", "moves", "level", "title"),
    [
        ("@.", "", 1, "Take a step"),
        ("@.", "wait;" * 6, 1, "Look for the key"),
        ("@...G", "", 1, "Keep off striped cells"),
        ("@.x", "", 1, "Step round it"),
        ("@r", "right", 1, "Find first aid"),
        ("@k.D", "right", 1, "Now the door"),
        ("@.", "", 2, None),
    ],
)
def test_only_the_first_level_teaches(board, moves, level, title):
    shown = lesson(Driver().app.keymap, dungeon(board, moves, level=level).scene())
    assert (shown and shown[1]) == title


def test_a_rival_shows_only_on_seen_cells_of_the_same_level():
    board = "@" + "." * 12 + "O"
    window = window_on(board)
    window.live.race = RaceOnScreen([claim_of(window.live.run)])
    for steps, expected in ((3, [(3, 0)]), (11, []), (13, [])):
        window.live.race.rivals[0].scene = dungeon(board, "right;" * steps).scene()
        window.frame()
        assert [(p.x, p.y) for p in window.live.view.pieces() if p.sprite == "rival"] == expected


def test_progress_counts_levels_and_keys():
    runs = [dungeon("@k.D", "right;" * steps, level=10) for steps in range(4)]
    assert [run.start.rules.progress(run.scene()) for run in runs] == [9, 9.5, 9.5, 10]


def test_light_stays_within_the_walls_and_reaches_the_far_floor():
    window = window_on("#########\n#@......#\n#########")
    window.wait(3)
    picture = window.picture()
    outside, far = (picture.getpixel(centre(window, *cell)) for cell in ((1, 3), (7, 1)))
    assert outside == (12, 9, 22) and sum(far) > 3 * sum(outside)


def test_the_end_screen_shows_the_cause_and_a_route_for_each_level(monkeypatch):
    window = window_on("@O", "right")
    while window.live.run.status == "playing":
        window.live.play("wait")
    window.wait(2)
    texts = texts_of(window, monkeypatch)
    assert window.screen == "EndScreen" and window.live.run.cause in texts and " 1 2 " in texts


def test_the_real_window_takes_keys_and_clicks(desktop, tmp_path):
    board = tmp_path / "board.txt"
    board.write_text("@s.......")
    desktop.open("play", "dungeon", "--board", board)
    desktop.keys("d 1 Right")
    desktop.saved("dungeon", moves=3)
    desktop.click(640 + 3 * 43, 370)
    assert state("text", "--from", desktop.saved("dungeon", moves=6))["board"] == [".n...@..."]
