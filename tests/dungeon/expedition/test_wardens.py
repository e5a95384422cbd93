"""Generator 2: its wardens, its levels, its offers and its options."""

from collections import Counter
from datetime import date

import pytest
from msgspec.structs import replace

from components.dungeon import Ghost
from components.dungeon_expedition import Route
from components.dungeon_ghosts import Warden
from components.events import Said
from components.faults import BadInput
from game.codes.share_codes import share_code
from game.dailies import daily_start
from game.history.positions import Base
from game.playthrough import Playthrough
from game.snapshots import decode_snapshot, encode_snapshot
from game.storage.scores import row_of
from levels.dungeon.expedition.content import PERILS, laws_of
from levels.dungeon.expedition2.content import BUILDS, PROVED, RELICS, WARDENS
from levels.dungeon.expedition2.generate import generate
from levels.dungeon.expedition2.tree import tree_of
from systems.dungeon.expedition.offers import open_offer
from systems.dungeon.expedition.wares import wares
from systems.dungeon.records import RECORDS
from systems.records import Played
from tests.benchmarks.expedition_players import beats_the_warden, heedless
from tests.dungeon.expedition.playing import check, drawn, expedition2, go, seen
from tests.dungeon.expedition.proving import is_fair, passes
from tests.dungeon.playing import dungeon, facts
from tests.playing import complaint, state

OPEN = "/........." * 2
# A board, the warden's phase, moves that are touched, and as many or more that are not.
RULES = {
    "the Ox charges after aiming": ("X...@../.......", 0, "..", ".d"),
    "and shakes the floor at last": ("X....@T/.......", 2, ".d", ".r"),
    "the Twin mirrors": ("@......../......M../.........", 0, "rrr", "rr."),
    "but not through a wall": ("@.#..M/......", 0, "d", "r"),
    "then steps the opposite way": ("@..../...../...../....M", 1, "drr", "d.r"),
    "rings run outwards": ("L..@...", 0, "...", "..l"),
    "then inwards": ("L...@..", 1, ".", "l"),
    "the Widow follows": ("Y..@....", 0, "...", "rrr"),
    "and pounces": ("Y.@..........", 1, "rrrrr.", "rrrrrr"),
    "and glides": ("Y##@....", 2, "...", "rrr"),
    "the Gorgon sees movement": ("E..@....", 0, "..r", "..."),
    "and then all but shadows": ("E.#../...@.", 1, "......", "u....."),
    "the Mason leads his throw": ("N.@......" + OPEN, 0, "rrr", "rl."),
    "the King's spear follows a row": ("K......@." + OPEN, 0, "....", "...d"),
    "the Rider is a knight": ("J..../...@.", 0, "l", "r"),
    "and at last a rook": ("J..../...@.", 2, "u", "r"),
    "the Wyrm's coils hurt": ("V...../#.###./#@....", 0, "...", "rrr"),
}


def in_phase(board, phase, **options):
    run = expedition2(drawn(board), **options)
    run.world.put(run.world.ids(Warden)[0], Warden(phase))
    return run


@pytest.mark.parametrize("name", RULES)
def test_a_warden_s_rule(name):
    board, phase, touched, safe = RULES[name]
    if safe == ".r":  # from farther off, the same sidestep is safe
        assert facts(go(in_phase("X.@...T/.......", phase), ".d"))["health"] == 100
    else:
        assert facts(go(in_phase(board, phase), safe))["health"] == 100
    assert facts(go(in_phase(board, phase), touched))["health"] < 100


def test_each_lock_changes_the_rule_and_the_last_opens_the_doors():
    run, rules = expedition2("@kkkD" + "." * 20 + "E"), []
    for _ in range(3):
        rules.append(facts(run)["warden_rule"])
        go(run, "r")
    assert rules == [phase.text for phase in WARDENS["gorgon"].phases]
    check(run, {"states": ["beaten"], "warden_rule": None, "locks": [3, 3]})
    assert "O" in seen(run)["map"]


def test_the_facts_warn_of_a_blow_that_falls_later():
    run = expedition2(drawn("N.@......" + OPEN))
    assert facts(run)["later"] is None
    cells = [[2, 0], [1, 0], [3, 0], [2, 1]]
    later = facts(go(run, "."))["later"]
    assert (sorted(later["cells"]), later["turns"]) == (sorted(cells), 2)
    assert facts(go(run, ".."))["health"] < 100


