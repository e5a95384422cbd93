"""The model and the esper systems agree on seeded games, and the generator's line wins."""

import pytest
from msgspec.structs import replace

from components.health import Health
from components.hedge import HedgeOptions, Order, Stock
from levels.hedge.generator import make_siege
from levels.hedge.lanterns import LANTERNS
from levels.hedge.model.building import after, free_seats, unbuilt
from levels.hedge.ways import way_of
from levels.rng import Rng
from systems.hedge.legality import objection
from systems.hedge.orders import text_of
from systems.hedge.outlook import outlook_of, seedling_of
from systems.world import ROOT
from tests.hedge.players import by_calling, by_line, call_wave, siege
from tests.playing import play


def random_order(outlook, rng):
    """A build of any kind, often legal. Lanterns hang near the first gate's way."""
    defence, xy = outlook.defence, outlook.defence.garden.xy
    if outlook.stock.hand and rng.chance(2, 3):
        cell, number = rng.below(len(defence.garden.ground)), rng.below(len(outlook.stock.hand))
        return Order("plant", cell, number, rng.below(4))
    if defence.lamps and rng.chance(2, 5):
        return Order("upgrade", rng.choice(defence.lamps).cell, rng.below(2))
    x, y = xy(rng.choice(way_of(defence, 0)))
    seat = min(free_seats(defence) or [0], key=lambda c: abs(xy(c)[0] - x) + abs(xy(c)[1] - y))
    return Order("hang", seat, kind=rng.choice(list(LANTERNS)))


@pytest.mark.parametrize("seed", range(8))
def test_random_builds_and_their_waves_go_as_the_model_says(seed):
    run, rng = play("hedge", seed=seed, peril=0), Rng(seed, "model test")
    while run.status == "playing":
        run.world.put(seedling_of(run.world), Health(99, 99))
        run.world.put(ROOT, replace(run.world.one(Stock), oil=40))
        start = outlook = outlook_of(run.world)
        for order in (random_order(outlook_of(run.world), rng) for _ in range(14)):
            if not objection(outlook, order):
                assert not run.play(text_of(outlook.defence.garden, order)).refusal
                outlook = after(outlook, order)
                assert outlook == outlook_of(run.world)
        assert unbuilt(outlook) == start
        assert call_wave(run)


@pytest.mark.parametrize("mode", ["siege", "skirmish"])
@pytest.mark.parametrize("peril", range(4))
def test_the_generator_s_line_wins_and_only_calling_waves_loses(mode, peril):
    options = {"mode": mode, "peril": peril}
    played = siege(peril, by_line(peril, **options), **options)
    assert played.won and played.exact and not siege(peril, by_calling, **options).won


def test_peril_changes_only_how_tough_the_ghosts_are():
    mild, dire = (make_siege(1, HedgeOptions(peril=peril)) for peril in (0, 3))
    pairs = [
        pair
        for a, b in zip(mild.waves, dire.waves, strict=True)
        for pair in zip(a.troops, b.troops, strict=True)
    ]
    assert mild.garden == dire.garden
    assert all(a.health < b.health and a == replace(b, health=a.health) for a, b in pairs)
