"""Rates a wave's building for the review, when the wave is called and it becomes final."""

from components.hedge import HedgeOptions, Order, Outlook
from components.review import WHOLE, Mark, Rating, graded
from components.words import joined, tr
from levels.hedge.economy import HEALTH
from levels.hedge.model.building import unbuilt
from systems.hedge.coach import damage_in, finished, next_order, open_lengths
from systems.hedge.hints import reason_for
from systems.hedge.orders import order_of, text_of
from systems.hedge.outlook import outlook_of
from systems.rules import Rules
from systems.world import World

_A_BITE = WHOLE // HEALTH
_SLIP, _BLUNDER = _A_BITE, 3 * _A_BITE
_A_STEP = 20  # the loss for each step by which the ways could have been longer


def rate(rules: Rules[HedgeOptions], world: World, move: str) -> Rating:
    outlook = outlook_of(world)
    order, graph = order_of(outlook, move), (tr("Health"), _A_BITE * outlook.health)
    if order.verb != "wave":
        note = tr("It can be taken back, so it is rated when the wave is called.")
        return Rating("forced", move, note, standing=graph, played_at=_mark(outlook, order))
    best, loss, fault, reason = _judge(outlook)
    return Rating(
        graded(loss, _SLIP, _BLUNDER),
        text_of(outlook.defence.garden, best),
        reason,
        loss,
        fault,
        stake=_A_BITE * damage_in(unbuilt(outlook)),
        standing=graph,
        topic=tr("With one gate") if len(open_lengths(outlook)) == 1 else tr("With several gates"),
        best_at=_mark(outlook, best),
        needs_a_plan=True,
    )


def _judge(outlook: Outlook) -> tuple[Order, int, str, str]:
    """Compare calling the wave with building on, and with building this wave's share again."""
    damage, more, start = damage_in(outlook), finished(outlook), unbuilt(outlook)
    advice = next_order(outlook)
    if (least := damage_in(more)) < damage:
        reason = tr(
            "This costs {damage} health, and building on would have cost {least}.",
            damage=damage,
            least=least,
        )
        reason = joined([reason, reason_for(outlook, advice)])
        return advice, _loss(outlook, least), tr("Called the wave too soon"), reason
    if damage and (least := damage_in(finished(start))) < damage:
        reason = tr(
            "This costs {damage} health. Built afresh, the wave could have cost {least}.",
            damage=damage,
            least=least,
        )
        reason = joined([reason, reason_for(start, next_order(start))])
        return Order("back"), _loss(outlook, least), tr("Built in the wrong place"), reason
    steps = sum(open_lengths(more)) - sum(open_lengths(outlook))
    if steps > 0 and advice.verb == "plant" and outlook.wave < outlook.waves:
        loss = min(_BLUNDER - 1, _A_STEP * steps)
        return advice, loss, tr("Wasted a shape"), reason_for(outlook, advice)
    if damage:
        return Order("wave"), 0, "", tr("The coach finds no defence that loses less health.")
    return Order("wave"), 0, "", tr("No ghost gets through.")


def _loss(outlook: Outlook, least: int) -> int:
    damage = damage_in(outlook)
    return WHOLE if damage == outlook.health else _A_BITE * (damage - least)


def _mark(outlook: Outlook, order: Order) -> Mark | None:
    return None if order.verb in ("back", "wave") else Mark(*outlook.defence.garden.xy(order.cell))
