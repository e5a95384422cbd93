"""Plays one Tactics order through the esper systems and through the model, and compares the two."""

from components.league_tactics import Campaign, Mission, Order
from components.play import Score, Turn
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.rounds import begin_round
from systems.league.tactics.battle.legality import check
from systems.league.tactics.battle.units import spawn_unit
from systems.league.tactics.preview import after
from systems.league.tactics.rules import BATTLE
from systems.league.tactics.situation import situation_of
from systems.world import ROOT, World


def world_of(board):
    situation, world = board.situation(), World(BATTLE)
    mission = Mission(situation.field.objective, "LVD", 1)
    campaign = Campaign(mission, upgrades=situation.upgrades, offer="")
    for component in (campaign, situation.field, situation.progress, Turn(), Score()):
        world.put(ROOT, component)
    for unit in situation.units:
        spawn_unit(world, unit)
    return world


def by_systems(world, order):
    check(world, order)
    world.put(ROOT, order)
    world.run_turn()
    return situation_of(world)


def by_model(board, order):
    board = after(board, order)
    if order.verb == "end" and board.outcome == "playing":
        begin_round(board)
    return board


def by_both(board, order):
    """The board after an order. Raises `Refused` if the order is not legal."""
    played = by_systems(world_of(board), order)
    assert played == by_model(board, order).situation()
    return Board.of(played)


def is_won_by(situation, line):
    """Whether a search's turns win, when the systems check and play each as a player's order."""
    world = world_of(Board.of(situation))
    for turns in line:
        for turn in turns:
            if turn.cell != situation.units[turn.hero].cell:
                situation = by_systems(world, Order("move", turn.hero, turn.cell))
            if turn.ability:
                situation = by_systems(world, Order("use", turn.hero, turn.target, turn.ability))
        if situation.progress.outcome == "playing":
            situation = by_systems(world, Order("end"))
    return situation.progress.outcome == "won"
