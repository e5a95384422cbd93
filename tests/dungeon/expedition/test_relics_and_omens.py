"""Each relic and omen on a map. The same moves without it must come out otherwise."""

import pytest

from levels.dungeon.expedition.content import OMENS, RELICS
from levels.dungeon.expedition.generate import generate
from levels.dungeon.expedition.tree import tree_of
from tests.dungeon.expedition.playing import check, drawn, expedition, seen

MONK, HURT, FOG = {"explorer": "monk"}, {"health": 50}, {"fog": "sight"}
PLAIN_OFFER = {"seed": 2}  # its first relic does nothing on arriving
RELIC_MAPS = {
    "thunder drum": ("@....G", "power:right", {"states": ["dazed 3"]}),
    "cutpurse glove": ("@G.", "power r", {"coins": 10}, MONK),
    "leech tooth": ("@G.", "power rr", {"health": 55}, MONK | HURT),
    "silver chain": ("@..G..Z", "power", {"states": ["dazed 3", "dazed 3"]}, MONK),
    "poppy": ("@G...", ".", {"states": ["dazed 6"]}),
    "black candle": ("@G.", "power r", {"map": ".@.", "most_health": 80}, MONK),
    "flash powder": ("@k.....G", "r", {"states": ["dazed 6"]}),
    "tightrope": ("@....G", "power:right", {"wait": 23}),
    "penny whistle": ("@...c", "power:right r", {"wait": 0}),
    "glass heart": ("@...", "power:right", {"wait": 13}),
    "salt spurs": ("@...", "power:right", {"map": "n..@"}),
    "echo shell": ("@...", "power:right", {"map": "v..@"}),
    "long boots": ("@......", "power:right", {"map": ".....@."}),
    "prayer beads": ("@...", "power:right .", {"wait": 22}),
    "toadstone": ("@x+", "rr", {"health": 55}, HURT),
    "grave dust": ("@..xG", ".", {"map": "@..G.", "states": ["dazed 6"]}),
    "leaky flask": ("@...", "power:right", {"map": "x..@"}),
    "alembic": ("@x", "r", {"inventory": ["blink"]}),
    "thorn mail": ("@G..", ".", {"map": "@...", "health": 55}),
    "paper charm": ("@G...", ".", {"health": 88}),
    "gong": ("Z..@G...", ".", {"states": ["dazed 6", "dazed 6"]}),
    "hare's foot": ("@....G", "power:right .", {"wait": 0}),
    "phoenix feather": ("@G...", ".", {"health": 30, "relics": []}, {"health": 5}),
    "ferryman's purse": ("@G...", ".", {"health": 87, "coins": 8}, {"coins": 20}),
    "lodestone": ("@.#cs", "r", {"coins": 5, "inventory": ["salt"]}),
    "chalice": ("@c", "r", {"health": 51}, HURT),
    "golden calf": ("@ck", "rr", {"coins": 10, "map": "G.@"}),
    "pedlar's seal": ("@P", "r 0", {"coins": 0}, {"coins": 10}),
    "salt cellar": ("@O", "r 0", {"inventory": ["salt"]}, PLAIN_OFFER),
    "bell rope": ("@O", "r 0", {"inventory": ["bell"]}, PLAIN_OFFER),
    "quill": ("@O", "r 0", {"inventory": ["blink"]}, PLAIN_OFFER),
    "black salt": ("@s...G", "r salt ..", {"states": ["dazed 3"]}),
    "cracked bell": ("@b......G", "r bell:right", {"states": ["dazed 3"]}),
    "juggler's ball": ("@..s", "power:right salt", {"wait": 0}),
    "dowsing rod": ("@#k", ".", {"sees": "@#k"}, FOG),
    "owl mask": ("@#....Z", ".", {"states": ["asleep"]}, FOG),
    "music box": ("@O", "r 0", {"all dazed": True}, PLAIN_OFFER),
    "stopped watch": ("@.", ".", {"midnight": None}),
    "lead bell": ("@......G", "....", {"map": "@....G..", "midnight": 100}),
    "felt slippers": ("@k.Z", "r..", {"states": ["asleep"]}),
    "pilgrim's staff": ("@O", "r", {"health": 56}, HURT),
    "glass eye": ("@O", "r 0", {"inventory": ["map"]}, PLAIN_OFFER),
}
OMEN_MAPS = {
    "darkness": ("@P..........", "r 0", {"reach": 7}, FOG),
    "full moon": ("@P", "r 0", {"inventory": ["map"]}),
    "witching hour": ("@.", ".", {"midnight": 90}),
    "unrest": ("@......G", "....", {"map": "@..G...."}),
    "silence": ("@.", ".", {"power": {"name": "leap", "ready": False, "ready_in": 0}}),
    "surge": ("@...", "power:right", {"wait": 13}),
    "blood moon": ("@cG...", "r", {"health": 65, "coins": 10}),
    "hunger": ("@.", "." * 16, {"health": 98}),
    "amnesia": ("@" + "." * 12, "r" * 12 + "." * 18, {"sees": "    ........@"}, FOG),
    "avarice": ("@c", "r", {"coins": 15, "midnight": 105}),
}
# These change what is generated: each is a test of the level's ghosts and things.
OMEN_LEVELS = {
    "slumber": lambda level: {ghost.mood for ghost in level.ghosts} == {"asleep"},
    "twin locks": lambda level: level.bits("key").bit_count() == 2,
    "thin walls": lambda level: {ghost.kind for ghost in level.ghosts} <= {"wraith", "wailer"},
    "stampede": lambda level: sum(ghost.kind == "ram" for ghost in level.ghosts) >= 2,
}


def outcome(board, moves, expected, options=None, **bearing):
    run = expedition(drawn(board), moves, **(options or {}), **bearing)
    now, scene = seen(run), run.scene()
    now |= {"sees": "/".join(scene.board), "reach": scene.detail.lantern}
    now["all dazed"] = set(now["states"]) == {"dazed 15"}
    return {name: now[name] for name in expected}


def test_every_relic_and_omen_has_its_map():
    assert RELIC_MAPS.keys() == RELICS.keys() and len(RELICS) >= 30
    assert OMEN_MAPS.keys() | OMEN_LEVELS.keys() == OMENS.keys() and len(OMENS) >= 10


@pytest.mark.parametrize("name", RELIC_MAPS)
def test_relic(name):
    case = RELIC_MAPS[name]
    assert outcome(*case, relics=name) == case[2] != outcome(*case)


@pytest.mark.parametrize("name", OMEN_MAPS)
def test_omen(name):
    case = OMEN_MAPS[name]
    assert outcome(*case, omen=name) == case[2] != outcome(*case)


@pytest.mark.parametrize("name", OMEN_LEVELS)
def test_an_omen_that_shapes_its_level(name):
    place = tree_of(1, "expedition")[3, 0]._replace(omen=name, region="halls")
    assert OMEN_LEVELS[name](generate(1, place, 1))
    assert not OMEN_LEVELS[name](generate(1, place._replace(omen=""), 1))


@pytest.mark.parametrize(
    ("relics", "board", "moves", "options", "expected"),
    [
        ("leaky flask, toadstone", "@...", "power:right lll", HURT, {"health": 55}),
        ("salt spurs, black salt", "G.@...", "power:right", {}, {"states": ["dazed 3"]}),
        (
            "leech tooth, black candle",
            "@...G.",
            "power:right",
            {"explorer": "thief"} | HURT,
            {"health": 55, "ghosts": []},
        ),
    ],
)
def test_relics_combine(relics, board, moves, options, expected):
    check(expedition(board, moves, relics=relics, **options), expected)
