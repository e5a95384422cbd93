import datetime

import pytest
from msgspec.structs import replace

from game.dailies import daily_start
from game.playthrough import Playthrough
from tests.adventure.story import facts, start
from tests.playing import follow_hints

HUMBUG_AT_HOME = (
    "e; take peanut-butter; eat it; w; lock bicycle; w; take ruby; e; s; e; take humbug; w; n; "
    "drop ruby; unlock bicycle"
)
ORDERS = ("take bicycle", "drop humbug; take bicycle; take humbug", "drop humbug; take all")


@pytest.mark.parametrize("order", ORDERS)
def test_the_bicycle_shares_the_hands_with_nothing(order):
    run = start(HUMBUG_AT_HOME, seed=5)
    assert run.play(order).said[-1].id == "too_heavy"
    assert len(facts(run)["inventory"]) == 1
    assert follow_hints(run, 200).status == "won"


@pytest.mark.parametrize("order", ORDERS)
def test_the_first_revision_goes_by_weight_alone(order):
    today = start(seed=5)
    run = Playthrough(replace(today.start, revision=1))
    assert run.hash == today.hash
    run.play(f"{HUMBUG_AT_HOME}; {order}")
    assert facts(run)["inventory"] == ["bicycle", "humbug"]


def test_dailies_change_revision_on_their_date():
    days = datetime.date(2027, 1, 31), datetime.date(2027, 2, 1)
    assert [daily_start(start().game, day).revision for day in days] == [1, 2]
