import re

import pytest

from components.adventure import Combination, Room, Scales
from components.items import Inside
from levels.adventure.layout import lay_out
from levels.adventure.reader import story
from systems.adventure.language.words import words_of
from systems.adventure.world.descriptions import own_text, room_text
from systems.adventure.world.locations import player, the_one
from systems.adventure.world.nouns import in_sight, meanings
from tests.adventure.story import LEAVE, facts, fewest_moves, ids, meddle, start, text, until
from tests.playing import PROJECT, follow_hints

SMALL_WORDS = words_of(
    "and but or to in on at by for with from into about it is are has you all up"
)


def test_the_story_is_as_large_as_promised():
    tale = story()
    people = [thing for thing in tale.things.values() if thing.talk]
    portable = [thing for thing in tale.things.values() if thing.weight is not None]
    assert (len(tale.rooms), len(people), len(portable), tale.most_points) == (25, 6, 22, 100)


def test_hints_win_and_the_win_is_announced():
    run = until("talk to clerk")
    assert ids(run, "talk to the clerk") == ["stamped", "won"]
    assert (run.status, run.score) == ("won", 90) and run.moves >= fewest_moves(1)
    assert ids(run, "look") == ids(run, "xyzzy") == ids(run, "Hint.") == ["game_over"]
    assert "Found" in text(run, "score")
    assert not run.play("Undo!").refusal and run.status == "playing"


def test_two_kindnesses_make_up_the_full_score():
    run = until("give cat")
    run.play("take humbug")
    while run.hint().move != "give stamp to clerk":
        follow_hints(run, 1)
    assert ids(run, "give humbug to clerk") == ["sweetened"]
    run.play("go to roof. take gnome")
    run.world.put(player(run.world), Inside(the_one(run.world, "lily pond")))
    assert ids(run, "put gnome in birdbath") == ["rehomed"]
    assert follow_hints(run, 200).score == 100


@pytest.mark.parametrize("seed", range(20))
def test_no_win_takes_under_60_moves(seed):
    assert fewest_moves(seed) >= 60


@pytest.mark.parametrize("seed", range(8))
def test_hints_still_win_after_random_play(seed):
    assert follow_hints(meddle(start(seed=seed), seed), 400).status == "won"


def test_what_is_left_at_home_can_be_fetched():
    run = until("give pasty")
    assert not run.play("go home. drop pasty. s. d. drop ruby. go to quay").refusal
    assert follow_hints(run, 200).status == "won"


def test_seeds_vary_the_maze_the_hiding_places_and_the_numbers():
    layouts = [lay_out(story(), seed) for seed in range(40)]
    assert len({str(layout.exits) for layout in layouts}) >= 38
    assert len({layout.combination for layout in layouts}) >= 35
    assert len({layout.balance for layout in layouts}) == 5
    for name in ("sardines", "stamp", "matches"):
        places = {layout.hiding_places[name] for layout in layouts}
        assert places == set(story().things[name].hides_in)
    assert all(len(set(layout.cells.values())) == 25 for layout in layouts)


def test_a_friends_walkthrough_does_not_replay():
    walkthrough = follow_hints(start(seed=1), 200).history.log
    run = start(seed=2)
    refused = [run.play(entry.move).refusal for entry in walkthrough]
    assert not any(refused[:9]) and run.status == "playing"


def test_hints_go_from_a_nudge_to_the_command():
    run = start(LEAVE)
    steps = [text(run, "hint") for _ in range(4)]
    assert steps[2:] == ["Type: go down"] * 2 and len(set(steps)) == 3


def test_the_combination_is_the_time_on_the_clock():
    run = until("examine clock")
    time = re.search(r"\d+:\d\d", text(run, "read clock"))[0]
    assert ids(run, f"dial {time}") == ["nothing_to_dial"]
    run.play("d. e")
    assert ids(run, "open strongbox") == ["needs_combination"]
    assert ids(run, "dial 100") == ["wrong_combination"]
    assert ids(run, "dial") == ["object_missing"]
    assert ids(run, time) == ["cracked"] and not run.world.ids(Combination)


def test_the_hoist_needs_the_exact_weight_once():
    run = until("ride hoist")
    [(_, scales)] = run.world.each(Scales)
    assert f"EXACTLY {scales.kg} KG" in text(run, "read plate")
    assert ids(run, "put ruby in basket. up") == ["put", "unbalanced"]
    assert ids(run, "take ruby. up") == ["taken", "described"]
    assert not run.play("d. put ruby in basket. u").refusal


def test_steps_cannot_be_taken_out_of_order():
    assert ids(until("open sardines"), "go to outside. u. give sardines to cat")[-1] == "too_soon"
    assert ids(until("give sardines"), "take cat") == ["fixed_in_place"]
    assert ids(until("put magnet"), "e. give ticket to clerk")[-1] == "too_soon"
    assert ids(until("put penny"), "west") == ["turnstile_shut"]
    assert ids(until("put magnet"), "s. east")[-1] == "door_locked"
    assert ids(until("put magnet"), "s. unlock door")[-1] == "no_key"
    assert ids(until("give pasty"), "ride ferry") == ["no_anchor"]
    assert ids(until("light lamp"), "put ruby in lamp") == ["too_soon"]


def test_a_gift_that_is_too_heavy_goes_on_the_floor():
    run = until("talk to baker")
    run.play("go to roof. take gnome. go to bakery. talk to baker")
    assert "pasty" in facts(run)["things"] and "pasty" not in facts(run)["inventory"]


@pytest.mark.parametrize("late", [False, True])
def test_every_word_of_every_room_can_be_examined(late):
    world = (until("talk to clerk") if late else start()).world
    for room in world.ids(Room):
        world.put(player(world), Inside(room))
        for word in set(words_of(room_text(world))) - {*SMALL_WORDS, "down", ".", ","}:
            assert meanings(world, (word,)), word
        for noun in in_sight(world):
            assert meanings(world, words_of(noun.name)) == [noun]


def test_no_text_shows_a_placeholder_at_any_stage():
    run = start()
    while run.status == "playing":
        for name in story().things:
            assert "{" not in own_text(run.world, name), name
        assert "{" not in "".join(run.hint().nudges)
        follow_hints(run, 1)


def test_a_word_in_a_things_description_can_be_examined():
    assert "honour system" in text(start(), "x honour system")


def test_every_message_is_used_and_no_two_are_alike():
    tale = story()
    code = "".join(file.read_text() for file in (PROJECT / "systems/adventure").rglob("*.py"))
    used = {*re.findall(r'["\']([a-z_:]+)["\']', code), *(gate.message for gate in tale.gates)}
    asked = set(re.findall(r'(?:refusal|said|wording)\(\s*["\']([a-z_:]+)["\']', code))
    assert asked <= set(tale.messages) <= used
    texts = [message for message in tale.messages.values() if message != "{text}"]
    assert len(set(texts)) == len(texts)
    assert {key for thing in tale.things.values() for key in thing.replies} <= set(tale.messages)
