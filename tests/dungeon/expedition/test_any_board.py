"""Seeded boards of any letters, played by hints and at random with any relics."""

import random

import pytest

from components.dungeon_expedition import EXPEDITION_LETTERS, WARDEN_LETTERS
from levels.dungeon.editions import EDITIONS
from levels.dungeon.expedition.content import EXPLORERS, OMENS, RELICS
from tests.dungeon.expedition.playing import check, expedition

LETTERS = [letter for name, letter in EXPEDITION_LETTERS.items() if name not in WARDEN_LETTERS]
LETTERS += [*"#" * 10, *"." * 50]
MOVES = ["wait", "up", "down", "left", "right", "shut", "use salt", "use bell", "use blink"]
MOVES += [f"use power {way}" for way in ("", "up", "down", "left", "right")]


@pytest.mark.parametrize(("generator", "seed"), [(1 + (n >= 12), n) for n in range(39)])
def test_no_move_fails_and_every_hint_is_legal(generator, seed):
    rng = random.Random(seed)
    width, height = rng.randint(1, 9), rng.randint(1, 7)
    cells = rng.choices(LETTERS + [*"XYK"] * (generator == 1), k=width * height)
    if generator == 2:
        cells[rng.randrange(len(cells))] = list(WARDEN_LETTERS.values())[seed % 9]
    cells[rng.randrange(len(cells))] = "@"
    board = "\n".join("".join(cells[y * width :][:width]) for y in range(height))
    run = expedition(
        board,
        relics=", ".join(rng.sample(list(EDITIONS[generator].relics), 12)),
        generator=generator,
        omen=rng.choice(list(OMENS)),
        explorer=rng.choice(list(EXPLORERS)),
        fog=rng.choice(["sight", "room", "off"]),
        peril=0,
    )
    for _ in range(25):
        run.play(rng.choice(MOVES), watch=True)
        if run.status != "playing" or run.scene().facts["level"] > 1:
            break
        assert 0 <= run.rules.progress(run.scene()) <= 1
        hint = rng.choice([run.rules.hint, run.rules.all_seeing_hint])(run.world)
        assert not run.play(hint.move).refusal, (board, hint)


def test_the_hint_is_to_wait_when_shut_in_beside_a_ghost():
    run = expedition("@###.G")
    assert run.rules.hint(run.world, uses_power=False).move == "wait"


def test_the_last_peril_leaves_health_to_a_bearer_of_every_costly_relic():
    costly = [name for name, relic in RELICS.items() if "health" in relic.bends]
    check(expedition("@.", relics=", ".join(costly), peril=5), {"most_health": 20})
