from components.play import Origin
from systems.world import ROOT
from tests.gems.boards import filled, gems
from tests.playing import follow_hints, play

THREE_OR_FIVE = """
    b b . b
    .
    .
    . . a . .
    a a . a a
"""


def test_the_hint_prefers_five_to_three_and_says_why():
    hint = gems(THREE_OR_FIVE).hint()
    assert hint.move == "swap 2 3 down"
    assert (
        hint.reason
        == "Swap the heart at 2 3 downwards. It makes a prism. You get at least 300 points."
    )


def test_in_a_puzzle_the_hint_serves_the_goal():
    level = f'moves = 1\ngoal = {{ hex = 3 }}\nboard = """\n{filled(THREE_OR_FIVE)}\n"""'
    run = play("gems", board=level)
    assert (
        run.hint().reason
        == "Swap the hex at 3 0 to the left. It makes a match of 3. You get at least 3 hexes."
    )
    assert follow_hints(run, 1).status == "won"


def test_the_hint_is_the_same_whatever_is_to_come():
    for options in ({"colours": 5}, {"level": 18}):
        run = follow_hints(play("gems", **options), 3)
        hints = set()
        for seed in range(5):
            run.world.put(ROOT, Origin(seed))
            hints.add(run.hint())
        assert len(hints) == 1
