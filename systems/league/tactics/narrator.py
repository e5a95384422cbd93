"""What the terminal is told beside the board: the offer, or the coming round."""

from components.league_tactics import FACINGS, Campaign, Order, Unit
from levels.league.tactics.abilities import abilities_of
from levels.league.tactics.board import Board
from levels.league.tactics.foes import damage_of, struck_cells
from systems.league.tactics.offers import grounds_of, on_offer
from systems.league.tactics.preview import changes, forecast, sentence
from systems.league.tactics.situation import board_of
from systems.league.tactics.words import ANGELS, MISSIONS, name_of, place, tally
from systems.play import is_over
from systems.world import ROOT, World


def describe(world: World) -> None:
    campaign, board, order = world.one(Campaign), board_of(world), world.find(ROOT, Order)
    name, goal = MISSIONS[campaign.mission.objective]
    if is_over(world):
        return
    if campaign.offer:
        first = f"First: {name}, on {grounds_of(campaign.mission)}. " * (campaign.offer == "party")
        world.say("offer", f"{first}Choose your {campaign.offer}.")
        for number, choice in enumerate(on_offer(world)):
            world.say("offer", f"choose {number}: {choice.name}. {choice.text}")
        return
    if order and order.verb in ("choose", "end"):
        world.say("objective", f"{name}: {tally(board)}. {goal}")
        _announce(world, board)
    if order and order.verb == "choose" and campaign.battle == 1:
        world.say("prompt", "Each hero may move HERO x y, then use HERO ABILITY x y. Then: end.")
    if order and order.verb in ("choose", "end", "use"):
        for unit in board.units:
            if unit.health:
                world.say("intent" if unit.side == "foe" else unit.side, _state(board, unit))
    outcome = sentence(changes(board, forecast(board)), "Nobody is hurt.")
    world.say("forecast", f"If the round ends now: {outcome}")


def _announce(world: World, board: Board) -> None:
    for due in board.due(board.field.angels):
        world.say("omen", f"{due.name} will land at {place(due.cell)}: {ANGELS[due.name]}.")
    for due in board.due(board.field.arrivals):
        world.say("omen", f"One more {due.name} will come up at {place(due.cell)}.")
    for due in board.due(board.field.seeds):
        world.say("omen", f"A seed will fall at {place(due.cell)}.")


def _state(board: Board, unit: Unit) -> str:
    text = f"{name_of(unit)} at {place(unit.cell)}, health {unit.health} of {unit.maximum}"
    if unit.side == "hero":
        return f"{text}: {'has acted' if unit.acted else ', '.join(abilities_of(unit.kind))}."
    if unit.side == "ward":
        return f"{text}."
    text += f", {board.shield} of it shielded" * (unit.kind == "magician" and board.shield > 0)
    cells = ", ".join(map(place, struck_cells(board, unit)))
    intent = f"will hit {cells} for {damage_of(unit)}" if cells else "will not attack"
    return f"{text}, faces {FACINGS[unit.facing]} and {intent}."
