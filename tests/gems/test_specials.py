import pytest

from components.gems import Blasted
from tests.gems.boards import area, clearings, gems, holes, tokens

ALL = range(8)
SHAPES = {
    "four across": (". a . .\na . a a", "swap 1 0 down", (1, 1), "a-", 160),
    "four down": ("a .\na .\n. a\na .", "swap 1 2 left", (0, 2), "a|", 160),
    "an L": ("a . a a\n. a . .\n. a . .", "swap 0 0 right", (1, 0), "a*", 220),
    "a T": (". a .\na . a\n. a .\n. a .", "swap 1 0 down", (1, 1), "a*", 220),
    "five": (". . a . .\na a . a a", "swap 2 0 down", (2, 1), "@", 300),
    "five and a stem": (". . a\na a . a a\n. . a\n. . a", "swap 2 0 down", (2, 1), "@", 460),
    "the other gem's four": (". a . .\na . a a", "swap 1 1 up", (1, 1), "a-", 160),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_special_appears_where_the_player_moved(shape):
    board, move, (x, y), special, points = SHAPES[shape]
    first = clearings(gems(board), move)[0]
    assert (tokens(first)[y][x], first.score) == (special, points)
    plain = clearings(gems(board, specials="off"), move)[0]
    assert (holes(plain), plain.score) == (holes(first) | {(x, y)}, points)


@pytest.mark.parametrize(
    ("special", "reach"),
    [("a-", area(ALL, [1])), ("a|", area([1], ALL)), ("a*", area(range(3), range(3)))],
)
def test_a_matched_special_goes_off(special, reach):
    board = f"""
        . .         . .
        . {special} a . a
    """
    first = clearings(gems(board), "swap 4 1 left")[0]
    assert holes(first) == reach | area((1, 2, 3), [1])
    assert first.score == 60 + 30 * (len(holes(first)) - 3)


@pytest.mark.parametrize("move", ["swap 0 0 right", "swap 1 0 left"])
def test_a_prism_clears_the_colour_that_it_is_swapped_with(move):
    board = """
        @ a . b
        . . . .
        b . . a
    """
    assert holes(clearings(gems(board), move)[0]) == {(0, 0), (1, 0), (3, 2)}


def test_specials_set_each_other_off_each_once():
    board = """
        a- a . a .  b| . .
        .  . . . .  .  . .
        .  . . . .  .  . .
        d| . . . .  c- . .
        .  . . . .  .  . .
        .  . . . .  @  . b
    """
    clear = gems(board).play("swap 3 0 left", watch=True).beats[1]
    fired = [event.at for event in clear.events if isinstance(event, Blasted)]
    assert fired == [0, 5, 29, 45, 24]
    assert holes(clear.scene) == area(ALL, (0, 3)) | area((0, 5), ALL) | {(7, 5)}


def test_a_new_special_survives_the_blast_of_the_match_that_made_it():
    first = clearings(gems(". a- . .\na . a a"), "swap 1 0 down")[0]
    assert holes(first) == area(ALL, [1]) - {(1, 1)} and tokens(first)[1][1] == "a-"


def test_a_blast_breaks_the_blocks_that_it_reaches_and_goes_on():
    board = """
        a- a . a . # . #
        .  . . . . . # .
    """
    assert holes(clearings(gems(board), "swap 3 0 left")[0]) == area(ALL, [0])


CROSS = area(ALL, [3]) | area([3], ALL)
WIDE_CROSS = area(ALL, (2, 3, 4)) | area((2, 3, 4), ALL)


@pytest.mark.parametrize(
    ("moved", "other", "reach"),
    [
        ("a-", "b-", CROSS),
        ("a|", "a|", CROSS),
        ("a-", "b|", CROSS),
        ("a-", "b*", WIDE_CROSS),
        ("a*", "b|", WIDE_CROSS),
        ("a*", "b*", area(range(1, 6), range(1, 6))),
        ("@", "@", area(ALL, ALL)),
        ("@", "c|", area(ALL, [0]) | area([2], ALL) | {(3, 3)}),
        ("c-", "@", area(ALL, (0, 3))),
        ("@", "c*", area((6, 7), (0, 1)) | area((1, 2, 3), (2, 3, 4))),
    ],
)
def test_every_pair_has_a_combined_effect(moved, other, reach):
    board = f"""
        . . .       .       . . . c
        .
        .
        . . {moved} {other}
    """
    assert holes(clearings(gems(board), "swap 2 3 right")[0]) == reach


@pytest.mark.parametrize(
    ("board", "moves"), [("a- b*", 1), ("a- . b*", 0), ("@", 2), ("@ #\n#", 0), ("@ @", 4)]
)
def test_specials_count_towards_the_legal_moves_and_so_the_ending(board, moves):
    run = gems(board)
    assert run.scene().facts["legal_moves"] == moves
    assert run.status == ("playing" if moves else "lost")
