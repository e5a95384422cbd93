"""What an order would do, by the very rules that play it, and that outcome in words."""

from components.league_tactics import FACINGS, Order, Unit
from levels.league.tactics.board import Board
from levels.league.tactics.cells import direction_to
from levels.league.tactics.heroes import step, take_back, use
from levels.league.tactics.objectives import standing
from levels.league.tactics.rounds import end_round
from systems.league.tactics.words import name_of, place

_GAINS = {"hold": "the circle is held", "escort": "the Pilgrim walks on"}


def after(board: Board, order: Order) -> Board:
    """A fork of the board, with a legal order carried out. `end` stops before foes move again."""
    board = board.fork()
    if order.verb == "move":
        step(board, order.number, order.cell)
    elif order.verb == "use":
        direction = direction_to(board.units[order.number].cell, order.cell) or 0
        use(board, order.number, order.ability, order.cell, direction)
    elif order.verb == "back":
        take_back(board)
    elif order.verb == "end":
        end_round(board)
    return board


def forecast(board: Board) -> Board:
    return after(board, Order("end"))


def changes(before: Board, now: Board) -> list[str]:
    """A clause for each difference that matters."""
    found = [
        f"{name_of(new)} {listed(verbs)}"
        for old, new in zip(before.units, now.units, strict=False)
        if (verbs := _verbs(old, new))
    ]
    found += [f"{name_of(foe)} comes up" for foe in now.units[len(before.units) :]]
    if now.fires.keys() - before.fires.keys():
        found.append("the ground burns")
    objective = now.field.objective
    if (gained := standing(now)[0] - standing(before)[0]) > 0:
        if objective == "gather":
            found.append("a seed is gathered" if gained == 1 else "both seeds are gathered")
        elif objective in _GAINS:
            found.append(_GAINS[objective])
    if now.outcome != before.outcome:
        found.append(f"the battle is {now.outcome}")
    return found


def sentence(clauses: list[str], otherwise: str = "") -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}." if text else otherwise


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _verbs(old: Unit, new: Unit) -> list[str]:
    if not (old.health and new.health):
        end = {"hero": "falls", "foe": "dies"}.get(new.side, "is lost")
        return [end] if old.health else ["rises again"] * bool(new.health)
    gained, power = new.health - old.health, new.power - old.power
    verbs = {
        f"takes {-gained}": gained < 0,
        f"heals {gained}": gained > 0,
        f"is moved to {place(new.cell)}": new.cell != old.cell and new.side != "ward",
        "is pinned" if new.pinned > 1 else "is stunned": new.pinned > old.pinned
        or old.reach > new.reach,
        f"turns {FACINGS[new.facing]}": new.facing != old.facing,
        f"will hit {new.boost - old.boost} harder": new.boost > old.boost and new.reach,
        "grows stronger" if power > 0 else "grows weaker": power,
        "grows faster": new.stride > old.stride,
    }
    return [verb for verb, happened in verbs.items() if happened]
