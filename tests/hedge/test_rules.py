"""Building, waves, oil and hints, on gardens drawn as text."""

import pytest

from components.faults import BadInput
from components.hedge import Garden
from game.storage import scores
from levels.hedge.generator import make_siege
from levels.hedge.lanterns import LANTERNS, light_of
from systems.hedge import words
from systems.hedge.orders import text_of
from systems.hedge.records import RECORDS
from systems.records import Played
from tests.hedge.gardens import facts, garden, health_left, troop
from tests.playing import follow_hints, play, state

LAWN = "G...S/...../..#.O"
LANE = "OOO#OOO/G.....S/OOO#OOO"


def test_a_hedge_lengthens_the_way():
    run = garden(LAWN, "plant 0 1 0")
    assert run.scene().board == ("GHH.S", ".....", "..#.O") and len(facts(run)["hand"]) == 1
    assert facts(run)["paths"] == [[[0, 0], [0, 1], [1, 1], [2, 1], [3, 1], [3, 0], [4, 0]]]


@pytest.mark.parametrize(
    ("turns", "rows"),
    [(0, (".HH.", ".H..")), (1, (".HH.", "..H.")), (2, ("..H.", ".HH.")), (3, (".H..", ".HH."))],
)
def test_a_shape_turns_clockwise_and_keeps_its_top_left(turns, rows):
    assert garden("..../..../G..S", f"plant 1 1 0 {turns}").scene().board[:2] == rows


@pytest.mark.parametrize(
    ("moves", "move", "id"),
    [
        ("", "plant 0 0 0", "occupied"),
        ("", "plant 0 3 2", "occupied"),
        ("", "plant 0 4 1", "off_board"),
        ("", "plant 0 2 0 1", "shut_off"),
        ("", "plant 2 1 1", "no_shape"),
        ("", "plant 0 1 1 -1", "unknown_move"),
        ("", "hang candle 1 1", "no_seat"),
        ("", "hang candle 4 2", "no_seat"),
        ("hang moon 2 2", "hang candle 2 2", "occupied"),
        ("", "upgrade 2 2 0", "no_lantern"),
        ("hang moon 2 2", "upgrade 2 2 2", "no_upgrade"),
        ("hang moon 2 2;upgrade 2 2 1", "upgrade 2 2 0", "upgraded"),
        ("plant 0 0 2;hang moon 2 2;hang moon 0 2;hang moon 1 2", "upgrade 2 2 0", "no_matches"),
        ("hang moon 2 2;wave", "back", "nothing_built"),
    ],
)
def test_an_impossible_move_is_refused(moves, move, id):
    run = garden(LAWN, moves)
    before = run.hash
    assert run.play(move).refusal.id == id and run.hash == before


def test_a_lantern_needs_its_oil():
    assert "costs 9 oil, and you have 8" in garden(LAWN, oil=8).play("hang moon 2 2").refusal.reason


def test_a_gate_that_has_not_opened_cannot_be_shut_off():
    run = garden("G..S/..../G#..")
    assert len(facts(run)["paths"]) == 1 and run.play("plant 0 0 1").refusal.id == "shut_off"


def test_taking_back_restores_the_world_and_is_no_assist():
    run, hashes = garden(LAWN), []
    for move in ("plant 0 0 2", "hang frost 0 2", "upgrade 0 2 1"):
        hashes.append(run.hash)
        assert not run.play(move).refusal
    for expected in reversed(hashes):
        assert not run.play("back").refusal and run.hash == expected
    assert not run.assisted


@pytest.mark.parametrize(
    ("moves", "ghosts", "left"),
    [
        ("hang candle 3 0", troop("shade"), [88]),
        ("hang candle 3 0", troop("mote", 3), [88, 96, 96]),
        ("hang candle 3 0;upgrade 3 0 0", troop("mote", 3), [88, 88, 88]),
        ("hang wreath 3 0", troop("mote", 3), [88, 88, 88]),
        ("hang wreath 3 0", troop("helm"), [94]),
        ("hang wreath 3 0", troop("wisp"), [92]),
        ("hang beacon 3 0", troop("shade"), [97]),
        ("hang moon 3 0", troop("shade"), [86]),
        ("hang moon 3 0", troop("wisp"), [93]),
        ("hang frost 3 0;hang wreath 3 2", troop("shade"), [82]),
        ("hang frost 3 0;hang wreath 3 2", troop("wisp"), [82]),
        ("hang prism 3 0;hang wreath 3 2", troop("shade"), [78]),
        ("hang wreath 3 0", troop("twin", health=8), [0, 0, 0]),
        ("hang beacon 3 0", troop("twin", health=3), [0, 2, 2]),
    ],
)
def test_each_lantern_meets_each_ghost_in_its_own_way(moves, ghosts, left):
    assert health_left(garden(LANE, moves, ghosts)) == left


