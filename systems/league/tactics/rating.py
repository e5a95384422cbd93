"""Rates an order for the review, by the best round that can still be had after it."""

from collections.abc import Iterator

from components.league import LeagueOptions
from components.league_tactics import Order, Side
from components.review import WHOLE, Mark, Rating, graded
from components.words import joined, tr
from levels.league.tactics.abilities import abilities_of
from levels.league.tactics.cells import xy
from levels.league.tactics.kinds import PARTY
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.heroes import destinations
from levels.league.tactics.model.objectives import standing
from levels.league.tactics.model.search import best_plan, worth_of
from systems.league.tactics.coach import advice, plan_for
from systems.league.tactics.orders import order_of
from systems.league.tactics.preview import after, forecast, targets
from systems.league.tactics.situation import in_sight
from systems.league.tactics.words import text_of, title_of
from systems.rules import Rules
from systems.world import World

_SLIP, _BLUNDER = 50, 160  # a little more than a wound; about a hero, or a round of the objective
_A_WOUND = 30


def rate(rules: Rules[LeagueOptions], world: World, move: str) -> Rating:
    order, board = order_of(world, move), Board.of(in_sight(world))
    heroes = board.units[:PARTY]
    health = sum(hero.health for hero in heroes), sum(hero.maximum for hero in heroes)
    graph = tr("Health"), WHOLE * health[0] // health[1] if heroes else WHOLE
    if order.verb == "choose":
        return Rating("forced", move, tr("No choice here is a mistake."), standing=graph)
    if order.verb in ("move", "back"):
        reason = tr("A step can be taken back, so it is rated with the order that makes it final.")
        return Rating("forced", move, reason, standing=graph, played_at=_mark(order))
    (best, reason), ideal = advice(board), plan_for(board).board
    played = board if order.verb == "end" else after(board, order)
    aim = worth_of(ideal, board)
    if order.verb == "use" and played.outcome == "playing" and order != best:
        played = _carried_on(played, board, aim)
    loss = 0 if order == best else max(0, aim - worth_of(played, board))
    ended, ideal_end = forecast(played), forecast(ideal)
    if ended.outcome == "won":  # only wounds outlast a battle
        loss = min(loss, _BLUNDER - 1, _A_WOUND * max(0, _lacking(ended, ideal_end, "hero")))
    if not loss and order != best:
        best, reason = order, tr("It leaves as good a round as the coach could find.")
    fault, harm = _fault(ended, ideal_end, order) if loss else ("", "")
    return Rating(
        graded(loss, _SLIP, _BLUNDER),
        text_of(board, best),
        joined([harm, reason]),
        min(WHOLE, loss),
        fault,
        stake=max(0, min(WHOLE, aim - worth_of(board, board))),
        standing=graph,
        topic=title_of(board.field),
        played_at=_mark(order),
        best_at=_mark(best),
        best_words=tr("take the step back") if best.verb == "back" else "",
    )


def _carried_on(played: Board, start: Board, aim: int) -> Board:
    """The board after the best way found to finish the round.

    While that falls short of `aim`, every possible next ability is tried as well.
    """
    best, others = plan_for(played).board, _blows(played)
    worth = worth_of(best, start)
    while aim - worth >= _SLIP and (other := next(others, None)):
        other = best_plan(other, 0).board
        if (found := worth_of(other, start)) > worth:
            best, worth = other, found
    return best


def _blows(board: Board) -> Iterator[Board]:
    """The board after each way for a hero to step and then affect another, friend or foe."""
    for hero in (hero for hero in board.living("hero") if not hero.acted):
        for cell in destinations(board, hero):
            there = after(board, Order("move", hero.number, cell))
            for name in abilities_of(hero.kind):
                for target in targets(there, there.units[hero.number], name):
                    struck = after(there, Order("use", hero.number, target, name))
                    pairs = zip(there.units, struck.units, strict=True)
                    if any(was != now for was, now in pairs if was.number != hero.number):
                        yield struck


def _lacking(played: Board, ideal: Board, side: Side) -> int:
    """How much less health a side has on `played` than on `ideal`."""
    return sum(u.health for u in ideal.living(side)) - sum(u.health for u in played.living(side))


def _fault(played: Board, ideal: Board, order: Order) -> tuple[str, str]:
    """The kind of mistake and a sentence on it, from how the played and the ideal round end."""
    wounds, ward = _lacking(played, ideal, "hero"), _lacking(played, ideal, "ward")
    spared = _lacking(played, ideal, "foe")
    if played.outcome != ideal.outcome:
        is_lost = played.outcome == "lost"
        return (
            (tr("Lost the battle"), tr("This loses."))
            if is_lost
            else (tr("Missed a win"), tr("A win was there."))
        )
    if ward > 0 and played.outcome != "won":
        return tr("Left a ward exposed"), tr(
            "What you protect takes {damage} more than it had to.", damage=ward
        )
    if played.field.objective in ("hold", "gather", "escort") and standing(played) < standing(
        ideal
    ):
        return tr("Neglected the objective"), tr("This lets the objective slip for a round.")
    if wounds > 0:
        return tr("Took needless wounds"), tr(
            "This costs the party {wounds} more health.", wounds=wounds
        )
    if spared < 0:
        fault = tr("Left a hero idle") if order.verb == "end" else tr("Let foes off")
        return fault, tr("This leaves the foes {health} more health.", health=-spared)
    return tr("Lost position"), tr("This leaves you worse placed for the next round.")


def _mark(order: Order) -> Mark | None:
    return Mark(*xy(order.cell)) if order.verb in ("move", "use") else None
