"""What the panel beside the field says: a preview, a cell's contents, or a prompt."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from components.events import Said
from components.league import TERRAINS
from components.league_tactics import NO_CELL, Order, Unit
from components.words import joined, tr, tr_count
from game.playthrough import Beat
from game.ui.views.league.tactics.hand import Hand, is_ready
from levels.league.tactics.abilities import abilities_with
from levels.league.tactics.kinds import KINDS
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.foes import damage_of, snarer_of, struck_cells
from systems.league.names import ABILITY_NAMES, ANGEL_NAMES
from systems.league.tactics import words
from systems.league.tactics.preview import coming_attacks, effect_of, forecast, is_too_late, outlook

_ENDINGS = {
    "playing": (tr("Ending the round now"), "muted"),
    "won": (tr("Ending the round wins"), "sprout"),
    "lost": (tr("Ending the round loses"), "rose"),
    "late": (tr("Too few rounds to walk it"), "rose"),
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
        return Note(
            tr(
                "{ability} at {cell}",
                ability=ABILITY_NAMES[order.ability],
                cell=words.place(order.cell),
            ),
            outcome,
            "amber",
        )
    ground = TERRAINS[board.field.ground[order.cell]]
    home = tr("Home ground: abilities do 1 more.") * board.is_at_home(hero, order.cell)
    text = joined([ground + ".", home])
    return Note(
        tr("{name} to {cell}", name=words.name_of(hero), cell=words.place(order.cell)), text, "moon"
    )


def of_ability(board: Board, name: str) -> Note:
    ability = abilities_with(board.upgrades)[name]
    home = tr(
        "Does 1 more damage from home ground: {terrain}.", terrain=words.home_of(ability.hero)
    )
    return Note(ABILITY_NAMES[name], joined([words.about_ability(ability), home]), "amber")


def of_ending(board: Board) -> Note:
    ended = forecast(board)
    heading, colour = _ENDINGS["late" if is_too_late(ended) else ended.outcome]
    return Note(heading, outlook(board, ended), colour)


def of_beat(beat: Beat | None) -> list[Note]:
    """Notes on what happens in the beat being animated."""
    events = beat.events if beat and beat.name not in ("end", "undo") else ()
    return [Note(tr("Now"), event.text) for event in events if isinstance(event, Said)]


def of_cell(board: Board, cell: int) -> Iterator[Note]:
    if unit := board.unit_at(cell):
        heading = joined(
            [words.name_of(unit), tr("{count} of {most}", count=unit.health, most=unit.maximum)],
            ": ",
        )
        yield Note(heading, _about(board, unit), "rose" if unit.side == "foe" else "moon")
    for due in (due for due in board.field.angels if due.cell == cell):
        text = tr("Lands after the attacks, on hero or foe: {gift}.", gift=words.ANGELS[due.name])
        yield Note(ANGEL_NAMES[due.name], text, "violet")
    for due in (due for due in board.field.arrivals if due.cell == cell):
        text = tr("Whoever stands here as the round ends takes 1, and keeps it down for good.")
        yield Note(tr("{name} coming up", name=words.UNIT_NAMES[due.name]), text, "ember")
    if any(due.cell == cell for due in board.field.seeds):
        yield Note(tr("Seed"), tr("A hero who ends this round here gathers it."), "sprout")
    if cell in board.fires:
        text = tr(
            "Burns for 1 before foes attack, and they will not cross it. It spares the Pyromancer."
        )
        yield Note(tr("Fire, through round {round}", round=board.fires[cell]), text, "ember")
    if cell in board.field.rocks:
        yield Note(
            tr("Rock"), tr("It stops steps and shots. Push a foe into it to hurt and stun it.")
        )


def prompt(board: Board, hand: Hand, key: Callable[[str], str]) -> Note | None:
    """A note that tells a new player what to try next, in the first rounds of the first battle."""
    hero, heroes = hand.unit(board), board.living("hero")
    if board.round == 1:
        if not any(map(is_ready, heroes)):
            text = tr("Hollow pips will be lost. End the round with {key}.", key=key("explore"))
        elif hand.ability and not hand.options(board):
            text = tr("Nothing is in line from here. {key} lets you walk again.", key=key("back"))
        elif hand.ability:
            text = tr("Point at a gold cell to see all that would happen, then choose it.")
        elif hero and hero.origin != NO_CELL:
            first, second = key("slot 1"), key("slot 2")
            text = tr(
                "Now pick an ability with {first} or {second}. {key} takes steps back, for free.",
                first=first,
                second=second,
                key=key("undo"),
            )
        else:
            warning = tr("Red cells will be hit.") * bool(coming_attacks(board))
            text = joined([warning, tr("Pick a hero, and a blue cell in line with a foe.")])
    elif board.round == 2:
        text = tr("An attack moves with its foe. Push or turn one, and it may hit its friends.")
    elif board.round == 3:
        text = tr("A house marks home ground, where a hero's abilities do 1 more.")
    else:
        return None
    return Note(tr("Try this"), text, "sprout", is_spare=True)


def _about(board: Board, unit: Unit) -> str:
    if unit.side == "hero":
        steps = KINDS[unit.kind].steps + unit.stride
        said = (
            tr("Walks {steps}.", steps=steps),
            tr("At home on {terrains}.", terrains=words.home_of(unit.kind)),
            tr("{change:+} damage.", change=unit.power) * bool(unit.power),
            tr("Snared: deal with the spider first.") * bool(snarer_of(board, unit.cell)),
        )
        return joined(said)
    if unit.side == "ward":
        return words.ABOUT[unit.kind]
    cells = struck_cells(board, unit)
    intent, damage = tr("No attack this round."), damage_of(unit)
    if len(cells) == 1:
        intent = tr(
            "It will hit cell {cell}, for {damage} damage.",
            cell=words.place(cells[0]),
            damage=damage,
        )
    elif cells:
        intent = tr_count(
            "It will hit {count} cell for {damage}.",
            "It will hit {count} cells for {damage}.",
            len(cells),
            damage=damage,
        )
    is_shielded = unit.kind == "magician" and board.shield > 0
    shield = tr("His shield holds him at {health} this round.", health=board.shield) * is_shielded
    opening = tr("Open to Backstab from any side.") * bool(unit.pinned)
    return joined([words.ABOUT[unit.kind], intent, shield, opening])
