"""Hints and the computer."""

import pytest

from components.grid import Position
from components.memory import Attempted, Card, Knowledge, Seen
from game.playthrough import Playthrough
from systems.memory.recall import SPANS, knowledge
from systems.memory.solver import plan
from tests.contract import lines_of
from tests.memory.tables import EIGHT, TWELVE, changes, table
from tests.playing import follow_hints, play


def test_a_hint_recalls_a_seen_pair_and_then_its_partner():
    run = play("memory", "flip 0 0; flip 2 0; flip 0 1; flip 3 0", board=EIGHT)
    hint = run.hint()
    assert (hint.move, hint.detail.face) == ("flip 2 0", "b")
    assert "2 0 and 3 0" in hint.reason
    run.play("flip 3 0")
    assert run.hint().move == "flip 2 0"


def test_with_no_pair_seen_a_hint_names_a_new_card_and_no_face():
    hint = play("memory", "flip 0 0; flip 2 0", board=EIGHT).hint()
    assert (hint.move, hint.detail.face) == ("flip 1 0", "")


def test_alone_a_hint_takes_the_dog_before_any_other_pair():
    run = table()
    changes(run, "a* *a")
    assert run.hint().detail.face == "*"


def test_a_player_who_is_ahead_is_steered_off_the_dog():
    run = table(TWELVE, players=2)
    changes(run, "aa b* *c dd")
    assert run.hint().detail.face == ""
    run.play("flip 2 2")
    assert "Miss on purpose" in run.hint().reason
    assert follow_hints(run, 1).scene().facts["scores"][0] > 2900


@pytest.mark.parametrize(("row", "takes"), [("aa**", "a"), ("aabb**", "*"), ("aabbcc**", "a")])
def test_the_dog_is_taken_early_by_the_one_to_whom_it_must_fall(row, takes):
    recalled = {Position(x, 0): face for x, face in enumerate(row)}
    assert recalled[plan(Knowledge(recalled, (), None, 500, True)).cells[0]] == takes


def test_hints_alone_need_at_most_two_attempts_a_pair():
    for seed in range(10):
        assert follow_hints(play("memory", seed=seed, rows=4, columns=6), 48).status == "won"


def test_the_computer_answers_within_the_move_and_says_what_it_turned():
    run = play("memory", "flip 0 0", board=EIGHT, opponent="sober")
    result = run.play("flip 2 0", watch=True)
    assert [beat.scene.facts["player"] for beat in result.beats] == [1, 1, 0]
    assert result.said[0].text.startswith("You turned a at 0 0 and b at 2 0.")
    assert result.said[1].text.startswith("The computer turned ")
    assert run.moves == 2 and run.scene().detail.attempts.made == 2


def test_one_undo_takes_back_a_flip_and_its_answer():
    run = play("memory", "flip 0 0", board=EIGHT, opponent="tipsy")
    before = run.hash
    run.play("flip 2 0"), run.play("undo")
    assert run.hash == before


def answered(delay):
    """After a mismatch at 0 ms, on a seed where the computer then matches the a's."""
    return play(
        "memory", "@0 flip 0 0; @0 flip 2 0", board=EIGHT, opponent="sober", delay=delay, seed=7
    )


def test_the_computer_lets_a_mismatch_show_and_then_takes_900_ms():
    assert answered(delay=2500).scene().facts["scores"] == [0, 1_000_000 // 3400]


@pytest.mark.parametrize(("first", "second", "timer"), [(5000, 7000, 5000), (100, 4100, 4000)])
def test_the_timer_runs_from_the_computers_match_or_from_cutting_it_short(first, second, timer):
    run = answered(delay=1100)
    run.play(f"@{first} flip 0 1")
    assert run.play(f"@{second} flip 1 1").events[0].points == 1_000_000 // timer


@pytest.mark.parametrize("strength", SPANS)
def test_the_computer_is_blind_to_cards_that_were_never_shown(strength):
    """Its first card may not depend on any of them, and its second only on the first."""

    def answer(run):
        events = run.play("flip 1 0").events
        return [event for event in events if isinstance(event, Attempted)][1]

    for seed in range(12):
        runs = [play("memory", "flip 0 0", seed=seed, opponent=strength) for _ in range(2)]
        honest, world = answer(runs[0]), runs[1].world
        shown = {honest.first, world.ids(Card)[1], *world.ids(Seen)}
        others = [card for card in world.ids(Card) if card not in shown]
        for card, face in zip(others, [world.get(c, Card) for c in others[::-1]], strict=True):
            world.put(card, face)
        swapped = answer(runs[1])
        assert (swapped.first, swapped.second) == (honest.first, honest.second)


def test_a_span_holds_the_latest_flips_and_keeps_them_through_an_attempt():
    run = table(TWELVE)
    changes(run, "ab cd e*")
    assert sorted(knowledge(run.world, SPANS["tipsy"]).recalled.values()) == list("*cde")
    assert sorted(knowledge(run.world, SPANS["sober"]).recalled.values()) == list("*abcde")
    run.play("flip 1 0")
    assert sorted(knowledge(run.world, SPANS["tipsy"]).recalled.values()) == list("*acde")


def test_a_longer_memory_takes_more_pairs_and_every_game_replays():
    taken = dict.fromkeys(SPANS, 0)
    for strength in SPANS:
        for seed in range(12):
            run = follow_hints(play("memory", seed=seed, rows=4, columns=6, opponent=strength), 200)
            assert run.status == "won"
            taken[strength] += sum(m.seat for m in run.scene().detail.matched.values())
        again = Playthrough(run.start)
        assert not any(again.play(line).refusal for line in lines_of(run))
        assert again.hash == run.hash
    assert taken["tipsy"] < taken["merry"] < taken["sober"]
