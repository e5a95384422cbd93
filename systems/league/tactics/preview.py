"""Predicts what an order would do, on the model, and puts that into words."""

from components.grid import DIRECTION_NAMES
from components.league_tactics import FACINGS, NO_CELL, Order, Struck, Unit
from components.words import listed, tr, tr_as
from levels.league.tactics.abilities import abilities_with
from levels.league.tactics.cells import direction_to
from levels.league.tactics.kinds import PARTY
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.heroes import in_range, objection, step, use
from levels.league.tactics.model.objectives import is_out_of_reach, standing
from levels.league.tactics.model.rounds import attack, burn, end_round
from systems.league.tactics.words import UNIT_NAMES, name_of, place, sentence

_GAINS = {"hold": tr("the circle is held"), "escort": tr("the Pilgrim walks on")}


def after(board: Board, order: Order) -> Board:
    """A copy of the board with a legal order carried out. `end` stops before foes move again."""
    board = board.fork()
    if order.verb == "move":
        step(board, order.number, order.cell)
    elif order.verb == "use":
        direction = direction_to(board.units[order.number].cell, order.cell) or 0
        use(board, order.number, order.ability, order.cell, direction)
    elif order.verb == "back":
        _take_back(board)
    elif order.verb == "end":
        end_round(board)
    return board


def targets(board: Board, hero: Unit, name: str) -> list[int]:
    """The cells at which a hero may aim an ability from where it stands."""
    ability = abilities_with(board.upgrades)[name]
    return [
        cell
        for cell, direction in in_range(board, hero, hero.cell, ability)
        if not objection(ability, board.unit_at(cell), direction)
    ]


def forecast(board: Board) -> Board:
    """The board as it would be if the round ended now."""
    return after(board, Order("end"))


def coming_attacks(board: Board) -> list[Struck]:
    """The foes' attacks that ending the round would play. A foe that dies first has none."""
    burn(board := board.fork())
    played = ((unit, attack(board, unit.number)) for unit in board.units[PARTY:])
    return [Struck(foe.number, foe.kind, cells) for foe, cells in played if cells]


def outlook(board: Board, ended: Board) -> str:
    """A sentence on what ending the round would do. `ended` is the board's forecast."""
    return sentence(changes(board, ended, round_is_over=True), tr("Nobody is hurt."))


def is_too_late(ended: Board) -> bool:
    """Whether the Pilgrim cannot walk to the rim in time. He could still be pushed there."""
    (done, wanted), field = standing(ended), ended.field
    is_short = done + field.rounds - ended.round < wanted
    return ended.outcome == "playing" and field.objective == "escort" and is_short


def effect_of(board: Board, now: Board, order: Order) -> str:
    """A sentence on what an ability does. `now` is the board after it."""
    target = board.unit_at(order.cell)
    clauses, health = changes(board, now), now.units[target.number].health if target else 0
    if target and target.kind == "magician" and 0 < health <= board.shield:
        clauses.append(tr("the shield holds him at {health} this round", health=health))
    return sentence(clauses, tr("Nothing comes of it."))


def changes(before: Board, now: Board, round_is_over: bool = False) -> list[str]:
    """A clause for each difference between two boards. At a round's end it adds the setbacks."""
    found = [
        tr_as(
            "a unit, and what happens to it",
            "{name} {verbs}",
            name=name_of(new),
            verbs=listed(verbs),
        )
        for old, new in zip(before.units, now.units, strict=False)
        if (verbs := _verbs(old, new))
    ]
    arrived = now.units[len(before.units) :]
    found += [tr("{name} comes up", name=name_of(foe)) for foe in arrived]
    for due in before.due(before.field.arrivals) if round_is_over else ():
        if all(foe.cell != due.cell for foe in arrived):
            found.append(
                tr("{name} is kept down at {cell}", name=UNIT_NAMES[due.name], cell=place(due.cell))
            )
    if now.fires.keys() - before.fires.keys():
        found.append(tr("the ground burns"))
    objective = now.field.objective
    if (gained := standing(now)[0] - standing(before)[0]) > 0:
        if objective == "gather":
            found.append(tr("a seed is gathered") if gained == 1 else tr("both seeds are gathered"))
        elif objective in _GAINS:
            found.append(_GAINS[objective])
    elif round_is_over:
        found += _setbacks(now)
    if round_is_over and is_too_late(now):
        found.append(tr("too few rounds are left for him to walk it"))
    elif round_is_over and now.round < now.field.rounds and is_out_of_reach(now):
        found.append(tr("too few rounds are left"))
    if now.outcome != before.outcome:
        found.append(
            tr("you win the battle") if now.outcome == "won" else tr("you lose the battle")
        )
    return found


def _take_back(board: Board) -> None:
    """Undo every step since the last ability."""
    stepped = [hero for hero in board.units[:PARTY] if hero.origin != NO_CELL]
    for hero in stepped:
        del board.at[hero.cell]
    for hero in stepped:
        board.at[hero.origin] = hero.number
        board.change(hero.number, cell=hero.origin, origin=NO_CELL)


def _setbacks(ended: Board) -> list[str]:
    """Clauses that say why the objective came no nearer in this round."""
    objective = ended.field.objective
    if objective == "hold":
        foes = [name_of(foe) for foe in ended.living("foe") if foe.cell in ended.field.circle]
        return [
            tr("the circle is denied by {names}", names=listed(foes))
            if foes
            else tr("no hero holds the circle")
        ]
    if objective == "escort" and (pilgrim := ended.units[PARTY]).health:
        other = ended.unit_at(pilgrim.cell + 1)
        return [
            tr("the Pilgrim is blocked by {name}", name=name_of(other))
            if other
            else tr("the Pilgrim is blocked")
        ]
    return [tr("no seed is gathered")] * (objective == "gather")


def _verbs(old: Unit, new: Unit) -> list[str]:
    if not (old.health and new.health):
        ends = {
            "hero": tr_as("what happens to a unit", "falls"),
            "foe": tr_as("what happens to a unit", "dies"),
        }
        end = ends.get(new.side, tr_as("what happens to a unit", "is lost"))
        return (
            [end]
            if old.health
            else [tr_as("what happens to a unit", "rises again")] * bool(new.health)
        )
    gained, power = new.health - old.health, new.power - old.power
    held = (
        tr_as("what happens to a unit", "is pinned")
        if new.pinned > 1
        else tr_as("what happens to a unit", "is stunned")
    )
    grows = (
        tr_as("what happens to a unit", "grows stronger")
        if power > 0
        else tr_as("what happens to a unit", "grows weaker")
    )
    verbs = {
        tr("takes {damage}", damage=-gained): gained < 0,
        tr("heals {health}", health=gained): gained > 0,
        tr_as("what happens to a unit", "grows hardier"): new.maximum > old.maximum,
        tr("is moved to {cell}", cell=place(new.cell)): new.cell != old.cell and new.side != "ward",
        held: new.pinned > old.pinned or old.reach > new.reach,
        tr("turns to face {direction}", direction=DIRECTION_NAMES[FACINGS[new.facing]]): new.facing
        != old.facing,
        tr("will hit {boost} harder", boost=new.boost - old.boost): new.boost > old.boost
        and new.reach,
        grows: power,
        tr_as("what happens to a unit", "grows faster"): new.stride > old.stride,
    }
    return [verb for verb, happened in verbs.items() if happened]
