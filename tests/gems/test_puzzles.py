import json

import pytest

from components.gems import PUZZLES
from levels.gems.puzzles import FOLDER, level
from tests.gems.boards import filled
from tests.gems.record_lines import LINES
from tests.playing import play

TWO_SWAPS = """
    a a . a
    # . . .
    .
    .
    .
    . . . . b b . b
"""


def own(goal, moves, stars="[0, 0]"):
    text = f"moves = {moves}\ncolours = 8\nstars = {stars}\ngoal = {{ {goal} }}\n"
    return play("gems", board=f'{text}board = """\n{filled(TWO_SWAPS)}\n"""')


def test_there_are_forty_with_names_of_their_own():
    names = {level(number).caption.name for number in range(1, PUZZLES + 1)}
    assert len(names) == len(list(FOLDER.glob("*.toml"))) == 40


@pytest.mark.parametrize("number", range(1, PUZZLES + 1))
def test_a_recorded_line_wins_three_stars(number):
    opening = play("gems", mode="puzzle", level=number)
    assert [said.id for said in opening.opening.said] == ["goal"]  # and so it had a swap
    run = play("gems", json.loads(LINES.read_text())[str(number)], mode="puzzle", level=number)
    assert (run.status, run.scene().facts["stars"]) == ("won", 3)


@pytest.mark.parametrize(
    "goal", ["score = 160", "blocks = 1", "heart = 3", "heart = 3, blocks = 1"]
)
def test_a_goal_met_on_the_last_move_wins(goal):
    run = own(goal, moves=1)
    run.play("swap 3 0 left")
    assert run.status == "won" and "on the very last move" in run.cause


def test_every_part_of_a_goal_has_to_be_met():
    run = own("heart = 3, hex = 30, blocks = 1", moves=1)
    run.play("swap 3 0 left")
    assert (run.status, run.cause) == ("lost", "Out of moves, short by 30 hexes.")
    facts = run.scene().facts
    assert (facts["reached"], facts["stars"]) == ({"blocks": 1, "heart": 3, "hex": 0}, 0)


@pytest.mark.parametrize(("spare", "stars"), [("[1, 3]", 3), ("[3, 4]", 2), ("[4, 4]", 1)])
def test_moves_to_spare_win_stars_and_points(spare, stars):
    run = own("blocks = 1", moves=5, stars=spare)
    assert run.play("swap 0 0 down").refusal and run.scene().facts["moves_left"] == 5
    run.play("swap 7 5 left")
    before = run.score
    run.play("swap 3 0 left")
    assert run.scene().facts["stars"] == stars
    assert run.score == before + run.scene().detail.cascade.points + 3 * 250


def test_a_level_alone_means_puzzle_mode_and_sets_the_colours():
    options = play("gems", level=19).options
    assert (options.mode, options.level, options.colours) == ("puzzle", 19, 8)
    assert play("gems", mode="zen", level=19).hash == play("gems", mode="zen").hash


def test_a_puzzle_says_that_it_overrules_options():
    run = play("gems", level=1, colours=7, specials="off")
    assert run.hash == play("gems", level=1).hash
    assert "always played with 5 colours" in run.opening.said[-1].text
