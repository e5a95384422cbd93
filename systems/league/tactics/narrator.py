"""Describes the offer or the coming round in words, for the terminal."""

from components.league_tactics import FACINGS, Campaign, Order, Unit
from levels.league.tactics.abilities import abilities_of, abilities_with
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.foes import damage_of, snarer_of, struck_cells
from systems.league.tactics.offers import grounds_of, heading_of, on_offer
from systems.league.tactics.preview import forecast, outlook
from systems.league.tactics.situation import board_of
from systems.league.tactics.words import ANGELS, MISSIONS, about_ability, name_of, place, tally
from systems.play import is_over
from systems.world import ROOT, World

_PRIMER = (
    "A cell is its terrain's initial, then a Hero, a foe, # a rock or ^ fire. Top left is 0 0.",
    "Abilities aim along a row or column, and do 1 more damage from the hero's home terrain.",
    "Each hero may move HERO x y, then use HERO ABILITY x y. Then: end.",
)


def describe(world: World) -> None:
    campaign, board, order = world.one(Campaign), board_of(world), world.find(ROOT, Order)
    name, goal = MISSIONS[campaign.mission.objective]
    if is_over(world):
        return
    if campaign.offer:
        first = f"First: {name}, on {grounds_of(campaign.mission)}. " * (campaign.offer == "party")
        world.say("offer", f"{first}{heading_of(campaign)}.")
        if campaign.offer == "mission":
            health = [f"{name_of(h)} {h.health} of {h.maximum}" for h in board.living("hero")]
            world.say("offer", f"Health: {', '.join(health)}.")
        for number, choice in enumerate(on_offer(world)):
            world.say("offer", f"choose {number}: {choice.name}. {choice.text}")
        return
    if order and order.verb in ("choose", "end"):
        world.say("objective", f"{name}: {tally(board)}. {goal}")
        _announce(world, board)
    if order and order.verb == "choose":
        _brief(world, board, campaign.battle == 1)
    if order and order.verb in ("choose", "end", "use"):
        for unit in board.units:
            if unit.health:
                world.say("intent" if unit.side == "foe" else unit.side, _state(board, unit))
    world.say("forecast", f"If the round ends now: {outlook(board, forecast(board))}")


def _brief(world: World, board: Board, is_first: bool) -> None:
    """Say what each ability does as a battle opens, and in the first battle how to play."""
    for name, ability in abilities_with(board.upgrades).items():
        if any(hero.kind == ability.hero for hero in board.living("hero")):
            world.say("ability", f"{name.title()}: {about_ability(ability)}")
    for line in _PRIMER if is_first else ():
        world.say("prompt", line)


def _announce(world: World, board: Board) -> None:
    if board.field.circle:
        world.say("objective", f"The circle is {', '.join(map(place, board.field.circle))}.")
    for due in board.due(board.field.angels):
        world.say("omen", f"{due.name} will land at {place(due.cell)}: {ANGELS[due.name]}.")
    for due in board.due(board.field.arrivals):
        world.say("omen", f"One more {due.name} will come up at {place(due.cell)}.")
    for due in board.due(board.field.seeds):
        world.say("omen", f"A seed will fall at {place(due.cell)}.")


def _state(board: Board, unit: Unit) -> str:
    text = f"{name_of(unit)} at {place(unit.cell)}, health {unit.health} of {unit.maximum}"
    if unit.side == "hero":
        if unit.acted:
            return f"{text}: has acted."
        text += ", at home" * board.is_at_home(unit, unit.cell)
        text += ", snared" * bool(snarer_of(board, unit.cell))
        return f"{text}: {', '.join(abilities_of(unit.kind))}."
    if unit.side == "ward":
        return f"{text}."
    text += f", {board.shield} of it shielded" * (unit.kind == "magician" and board.shield > 0)
    text += (", pinned" if unit.pinned > 1 or unit.reach else ", stunned") * bool(unit.pinned)
    cells = ", ".join(map(place, struck_cells(board, unit)))
    intent = f"will hit {cells} for {damage_of(unit)}" if cells else "will not attack"
    return f"{text}, faces {FACINGS[unit.facing]} and {intent}."
