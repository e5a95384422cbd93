import re
import subprocess
import sys

import pytest

from game.ui.platform.access_tree import AccessTree
from tests.playing import PROJECT, play
from tests.speech.ear import Ear
from tests.ui.driver import Driver

SPOKEN = {
    "mines": {},
    "2048": {},
    "gems": {"mode": "puzzle"},
    "memory": {},
    "adventure": {},
    "dungeon": {},
    "dungeon dash": {"mode": "dash"},
    "dungeon expedition": {"mode": "expedition"},
    "league": {"mode": "tactics"},
    "hedge": {},
}


def steer(ear, start, end):
    dx, dy = end[0] - start[0], end[1] - start[1]
    ear.hear("right " * dx + "left " * -dx + "down " * dy + "up " * -dy)
    return end


def rows_in(text):
    rows = [row.split(", ") for row in re.findall(r"Row \d+: ([^.]*)\.", text)]
    runs = [[cell.partition(" times ") for cell in row] for row in rows]
    return [[name for name, _, times in row for _ in range(int(times or 1))] for row in runs]


@pytest.mark.parametrize("name", SPOKEN)
def test_every_move_is_told_and_reading_changes_nothing(name):
    ear = Ear(play(name.split()[0], seed=5, **SPOKEN[name]))
    assert "F3 reads" in ear.heard()
    for _ in range(4):
        ear.live.play("auto")
        ear.frame()
        assert ear.heard()
        before = ear.live.run.hash, ear.live.run.hints
        answers = [ear.hear(key) for key in ("f3", "f3", "f4", "f4")]
        assert all(answers) and len(set(answers)) >= 3
        assert (ear.live.run.hash, ear.live.run.hints) == before


def test_mines_is_won_from_what_is_said_alone():
    ear = Ear(play("mines", seed=1, width=6, height=6, mines=4))
    here = tuple(map(int, re.search(r"Covered, at (\d) (\d)", ear.heard()).groups()))
    said, mines = ear.hear("space"), set()
    while "Cleared" not in said:
        rows = rows_in(ear.hear("f3 f3"))
        cells = {(x, y): name for y, row in enumerate(rows) for x, name in enumerate(row)}
        safe = set()
        for (x, y), name in list(cells.items()) * 3:
            near = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            covered = {cell for cell in near if cells.get(cell) == "covered"}
            mines |= covered if name == str(len(covered)) else set()
            safe |= covered - mines if name == str(len(covered & mines)) else set()
        here = steer(ear, here, min(safe))
        said = ear.hear("space")
    assert ear.live.run.status == "won" and not ear.live.run.assisted


def test_memory_is_won_by_ear_and_never_names_a_card_that_has_turned_back():
    ear, here, places = Ear(play("memory", seed=2)), (0, 0), {}
    for cell in ((x, y) for y in range(4) for x in range(4)):
        here = steer(ear, here, cell)
        said = ear.hear("space")
        places.setdefault(said.partition(",")[0], []).append(cell)
        if "No match" in said:
            named = {name for row in rows_in(ear.hear("f3")) for name in row}
            assert all(name == "Face down" or name.startswith("Matched") for name in named)
    for cell in (cell for pair in places.values() for cell in pair):
        here = steer(ear, here, cell)
        ear.hear("space")
    assert len(places) == 8 and ear.live.run.status == "won"


def test_the_dungeon_tells_threats_first_and_nothing_that_is_unseen():
    board = "#D#######\n#@.G..k.#\n#########\n"
    ear = Ear(play("dungeon", board=board, fog="off"))
    said = ear.hear("f3")
    assert said.startswith("Dangerous: Right")
    assert said.index("Ghost, Hunting: 2 right") < said.index("Key: 5 right")
    ear = Ear(play("dungeon", seed=5))
    assert "key" not in {piece.sprite for piece in ear.live.scene.pieces}
    assert "Key" not in ear.hear("f3") + ear.hear("f3")


def test_a_walk_says_when_it_is_pointed_stopped_and_over():
    ear = Ear(play("dungeon", board="#D#######\n#@....k.#\n#########\n", fog="off", level=10))
    assert ear.hear("g").startswith("Pointing. Space walks there")
    assert ear.hear("g").startswith("Pointing is off.")
    assert "The walk is over." in ear.hear("g space")
    ear.keys("g space")
    ear.wait(1)
    assert "The game is over. Esc shows the result." in ear.heard()


def test_nothing_is_told_of_a_veiled_board():
    swap = play("gems", seed=5, mode="blitz").play("hint").hint.move
    ear = Ear(play("gems", swap, seed=5, mode="blitz"))
    assert ear.live.is_veiled and ", at " not in ear.heard()
    for key in ("f3", "f3", "f4"):
        ear.keys(key)
        assert ear.heard() == "The board is hidden while the clock is stopped."
    ear.keys("right")
    assert ear.heard() == "" and ear.app.narrator.outline.lines == ()
    assert "Row" not in ear.hear("escape f3") + ear.hear("f3")


def test_a_lesson_says_its_step_and_the_way_to_its_mark():
    ear = Ear(play("mines"))
    assert "The marked cell is 0 0: 2 left, 2 up. By keyboard: Space." in ear.hear("f1")
    assert "asks for another move" in ear.hear("space")
    assert "The marked cell is 2 2: 2 right, 2 down." in ear.hear("left left up up space")


def test_focus_values_and_notices_are_said_once():
    ear = Ear()
    assert ear.hear("f10 down") == "Sound: On, left and right change it."
    assert ear.hear("m").count("Sound is off.") == 1
    ear.wait(5)
    assert ear.heard() == ""


def test_with_no_reader_nothing_is_said_or_even_imported():
    window = Driver(play("mines"))
    window.keys("space f3")
    assert window.host.said == [] and "none is running" in window.toast
    code = (
        "import sys; from tests.ui.driver import Driver; Driver().keys('2 enter space');"
        "print([name for name in sys.modules if 'speech' in name or 'accesskit' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT, text=True) == "[]\n"


def test_for_an_old_orca_each_announcement_changes_the_focused_nodes_description():
    ear, tree, described = Ear(), AccessTree(describes_too=True), []
    tree.follow(ear.app.narrator, ear.app)
    for _ in range(2):
        tree.announce("Wall.")
        update = tree.update()
        described.append(dict(update.nodes)[update.focus].description)
    assert described == ["Wall.", "Wall. "]


def test_the_shell_driver_keeps_its_game_between_calls(tmp_path_factory):
    if sys.platform == "win32":
        pytest.skip("it uses a Unix socket")
    command = [sys.executable, "-m", "tests.speech.blind", tmp_path_factory.mktemp("blind")]
    assert b"[tab] Mines." in subprocess.check_output([*command, "tab"], cwd=PROJECT)
    assert b"[tab] 2048." in subprocess.check_output([*command, "tab", "stop"], cwd=PROJECT)


@pytest.mark.parametrize(
    ("game", "label"), [("mines", "Chances"), ("2048", "Autoplay"), ("league", "Wait")]
)
def test_a_button_that_has_shrunk_to_its_icon_keeps_its_name(game, label):
    ear = Ear(play(game), (800, 600))
    assert label in [control.name for control in ear.app.narrator.outline.controls]
