"""What each game judges."""

import pytest

from game.review import summary
from tests.benchmarks.review_players import any_moves, play_run, play_with_a_blunder, rated
from tests.playing import follow_hints, play
from tests.review.runs import COIN, FIELD, last


def test_a_needless_guess_is_a_blunder_whether_it_lives_or_dies():
    lives, dies = (play("mines", f"open 0 0; open 4 {y}", board=FIELD) for y in (1, 0))
    assert (lives.status, dies.status) == ("playing", "lost")
    for rating in (last(lives), last(dies)):
        assert (rating.verdict, rating.fault) == ("blunder", "Needless guess")
        assert rating.best in ("open 2 0", "open 2 2") and rating.evidence
    assert last(lives).loss == last(dies).loss
    assert summary.luck_of(rated(lives)[-1]) > 0 > summary.luck_of(rated(dies)[-1])


def test_a_forced_guess_that_dies_is_no_mistake():
    moves = rated(play("mines", "open 0 0; open 2 0", board=COIN))
    assert (moves[-1].rating.verdict, moves[-1].is_fatal) == ("forced", True)
    assert summary.accuracy(moves) == 100 and 2 in summary.moments(moves)
    assert "A risk of 50% ended the run" in summary.luck_text(moves)


def test_a_worse_guess_names_the_better():
    board = ".*......\n........\n.......*"  # the corner's 1 has three cells, and one more is in 20
    rating = last(play("mines", "open 0 0; open 1 1", board=board))
    assert (rating.verdict, rating.fault) == ("blunder", "A worse guess than the best")
    assert "33.3%" in rating.reason and "only 5%" in rating.reason


@pytest.mark.parametrize(
    ("moves", "verdict", "fault"),
    [
        ("flag 2 1", "best", ""),
        ("flag 2 0", "blunder", "Wrong flag"),
        ("flag 4 0", "slip", "Flagged on a hunch"),  # it is a mine, but nothing showed that
        ("flag 2 0; flag 2 0", "best", ""),
        ("flag 2 1; flag 2 1", "slip", "Took off a right flag"),
        ("flag 2 1; chord 1 1", "best", ""),
        ("flag 2 0; chord 1 1", "blunder", "Opened a certain mine"),
        ("chord 0 0", "good", ""),
    ],
)
def test_flags_and_chords(moves, verdict, fault):
    rating = last(play("mines", f"open 0 0; {moves}", board=FIELD))
    assert (rating.verdict, rating.fault) == (verdict, fault)


def test_before_the_mines_are_laid_any_cell_is_safe_and_any_flag_a_hunch():
    flag, opening = rated(play("mines", "flag 0 0; open 4 4", start="any"))
    assert (flag.rating.fault, opening.rating.verdict) == ("Flagged on a hunch", "best")


def test_a_cell_is_read_however_it_was_typed():
    assert last(play("mines", "open (0, 0); open 2,2", board=FIELD)).verdict == "best"


def test_time_is_summed_by_the_pattern_that_took_it():
    run = play("mines", "@0 open 0 0; @9000 open 2 2; @9500 chord 0 0", board=FIELD)
    run.waste_a_click()
    slowest, *rest = summary.topics(rated(run), summary.idle_clicks_of(run))
    assert slowest == ("The 1-1 pattern", 1, 9000)
    assert {("Wasted clicks", 1, 500), ("Clicks that did nothing", 1, 0)} <= set(rest)


def test_a_swipe_out_of_the_corner_is_a_blunder():
    board = ". . . .\n. . 2 .\n8 4 2 .\n512 128 32 8"
    rating = last(play("2048", "up", board=board))
    assert (rating.verdict, rating.fault) == ("blunder", "Gave up the corner")
    assert rating.best == play("2048", board=board).hint().move


def test_the_only_swipe_is_forced():
    assert (
        last(play("2048", "down", board="2 4 8 16\n. . . .\n. . . .\n. . . .")).verdict == "forced"
    )


def test_making_a_sprints_goal_is_never_a_mistake():
    board = "64 64 2 4\n2 . . .\n. . . .\n. . . ."
    for move in ("left", "right"):
        run = play("2048", move, board=board, goal=128)
        assert run.status == "won" and last(run).verdict == "best"
    assert last(play("2048", "down", board=board, goal=128)).fault == "Missed the goal"


@pytest.mark.parametrize(
    ("moves", "verdict", "fault", "best"),
    [
        ("0 0; 1 0; 0 1; 2 1", "blunder", "Missed a pair that was seen", "flip 0 0"),
        ("0 0; 1 0; 0 1; 0 0", "best", "", "flip 0 0"),
        ("0 0; 1 0; 0 0", "slip", "Turned a known card", "flip 2 0"),
        ("0 0; 2 0; 1 0; 2 1; 0 1", "slip", "Mistimed the dog", "flip 2 0"),
    ],
)
def test_memory(moves, verdict, fault, best):
    flips = "flip " + moves.replace("; ", "; flip ")
    rating = last(play("memory", flips, board="a b *\na b *"))
    assert (rating.verdict, rating.fault, rating.best) == (verdict, fault, best)


