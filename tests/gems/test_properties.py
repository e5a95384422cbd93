"""What holds after every move, on dealt boards and on boards crowded with specials and blocks."""

import random

from hypothesis import given
from hypothesis import strategies as st

from levels.gems.lines import PAIRS, is_legal, legal_swaps
from systems.gems.cells import board_of
from systems.gems.forecast import forecast
from systems.gems.hint import move_of
from tests.gems.boards import brute_force_moves, has_line, tokens
from tests.playing import play

seeds = st.integers(0, 2**63 - 1)
picks = st.lists(st.integers(0, 200), min_size=4, max_size=12)


@st.composite
def crowded(draw):
    seed, colours = draw(seeds), draw(st.integers(5, 8))
    board = board_of(play("gems", seed=seed, colours=colours).world)
    changes = st.dictionaries(st.integers(0, 63), st.sampled_from("-|*@##"), max_size=50)
    for cell, change in draw(changes).items():
        board[cell] = change if change in "@#" else board[cell] + change
    text = "\n".join(" ".join(board[first : first + 8]) for first in range(0, 64, 8))
    mode = draw(st.sampled_from(["classic", "zen"]))
    return play("gems", seed=seed, board=text, colours=colours, mode=mode)


@st.composite
def dealt(draw):
    return play(
        "gems",
        seed=draw(seeds),
        mode=draw(st.sampled_from(["classic", "zen", "puzzle", "climb"])),
        level=draw(st.integers(1, 40)),
        colours=draw(st.integers(5, 8)),
        specials=draw(st.sampled_from(["on", "off"])),
    )


def check(run):
    scene = run.scene()
    grid = tokens(scene)
    assert len({(piece.x, piece.y) for piece in scene.pieces}) == len(scene.pieces) == 64
    assert "." not in "".join(scene.board) and not has_line(grid)
    moves = brute_force_moves(grid)
    assert scene.facts["legal_moves"] == len(moves)
    if run.options.mode in ("classic", "zen"):
        assert run.status == ("playing" if moves else "lost")
    if run.status == "playing" or run.options.mode == "zen":
        assert moves
    if run.options.specials == "off":
        assert set("".join(scene.board)) <= set("abcdefgh ")
    return moves


@given(dealt() | crowded(), picks)
def test_no_hole_no_standing_match_and_a_true_count_of_moves(run, picks):
    moves = check(run)
    for pick in picks:
        if run.status == "playing":
            score = run.score
            assert not run.play(moves[pick % len(moves)]).refusal and run.score > score
            moves = check(run)


@given(crowded(), st.integers(0, 200))
def test_a_forecast_agrees_with_the_systems(run, pick):
    board = board_of(run.world)
    if swaps := legal_swaps(board):
        swap = swaps[pick % len(swaps)]
        seen = forecast(board, swap, specials=True)
        beats = run.play(move_of(swap), watch=True).beats
        steps = [beat.scene for beat in beats if beat.name == "clear"]
        assert steps[0].score == seen.steps[0].points and len(steps) >= min(2, len(seen.steps))
        if len(steps) == 1 and "shuffle" not in [beat.name for beat in beats]:
            assert all(a in (".", b) for a, b in zip(seen.board, board_of(run.world), strict=True))


def test_the_legal_swaps_are_those_that_are_legal_one_by_one():
    chance, tokens = random.Random(1), [*"aaabbbccdh@#.s", "a-", "b|", "h*"]
    for _ in range(2000):
        board = chance.choices(chance.sample(tokens, chance.randint(2, len(tokens))), k=64)
        assert legal_swaps(board) == [pair for pair in PAIRS if is_legal(board, pair)], board
