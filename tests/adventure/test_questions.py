import pytest

from levels.adventure.reader import story
from tests.adventure.story import facts, ids, start, text, until
from tests.playing import follow_hints


def reach(room):
    run = start()
    while facts(run)["room"] != room:
        follow_hints(run, 1)
    return run


@pytest.mark.parametrize(
    ("room", "question", "answer"),
    [
        ("parlour", "what are you knitting?", "started it as a scarf"),
        ("parlour", "who are you?", "I knit, and I take an interest"),
        ("parlour", "where can I find sardines?", "hide the next tin"),
        ("parlour", "do you know my aunt?", "dear"),
        ("parlour", "have you seen Mr Pym?", "a queue"),
        ("quay", "why is the ferry not running?", "without an anchor"),
        ("quay", "what happened to your anchor?", "Threw it over"),
        ("quay", "how do I get to the lighthouse?", "Ten minutes south"),
        ("quay", "is there a fare?", "no fare"),
    ],
)
def test_a_question_is_put_to_whoever_is_here(room, question, answer):
    run = reach(room)
    run.play("hello")
    assert answer in text(run, question)


@pytest.mark.parametrize(
    ("question", "command"),
    [("what is the ruby?", "x ruby"), ("what am I carrying?", "i"), ("where am I?", "recap")],
)
def test_what_the_player_can_see_is_asked_of_nobody(question, command):
    assert text(reach("quay"), question) == text(reach("quay"), command)


@pytest.mark.parametrize("line", ["who are you?", "is anyone there?", "what are you doing?"])
def test_a_question_in_an_empty_room_finds_nobody(line):
    assert ids(start(), line) == ["no_answer"]


@pytest.mark.parametrize("line", ["x you are sofa", "take what I want", "where can I find cats"])
def test_words_that_are_no_name_are_not_said_back(line):
    assert line.partition(" ")[2].lower() not in text(start(), line).lower()


@pytest.mark.parametrize(
    "line",
    ["swap sandbag for flatiron", "swap flatiron for sandbag", "replace the sandbag with flatiron"],
)
def test_ballast_is_swapped(line):
    run = until("put cannonball in basket")
    run.play("put cannonball in basket; put sandbag in basket")
    assert not run.play(line).refusal
    assert "sandbag" in facts(run)["inventory"] and "flatiron" in text(run, "look in basket")


@pytest.mark.parametrize("room", ["parlour", "quay"])
@pytest.mark.parametrize("before", ["look", "hello"])
@pytest.mark.parametrize(
    "line", ["where is the lighthouse key", "where's my aunt?", "where is zog"]
)
def test_asking_where_something_is_costs_no_move(room, before, line):
    run = reach(room)
    run.play(before)
    moves = run.moves
    assert text(run, line)
    assert run.moves == moves


def test_anything_in_the_story_can_be_looked_for():
    run = start()
    assert all(text(run, f"where is {name}") for name in story().things)