def test_standing_on_a_snare_does_not_keep_it_set():
    assert facts(expedition2("Y......@u..", "r.....rr"))["locks"] == [0, 1]
    assert facts(expedition2("Y.@u...", "rrr"))["locks"] == [1, 1]


@pytest.mark.parametrize("name", WARDENS)
def test_a_warden_is_fair_and_beats_the_heedless(name):
    assert len({phase.text for phase in WARDENS[name].phases}) == 3
    assert len(PROVED[name]) == len(PERILS)
    peril = list(WARDENS).index(name) % len(PERILS)
    assert passes(name, peril, PROVED[name][peril][-1])
    for waits in (False, True):
        assert beats_the_warden(heedless(waits), 1, mode="dash", warden=name) == (name, False)


def test_a_fight_goes_on_the_same_from_a_save():
    run = dungeon(None, "auto;" * 6, mode="dash", warden="wyrm")
    resumed = Playthrough(
        run.start, Base(0, decode_snapshot(encode_snapshot(run.world.snapshot())))
    )
    assert run.world.column(Warden)[0].marks
    assert go(resumed, "..").hash == go(run, "..").hash


def test_a_seed_draws_a_warden_for_each_depth_and_names_them_from_the_start():
    drawn_ones = Counter(p.warden for s in range(40) for p in tree_of(s, "expedition").values())
    assert drawn_ones.keys() == {"", *WARDENS}
    names = facts(dungeon(None, mode="expedition"))["wardens"]
    assert [WARDENS[name].level for name in names] == [4, 7, 10]
    assert facts(dungeon(None, mode="expedition", level=7))["warden"] == names[1]
    first = dungeon(None, mode="expedition", generator=1)
    assert facts(first)["wardens"] == ["ox", "widow", "king"]


def test_ordinary_levels_are_fair_and_those_before_a_warden_have_a_pedlar():
    for place in (place for place in tree_of(2, "expedition").values() if not place.warden):
        level = generate(2, place, 1)
        assert is_fair(level, laws_of(place.entries(1)))
        assert bool(level.bits("pedlar")) == (place.level in (3, 6, 9))


@pytest.mark.parametrize(("board", "way"), [("k....@", "west"), ("..k/.../@..", "north-east")])
def test_the_lantern_leans_towards_the_key(board, way):
    assert facts(expedition2(drawn(board)))["bearings"] == [way]


def names_on_offer(run):
    return [ware["name"] for ware in facts(run)["offer"]]


def test_an_offer_can_be_passed_up_or_rerolled():
    run = expedition2("O@O", "l", health=50, coins=45)
    *first, rest, reroll = names_on_offer(run)
    assert (len(first), rest, reroll) == (3, "rest", "reroll")
    *second, rest = names_on_offer(go(run, "4"))  # another reroll would cost 30
    assert len(second) == 3 and not set(first) & set(second)
    check(go(run, "3"), {"coins": 25, "health": 70, "most_health": 105, "relics": [], "level": 2})


def test_no_relic_returns_and_every_door_has_some_however_often_one_rerolls():
    run, offered = expedition2("@.", coins=9999), []
    for level in range(1, 10):
        world = run.world
        world.put(1, Route((*world.one(Route).lanes, 0)))
        open_offer(world, "door")
        while True:
            names = [ware["name"] for ware in run.rules.scene(world, False).facts["offer"]]
            offered += (relics := [name for name in names if name in RELICS])
            assert len(relics) >= 2, level
            run.play(f"choose {len(names) - 1}")
            if names[-1] == "rest":
                break
    assert len(offered) == len(set(offered)) > 27


def test_a_glass_eye_keeps_the_relics_that_it_outdoes_from_being_offered():
    def all_offered(relics):
        world = expedition2("@.", relics=relics).world
        return {ware.name for _ in range(30) for ware in wares(world, "pedlar", 0)}

    assert all_offered("gong") - all_offered("gong, glass eye") == {
        "glass eye",
        "owl mask",
        "dowsing rod",
        "miner's lamp",
    }


@pytest.mark.parametrize(
    ("board", "words"),
    [("@T.X", "warden's blow"), ("@D/u./.M", "until the warden"), ("@D/k.", "Find the key")],
)
def test_a_refused_step_names_what_is_in_the_way(board, words):
    assert words in str(expedition2(drawn(board)).play("right").refusal)