def test_gems_names_a_goal_that_was_passed_up_and_counts_what_drops_in_as_luck():
    won = follow_hints(play("gems", mode="puzzle", level=1), 40)
    moves = rated(won)
    assert won.status == "won" and all(m.points >= m.rating.sure_points for m in moves[:-1])
    before = won.copy_at(won.moves - 1)
    ratings = [before.rules.rate(before.rules, before.world, move) for move in any_moves(before)]
    missed = {rating.verdict for rating in ratings if rating.fault == "Missed the goal"}
    assert missed == {"blunder"}


def test_a_blind_match_is_luck():
    moves = rated(play("memory", "flip 0 0; flip 0 1", board="a b *\na b *"))
    assert summary.luck_text(moves) == "Chance brought 1,500 points."


def test_with_touch_a_known_dog_is_not_turned_for_nothing():
    flips = "flip 2 0; flip 0 0; flip 0 1; flip 0 0; flip 1 0; flip 2 0"
    rating = last(play("memory", flips, board="a b * c\na b * c", dog="touch"))
    assert (rating.verdict, rating.fault) == ("blunder", "Mistimed the dog")


def test_the_last_turn_on_which_death_could_be_avoided():
    board = """
        ##########
        #.....####
        #.###.####
        #.###@..##
        #.###.####
        #....G####
        ##########
    """
    run = play("dungeon", "right; right", board=board, fog="off")
    while run.status == "playing":
        run.play("wait")
    moves = rated(run)
    (mistake,) = summary.mistakes(moves)
    assert mistake.number < run.moves - 1 and mistake.number in summary.moments(moves)
    assert "last turn on which death could be avoided" in mistake.rating.reason
    assert {move.rating.verdict for move in moves[mistake.number :]} == {"forced"}
    saved = run.copy_at(mistake.number - 1)
    for move in (mistake.rating.best, *["auto"] * 6):
        saved.play(move)
    assert saved.status == "playing"


def test_a_tool_that_would_have_saved_you():
    run = play("dungeon", "left", board="s@.....G", fog="off")
    while run.status == "playing":
        run.play("wait")
    rating = summary.mistakes(rated(run))[-1].rating
    assert (rating.verdict, rating.best, rating.fault) == (
        "blunder",
        "use salt",
        "Left a tool unused",
    )


def test_damage_is_needless_only_if_there_was_another_way():
    assert last(play("dungeon", "right", board="@xk\n...")).fault == "Needless damage"
    assert last(play("dungeon", "right", board="@xk")).verdict == "best"


def test_a_ghost_that_was_not_seen_does_not_count():
    rooms = "@.#...\n..#..{}\n......"
    assert len({last(play("dungeon", "down", board=rooms.format(c))) for c in ".G"}) == 1


def test_in_an_expedition_a_touch_is_needless_damage_and_a_relic_a_matter_of_taste():
    touched = play("dungeon", "right", board="....\n@.G.\n....", mode="expedition", explorer="monk")
    assert touched.status == "playing" and last(touched).fault == "Needless damage"
    offered = play("dungeon", "right; right", board="@kD", mode="expedition")
    verdicts = [last(follow(offered, f"choose {n}")).verdict for n in range(3)]
    assert sorted(verdicts) == ["best", "good", "good"]


def follow(run, move):
    run = run.copy_at(run.moves)
    assert not run.play(move).refusal
    return run


def test_league_names_a_losing_fight_and_a_win_passed_up():
    faults = sum(
        (summary.faults(rated(play_run("league", {}, s, 1, 40))) for s in range(3)),
        summary.faults([]),
    )
    assert faults["Stepped into a losing fight"] and faults["Passed up a win"]


MODES = [
    ("mines", {"preset": "beginner"}, 20),
    ("2048", {"goal": 128}, 70),
    ("memory", {"dog": "touch", "players": 2, "turns": "keep"}, 24),
    ("memory", {"dog": "off", "opponent": "merry"}, 24),
    ("gems", {"colours": 6}, 10),
    ("gems", {"mode": "climb"}, 10),
    ("gems", {"mode": "puzzle", "level": 30}, 10),
    ("league", {"size": 6, "heroes": 3}, 30),
    ("league", {"mode": "tactics"}, 24),
    ("chase", {}, 50),
    ("hedge", {"mode": "skirmish"}, 24),
    ("dungeon", {"level": 4}, 50),
    ("dungeon", {"mode": "expedition", "explorer": "thief", "level": 3}, 30),
    ("dungeon", {"mode": "dash"}, 30),
]


@pytest.mark.parametrize(("game", "options", "most_moves"), MODES, ids=str)
def test_hints_rate_above_chance_and_a_planted_blunder_is_a_moment(game, options, most_moves):
    run, planted = next(
        found
        for seed in range(8)
        if (found := play_with_a_blunder(game, options, seed, most_moves))[1]
    )
    moves = rated(run)
    assert planted in summary.moments(moves)
    assert all(m.rating.verdict != "blunder" for m in moves if m.number != planted)
    at_random = rated(play_run(game, options, 1, 1, most_moves))
    assert summary.accuracy([m for m in moves if m.number != planted]) >= 90
    assert summary.accuracy(at_random) < 90
