import pytest
from msgspec import structs

from systems.dungeon.knowledge import knowledge_of
from systems.dungeon.travel import exploring_route, route_to
from tests.dungeon.playing import dungeon, facts
from tests.dungeon.sample import scramble
from tests.playing import follow_hints


def escape(board, moves="", most=40):
    """The moves by which the hints get out."""
    run = dungeon(board, moves, fog="off")
    while facts(run)["level"] == 1:
        assert run.status == "playing" and run.moves < most
        run.play("auto")
    return run, [entry.move for entry in run.history.log]


def test_a_hint_says_where_it_leads():
    assert dungeon("k..@..D").hint().reason == "Go left, towards the key."
    assert dungeon("#@" + "." * 20).hint().reason == "Go right, towards the unexplored ground."


def test_hints_go_round_a_hazard_and_cure_radiation():
    run, _ = escape("@.x.O\n.....")
    assert facts(run)["health"] == 100
    assert not facts(escape("+...r@.O", "left")[0])["irradiated"]


def test_hints_never_step_on_a_hazard_that_would_kill():
    assert follow_hints(dungeon("@xxx.O", fog="off"), 12).status == "playing"


def test_hints_lead_a_ghost_round_a_pillar_and_keep_their_potion():
    board = """
        .....#######
        ..#..#######
        ..@!......GO
        .....#######
    """
    assert facts(escape(board)[0])["inventory"] == ["potion"]


@pytest.mark.parametrize(
    ("board", "use"),
    [
        ("@t.....G......O", "use blink right"),
        ("#####.###\n#####.###\n@!.....GO", None),
    ],
)
def test_hints_spend_what_they_hold_when_cornered(board, use):
    run, moves = escape(board)
    assert facts(run)["inventory"] == [] and (use is None or use in moves)


def test_hints_do_not_dodge_for_ever_with_a_potion_in_hand():
    assert facts(follow_hints(dungeon(None, seed=184), 700))["level"] > 1


@pytest.mark.parametrize("level", [3, 6, 9])
def test_hints_ignore_ghosts_that_are_out_of_sight(level):
    run = dungeon(None, seed=level, level=level)
    for _ in range(8):
        follow_hints(run, 5)
        hint, before = run.hint(), run.world.snapshot()
        scramble(run.world)
        assert run.hint() == hint
        run.world.restore(before)


@pytest.mark.parametrize("options", [{"seed": 5}, {"seed": 6, "width": 20, "height": 15}])
def test_the_all_seeing_player_wins_unhurt_and_spends_nothing(options):
    run = dungeon(None, **options)
    run.rules = structs.replace(run.rules, hint=run.rules.all_seeing_hint)
    said = set()
    while run.status == "playing" and run.moves < 2500:
        said.update(line.id for line in run.play("auto").said)
    assert (run.status, facts(run)["level"], facts(run)["health"]) == ("won", 10, 100)
    assert "escape" in said and not said & {"banished", "midnight", "cursed"}


def test_travel_goes_round_hazards_and_never_through_them():
    seen = knowledge_of(dungeon("@x.r.\n...i.").world)
    assert route_to(seen, [(2, 0)]) == [(0, 1), (1, 1), (2, 1), (2, 0)]
    assert route_to(seen, [(4, 0)]) == []


def test_exploring_fetches_loot_and_then_stops_at_the_door():
    assert exploring_route(knowledge_of(dungeon("O+@..c").world))[-1] == (5, 0)
    assert exploring_route(knowledge_of(dungeon("O.@.+").world)) == [(1, 0)]
