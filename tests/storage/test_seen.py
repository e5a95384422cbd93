"""Rehearsing a world, by any route, never ends as an unaided first attempt."""

import os
import random
import shutil
import subprocess
import sys

import pytest

from game.catalog import find_game
from game.challenges import challenge_code
from game.codes.challenge_codes import find_challenge
from game.cup import progress
from game.cup.cups import daily_cup
from game.dailies import daily_start, today
from game.playthrough import REPEAT_NOTE, Playthrough
from game.ranking.results import chat_message
from game.storage import scores, seen
from game.storage.saves import Slot
from game.ui.playing.new_runs import play_again
from game.ui.screens.new_game.saved_games import resume
from tests.golden.record import GOLDEN
from tests.playing import PROJECT, SEEDCADE, play, state
from tests.ui.driver import Driver

MINES = find_game("mines")


def step(window):
    """Play the best move, with no mark of a hint."""
    run = window.live.run
    assert not window.live.play(run.rules.hint(run.world).move).refusal


def win(window):
    while window.live.run.status == "playing":
        step(window)
    window.wait(3)
    return window.live.run


def hit_a_mine(window):
    rows = [row.replace(" ", "") for row in window.live.run.scene(reveal=True).board]
    y = next(y for y, row in enumerate(rows) if "*" in row)
    cell = f"{rows[y].index('*')} {y}"
    if window.live.play(f"open {cell}").refusal:
        window.live.play(f"flag {cell}")
        window.live.play(f"open {cell}")
    assert window.live.run.status == "lost"


def is_clean(run):
    """By the scores, the challenge and the message, which must agree."""
    (row,) = scores.rows_by_id([run.id])
    claim, (message, _) = find_challenge(challenge_code(run)), chat_message(run)
    assert (row.repeat, row.assisted) == (claim.repeat, bool(claim.hints or claim.undos))
    assert ("A repeat" in message) == row.repeat
    return not (row.repeat or row.assisted)


def daily(**options):
    return Playthrough(daily_start(MINES, today(), options))


def resumed(window, run_id):
    window.app.go_home()
    saves = Slot(MINES).unfinished()
    resume(window.app, MINES, next(s.path for s in saves if f'"{run_id}"' in s.path.read_text()))


def test_an_honest_daily_stays_first_through_a_look_pauses_and_restarts():
    Driver(daily()).app.close()
    window = Driver(daily())
    step(window)
    window.keys("escape escape")
    step(window)
    window.app.close()
    window = Driver()
    resume(window.app, MINES)
    assert is_clean(run := win(window)) and find_challenge(challenge_code(run)).daily


def test_a_copy_solved_with_hints_spoils_the_cup_round_that_is_resumed():
    cup = daily_cup(today())
    window = Driver(progress.begin_round(cup, 2))
    step(window)
    first = window.live.run.id
    play_again(window.live)
    while window.live.run.status == "playing":
        window.live.play("auto")
    resumed(window, first)
    assert not is_clean(win(window))
    assert [each.points for each in progress.finished_rounds(cup)] == [50]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("mines", {"win": "open"}),
        ("memory", {"delay": 500}),
        ("dungeon", {"fog": "off"}),
        ("2048", {"goal": 512}),
    ],
)
def test_a_seed_is_seen_under_any_options_even_with_no_move(game, options):
    window = Driver(Playthrough(daily_start(find_game(game), today(), options)))
    window.app.play(Playthrough(daily_start(find_game(game), today())))
    assert REPEAT_NOTE in window.live.run.notes


def test_one_save_in_two_windows_is_one_first_attempt():
    first = Driver(daily())
    step(first)
    first.wait(1)
    second = Driver()
    resume(second.app, MINES)
    hit_a_mine(second)
    second.wait(3)
    assert not is_clean(win(first))
    assert [(row.status, row.repeat) for row in scores.rows("mines")] == [
        ("lost", False),
        ("won", True),
    ]


def test_a_kill_after_a_mine_keeps_the_loss_and_makes_the_win_a_repeat():
    window = Driver(daily())
    step(window)
    window.wait(1)
    window.app.writer.submit = lambda write: None  # it is killed before it writes any more
    hit_a_mine(window)
    window = Driver()
    resume(window.app, MINES)
    assert not is_clean(win(window))
    assert [row.status for row in scores.rows("mines")] == ["lost", "won"]


def test_a_hint_before_the_first_move_spoils_the_same_world():
    window = Driver(daily())
    window.live.play("hint")
    play_again(window.live)
    assert not is_clean(win(window))


@pytest.mark.parametrize(("between", "is_spoilt"), [("hint;restart now", True), ("score", False)])
def test_the_adventure_s_restore_forgets_no_hint(between, is_spoilt):
    window = Driver(play("adventure"))
    for line in f"look;save;{between};restore".split(";"):
        window.live.play(line)
    run = window.live.run
    assert run.moves == 1 and (run.assisted or REPEAT_NOTE in run.notes) == is_spoilt


