import re
from itertools import islice

import pytest
from msgspec import structs

from components.chase import (
    CELL,
    FLOOR,
    WIDTH,
    Fright,
    Ghost,
    GhostCaught,
    Pause,
    Progress,
    Runner,
    Sparks,
    Wave,
)
from components.play import Score
from game.codes.challenge_codes import claim_of
from game.review import summary
from game.review.store import lessons_of
from levels.chase.generator import PRIZE_CELL, START, generate
from levels.chase.pace import pace_of
from systems.chase.characters import goal_of
from systems.chase.gathering import TOUCHING
from systems.chase.ghosts import frighten, planned
from systems.chase.maze import PLAYER, cell_of, standing_on, ways
from systems.world import ROOT
from tests.benchmarks.review_players import rated
from tests.chase.mazes import faults_of
from tests.chase.players import random_lines
from tests.playing import follow_hints, play, state

READY = 1180  # ms: the last tick before anything moves


def alone(**options):
    """With every ghost shut in the house."""
    run = play("chase", f"@{READY} wait", **options)
    for entity, ghost in run.world.each(Ghost):
        run.world.put(entity, Ghost(ghost.character, "house", "down", leaves_in=10**6))
        run.world.put(entity, standing_on(9 * WIDTH + 15, "up"))
    return run


def ticks(run, count):
    return run.play("wait", run.stamp + 20 * count)


def player(run):
    return run.world.get(PLAYER, Runner)


def put_ghost(run, index, cell, heading):
    world, entity = run.world, PLAYER + 1 + index
    world.put(entity, standing_on(cell, heading))
    ahead = ways(world).exits[cell][heading]
    world.put(entity, planned(world, world.get(entity, Ghost), ahead, heading))


def side_opening(run):
    """The first to the left of the start, and which way it leads."""
    corner = ways(run.world).next_corner(START - 1, "left")
    return corner, next(way for way in ("up", "down") if way in ways(run.world).exits[corner])


def test_mazes_are_sound_and_differ_by_seed_and_level():
    assert not any(faults_of(play("chase", seed=seed).scene().board) for seed in range(40))
    assert len({generate(seed, level) for seed in range(5) for level in range(1, 6)}) == 25


def test_the_text_has_the_board_and_the_facts():
    shown = state("text", "chase", "--seed", 1, "--moves", "@1500 left; @2500 wait")
    board, facts = shown["board"], shown["facts"]
    assert set("".join(board)) == set("#.o -@G") and shown["code"].startswith("CHA-")
    assert (facts["ms"], facts["level"], facts["lives"], shown["moves"]) == (2500, 1, 3, 2)
    assert board[facts["position"][1]][facts["position"][0]] == "@"
    assert [board[y][x] for x, y in facts["ghosts"]] == ["G"] * 4 and shown["score"] > 0


