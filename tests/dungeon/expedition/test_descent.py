import json

import pytest

from components.dungeon import Ghost, Glimpse, Item
from components.faults import BadInput
from components.grid import Position
from game.storage.scores import row_of
from levels.dungeon.expedition.content import EXPLORERS, RELICS, laws_of
from levels.dungeon.expedition.generate import generate
from levels.dungeon.expedition.plans import rooms
from levels.dungeon.expedition.tree import tree_of
from systems.dungeon.expedition.sight import noticed
from systems.dungeon.sight import known_cells
from tests.dungeon.expedition.golden import RUNS, recorded_levels, replayed
from tests.dungeon.expedition.playing import check, expedition, go, seen
from tests.dungeon.expedition.proving import is_fair
from tests.dungeon.playing import dungeon, facts, whole
from tests.playing import follow_hints


def test_a_door_offers_three_relics_and_nothing_else_can_be_done():
    run = expedition("O@O", "l")
    offer, before = facts(run)["offer"], run.hash
    assert len(offer) == 3 and all(ware.keys() == {"name", "text"} for ware in offer)
    for move in (
        "choose 3",
        "choose -1",
        "choose",
        "choose one",
        "choose 0 1",
        "wait",
        "use power",
    ):
        assert run.play(move).refusal and run.hash == before
    check(go(run, "2"), {"relics": [offer[2]["name"]], "offer": [], "level": 2})
    assert run.play("choose 0").refusal.id == "no_offer"


@pytest.mark.parametrize(("step", "number"), [("l", 0), ("r", 1)])
def test_a_door_tells_the_truth(step, number):
    run = expedition("O@O", seed=5)
    sign = facts(run)["doors"][number]
    now = facts(go(run, f"{step} 0"))
    place = tree_of(5, "expedition")[2, now["route"][-1]]
    assert (now["region"], now["omen"], place.reward) == (
        sign["region"],
        sign["omen"],
        sign["reward"],
    )


@pytest.mark.parametrize(("level", "is_offered"), [(8, True), (9, False)])
def test_the_last_offer_has_nothing_that_is_useless_against_the_king(level, is_offered):
    runs = [expedition("O@O", "l", level=level, seed=seed) for seed in range(12)]
    offered = [RELICS[ware["name"]] for run in runs for ware in facts(run)["offer"]]
    assert len(offered) == 36 and any(relic.early for relic in offered) == is_offered


def test_healing_waits_until_it_is_needed():
    run = expedition("@+fx", "rr")
    check(run, {"map": ".+@x"})
    check(go(run, "rll"), {"health": 100, "map": ".@.."})


@pytest.mark.parametrize(("explorer", "moves"), [("thief", "power:left"), ("monk", "power l")])
def test_a_risen_ghost_has_no_coins_to_farm(explorer, moves):
    run = expedition("@k.", "r", "golden calf, cutpurse glove, black candle", explorer=explorer)
    check(go(run, moves), {"coins": 0, "ghosts": []})


@pytest.mark.parametrize(
    ("board", "health", "words"),
    [("@Y..", 99, "falls on you! You lose 25."), ("@G..", 25, "A cold touch! You lose 25.")],
)
def test_a_touch_says_what_happened(board, health, words):
    run = expedition(board, health=health)
    assert any(said.text.endswith(words) for said in run.play("wait").said)


def test_a_pedlar_offers_what_can_be_paid_for_until_you_leave():
    run = expedition("@P", "r", coins=55, health=50)
    assert [ware["name"] for ware in facts(run)["offer"]][::2] == ["bandages", "leave"]
    check(go(run, "0"), {"coins": 20, "health": 70})
    check(go(run, "1"), {"coins": 20, "offer": []})


def test_a_shrine_takes_health_but_never_the_last():
    assert len(facts(expedition("@^", "r 0"))["relics"]) == 1
    assert [ware["name"] for ware in facts(expedition("@^", "r", health=10))["offer"]] == ["leave"]


def test_every_level_of_a_seed_has_two_doors_and_passes_the_check():
    for place in tree_of(2, "expedition").values():
        level = generate(2, place, 1)
        assert level.bits("locked door").bit_count() == 2 and level.ghosts
        assert is_fair(level, laws_of(place.entries(1)))
    assert len({room.plan for room in rooms()}) >= 30


