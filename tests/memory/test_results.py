"""The scores hold the player's own result, whoever led the table."""

from msgspec import structs

from game.codes.challenge_codes import claim_of
from game.playthrough import Playthrough
from game.ranking.order import rank_key, standing_of
from game.ranking.results import result_text
from game.review.recorded import other_runs
from game.storage import scores
from tests.playing import follow_hints, play
from tests.ui.driver import Driver


def against_sober(result):
    runs = (follow_hints(play("memory", seed=seed, opponent="sober"), 200) for seed in range(40))
    return next(run for run in runs if run.scene().facts["result"] == result)


def as_the_release_stored(run):
    row = scores.row_of(run)
    options = {name: v for name, v in row.options.items() if name not in ("dog", "turns")}
    facts = {name: row.facts[name] for name in ("scores", "player", "difficulty", "cards")}
    return structs.replace(row, status=run.status, score=run.score, options=options, facts=facts)


def test_a_loss_is_recorded_and_told_as_one():
    run = against_sober("lost")
    mine, theirs = run.scene().facts["scores"]
    assert (run.status, run.score) == ("won", theirs)  # the world is as it was released
    row = scores.row_of(run)
    assert (row.status, row.score, standing_of(row)) == ("lost", mine, (mine, f"{mine:,}, lost"))
    assert rank_key(row) < rank_key(scores.row_of(against_sober("won")))
    assert result_text(run).startswith("Memory, ended") and f"{theirs:,}" not in result_text(run)


def test_a_released_row_of_a_loss_is_read_as_one_and_is_no_best():
    run = against_sober("lost")
    scores.record(as_the_release_stored(run))
    (row,), mine = scores.rows("memory"), run.scene().facts["scores"][0]
    assert (row.status, row.score) == ("lost", mine)
    live = Driver(play("memory", opponent="sober")).live
    assert [row.score for row in live.past_runs] == [mine]
    assert live.view.mode_of(row) == live.view.mode_of(scores.row_of(run))


def test_a_tie_is_no_win():
    row = scores.row_of(against_sober("won"))
    scores.record(structs.replace(row, facts=row.facts | {"scores": [40, 40]}))
    (tie,) = scores.rows("memory")
    assert (tie.status, standing_of(tie)) == ("lost", (40, "40, tied"))


def test_a_loss_is_offered_for_comparing_as_one():
    run = against_sober("lost")
    scores.record(scores.row_of(run))
    (other,) = other_runs(claim_of(Playthrough(run.start)), "")
    assert (other.status, other.score) == ("lost", run.scene().facts["scores"][0])