def test_what_a_release_recorded_is_still_seen(home):
    shutil.copytree(GOLDEN / "home", home)
    start = find_challenge(scores.rows("2048")[0].challenge).start
    assert seen.is_seen(start) and REPEAT_NOTE in Driver(Playthrough(start)).live.run.notes


def test_reveal_assists_and_a_script_leaves_the_data_folder_alone(home):
    shown = state("text", "mines", "--daily", "--reveal", "--moves", "flag 0 0")
    assert find_challenge(shown["challenge"]).hints == 1 and not home.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_game_at_the_prompt_is_recorded():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"flag 0 0\nquit\n")
    command = [*SEEDCADE, "text", "mines", "--seed", "5"]
    subprocess.run(command, cwd=PROJECT, stdin=terminal, capture_output=True, check=True)
    os.close(keyboard), os.close(terminal)
    assert seen.is_seen(play("mines", seed=5).start)


@pytest.mark.parametrize(("game", "options"), [("mines", {}), ("gems", {"mode": "blitz"})])
def test_a_stopped_clock_shows_and_saves_nothing_of_the_board(game, options, home):
    pictures = []
    for seed in (1, 2):
        window = Driver(play(game, seed=seed, **options), (800, 600))
        step(window)
        window.wait(1)
        window.keys("escape f12")
        assert window.live.is_veiled
        window.keys("escape")
        assert window.live.is_veiled == (game == "gems")
        window.live.paused = game == "mines"
        pictures.append(window.picture())
        assert not window.toast
        window.app.close()  # or its writes would race with the next window's
    assert pictures[0] == pictures[1] and not (home / "exports").exists()


def test_nothing_sticks_out_from_behind_the_pause():
    above = []
    for game in ("mines", "gems"):
        window = Driver(play(game))
        step(window)
        window.keys("escape")
        window.wait(1)
        above.append(window.picture().crop((0, 0, 1280, 205)).tobytes())
        window.app.close()
    assert above[0] == above[1]


@pytest.mark.parametrize("seed", range(8))
def test_two_apps_wander_on_one_folder_and_every_mark_is_right(seed):
    """The model lists every position that any window has shown, and every use of a world."""
    chance, shown, uses, endings = random.Random(seed), {}, {}, 0
    windows = [Driver(), Driver()]

    def note(window, is_opening):
        run = window.live.run
        moves = tuple(entry.move for entry in run.history.log[: run.moves])
        shown.setdefault(run.start.seed, set()).add((run.start.world_id, moves, run.hints))
        uses[run.start.seed] = uses.get(run.start.seed, 0) + is_opening
        return moves

    for _ in range(90):
        number = chance.randrange(2)
        window = windows[number]
        is_playing = window.screen == "GameScreen" and window.live.run.status == "playing"
        deeds = ["move"] * 12 + ["mine", "hint", "again", "watch", "kill", "leave", "wait"]
        deed = chance.choice(deeds if is_playing else ["new", "new", "load"])
        if deed == "new":
            options = {"win": chance.choice(["either"] * 4 + ["open"]), "width": 5, "height": 5}
            window.app.play(play("mines", seed=chance.randrange(8), mines=5, **options))
        elif deed == "load" and (saves := Slot(MINES).unfinished()):
            window.app.go_home()
            resume(window.app, MINES, chance.choice(Slot(MINES).unfinished() or saves).path)
        elif deed == "again":
            window.keys("escape r")
        elif deed in ("move", "mine"):
            (step if deed == "move" or not window.live.run.moves else hit_a_mine)(window)
        elif deed == "hint":
            window.live.play("hint")
        elif deed == "watch" and window.live.run.moves:
            other = windows[1 - number]
            other.app.go_home()
            other.app.present(find_challenge(challenge_code(window.live.run)))
            other.wait(1)
            other.press("Watch the replay")
            assert other.screen == "ReplayScreen"
            shown[window.live.run.start.seed].add(("a replay", (), 0))
            uses[window.live.run.start.seed] += 1
            other.app.go_home()
            continue
        else:
            if deed == "kill":
                window.app.writer.wait()
                windows[number] = Driver()
            elif deed == "leave":
                window.keys("q")
            windows[number].wait(1)
            continue
        moves, run = note(window, deed in ("new", "load", "again")), window.live.run
        window.app.writer.wait()
        if run.status != "playing":
            knew_more = any(
                world != run.start.world_id or moves[: len(path)] != path or hints
                for world, path, hints in shown[run.start.seed]
            )
            if knew_more or uses[run.start.seed] == 1:
                assert is_clean(run) == (not knew_more)
                endings += 1
            window.app.go_home()
    assert endings