def test_an_early_turn_is_taken_at_the_next_opening_and_gains_ground():
    run = alone()
    corner, way = side_opening(run)
    run.play(way, run.stamp)
    while player(run).heading == "left":
        ticks(run, 1)
    assert player(run).heading == way and cell_of(player(run)) == corner
    ticks(run, 5)
    walked = (START - corner) * CELL + abs(player(run).y - START // WIDTH * CELL)
    assert player(run).x == corner % WIDTH * CELL
    assert walked >= (run.stamp - READY) // 20 * pace_of(1).player + CELL // 4


def test_a_reversal_is_instant():
    run = alone()
    ticks(run, 3)
    x = player(run).x
    run.play("right", run.stamp)
    assert player(run).heading == "right"
    ticks(run, 1)
    assert player(run).x == x + pace_of(1).player


def test_a_tunnel_leads_to_the_other_side():
    run = alone()
    mouth = min(cell for cell in ways(run.world).tunnels if cell % WIDTH == 0)
    run.world.put(PLAYER, standing_on(mouth, "left"))
    ticks(run, 7)
    assert cell_of(player(run)) == mouth + WIDTH - 1


@pytest.mark.parametrize("level", [1, 8, 60])
@pytest.mark.parametrize("nudge", range(0, 480, 80))
def test_a_ghost_that_is_met_head_on_is_never_passed(level, nudge):
    run = alone()
    run.world.put(ROOT, Progress(level))
    run.world.put(PLAYER, structs.replace(standing_on(START + 1, "left"), x=16 * CELL + nudge))
    put_ghost(run, 0, START - 1, "right")
    assert [said.id for said in ticks(run, 12).said] == ["caught"]
    assert 0 < player(run).x - run.world.get(PLAYER + 1, Runner).x < TOUCHING


def test_nobody_leaves_the_floor_and_a_ghost_turns_as_its_eyes_said():
    run, turns = play("chase", seed=4, mode="rush"), 0
    floor = set(ways(run.world).floor)
    for line in islice(random_lines(4, 20, 20), 1500):
        before = run.world.each(Ghost, Runner)
        run.play(line if run.stamp % 300 == 0 else f"{line.split()[0]} wait")
        assert cell_of(player(run)) in floor
        for (_, was, at), (_, ghost, now) in zip(
            before, run.world.each(Ghost, Runner), strict=True
        ):
            if was.whereabouts == ghost.whereabouts == "out" and not run.world.has(ROOT, Pause):
                assert cell_of(now) in floor and not (now.x % CELL and now.y % CELL)
                if (at.heading in ("up", "down")) != (now.heading in ("up", "down")):
                    turns += now.heading == was.turn
                    assert now.heading == was.turn or run.world.one(Wave).ticks in (350, 1250)
    assert turns > 30


def test_each_ghost_has_its_own_goal_and_scatters_to_its_own_corner():
    run = alone()
    world, far, characters = run.world, WIDTH + 1, ("follower", "ambusher", "flanker", "shy")
    corners = [goal_of(world, character, far) for character in characters]
    world.put(ROOT, Wave(pace_of(1).scatter))
    follower, ambusher, flanker, shy = (goal_of(world, character, far) for character in characters)
    assert len(set(corners)) == 4 and follower == shy == START
    assert ambusher % WIDTH < START % WIDTH and flanker // WIDTH > START // WIDTH
    assert goal_of(world, "shy", START + 1) == corners[3]


def test_catches_double_while_a_flare_burns():
    run, points = alone(), []
    frighten(run.world)
    for index in range(4):
        run.world.put(PLAYER, standing_on(START, "left"))
        put_ghost(run, index, START - 1, "right")
        points += [e.points for e in ticks(run, 24).events if isinstance(e, GhostCaught)]
    assert points == [200, 400, 800, 1600] and run.scene().facts["lives"] == 3
    ticks(run, 130)
    assert run.world.has(ROOT, Fright) and not any(run.scene().facts["afraid"])


def test_the_last_spark_leads_to_a_new_and_faster_maze():
    run = alone()
    first, cells = run.scene().detail.maze, bytearray([FLOOR] * len(run.scene().detail.maze))
    cells[START - 1] = ord(".")
    run.world.put(ROOT, Sparks(bytes(cells), 1, 200))
    assert [said.id for said in ticks(run, 80).said] == ["cleared"]
    assert run.scene().facts["level"] == 2 and run.scene().detail.maze != first
    assert not faults_of(run.scene().board) and pace_of(2).ghost > pace_of(1).ghost
    assert pace_of(20).ghost > pace_of(20).player


def test_a_prize_comes_with_a_third_of_the_sparks_and_one_life_is_earned():
    run = alone()
    sparks = run.world.one(Sparks)
    run.world.put(ROOT, structs.replace(sparks, left=sparks.total * 2 // 3 + 1))
    run.world.put(ROOT, Score(9900))
    ticks(run, 5)
    assert run.scene().facts["prize"] == [15, 11]
    run.world.put(PLAYER, standing_on(PRIZE_CELL, "left"))
    assert [said.id for said in ticks(run, 30).said] == ["prize", "extra_life"]
    assert run.scene().facts["lives"] == 4


def test_classic_ends_with_the_third_life_and_a_rush_with_two_minutes():
    classic = play("chase")
    said = [said.id for said in classic.play("@86400000 wait").said]
    assert said == ["caught"] * 3 + ["lost"] and classic.scene().facts["lives"] == 0
    rush = play("chase", "@119990 wait", mode="rush", speed="slow")
    assert rush.status == "playing" and not rush.play("@120000 wait").refusal
    assert rush.status == "won" and rush.cause.startswith("Time is up")


def test_slow_is_the_same_game_in_more_time():
    normal, slow = play("chase", "@4000 wait"), play("chase", "@6000 wait", speed="slow")
    assert normal.scene().detail == slow.scene().detail
    assert normal.start.world_key != slow.start.world_key


def test_the_dark_hides_walls_and_ghosts_from_the_scene_and_the_hint():
    run = play("chase", "@1300 wait", dark="on")
    dark, whole, hint = run.scene(), run.scene(reveal=True), run.hint()
    text = "".join(dark.board)
    assert not dark.facts["ghosts"] and "G" not in text and len(whole.facts["ghosts"]) == 4
    assert 0 < text.count("#") < 60 and text.count(".") == dark.facts["sparks_left"]
    put_ghost(run, 0, min(ways(run.world).floor), "right")
    assert run.hint() == hint


def test_running_at_a_ghost_is_a_blunder():
    run = alone()
    run.world.put(ROOT, Wave(pace_of(1).scatter))
    put_ghost(run, 0, START - 2, "right")
    into, away = (run.rules.rate(run.rules, run.world, way) for way in ("left", "right"))
    assert (into.verdict, into.best, away.verdict) == ("blunder", "right", "best")


def test_a_key_towards_a_wall_is_not_praised():
    run = alone()
    run.world.put(PLAYER, standing_on(min(ways(run.world).floor), "up"))
    rating = run.rules.rate(run.rules, run.world, "left")
    assert rating.verdict != "best" and rating.best in ("right", "down")
    assert rating.reason.startswith("No such turn opens near here.")


@pytest.mark.parametrize("turns", [3, 16])  # a review's first stretch ends with the sixteenth
def test_a_life_lost_for_want_of_a_turn_is_a_blunder_and_no_puzzle(turns):
    run = follow_hints(play("chase", seed=2), turns)
    assert [move.rating.verdict for move in rated(run)] == ["best"] * turns
    run.play("wait", 300_000)
    *_, last_turn, _ = moves = rated(run)
    assert (last_turn.rating.verdict, last_turn.rating.fault) == ("blunder", "Missed a turn")
    assert last_turn.number in summary.moments(moves) and summary.accuracy(moves) < 80
    assert last_turn.number not in [p.number for p in lessons_of(claim_of(run), run, moves)[1]]


def test_the_last_way_out_that_a_review_names_is_one():
    run = play("chase", "auto; auto; auto", seed=2)
    stamp, idle = run.stamp, run.copy_at(run.moves)
    idle.play("wait", 300_000)
    rating = rated(idle)[-2].rating
    later = round(1000 * float(re.search(r"([\d.]+) s after", rating.reason)[1]))
    run.play(rating.best, stamp + later - 60)
    assert follow_hints(run, 6).scene().facts["lives"] == 3 and not run.world.has(ROOT, Pause)


def test_the_hint_player_clears_a_level():
    run = play("chase", seed=2)
    while run.scene().facts["level"] == 1:
        assert follow_hints(run, 10).status == "playing"
