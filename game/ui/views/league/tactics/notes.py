"""What the panel beside the field says: a preview, a cell's contents, or a prompt."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from components.events import Said
from components.league import TERRAINS
from components.league_tactics import NO_CELL, Order, Unit
from game.playthrough import Beat
from game.ui.views.league.tactics.hand import Hand, is_ready
from levels.league.tactics.abilities import abilities_with
from levels.league.tactics.kinds import KINDS
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.foes import damage_of, snarer_of, struck_cells
from systems.league.tactics import words
from systems.league.tactics.preview import coming_attacks, effect_of, forecast, is_too_late, outlook

_ENDINGS = {
    "playing": ("Ending the round now", "muted"),
    "won": ("Ending the round wins", "sprout"),
    "lost": ("Ending the round loses", "rose"),
    "late": ("Too few rounds to walk it", "rose"),
}


class Note(NamedTuple):
    heading: str
    text: str
    colour: str = "muted"
    is_spare: bool = False  # it gives way to the others, where room is short


def of_order(board: Board, shown: Board, order: Order) -> Note:
    hero = board.units[order.number]
    if order.verb == "use":
        outcome = effect_of(board, shown, order)
        return Note(f"{order.ability.title()} at {words.place(order.cell)}", outcome, "amber")
    ground = TERRAINS[board.field.ground[order.cell]]
    text = f"{ground}." + " Home ground: abilities do 1 more." * board.is_at_home(hero, order.cell)
    return Note(f"{words.name_of(hero)} to {words.place(order.cell)}", text, "moon")


def of_ability(board: Board, name: str) -> Note:
    ability = abilities_with(board.upgrades)[name]
    home = f" Does 1 more damage when used from {words.home_of(ability.hero)}."
    return Note(name.title(), words.about_ability(ability) + home, "amber")


def of_ending(board: Board) -> Note:
    ended = forecast(board)
    heading, colour = _ENDINGS["late" if is_too_late(ended) else ended.outcome]
    return Note(heading, outlook(board, ended), colour)


def of_beat(beat: Beat | None) -> list[Note]:
    """Notes on what happens in the beat being animated."""
    events = beat.events if beat and beat.name not in ("end", "undo") else ()
    return [Note("Now", event.text) for event in events if isinstance(event, Said)]


def of_cell(board: Board, cell: int) -> Iterator[Note]:
    if unit := board.unit_at(cell):
        heading = f"{words.name_of(unit)}: {unit.health} of {unit.maximum}"
        yield Note(heading, _about(board, unit), "rose" if unit.side == "foe" else "moon")
    for due in (due for due in board.field.angels if due.cell == cell):
        text = f"Lands after the attacks, on hero or foe: {words.ANGELS[due.name]}."
        yield Note(due.name, text, "violet")
    for due in (due for due in board.field.arrivals if due.cell == cell):
        text = "Whoever stands here as the round ends takes 1, and keeps it down for good."
        yield Note(f"{due.name.title()} coming up", text, "ember")
    if any(due.cell == cell for due in board.field.seeds):
        yield Note("Seed", "A hero who ends this round here gathers it.", "sprout")
    if cell in board.fires:
        text = (
            "Burns for 1 before foes attack, and they will not cross it. It spares the Pyromancer."
        )
        yield Note(f"Fire, through round {board.fires[cell]}", text, "ember")
    if cell in board.field.rocks:
        yield Note("Rock", "It stops steps and shots. Push a foe into it to hurt and stun it.")


def prompt(board: Board, hand: Hand, key: Callable[[str], str]) -> Note | None:
    """A note that tells a new player what to try next, in the first rounds of the first battle."""
    hero, heroes = hand.unit(board), board.living("hero")
    if board.round == 1:
        if not any(map(is_ready, heroes)):
            text = f"Hollow pips will be lost. End the round with {key('explore')}."
        elif hand.ability and not hand.options(board):
            text = f"Nothing is in line from here. {key('back')} lets you walk again."
        elif hand.ability:
            text = "Point at a gold cell to see all that would happen, then choose it."
        elif hero and hero.origin != NO_CELL:
            slots = f"{key('slot 1')} or {key('slot 2')}"
            text = f"Now pick an ability with {slots}. {key('undo')} takes steps back, for free."
        else:
            text = "Red cells will be hit. " * bool(coming_attacks(board))
            text += "Pick a hero, and a blue cell in line with a foe."
    elif board.round == 2:
        text = "An attack moves with its foe. Push or turn one, and it may hit its friends."
    elif board.round == 3:
        text = "A house marks home ground, where a hero's abilities do 1 more."
    else:
        return None
    return Note("Try this", text, "sprout", is_spare=True)


def _about(board: Board, unit: Unit) -> str:
    if unit.side == "hero":
        steps = KINDS[unit.kind].steps + unit.stride
        text = f"Walks {steps}. At home on {words.home_of(unit.kind)}."
        text += f" {unit.power:+} damage." * bool(unit.power)
        return text + " Snared: deal with the spider first." * bool(snarer_of(board, unit.cell))
    if unit.side == "ward":
        return words.ABOUT[unit.kind]
    cells = struck_cells(board, unit)
    shield = f" His shield holds him at {board.shield} this round."
    where = words.place(cells[0]) if len(cells) == 1 else f"{len(cells)} cells" if cells else ""
    intent = f"It will hit {where} for {damage_of(unit)}." if cells else "No attack this round."
    intent += shield * (unit.kind == "magician" and board.shield > 0)
    intent += " Open to Backstab from any side." * bool(unit.pinned)
    return f"{words.ABOUT[unit.kind]} {intent}"
