"""Predicts what an order would do, on the model, and puts that into words."""

from components.league_tactics import FACINGS, NO_CELL, Order, Struck, Unit
from levels.league.tactics.abilities import abilities_with
from levels.league.tactics.cells import direction_to
from levels.league.tactics.kinds import PARTY
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.heroes import in_range, objection, step, use
from levels.league.tactics.model.objectives import is_out_of_reach, standing
from levels.league.tactics.model.rounds import attack, burn, end_round
from systems.league.tactics.words import name_of, place

_GAINS = {"hold": "the circle is held", "escort": "the Pilgrim walks on"}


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
    return sentence(changes(board, ended, round_is_over=True), "Nobody is hurt.")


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
        clauses.append(f"the shield holds him at {health} this round")
    return sentence(clauses, "Nothing comes of it.")


def changes(before: Board, now: Board, round_is_over: bool = False) -> list[str]:
    """A clause for each difference between two boards. At a round's end it adds the setbacks."""
    found = [
        f"{name_of(new)} {listed(verbs)}"
        for old, new in zip(before.units, now.units, strict=False)
        if (verbs := _verbs(old, new))
    ]
    arrived = now.units[len(before.units) :]
    found += [f"{name_of(foe)} comes up" for foe in arrived]
    for due in before.due(before.field.arrivals) if round_is_over else ():
        if all(foe.cell != due.cell for foe in arrived):
            found.append(f"the {due.name} under {place(due.cell)} is kept down")
    if now.fires.keys() - before.fires.keys():
        found.append("the ground burns")
    objective = now.field.objective
    if (gained := standing(now)[0] - standing(before)[0]) > 0:
        if objective == "gather":
            found.append("a seed is gathered" if gained == 1 else "both seeds are gathered")
        elif objective in _GAINS:
            found.append(_GAINS[objective])
    elif round_is_over:
        found += _setbacks(now)
    if round_is_over and is_too_late(now):
        found.append("too few rounds are left for him to walk it")
    elif round_is_over and now.round < now.field.rounds and is_out_of_reach(now):
        found.append("too few rounds are left")
    if now.outcome != before.outcome:
        found.append(f"the battle is {now.outcome}")
    return found


def sentence(clauses: list[str], otherwise: str = "") -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}." if text else otherwise


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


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
        return [f"the circle is denied by {listed(foes)}" if foes else "no hero holds the circle"]
    if objective == "escort" and (pilgrim := ended.units[PARTY]).health:
        other = ended.unit_at(pilgrim.cell + 1)
        return ["the Pilgrim is blocked" + (f" by {name_of(other)}" if other else "")]
    return ["no seed is gathered"] * (objective == "gather")


def _verbs(old: Unit, new: Unit) -> list[str]:
    if not (old.health and new.health):
        end = {"hero": "falls", "foe": "dies"}.get(new.side, "is lost")
        return [end] if old.health else ["rises again"] * bool(new.health)
    gained, power = new.health - old.health, new.power - old.power
    verbs = {
        f"takes {-gained}": gained < 0,
        f"heals {gained}": gained > 0,
        "grows hardier": new.maximum > old.maximum,
        f"is moved to {place(new.cell)}": new.cell != old.cell and new.side != "ward",
        "is pinned" if new.pinned > 1 else "is stunned": new.pinned > old.pinned
        or old.reach > new.reach,
        f"turns to face {FACINGS[new.facing]}": new.facing != old.facing,
        f"will hit {new.boost - old.boost} harder": new.boost > old.boost and new.reach,
        "grows stronger" if power > 0 else "grows weaker": power,
        "grows faster": new.stride > old.stride,
    }
    return [verb for verb, happened in verbs.items() if happened]
