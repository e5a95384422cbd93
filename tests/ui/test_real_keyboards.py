"""The real window, under X11's real layouts and locales."""

import os
import subprocess

import pytest

from game.codes.share_codes import share_code
from game.start.seeds import parse_seed
from game.storage.save_format import decode_save
from game.ui.input.habits import X11
from tests.desktop import until
from tests.playing import play
from tests.ui.test_window import clipboard_holding

CODES = {position: code for code, position in X11.positions.items()}
CODES |= {"ctrl": 37, "alt": 64, "altgr": 108, "enter": 36, "caps": 66, "space": 65}


def press(desktop, names):
    """By position, as fingers do."""
    for name in names.split():
        codes = [f"{CODES[key]:03}" for key in name.split("+")]  # xdotool reads 1 to 9 as symbols
        downs = [word for code in codes for word in ("keydown", code)]
        desktop.do(*downs, *(word for code in reversed(codes) for word in ("keyup", code)))


def use_layout(desktop, layout):
    subprocess.run(["setxkbmap", "-display", desktop.display, *layout.split()], check=True)


def wait_for_save(desktop, run):
    path = desktop.saved(run.game.name)
    until(lambda: decode_save(path.read_bytes()).hash == run.hash)


def test_wasd_undo_and_paste_work_as_the_layout_changes(desktop):
    desktop.open()
    layouts = ("ru", "gr", "il", "fr", "us dvorak", "ru,us -option grp:caps_toggle")
    for seed, layout in enumerate(layouts):
        use_layout(desktop, layout)
        run = play("2048", seed=seed, size=8)
        for move in ("left", "down", "right", "up", "left", "undo"):
            run.play(move)
        with clipboard_holding(desktop, share_code(run.start)):
            press(desktop, "ctrl+v a s alt+a caps d w caps a u q")
            wait_for_save(desktop, run)


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"LANG": "C"}])
def test_accents_and_altgr_type_in_any_locale(desktop, locale):
    use_layout(desktop, "fr")
    plain = {
        name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))
    }
    desktop.open(environment=plain | locale)
    press(desktop, "3 n 2 altgr+0 enter")
    wait_for_save(desktop, play("2048", seed=parse_seed("é@")))


def test_a_code_at_the_end_of_a_very_long_clipboard_opens(desktop):
    desktop.open()
    run = play("2048", seed=5)
    with clipboard_holding(desktop, " " * 1_100_000 + share_code(run.start)):
        desktop.keys("ctrl+v")
        wait_for_save(desktop, run)
