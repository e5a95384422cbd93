"""The systems of a battle. Each runs a rule of `levels.league.tactics`, and stores the result."""

from components.league_tactics import Landed, Order, Struck
from levels.league.tactics.abilities import abilities_with
from levels.league.tactics.cells import direction_to
from levels.league.tactics.heroes import area
from levels.league.tactics.rounds import begin_round, phases
from systems.league.tactics.preview import after, changes, effect_of, sentence
from systems.league.tactics.situation import board_of, store
from systems.league.tactics.words import name_of, place
from systems.play import count_turn
from systems.world import ROOT, World

_NO_EFFECT = {"attack": "It misses.", "angel": "Nothing comes of it."}


def obey(world: World) -> None:
    if (order := world.one(Order)).verb not in ("move", "use", "back"):
        return
    before = board_of(world)
    store(world, board := after(before, order))
    if order.verb == "use":
        hero, ability = before.units[order.number], abilities_with(board.upgrades)[order.ability]
        cells = area(ability, order.cell, direction_to(hero.cell, order.cell) or 0)
        cells = (order.cell, *(cell for cell in cells if cell != order.cell))
        world.emit(Struck(hero.number, order.ability, cells))
        outcome = effect_of(before, board, order)
        world.say("used", f"The {name_of(hero)} uses {order.ability.title()}. {outcome}")
        world.beat("ability")


def finish_round(world: World) -> None:
    if world.one(Order).verb != "end":
        return
    board = board_of(world)
    before = board.fork()
    for phase, event in phases(board):
        store(world, board)
        clauses = changes(before, board, round_is_over=phase == "objective")
        opening = "Fire burns. " * (phase == "burn")
        if isinstance(event, Struck):
            opening = f"{name_of(board.units[event.unit])} attacks. "
        elif isinstance(event, Landed):
            opening = f"{event.angel} lands at {place(event.cell)}. "
        if event:
            world.emit(event)
        if event or clauses:
            world.say(phase, opening + sentence(clauses, _NO_EFFECT.get(phase, "")))
            world.beat(phase)
        before = board.fork()
    count_turn(world)


def open_round(world: World) -> None:
    if world.one(Order).verb == "end" and (board := board_of(world)).outcome == "playing":
        known = len(board.units)
        begin_round(board)
        store(world, board)
        for foe in board.units[known:]:
            world.say("reserve", f"{name_of(foe)} walks on from the right.")


def forget_order(world: World) -> None:
    world.drop(ROOT, Order)
