import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.faults import Refused
from game.history.positions import Entry
from game.playthrough import Playthrough
from systems.adventure.language.grammar import FIRST_WORDS
from systems.adventure.world.nouns import thing_words
from tests.adventure.story import LEAVE, facts, ids, start, text, until
from tests.playing import follow_hints


def logged(run):
    return [entry.move for entry in run.history.log[: run.moves]]


@pytest.mark.parametrize(
    "line",
    [
        "TAKE   The\tBicycle!",
        "get bike",
        "pick up a bicycle.",
        "pick my bike up",
        "please grab the bike?",
        "take all",
        "take everything except the postcard",
        "\uff54\uff41\uff4b\uff45 \u201cbike\u201d",
    ],
)
def test_many_lines_are_one_move(line):
    assert logged(start(line)) == ["take bicycle"]


@pytest.mark.parametrize("name", ["peanut-butter", "Peanut Butter", "peanut\u2011butter", "jar"])
def test_the_hyphen_is_optional(name):
    assert facts(start(f"e; take {name}"))["inventory"] == ["peanut-butter"]


def test_every_way_of_going_is_the_same_move():
    runs = [start(line) for line in ("e", "East.", "go east", "walk e", "go to the kitchen")]
    assert {run.hash for run in runs} == {runs[0].hash} and logged(runs[0]) == ["go east"]


def test_each_command_of_a_chain_is_one_move():
    run = start()
    assert ids(run, "e then take jar. eat it, and then w") == [
        *("described", "taken", "eaten", "described")
    ]
    assert logged(run) == ["go east", "take peanut-butter", "eat peanut-butter", "go west"]


def test_a_refusal_stops_a_chain_and_keeps_what_came_before():
    run = start()
    assert ids(run, "lock bike then north then east") == ["locked", "no_exit"]
    assert (run.moves, facts(run)["room"]) == (1, "living room")


def test_all_is_one_move_that_does_what_it_can():
    run = start("w; take ruby; e; e; take jar; w")
    assert ids(run, "drop all") == ["dropped", "dropped"]
    assert ids(run, "take all") == ["taken", "too_heavy", "too_heavy"]
    assert run.moves == 8


def test_again_repeats_and_it_remembers():
    run = start()
    assert ids(run, "again") == ["nothing_to_repeat"]
    assert ids(run, "take it") == ["object_missing"]
    assert ids(run, "look at bike. lock it. g") == ["described", "locked", "already_locked"]
    assert ids(run, "e. x it") == ["described", "not_visible"]


@pytest.mark.parametrize("form", ["{}", "  {}!  ", "{}.", "{}, please?", "look then {}"])
@pytest.mark.parametrize("word", ["Hint", "HELP", "sCoRe", "Quit"])
def test_asides_take_any_form_and_are_no_moves(word, form):
    run = start()
    result = run.play(form.format(word))
    assert not result.refusal and result.said[-1].id == word.lower()
    assert run.moves == form.count("look")


def test_undo_takes_back_one_command_in_any_form():
    run = start("e then take jar then eat it; score")
    for line, moves in (("UNDO", 2), ("Undo!", 1), ("take jar. undo then undo.", 0)):
        assert not run.play(line).refusal and run.moves == moves
    assert run.hash == start().hash
    assert ids(run, "undo. east") == ["nothing_to_undo"]


def test_a_bare_undo_or_hint_is_part_of_the_conversation():
    run = start("e; w")
    assert ids(run, "undo") == ids(run, "again") == ["undone"] and run.moves == 0
    assert text(run, "hint") != text(run, "again") and run.moves == 0


def test_quit_ends_a_chain():
    assert ids(start(), "quit then east") == ["quit"]


def test_a_missing_noun_is_asked_for():
    run = start()
    assert text(run, "lock") == "What do you want to lock?"
    assert ids(run, "the bike") == ["locked"]
    assert ids(run, "bike") == ["unknown_verb"]
    run.play("take")
    assert ids(run, "qwerty") == ["unknown_verb"]


def test_an_ambiguous_noun_is_asked_about():
    run = until("take brass key")
    assert text(run, "take key") == "Which do you mean, the brass key or the iron key?"
    assert ids(run, "the iron one") == ["taken"]
    assert ids(run, "take key") == ["taken"]
    assert logged(run)[-2:] == ["take iron key", "take brass key"]


