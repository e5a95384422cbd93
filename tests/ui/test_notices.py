"""A notice lies on the key hints, so it covers no board, title or tab of any screen."""

import pytest

from game.catalog import GAMES
from game.ui.drawing.canvas import Canvas
from game.ui.screens.play.ending import EndScreen
from game.ui.screens.runs.replay import ReplayScreen
from game.ui.widgets.controls import HINT_BAR, Controls
from game.ui.widgets.toasts import HEIGHT
from tests.playing import play
from tests.ui.driver import Driver

LONG = "Saved as /a/very/long/path/to/the/exports/folder/of/somebody. " * 8
sizes = pytest.mark.parametrize("size", [(800, 600), (1280, 720)])


def stamps(window):
    return [stamp[1:5] for batch in window.frame() for stamp in batch.stamps]


def check(window, monkeypatch):
    """What a notice adds stays in its strip, and only key hints are written or pressed there."""
    strip = window.size[1] - HEIGHT
    for text in ("Copied.", LONG):
        window.app.toast.until = 0
        window.frame()
        plain = len(stamps(window))
        window.app.notify(text)
        added = stamps(window)[plain:]
        assert added and min(y - h / 2 for _, y, _, h in added) >= strip - 2, window.screen
    window.app.toast.until, written, bars, text = 0, [], [], Canvas.text

    def spy(canvas, words, x, y, *rest, **named):
        written.append((words, y))
        return text(canvas, words, x, y, *rest, **named)

    with monkeypatch.context() as patch:
        patch.setattr(Controls, "hint_bar", lambda *_: bars.append(True))
        patch.setattr(Canvas, "text", spy)
        window.frame()
    assert bars and HEIGHT <= HINT_BAR, f"{window.screen} draws no hint bar over its board"
    assert [words for words, y in written if y + 6 > strip and words] == [], window.screen
    assert [zone.id for zone in window.app.zones if zone.rect.bottom > strip] == [], window.screen


@sizes
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.package)
def test_in_every_game_and_its_dialogs(game, size, monkeypatch):
    window = Driver(play(game.name, "auto"), size)
    app, live = window.app, window.live
    check(window, monkeypatch)
    for command in ("back", "help", "settings", "new"):
        app.send(command)
        check(window, monkeypatch)
        app.send("back")
    app.push(ReplayScreen(app, live.run.copy_at(1)))
    check(window, monkeypatch)


@sizes
def test_in_the_menu_and_its_screens(size, monkeypatch):
    window = Driver(play("mines", "open 0 0", board="*.\n.."), size)
    window.app.push(EndScreen(window.app, window.live))
    check(window, monkeypatch)
    window.app.go_home()
    check(window, monkeypatch)
    for id in [zone.id for zone in window.app.zones if zone.focusable and zone.id[0].isupper()]:
        window.press(id)
        check(window, monkeypatch)
        window.app.go_home()
        window.frame()


def test_a_long_notice_is_shown_whole_two_lines_at_a_time(monkeypatch):
    window, lines, text = Driver(size=(800, 600)), [], Canvas.text

    def spy(canvas, words, x, y, *rest, **named):
        if words.startswith("w") and y > 560 and words not in lines:
            lines.append(words)
        return text(canvas, words, x, y, *rest, **named)

    monkeypatch.setattr(Canvas, "text", spy)
    window.app.notify(notice := " ".join(f"word{n}" for n in range(90)))
    window.frame()
    window.wait(60)
    assert len(lines) > 2 and " ".join(lines) == notice and window.app.next_frame_at > 3600