def test_the_check_refuses_a_level_with_no_way_past():
    place = tree_of(2, "expedition")[1, 1]
    level = generate(2, place, 1)
    [key] = [cell for cell, name in level.things if name == "key"]
    poisoned = level._replace(things=[*level.things, (key, "poison")])
    assert not is_fair(poisoned, laws_of(place.entries(1)))


def test_the_all_seeing_player_escapes_and_outranks_a_loss():
    run, lost = (
        dungeon(None, seed=2, generator=1, mode="expedition"),
        expedition("@G", ".", health=1),
    )
    wardens = []
    while run.status == "playing" and run.moves < 1500:
        run.play(run.rules.all_seeing_hint(run.world).move)
        wardens += [seen(run)["warden"]] if run.moves % 20 == 0 else []
    assert run.status == "won" and {"ox", "widow", "king"} <= set(wardens)
    assert run.rules.standing(row_of(run)) > run.rules.standing(row_of(lost))


@pytest.mark.parametrize(("seed", "explorer"), [(32, "scout"), (81, "tinker")])
def test_hints_do_not_dance_with_the_ox_for_ever(seed, explorer):
    run = dungeon(None, seed=seed, generator=1, mode="expedition", explorer=explorer, level=4)
    assert facts(follow_hints(run, 112))["level"] > 4


def test_a_dash_is_dealt_by_its_seed_and_its_progress_is_fine():
    run = dungeon(None, seed=3, mode="dash", explorer="monk")
    assert run.hash == dungeon(None, seed=3, mode="dash").hash and len(facts(run)["relics"]) == 2
    marks = set()
    while run.status == "playing":
        marks.add(run.rules.progress(follow_hints(run, 1).scene()))
        assert not facts(run)["offer"]
    assert (run.status, max(marks)) == ("won", 3) and len(marks) > 40


@pytest.mark.parametrize(
    ("mode", "generator"), [("classic", 1), ("expedition", 1), ("expedition", 2)]
)
def test_next_is_where_a_ghost_goes_and_stripes_are_where_it_hurts(mode, generator):
    run = dungeon(None, seed=4, generator=generator, mode=mode, level=6, fog="off")
    for _ in range(30):
        before = facts(run)
        run.play("wait")
        after = facts(run)
        assert [g["next"] for g in before["ghosts"]] == [g["position"] for g in after["ghosts"]]
        assert (after["health"] < before["health"] - 1) == (before["position"] in before["danger"])
        run.play("undo")
        follow_hints(run, 1)


@pytest.mark.parametrize("explorer", EXPLORERS)
def test_hints_ignore_hidden_facts(explorer):
    run = dungeon(None, seed=7, generator=1, mode="expedition", explorer=explorer, level=2)
    for _ in range(4):
        world = follow_hints(run, 3).world
        hint, snapshot, known = run.hint(), world.snapshot(), known_cells(world)
        for entity, at, _ in world.each(Position, Item):
            if not known[at.y, at.x]:
                world.put(entity, Item("key"))
        for entity in set(world.ids(Ghost)) - set(noticed(world)) - set(world.ids(Glimpse)):
            world.despawn(entity)
        assert world.snapshot() != snapshot and run.hint() == hint
        world.restore(snapshot)


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [
        ("@" + "." * 58, {}, "at most 58"),
        ("@" + "G" * 51, {}, "at most 50"),
        (None, {"level": 11}, "1 to 10"),
    ],
)
def test_limits_are_named(board, options, cause):
    with pytest.raises(BadInput, match=cause):
        expedition(board, **options)


def test_classic_has_no_new_letters_moves_or_options():
    with pytest.raises(BadInput):
        dungeon("@U")
    run = dungeon(None, explorer="monk", peril=3)
    assert run.hash == dungeon(None).hash and run.play("use power").refusal
    assert whole(expedition("@U")) == ("@U",)


@pytest.mark.parametrize("generator", RUNS)
def test_golden_levels_and_runs_match(generator):
    golden = json.loads(RUNS[generator].read_text())
    assert recorded_levels(generator) == golden["levels"]
    for case in golden["runs"]:
        assert replayed(case, generator).hash == case["end"]
