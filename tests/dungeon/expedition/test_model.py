"""The ghosts' systems against the generator's frozen model, and their habits across a save."""

import random

import pytest
import tcod.path
from msgspec.structs import replace

from components.dungeon import Ghost
from components.dungeon_expedition import ALL_GHOST_LETTERS, Stay
from components.dungeon_ghosts import Pace
from game.history.positions import Base
from game.playthrough import Playthrough
from game.snapshots import decode_snapshot, encode_snapshot
from levels.dungeon.expedition import spots
from levels.dungeon.expedition.chase import advance
from levels.dungeon.expedition.content import OMENS
from systems.dungeon.expedition.forecast import field_of, item_bits, moment_of, spooks_of
from tests.dungeon.expedition.playing import drawn, expedition, go

LETTERS = [*ALL_GHOST_LETTERS.values(), *"kuuuTTTnHvXY", *"#" * 16, *"." * 130]
EVERY_KIND = drawn("@.......G.A.S/..U...R...B../K.W...X....Y./...u....T....")


def model_of(world):
    return moment_of(world, tuple(spooks_of(world).values()), item_bits(world))


@pytest.mark.parametrize("seed", range(60))
def test_the_systems_do_what_the_model_foresees(seed):
    rng = random.Random(seed)
    width, height = rng.randint(5, 16), rng.randint(2, 9)
    cells = rng.choices(LETTERS, k=width * height)
    cells[rng.randrange(len(cells))] = "@"
    board = "\n".join("".join(cells[y * width :][:width]) for y in range(height))
    relics = rng.choice(["", "", "felt slippers"])
    run = expedition(board, relics=relics, omen=rng.choice(list(OMENS)), health=10**6)
    world, move = run.world, "wait"
    for _ in range(40):
        move = rng.choice([move, move, "wait", *spots.STRIDES])
        before, touches = model_of(world), world.one(Stay).touches
        field = field_of(world)
        if run.play(move).refusal:
            continue
        foreseen = advance(before, before.at + spots.STRIDES.get(move, 0), field)
        now = model_of(world)
        without_the_risen = replace(now, ghosts=now.ghosts[: len(before.ghosts)])
        assert without_the_risen == replace(foreseen, touched=()), (board, run.history.log)
        assert world.one(Stay).touches - touches == bool(foreseen.touched)


def test_a_turn_takes_its_paths_from_tcod_and_none_from_the_model(monkeypatch):
    run, searches, resolve = expedition(EVERY_KIND, health=999), [], tcod.path.Pathfinder.resolve
    monkeypatch.delattr(spots.Flood, "__init__")
    monkeypatch.setattr(tcod.path.Pathfinder, "resolve", lambda it: searches.append(resolve(it)))
    go(run, "rrdd....")
    assert len(searches) >= 4


def test_ghosts_from_a_save_get_their_habits_back_and_play_the_same():
    run = expedition(EVERY_KIND, "rr", health=999)
    saved = decode_snapshot(stored := encode_snapshot(run.world.snapshot()))
    resumed = Playthrough(run.start, Base(0, saved))
    assert resumed.hash == run.hash and b"dungeon.pace" not in stored
    assert go(resumed, "dd....").hash == go(run, "dd....").hash
    assert resumed.world.ids(Pace) == resumed.world.ids(Ghost)