@pytest.mark.parametrize("name", WARDENS)
def test_both_of_a_warden_s_plans_are_drawn_at_every_peril(name):
    assert all({number % 2 for number in numbers} == {0, 1} for numbers in PROVED[name])


def test_no_build_can_camp():
    run = expedition2("@.", relics="stopped watch, glass heart, prayer beads, leech tooth")
    check(run, {"most_health": 65, "midnight": 140, "frost": 200})
    while run.status == "playing" and run.moves < 300:
        for ghost in run.world.ids(Ghost):
            run.world.despawn(ghost)
        run.play("wait")
    assert "frost" in run.cause and 200 < run.moves < 250


@pytest.mark.parametrize(
    ("relic", "board", "moves", "expected"),
    [
        ("iron collar", "@Y..", ".", {"health": 33}),
        ("mallet", "@...k", "power:right r", {"wait": 0}),
        ("laurel", "@k", "r", {"health": 54}),
        ("oak heart", "@.", "", {"health": 50, "most_health": 120}),
        ("smoke pot", "@s...Z", "rr salt", {"states": ["dazed 3"]}),
        ("loaded die", "O@O", "l 4", {"level": 1, "coins": 0}),
        ("bedroll", "O@O", "l", {"health": 54}),
    ],
)
def test_a_new_relic(relic, board, moves, expected):
    check(expedition2(board, moves, relic, health=50), expected)


@pytest.mark.parametrize(("level", "scrolls"), [(1, []), (2, ["blink"])])
def test_the_quill_writes_only_on_odd_levels(level, scrolls):
    assert facts(expedition2("O@O", "l 3", "quill", level=level))["inventory"] == scrolls


def test_the_miner_s_lamp_lights_farther():
    lamps = [
        expedition2("O@O", "l 3", relic).scene().detail.lantern for relic in ("", "miner's lamp")
    ]
    assert lamps[1] == lamps[0] + 2


@pytest.mark.parametrize("build", BUILDS)
def test_a_dash_with_a_build_names_and_explains_its_relics(build):
    run = dungeon(None, mode="dash", build=build, warden="ox")
    explorer, relics = BUILDS[build]
    check(run, {"explorer": explorer, "relics": list(relics), "wardens": ["ox"], "levels": 1})
    said = " ".join(each.text for each in run.opening.said)
    assert all(name.capitalize() in said and RELICS[name].text in said for name in relics)


def test_what_generator_1_lacks_is_refused_plainly():
    with pytest.raises(BadInput, match="need generator 2"):
        dungeon(None, generator=1, mode="dash", warden="ox")
    with pytest.raises(BadInput, match="needs generator 2"):
        dungeon("@V", generator=1, mode="dash")
    with pytest.raises(BadInput, match="at most one"):
        expedition2("@VX")


def test_the_flag_gives_the_released_game_and_classic_has_one_code():
    start = ("text", "dungeon", "--seed", 5, "-o", "mode=dash")
    released = dungeon(None, seed=5, generator=1, mode="dash")
    assert state(*start, "--generator", 1)["code"] == share_code(released.start)
    assert released.hash != dungeon(None, seed=5, mode="dash").hash
    assert "must be 1 or 2" in complaint(*start, "--generator", 3)
    assert dungeon(None).start.generator == 1


def test_achievements_for_builds_and_wardens():
    won = replace(row_of(dungeon(None, mode="expedition")), status="won")
    ending = {
        "level": 10,
        "relics": list(BUILDS["toad"][1][:3]),
        "wardens": ["ox", "mason", "wyrm"],
    }
    won = replace(won, facts=won.facts | ending)

    def earned(*ids):
        run = Played(won, [], [Said(id, "") for id in ids])
        return {each.id for each in RECORDS.achievements if each.is_earned(run)}

    assert earned("warden", "touched", "beaten") & {*BUILDS, *WARDENS, "unbowed"} == {
        "toad",
        "wyrm",
    }
    assert "unbowed" in earned("touched", "warden", "beaten")


def test_dailies_change_on_their_date():
    game = dungeon(None).game
    days = [date(2027, 1, 10), date(2027, 1, 11)]
    assert [daily_start(game, day, {"mode": "dash"}).generator for day in days] == [1, 2]
    assert daily_start(game, days[1]).generator == 1
