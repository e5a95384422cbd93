"""The generator's model and the esper systems agree, on seeded battles played at random."""

import pytest
from msgspec.structs import replace

from components.faults import Refused
from components.league_tactics import NO_CELL, Identity, Order, Unit
from game.storage.save_format import decode_save, encode_save
from levels.league.tactics.abilities import UPGRADES, abilities_of
from levels.league.tactics.cells import CELLS
from levels.league.tactics.generator import make_battle, missions
from levels.league.tactics.kinds import HEROES
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.heroes import destinations
from levels.rng import Rng
from systems.league.tactics.battle.legality import check
from systems.league.tactics.offers import party_without
from systems.league.tactics.preview import targets
from tests.league.tactics_worlds import by_model, by_systems, is_won_by, world_of
from tests.playing import play


def seeded_battle(seed):
    """A battle of any level, whose party has random upgrades."""
    rng = Rng(seed, "model test")
    mission = rng.choice(missions(seed, 1 + seed % 5, 5))
    situation = make_battle(seed, mission, party_without(rng.choice(HEROES))).situation
    upgrades = tuple(name for name in UPGRADES if rng.chance(1, 3))
    return Board.of(replace(situation, upgrades=upgrades)), rng


def legal_orders(board):
    orders = [Order("end")]
    if any(unit.origin != NO_CELL for unit in board.units):
        orders.append(Order("back"))
    for hero in (hero for hero in board.living("hero") if not hero.acted):
        cells = [cell for cell in destinations(board, hero) if cell != hero.cell]
        orders += [Order("move", hero.number, cell) for cell in cells]
        for name in abilities_of(hero.kind):
            orders += [Order("use", hero.number, cell, name) for cell in targets(board, hero, name)]
    return orders


def random_order(board, rng):
    orders = legal_orders(board)
    verb = rng.choice(["use"] * 5 + ["move"] * 5 + ["back", "end"])
    return rng.choice([order for order in orders if order.verb == verb] or orders)


def is_accepted(world, order):
    try:
        check(world, order)
    except Refused:
        return False
    return True


@pytest.mark.parametrize("seed", range(40))
def test_every_order_leads_to_the_same_battle(seed):
    board, rng = seeded_battle(seed)
    world = world_of(board)
    while board.outcome == "playing":
        order = random_order(board, rng)
        board = by_model(board, order)
        assert by_systems(world, order) == board.situation(), order


@pytest.mark.parametrize("seed", range(10))
def test_the_same_orders_are_legal(seed):
    board, rng = seeded_battle(seed)
    while board.outcome == "playing":
        if rng.chance(1, 4):
            world, orders = world_of(board), [Order("end"), Order("back")]
            for hero in board.units[:3]:
                orders += [Order("move", hero.number, cell) for cell in CELLS]
                for name in abilities_of(hero.kind):
                    orders += [Order("use", hero.number, cell, name) for cell in CELLS]
            accepted = {order for order in orders if is_accepted(world, order)}
            assert accepted == set(legal_orders(board))
        board = by_model(board, random_order(board, rng))


def test_a_battle_is_played_without_the_rules_of_the_model(monkeypatch):
    vetted = make_battle(1, missions(1, 3, 5)[0], party_without("rogue"))
    for rule in ("change", "place", "hurt", "heal", "pin", "push", "walk"):
        monkeypatch.delattr(Board, rule)
    assert is_won_by(vetted.situation, vetted.line)


def test_a_unit_is_saved_as_released_and_opens_as_small_components():
    run = play("league", "choose 0; auto; auto; auto", mode="tactics")
    saved = encode_save(run)
    assert b"league.tactics.unit" in saved and b"league.tactics.place" not in saved
    opened = decode_save(saved)
    assert opened.hash == run.hash and opened.world.ids(Identity) and not opened.world.ids(Unit)
