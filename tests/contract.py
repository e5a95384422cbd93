"""What every game promises. `tests/<package>/sample.py` gives each check its material:

OPTIONS    option sets to try, the defaults first
BAD_MOVES  moves that are refused at the start
scramble   changes, in a world, whatever the player cannot see
"""

import textwrap
from importlib import import_module

from msgspec import structs

from game.challenges import challenge_code
from game.challenges.verifying import replay
from game.codes.challenge_codes import find_challenge
from game.codes.share_codes import open_code, share_code
from game.playthrough import REWIND_MS, Playthrough
from game.start import new_start
from game.storage.save_format import decode_save, encode_save
from game.ui.still import film
from tests.playing import follow_hints
from tests.ui.driver import Driver


def sample_of(game):
    return import_module(f"tests.{game.package}.sample")


def runs(game, sample, moves, seed=7):
    for options in sample.OPTIONS:
        yield follow_hints(Playthrough(new_start(game, seed, options)), moves)


def lines_of(run):
    return [f"@{entry.ms} {entry.move}" for entry in run.history.log[: run.moves]]


def hints_are_legal_and_their_log_replays(game, sample):
    for run in runs(game, sample, 40):
        again = Playthrough(run.start)
        assert not any(again.play(line, watch=True).refusal for line in lines_of(run))
        assert run.moves > 0 and again.hash == run.hash


def seeds_differ_in_their_top_bit(game, sample):
    def worlds(top):
        starts = [Playthrough(new_start(game, top + n)) for n in range(3)]
        return [run.world.snapshot().entities | {1: run.scene(reveal=True)} for run in starts]

    assert worlds(0) != worlds(1 << 62)


def resumed_play_equals_unbroken_play(game, sample):
    for run in runs(game, sample, 3):
        resumed = decode_save(encode_save(run))
        assert resumed.scene() == run.scene()
        assert follow_hints(resumed, 20).hash == follow_hints(run, 20).hash
        while resumed.moves:
            assert not resumed.play("undo").refusal
        assert resumed.hash == Playthrough(run.start).hash


def undo_then_redo_changes_nothing(game, sample):
    for run in runs(game, sample, 0):
        hashes = [run.hash]
        while run.moves < (10 if run.clocked else 20) and run.status == "playing":
            if run.clocked:  # an undo goes back by time, and so over several moves
                until = run.stamp + REWIND_MS
                run.play("auto", until - 1000)
                run.play("wait", until)
            else:
                follow_hints(run, 1)
            hashes.append(run.hash)
        for move, expected in (("undo", hashes[-2::-1]), ("redo", hashes[1:])):
            for position in expected:
                run.play(move)
                assert run.hash == position


def refusals_and_hints_change_nothing(game, sample):
    run = Playthrough(new_start(game, 7))
    before = run.hash
    for move in (*sample.BAD_MOVES, "xyzzy 1 2", "\u2603", "undo", "redo", "9" * 5000):
        assert run.play(move).refusal, move
    assert run.hint() and (run.hash, run.moves) == (before, 0)


def hints_ignore_hidden_facts(game, sample):
    for moves in (1, 4, 9):
        run = follow_hints(Playthrough(new_start(game, 7)), moves)
        hint, before = run.hint(), run.hash
        sample.scramble(run.world)
        assert run.hash != before and run.hint() == hint


def ratings_ignore_hidden_facts(game, sample):
    """The moves that are tried are the hint's, and those of its later ones that are legal now."""
    for run in runs(game, sample, 14) if game.rules.rate else ():
        log = [entry.move for entry in run.history.log]
        for moves in (n for n in (1, 4, 9) if n < len(log)):
            at = run.copy_at(moves)
            legal = [m for m in dict.fromkeys(log[moves:]) if not at.copy_at(moves).play(m).refusal]
            before = at.hash
            ratings = [at.rules.rate(at.rules, at.world, move) for move in legal[:4]]
            assert at.hash == before and ratings[0].verdict != "blunder"
            assert all(r.reason and not at.copy_at(moves).play(r.best).refusal for r in ratings)
            sample.scramble(at.world)
            assert [at.rules.rate(at.rules, at.world, move) for move in legal[:4]] == ratings


def a_code_opens_the_same_world(game, sample):
    for run in runs(game, sample, 0, seed=999_999_999):
        assert Playthrough(open_code(share_code(run.start))).hash == run.hash
    assert len(share_code(new_start(game, 999_999_999))) <= 20


def an_option_given_at_its_default_changes_nothing(game, sample):
    plain = new_start(game, 7)
    given = new_start(game, 7, {name: str(v) for name, v in structs.asdict(plain.options).items()})
    assert given.world_key == plain.world_key and Playthrough(given).hash == Playthrough(plain).hash


def a_challenge_verifies_and_survives_a_chat(game, sample):
    for run in runs(game, sample, 25):
        wrapped = "\n> ".join(textwrap.wrap(challenge_code(run), 30, break_on_hyphens=False))
        claim, again = find_challenge(f"Beat this: {wrapped}, if you can"), Playthrough(run.start)
        assert list(replay(claim, again)) and again.hash == run.hash


def a_run_can_be_watched_raced_and_filmed(game, sample):
    run = next(runs(game, sample, 4))
    window = Driver(None, (800, 600))
    window.host.clipboard = challenge_code(run)
    window.keys("ctrl+v")
    window.wait(1)
    window.press("Watch the replay")
    window.wait(60)
    assert window.app.top.live.run.hash == run.hash
    window.keys("a a d escape")
    window.press("Race it")
    window.live.play("auto")
    window.wait(60)
    assert window.live.rivals[0][1] == run.scene()
    window.app.close()
    *_, done = film(run.copy_at(1), (128, 72))
    assert done == 1


def every_screen_draws_at_every_size_and_then_rests(game, sample):
    for size in ((800, 600), (1280, 720)):
        window = Driver(next(runs(game, sample, 2)), size)
        for keys in ("f2", "ctrl+z", "ctrl+y", "f1", "escape", "ctrl+n", "escape"):
            window.keys(keys)
            window.wait(0.3)
            area = window.app.canvas.area
            for zone in window.app.top.zones:
                assert area.holds(zone.rect.cx, zone.rect.cy), (size, keys, zone.id)
        window.app.lose_focus()
        window.wait(30)
        window.frame()
        assert window.screen == ("PauseScreen" if window.live.clock else "GameScreen")
        assert window.app.next_frame_at is None or window.app.next_frame_at > window.now + 1e-3
        window.app.close()


CHECKS = (
    hints_are_legal_and_their_log_replays,
    seeds_differ_in_their_top_bit,
    resumed_play_equals_unbroken_play,
    undo_then_redo_changes_nothing,
    refusals_and_hints_change_nothing,
    hints_ignore_hidden_facts,
    ratings_ignore_hidden_facts,
    a_code_opens_the_same_world,
    an_option_given_at_its_default_changes_nothing,
    a_challenge_verifies_and_survives_a_chat,
    a_run_can_be_watched_raced_and_filmed,
    every_screen_draws_at_every_size_and_then_rests,
)
