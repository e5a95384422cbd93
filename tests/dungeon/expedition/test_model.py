"""The ghosts' systems against the generator's frozen model, and their habits across a save."""

import random

import pytest
import tcod.path
from msgspec.structs import replace

from components.dungeon import Ghost
from components.dungeon_expedition import ALL_GHOST_LETTERS, WARDEN_LETTERS, Stay
from components.dungeon_ghosts import Pace, Warden
from game.history.positions import Base
from game.playthrough import Playthrough
from game.snapshots import decode_snapshot, encode_snapshot
from game.ui.views.dungeon.intents import forecast
from levels.dungeon.expedition import spots
from levels.dungeon.expedition.content import OMENS
from levels.dungeon.expedition2.chase import advance
from systems.dungeon.expedition.forecast import field_of, item_bits, moment_of, spooks_of
from tests.dungeon.expedition.playing import drawn, expedition, go
from tests.dungeon.playing import facts

GHOSTS = [letter for name, letter in ALL_GHOST_LETTERS.items() if name not in WARDEN_LETTERS]
LETTERS = [*GHOSTS, *"kuuuTTTnHv", *"#" * 16, *"." * 130]
EVERY_KIND = drawn("@.......G.A.S/..U...R...B../K.W...X....Y./...u....T....")


def model_of(world):
    return moment_of(world, tuple(spooks_of(world).values()), item_bits(world))


CASES = [(1, seed) for seed in range(40)] + [(2, seed) for seed in range(72)]


def random_run(generator, seed):
    """A random board. In generator 2 it has each warden in turn, in each phase in turn."""
    rng = random.Random(seed)
    width, height = rng.randint(5, 16), rng.randint(2, 9)
    cells = rng.choices(LETTERS + [*"XXYYK"] * (generator == 1), k=width * height)
    player, warden = rng.sample(range(len(cells)), 2)
    cells[player] = "@"
    cells[warden] = "." if generator == 1 else list(WARDEN_LETTERS.values())[seed % 9]
    board = "\n".join("".join(cells[y * width :][:width]) for y in range(height))
    relics, omen = rng.choice(["", "", "felt slippers"]), rng.choice(list(OMENS))
    run = expedition(board, relics=relics, omen=omen, health=10**6, generator=generator)
    for entity in run.world.ids(Warden):
        run.world.put(entity, Warden(phase=seed // 9 % 3))
    return rng, board, run


@pytest.mark.parametrize(("generator", "seed"), CASES)
def test_the_systems_do_what_the_model_foresees(generator, seed):
    rng, board, run = random_run(generator, seed)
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


@pytest.mark.parametrize(("generator", "seed"), CASES[20:94])
def test_each_ghost_s_card_agrees_with_its_move(generator, seed):
    rng, board, run = random_run(generator, seed)
    for _ in range(6):
        run.play(rng.choice(list(spots.STRIDES)))
        before, health = run.scene(), facts(run)["health"]
        run.play("wait")
        after = {piece.id: (piece.x, piece.y) for piece in run.scene().pieces}
        for ghost in (piece for piece in before.pieces if piece.id in before.detail.intents):
            intent, cell = before.detail.intents[ghost.id], (ghost.x, ghost.y)
            card, state = forecast(ghost, intent), run.world.get(ghost.id, Ghost)
            assert after[ghost.id] == intent.next, board
            assert "rests this turn" not in card or (after[ghost.id] == cell and not intent.strikes)
            assert "stays put" not in card or after[ghost.id] == cell
            assert ("takes aim" in card) == (
                state.mood == "aiming"
                and intent.state != "aiming"
                and not state.stunned
                and "dazed" not in intent.state
            )
        touches = any(ghost["touches"] for ghost in before.facts["ghosts"])
        assert touches == (facts(run)["health"] < health - 1), board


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