def test_a_hedge_stops_a_low_beam_and_not_a_high_one():
    picture = "OO#OO/OOHOO/G...S"
    assert health_left(garden(picture, "hang beacon 2 0")) == [100]
    assert health_left(garden(picture, "hang beacon 2 0;upgrade 2 0 1")) == [97]


@pytest.mark.parametrize(
    ("picture", "moves", "is_lit"),
    [
        ("G.H.S/..O../...../OO#OO", "", False),
        ("G.H.S/..O../...../OO#OO", "hang prism 2 0;", True),
        ("GHH.S/.OO../...../OO#OO", "", True),
    ],
)
def test_a_wraith_slips_through_one_hedge_that_has_no_lantern(picture, moves, is_lit):
    run = garden(picture, f"{moves}hang wreath 2 3", troop("wraith"))
    assert (health_left(run)[0] <= 88) == is_lit


def test_saved_oil_and_unplanted_shapes_earn_oil_and_saved_oil_scores():
    run = garden(LAWN, "plant 0 0 2;wave", oil=12)
    assert (facts(run)["oil"], run.score, facts(run)["health"]) == (12 + 2 + 2 + 10, 160, 9)
    assert facts(garden(LAWN, "wave", oil=99))["oil"] == 99 + 5 + 4 + 10


def test_the_game_ends_with_the_seedling_or_the_last_wave():
    lost = garden(LAWN, "", troop("king", 2))
    assert facts(lost)["forecast"]["damage"] == 10
    assert not lost.play("wave").refusal and lost.cause == "The seedling withered in wave 1 of 2."
    won = garden(LAWN, "wave;wave", oil=0)
    assert (won.status, won.score) == ("won", 200 + 5 * 14 + 50 * 8)


@pytest.mark.parametrize("kind", LANTERNS)
def test_each_upgrade_changes_its_lantern_and_its_description(kind):
    forms = (None, 0, 1)
    assert len({light_of(kind, form)._replace(cost=0) for form in forms}) == 3
    assert len({words.about_lantern(kind, form) for form in forms}) == 3


def test_a_hint_gives_its_reason_in_true_figures():
    run = play("hedge", seed=2)
    before, reason = len(facts(run)["paths"][0]) - 1, run.hint().reason
    follow_hints(run, 1)
    assert f"grows from {before} steps to {len(facts(run)['paths'][0]) - 1}." in reason


def test_a_review_faults_a_wave_called_too_soon_or_built_for_badly():
    def rating(moves):
        run = garden("#OOOOOO/OOOOOOO/OOOOOOO/OOO#OOO/G.....S", moves, troop("mote", 4, 10), oil=7)
        return run.rules.rate(run.rules, run.world, "wave")

    assert (rating("").verdict, rating("").best) == ("blunder", "hang wreath 3 3")
    assert (rating("hang wreath 0 0").verdict, rating("hang wreath 0 0").best) == (
        "blunder",
        "back",
    )
    assert rating("hang wreath 3 3").verdict == "best"


def test_a_printed_garden_reads_back_with_the_same_ground():
    board = play("hedge", seed=5).scene().board
    for text in ("\n".join(board), "\r\n".join(",".join(row.lower()) for row in board)):
        assert play("hedge", board=text.encode()).scene().board == board


@pytest.mark.parametrize(
    ("picture", "complaint"),
    [
        ("G...", "one seedling"),
        ("S...", "1 to 3 gates"),
        ("GGGG/S...", "this has 4"),
        ("G#.S/#...", "line 1, column 1: this gate has no way"),
        ("G..S/...", "line 2: 3 cells"),
        ("G..S/..x.", "line 2, column 3"),
        ("G" + "." * 30 + "S", "at most 21"),
    ],
)
def test_a_bad_garden_is_refused_with_the_cause(picture, complaint):
    with pytest.raises(BadInput, match=complaint):
        play("hedge", board=picture.replace("/", "\n"))


def test_a_garden_with_no_room_to_build_still_plays_to_its_end():
    assert follow_hints(play("hedge", board="GS"), 10).status == "lost"


def test_the_command_line():
    shown = state("text", "hedge", "--seed", 3, "-o", "mode=skirmish", "--moves", "auto")
    assert {"wave", "waves", "health", "oil", "hand", "paths", "coming"} <= shown["facts"].keys()
    assert shown["facts"]["waves"] == 3 and "H" in "".join(shown["board"])


def test_achievements_are_judged_from_a_run_s_facts_and_events():
    run, events = play("hedge", seed=1, peril=3), []
    for order in make_siege(1, run.options).line:
        events += run.play(text_of(run.world.one(Garden), order)).events
    played = Played(scores.row_of(run), [], events)
    earned = {each.id for each in RECORDS.achievements if each.is_earned(played)}
    assert {"dawn", "untouched", "peril"} <= earned and not {"leaf", "thrift"} & earned
