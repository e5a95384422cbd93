"""Chromium, as a phone and as a desktop. SEEDCADE_SHOTS names a folder for screenshots."""

import itertools
import os
import time

import pytest
from PIL import Image, ImageChops

from game.codes.share_codes import share_code
from game.cup.cups import cup_of_games
from game.friends import store
from game.names import OwnNames
from tests.club.browsers import CHROMIUM, DESKTOP, PHONE, Tab, chromium
from tests.club.served import until
from tests.playing import play
from tests.ui.driver import Driver

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH")
CUP = cup_of_games(1, ["mines"])


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def lessons_are_over():
    """A twin has its lessons, as the app on the server does."""


@pytest.fixture
def open_tab(browser):
    tabs = []
    yield lambda *how, **options: tabs.append(Tab(browser, *how, **options)) or tabs[-1]
    for tab in tabs:
        tab.context.close()
        assert tab.errors == []


def look(tab, name):
    if folder := os.environ.get("SEEDCADE_SHOTS"):
        tab.page.screenshot(path=f"{folder}/{name}.png", scale="css")


def shows_what_its_twin_does(tab, name):
    """Wait until the browser's picture is the one that Pillow paints of the twin."""
    deadline = time.monotonic() + 60
    tab.twin.wait(5)
    wanted = tab.twin.picture()
    while True:
        apart = ImageChops.difference(tab.picture(), wanted).convert("L").histogram()
        difference = sum(apart[32:]) / sum(apart)  # the share of pixels that plainly differ
        if difference < 0.004 or time.monotonic() > deadline:
            look(tab, name)
            assert difference < 0.004, name
            return
        tab.page.wait_for_timeout(100)


def skip_any_lesson(tab):
    if tab.twin.screen == "LessonScreen":
        tab.press("Skip")


def test_a_round_played_by_touch_reaches_the_standings_and_another_members_app(
    club, open_tab, command, monkeypatch, tmp_path
):
    phone = open_tab(PHONE).join(club.invite, "Phone Ann")
    assert "#" not in phone.page.url
    phone.play().with_twin().paste(CUP.code)
    phone.press("step")
    skip_any_lesson(phone)
    shows_what_its_twin_does(phone, "phone-round")
    cells = itertools.product(range(195, 360, 30), range(220, 520, 30))
    run = phone.twin.live.run
    while not run.moves:
        phone.stroke(next(cells))
    shows_what_its_twin_does(phone, "phone-tapped")

    phone.context.set_offline(True)
    phone.page.get_by_text("The connection has dropped").wait_for()
    assert phone.picture().getbbox() is None
    look(phone, "phone-dropped")
    phone.context.set_offline(False)
    phone.wait_for_game()
    phone.twin.app.send("back")
    shows_what_its_twin_does(phone, "phone-paused")

    club.kill()
    phone.page.locator("#veil").wait_for()
    club.start()
    phone.wait_for_game()
    shows_what_its_twin_does(phone, "phone-resumed")
    phone.press("Resume")
    while run.status == "playing":
        phone.stroke(next(cells))

    monkeypatch.setenv("SEEDCADE_HOME", str(tmp_path / "bob"))
    command("club", "join", club.invite, "--name", "Desktop Bob")
    window = Driver()
    until(window, lambda: store.runs_of_cup(CUP.code, OwnNames("Desktop Bob")))
    window.app.close()
    [arrived] = store.runs_of_cup(CUP.code, OwnNames("Desktop Bob"))
    assert (arrived.name, arrived.score, arrived.moves) == ("Phone Ann", run.score, run.moves)
    assert arrived.is_clean
    phone.page.goto(f"{club.url}/cup/{CUP.code}")
    row = phone.page.get_by_role("row").filter(has_text="Phone Ann")
    assert row.get_by_role("cell").last.inner_text() == str(arrived.points)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    look(phone, "phone-standings")


def test_a_desktop_has_keys_mouse_sound_clipboard_and_downloads(club, open_tab):
    tab = open_tab(DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script(
        "window.sounds = 0; const start = AudioBufferSourceNode.prototype.start;"
        "AudioBufferSourceNode.prototype.start = function () { sounds++; start.call(this); };"
    )
    tab.join(club.invite, "Desk Cy").play().with_twin()
    tab.paste(code := share_code(play("dungeon", seed=5).start))
    skip_any_lesson(tab)
    tab.keys("w a s d d s")
    assert tab.twin.live.run.moves
    shows_what_its_twin_does(tab, "desktop-dungeon")
    assert tab.page.evaluate("sounds") > 0
    assert tab.page.locator("[aria-live] p").count() > 1
    tab.keys("c")
    deadline = time.monotonic() + 60
    while tab.page.evaluate("navigator.clipboard.readText()") != code:
        assert time.monotonic() < deadline
    with tab.page.expect_download() as download:
        tab.page.keyboard.press("F12")
    assert Image.open(download.value.path()).size == (1920, 1080)
    assert not list(club.folder.glob("members/*/exports/*.png"))

    second = tab.context.new_page()
    second.goto(f"{club.url}/play")
    tab.page.get_by_text("playing in another tab").wait_for()


def test_a_phone_swipes_and_its_keyboard_types_and_corrects(club, open_tab):
    phone = open_tab(PHONE).join(club.invite, "Typing Di").play().with_twin()
    phone.paste(share_code(play("2048", seed=5).start))
    skip_any_lesson(phone)
    for end in ((105, 380), (195, 470)):
        phone.stroke((195, 380), end)
    assert phone.twin.live.run.moves
    shows_what_its_twin_does(phone, "phone-swiped")
    phone.paste(share_code(play("adventure", seed=5).start))
    skip_any_lesson(phone)
    shows_what_its_twin_does(phone, "phone-story")
    assert phone.page.evaluate("document.activeElement.id") == "game"
    phone.press("prompt")
    phone.page.wait_for_function("() => document.activeElement.id === 'typing'")
    for text in ("invn", "inventory"):  # as a keyboard's correction replaces a word
        phone.page.locator("#typing").fill(text)
    phone.page.keyboard.press("Enter")
    phone.twin.type("inventory")
    phone.twin.keys("enter")
    shows_what_its_twin_does(phone, "phone-adventure")
    phone.page.keyboard.press("Control+q")
    phone.page.keyboard.press("Control+q")
    phone.page.get_by_role("heading", name="Today's cup").wait_for()
    [save] = club.folder.glob("members/*/saves/adventure.json")
    assert "inventory" in save.read_text("utf-8")