@pytest.mark.parametrize(
    ("line", "word", "guess"),
    [
        ("tkae bike", "tkae", "take"),
        ("invetory", "invetory", "inventory"),
        ("x bicycel", "bicycel", "bicycle"),
        ("take the rubby", "rubby", "ruby"),
        ("go nrth", "nrth", "north"),
        ("take purple bike", "purple", None),
        ("взять", "взять", None),
        ("take 自転車", "自転車", None),
    ],
)
def test_an_unknown_word_is_named_with_its_near_miss(line, word, guess):
    reason = start().play(line).refusal.reason
    assert f"'{word}'" in reason
    assert f"Did you mean '{guess}'?" in reason if guess else "Did you mean" not in reason


def test_a_line_may_have_1000_characters():
    run = start()
    assert ids(run, "look" + "." * 996) == ["described"]
    assert ids(run, "look" + "." * 997) == ["line_too_long"]


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        ("give sardines", ["give cat the sardines", "feed cat", "give tin", "offer fish to him"]),
        ("put magnet", ["use magnet", "lower the magnet into the water", "use magnet on coin"]),
        ("unlock boathouse", ["open door", "unlock boathouse with key", "use brass key"]),
        ("wind", ["wind up the clock", "put crank in socket", "turn handle"]),
        ("ride ferry", ["south", "board the boat", "get in ferry", "take ferry", "ride"]),
    ],
)
def test_a_puzzle_takes_any_fair_wording(move, lines):
    run = until(move)
    solved = follow_hints(run, 1).hash
    for line in lines:
        run.play("undo")
        assert not run.play(line).refusal and run.hash == solved, line


@pytest.mark.parametrize("form", ["set dial to {}", "enter {}", "unlock the box with {}"])
def test_a_number_is_dialled_however_it_is_put(form):
    run = until("dial")
    assert ids(run, form.format(run.hint().move.split()[1])) == ["cracked"]


def test_every_word_that_is_suggested_is_known():
    for word in FIRST_WORDS:
        assert "know the word" not in text(start(), word), word


GLUE = ["all", "it", "and", ",", "then", "in", "to", "with", "from", "but", "up", "her", "about"]
WORDS = st.sampled_from(FIRST_WORDS) | st.sampled_from(thing_words()) | st.sampled_from(GLUE)
LINES = st.lists(WORDS, max_size=6).map(" ".join) | st.text(st.characters(), max_size=30)


@given(st.lists(LINES, max_size=12))
def test_any_line_is_played_or_refused_and_its_log_replays(lines):
    run = start("w; take ruby; e; e")
    for line in lines:
        assert all(said.text.encode() for said in run.play(line).said)
    again = Playthrough(run.start)
    assert not any(again.play(move).refusal for move in logged(run))
    assert again.hash == run.hash


@given(st.lists(LINES, max_size=12))
def test_a_forged_log_is_played_or_refused(moves):
    run = start()
    for move in moves:
        before = run.hash
        try:
            run.history.append(Entry(0, move))
        except Refused:
            assert run.hash == before


@pytest.mark.parametrize("line", ["get the penny with the magnet", "pick up coin using magnet"])
def test_taking_something_with_a_tool_uses_the_tool(line):
    assert ids(until("put magnet"), line) == ["fished"]


@pytest.mark.parametrize("line", ["climb the tower", "climb steps", "go up the steps"])
def test_stairs_that_go_one_way_need_no_direction(line):
    run = until("put magnet")
    run.play(line)
    assert facts(run)["room"] == "belfry"
    run.play("take the stairs")
    assert facts(run)["room"] == "square"


def test_stairs_that_go_both_ways_get_a_question():
    run = start(LEAVE)
    assert ids(run, "climb the stairs") == ["object_missing"]


@pytest.mark.parametrize("line", ["look out of the window", "what is the window?"])
def test_other_ways_to_examine(line):
    run = start()
    assert ids(run, line) == ["described"] and logged(run) == ["examine window"]


def test_a_preposition_is_not_called_an_unknown_word():
    assert text(start(), "examine bike with care") == (
        "I followed you as far as 'bike', but not 'with' and what comes after it."
    )


@pytest.mark.parametrize(("line", "id"), [("knock on door", "no_noise"), ("buy bread", "no_sale")])
def test_natural_things_to_try_are_declined_in_the_story_s_voice(line, id):
    run = start()
    assert (ids(run, line), run.moves) == ([id], 0)


def test_the_score_counts_the_moves():
    run = start()
    for line, count in (("east", "in 1 move."), ("west", "in 2 moves.")):
        run.play(line)
        assert count in run.play("score").said[0].text
