"""Each ghost, warden and power on a map, with `/` between its rows."""

import pytest

from tests.dungeon.expedition.playing import check, drawn, expedition, go, seen

GHOSTS = {
    "a chaser rests every third turn": ("@......G", "....", {"map": "@...G..."}),
    "a touch hurts and throws back": ("@G....", ".", {"map": "@..G..", "health": 75}),
    "so does walking into one": ("@Z....", "r", {"map": ".@..G.", "health": 75}),
    "two touches cost as one": ("...G@G...", ".", {"map": ".G..@..G.", "health": 75}),
    "the dazed can be walked through": ("@G#", ". r", {"health": 75, "states": ["dazed 2"]}),
    "and none wakes underfoot": ("@G.....", ". rrrrr", {"health": 75, "map": "...G.@."}),
    "a potion takes the touch": ("@!.G.", "r.", {"map": ".@...", "health": 100}),
    "ghosts never share a cell": ("@..GG", "..", {"map": "@GG.."}),
    "a key wakes a sleeper": ("@k....Z", "r..", {"states": ["hunting"]}),
    "a sentry sees along its row": ("@....S", ".", {"states": ["alarmed"]}),
    "but not askew": ("@...../...S..", ".", {"map": "@...../....S."}),
    "an ambusher lurks": ("@..........A", "..", {"states": ["lurking"]}),
    "and goes round": (".@...../.#####./A......", "r", {"map": "..@..../.#####./.A....."}),
    "a wraith drifts through walls": ("@.#W", "...", {"map": "@W#."}),
    "a hound bounds at a straight run": ("@.......U", "rr", {"map": "..@...U.."}),
    "and stands still at a zigzag": ("@.......U", "rlrl", {"map": "@.......U"}),
    "a ram aims": (".@....R", ".", {"states": ["aiming"]}),
    "and charges five cells": (".@....R", ".l", {"map": "@R.....", "states": ["dazed 3"]}),
    "over whoever stays": (".@....R", "..", {"health": 75}),
    "a wailer counts": ("@.B", "...", {"health": 100, "states": ["wailing"]}),
    "and wails two cells": ("@.B", "....", {"health": 75}),
    "but not three": ("@..B", "....", {"health": 100}),
    "the ox breaks a stone": ("T@...X/#.D...", ".d", {"map": "%X..../#@O..."}),
    "and tramples ghosts": ("#@.Z.X/#.....", ".d", {"states": ["dazed 6", "dazed 3"]}),
    "a set snare binds the widow": ("Y@u..D", "rrr", {"map": "..Y.@O", "states": ["beaten"]}),
    "an old one does not": ("Y....@u.../##########", "rrrr..", {"locks": [0, 1]}),
    "the king's dark ignores walls": ("K#.../.#..@", "......", {"health": 75}),
}
POWERS = {
    "scout": ("@xZ..", "power:right", {"map": ".xZ@.", "health": 100}),
    "tinker": ("@###.", "power:right", {"map": ".###@"}),
    "monk": ("G..@...G", "power", {"states": ["dazed 3", "hunting"]}),
    "thief": ("@....Z.", "power:right", {"map": "Z....@.", "coins": 5}),
}


@pytest.mark.parametrize("name", GHOSTS)
def test_ghost(name):
    board, moves, expected = GHOSTS[name]
    check(expedition(drawn(board), moves), expected)


@pytest.mark.parametrize("explorer", POWERS)
def test_a_power_works_and_then_has_to_be_waited_for(explorer):
    board, moves, expected = POWERS[explorer]
    check(run := expedition(board, moves, explorer=explorer), expected)
    before = run.hash
    assert run.play("use power left").refusal.id == "power_not_ready" and run.hash == before


def test_a_power_returns_after_its_cooldown():
    run = expedition("@....", "power:right")
    go(run, "." * (seen(run)["wait"] - 1))
    assert run.play("use power left").refusal
    check(go(run, ". power:left"), {"map": "@...."})


def test_the_tinker_raises_a_gate_and_the_thief_flies_to_a_wall():
    check(expedition("@..G", "power:right ...", explorer="tinker"), {"map": "@HG."})
    check(expedition("@....#.", "power:right", explorer="thief"), {"map": "....@#."})


@pytest.mark.parametrize("move", ["use power up", "use power north", "use power left left"])
def test_a_power_with_no_target_is_refused_and_kept(move):
    run = expedition("@....")
    assert run.play(move).refusal and seen(run)["power"]["ready"]


@pytest.mark.parametrize(("peril", "health"), [(0, 88), (1, 75)])
def test_a_touch_costs_less_at_peril_0(peril, health):
    check(expedition("@G...", ".", peril=peril), {"health": health})


def test_the_last_touch_ends_the_run_and_names_the_ghost():
    run = expedition("@.B", "....", health=25)
    assert (run.status, run.cause) == ("lost", "A wail put out your lantern.")
