"""Players of Hedge for tests and benchmarks."""

import time
from collections import Counter
from typing import NamedTuple

from components.hedge import Ended, Garden, HedgeOptions, Order
from levels.hedge.generator import make_siege
from levels.hedge.model.forecast import forecast
from systems.hedge.coach import Means, next_order, open_lengths
from systems.hedge.hints import reason_for
from systems.hedge.orders import text_of
from systems.hedge.outlook import outlook_of
from tests.playing import play


class Tally(NamedTuple):
    won: bool
    held: int
    health: int
    spent: Counter  # oil, by kind of lantern
    planted: int
    longest_way: int
    exact: bool  # whether every forecast was what its wave then did
    ms: list  # for choosing each move


def by_hints(means=None):
    def choose(outlook):
        order = next_order(outlook, means or Means())
        assert reason_for(outlook, order)
        return order

    return choose


def by_line(seed, **options):
    """Plays the line that the generator vetted the garden with."""
    orders = iter(make_siege(seed, HedgeOptions(**options)).line)
    return lambda outlook: next(orders)


def by_calling(outlook):
    return Order("wave")


def call_wave(run):
    """Play the coming wave. Returns whether it went as forecast, for every ghost."""
    outlook, damage = outlook_of(run.world), run.scene().facts["forecast"]["damage"]
    fates = tuple(event.fate for event in run.play("wave").events if isinstance(event, Ended))
    is_priced = run.scene().facts["health"] == outlook.health - damage
    return is_priced and fates == forecast(outlook.defence, outlook.troops)


def siege(seed, player, **options):
    run, spent, planted, exact, ms = play("hedge", seed=seed, **options), Counter(), 0, True, []
    while run.status == "playing":
        outlook, began = outlook_of(run.world), time.process_time()
        order = player(outlook)
        ms.append(1000 * (time.process_time() - began))
        if order.verb == "wave":
            exact &= call_wave(run)
            continue
        refusal = run.play(text_of(run.world.one(Garden), order)).refusal
        assert not refusal, refusal
        now = outlook_of(run.world)
        planted += order.verb == "plant"
        if lamp := order.verb != "plant" and now.defence.lamp_at(order.cell):
            spent[lamp.kind] += outlook.stock.oil - now.stock.oil
    facts, longest = run.scene().facts, max(open_lengths(outlook))
    won = run.status == "won"
    return Tally(won, facts["held"], facts["health"], spent, planted, longest, exact, ms)
