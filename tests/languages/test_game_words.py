"""What League, Hedge, Chase and 2048 say in play has no English in the made-up language."""

import gettext
import re

import pytest

from components.words import from_stored, shown, use_catalog
from game.ui.views.league.log_words import worded
from tests.languages.test_made_up import english
from tests.playing import play

WAYS = ("up", "left", "down", "right")
# A game, its options, and the careless moves that are played between hints.
RUNS = {
    "2048": ("2048", {"size": 3}, WAYS),
    "sprint": ("2048", {"size": 3, "goal": 128}, WAYS),
    "chase": ("chase", {}, WAYS),
    "hedge": ("hedge", {"mode": "skirmish"}, ("wave",)),
    "arena": ("league", {"size": 5}, WAYS),
    "tactics": ("league", {"mode": "tactics"}, ("end",)),
}


def english_in(texts):
    use_catalog(*english())
    try:
        return sorted({shown(text) for text in texts if re.search("[A-Za-z]{2}", shown(text))})
    finally:
        use_catalog(gettext.NullTranslations())


@pytest.mark.parametrize("name", RUNS)
def test_hints_reviews_summaries_and_endings_are_translated(name):
    game, options, careless = RUNS[name]
    run, texts = play(game, seed=3, **options), []
    for turn in range(40):
        if run.status != "playing":
            texts += [run.cause, from_stored(str(run.cause))]
            break
        hint, move = run.rules.hint(run.world), careless[turn // 4 % len(careless)]
        before = run.world.snapshot()
        if turn % 4 < 3 or run.play(move).refusal:
            run.play(move := hint.move)
        after = run.world.snapshot()
        run.world.restore(before)
        rating = run.rules.rate(run.rules, run.world, move)
        run.world.restore(after)
        texts += [hint.reason, rating.reason, rating.fault, rating.topic, run.scene().summary]
        texts.append(from_stored(str(run.scene().summary)))
    assert len(set(texts)) > 8 and english_in(texts) == []


def test_the_log_stays_english_and_is_shown_translated():
    run = play("league", seed=3, size=5)
    while run.status == "playing":
        run.play("auto")
    log = run.scene().detail.recap.log
    assert english_in(log) == sorted(set(log)) and len(log) > 20
    lines = [worded(log, n, 6, is_arena)[0] for n in range(len(log)) for is_arena in (0, 1)]
    assert english_in(lines) == []
