"""Moves, names and sizes at the edge of what the command line takes."""

import json

import pytest
from PIL import Image

from game.catalog import GAMES
from tests.playing import play, state


def test_a_moves_file_takes_what_moves_takes(tmp_path, command):
    (path := tmp_path / "moves.txt").write_text("left; up;\nright\n")
    start = ("text", "2048", "--seed", 5)
    expected = json.loads(command(*start, "--moves", "left; up; right", "--json")[1])
    assert json.loads(command(*start, "--moves-file", path, "--json")[1]) == expected
    assert state(*start, "--moves-file", "-", input=path.read_text()) == expected
    assert expected["moves"] and not expected["refused"]


@pytest.mark.parametrize(
    "cell", ["{},{}", "({}, {})", "({},{})", "[{} , {}]", ",{},{},", "{}\u3000{}"]
)
@pytest.mark.parametrize("name", ["mines", "memory", "gems"])
def test_a_cell_is_written_in_any_usual_way(name, cell):
    move = play(name).hint().move
    verb, x, y, *rest = move.split()
    run = play(name, " ".join([verb, cell.format(x, y), *rest]))
    assert run.hash == play(name, move).hash and run.history.log[0].move == move


@pytest.mark.parametrize(
    "arguments",
    [
        "text mines --board NAME",
        "text mines --moves-file NAME",
        "text mines --save no/NAME",
        "text mines NAME",
        "text NAME",
        "text mines -o NAME=1",
        "verify NAME",
        "league NAME",
        "render mines --out no/NAME.png",
    ],
)
def test_a_name_cannot_command_the_terminal(arguments, command):
    name = "a\x1b[2J\x07\x9b\u202e\rb"
    status, _, said = command(*(word.replace("NAME", name) for word in arguments.split()))
    assert status == 2 and "\\x1b" in said and said.replace("\n", "").isprintable()


@pytest.mark.parametrize("flags", ["text 2048 --trace --save", "render 2048 --out"])
def test_a_missing_folder_is_refused_before_any_play(flags, tmp_path, command):
    status, printed, said = command(*flags.split(), tmp_path / "no" / "a.png")
    assert (status, printed) == (2, "") and "there is no folder" in said


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.package)
def test_the_smallest_and_thinnest_pictures_are_drawn(game, tmp_path, command):
    for size in [(64, 64), (64, 4096), (4096, 64)][: 3 if game.name == "dungeon" else 1]:
        out = tmp_path / "a.png"
        assert command("render", game.name, "--size", "{}x{}".format(*size), "--out", out)[0] == 0
        with Image.open(out) as picture:
            assert picture.size == size and len(set(picture.convert("L").tobytes())) > 20


def test_a_scenario_reports_its_own_options_and_a_bare_map_is_an_arena(tmp_path, command):
    def loaded(text):
        (path := tmp_path / "league.txt").write_text(text)
        return json.loads(command("text", "league", "--seed", 1, "--board", path, "--json")[1])

    options = loaded("2 3\nLVV\nDWW\n1\nW 0 0\n1\nR\n")["options"]
    assert (options["hero"], options["heroes"], options["size"]) == ("wizard", 1, 3)
    arena = play("league", size=5)
    assert loaded("\n".join(arena.scene().board))["hash"] == arena.hash
