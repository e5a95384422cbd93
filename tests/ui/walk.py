"""A way into every screen, in a data folder that has had a week's use."""

import datetime
import shutil

from msgspec import structs

from game.catalog import GAMES, find_game
from game.cup import progress
from game.cup.cups import daily_cup
from game.dailies import daily_start, today
from game.friends.chats import read_chat, scan
from game.storage import scores
from game.storage.files import data_folder
from game.storage.save_format import encode_save
from game.storage.saves import Slot
from game.storage.settings import Settings, store_changes
from game.ui.screens.frame.working import Job
from tests.friends.people import by_hand, code_of, cup_runs, message_of
from tests.playing import follow_hints, play, swipe_to_the_end
from tests.ui.driver import Driver

SMALL = play("2048", size=3).start
_weeks = {}


def use_for_a_week(kept_in):
    """Fill the data folder. It is made once, and copied from `kept_in` after that."""
    if kept_in not in _weeks:
        _fill()
        _weeks[kept_in] = shutil.copytree(data_folder(), kept_in / "week")
    shutil.copytree(_weeks[kept_in], data_folder(), dirs_exist_ok=True)


def _fill():
    store_changes(Settings(), {"name": "Robin", "name_was_asked": True})
    for game in GAMES[:7]:
        for seed in (11, 12):
            Slot(game).store(encode_save(follow_hints(play(game.name, seed=seed), 6)))
    for back in range(7):
        day = today() - datetime.timedelta(days=back)
        row = scores.row_of(by_hand(daily_start(find_game("mines"), day)), "Robin")
        scores.record(structs.replace(row, date=f"{day}T09:00:00+00:00"))
        scores.record(scores.row_of(swipe_to_the_end(play("2048", seed=back, size=3))))
    cup = daily_cup(today())
    progress.finish_round(cup, 0, scores.row_of(by_hand(cup.start(0), moves=30)))
    names = ("Ann", "Bartholomew the Younger", "Zo\xeb")
    chat = [message_of(cup, cup_runs(cup, moves=9 + n), name) for n, name in enumerate(names)]
    Job(read_chat(scan("\n".join([*chat, *(code_of(SMALL, name) for name in names)])))).finish()


def _ended(game, **options):
    def way(window):
        window.app.play(by_hand(play(game, seed=77, **options).start))
        window.wait(5)

    return way


def _challenge(window):
    window.host.clipboard = code_of(SMALL, "Ann")
    window.keys("ctrl+v")
    window.wait(1)


def _race(window):
    _challenge(window)
    window.press("Race it")
    while window.live.run.status == "playing":
        window.keys("a s d w")
    window.wait(5)


def _begun(game, **options):
    return lambda window: window.app.play(follow_hints(play(game, seed=5, **options), 3))


# Each step is keys, `#id` for a control to press, or a function.
WAYS_IN = {
    "home": [],
    "help": ["f1"],
    "settings": ["f10"],
    "keys": ["f10", "#Keys"],
    "switches": ["f10", "#Mines"],
    "today": ["y"],
    "calendar": ["y", lambda window: window.size[0] < 800 and window.press("Calendar")],
    "cup": ["y", "#cup"],
    "new cup": ["y", "#cup", "#Other cups", "#A new cup"],
    "round": ["#cup"],
    "friends": ["b"],
    "head to head": ["b", "#player ann"],
    "season": ["b", "#Season"],
    "year": ["b", "#Season", "#The year"],
    "worlds": ["b", "#Worlds"],
    "world": ["b", "#Worlds", "#row 0"],
    "saves": ["#mines more", "#Saves"],
    **{f"new {game.name}": [f"#{game.name} more"] for game in GAMES},
    "puzzles": ["#gems more", "#Puzzles"],
    "arena": ["#league more", "#Arena"],
    **{f"custom {g}": [f"#{g} more", "#Custom"] for g in ("dungeon", "mines", "memory")},
    "scores": ["2 t"],
    "reset": ["2 t", "#Reset"],
    "achievements": ["2 t", "#Achievements"],
    "accuracy": ["2 t", "#Accuracy and practice"],
    **{f"play {game.name}": [_begun(game.name)] for game in GAMES},
    "play expedition": [_begun("dungeon", mode="expedition")],
    "play tactics": [_begun("league", mode="tactics")],
    "play blitz": [_begun("gems", mode="blitz")],
    "pause": [_begun("mines"), "escape"],
    "share": [_begun("mines"), "escape", "#Share"],
    "more": [_begun("mines"), "escape", "#More"],
    "name": [_begun("mines"), "escape t"],
    "won mines": [_ended("mines")],
    "won memory": [_ended("memory")],
    "lost 2048": [_ended("2048", size=3)],
    "what next": [_ended("2048", size=3), "#More"],
    "race": [_race],
    "challenge": [_challenge],
    "replay": [_ended("mines"), "p"],
    "review": [_ended("2048", size=3), "v"],
    "practice": [_ended("2048", size=3), "v", "j"],
    "compare": [_ended("2048", size=3), "v", "#Compare"],
}


def walk_to(name, size):
    window = Driver(None, size)
    for step in WAYS_IN[name]:
        if callable(step):
            step(window)
        elif step.startswith("#"):
            window.press(step[1:])
        else:
            window.keys(step)
        window.wait(1)
    return window
