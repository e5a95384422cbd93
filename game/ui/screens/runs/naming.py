"""Asking for the player's name, and saving a score under one."""

from collections.abc import Callable

from components.words import tr
from game.dailies import today
from game.names import LONGEST_NAME, name_key, plain_name
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.screens.frame.dialog import Dialog, text_width
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.text_field import TextField


def naming_button(app: Navigator, live: LiveGame) -> Button:
    scored = live.run.moves > 0 and not live.view.is_spectacle
    opens = (lambda: app.push(NamingScreen(app, live))) if scored else None
    return Button(tr("Save score"), opens, "icon-scores", "scores")


def with_name(app: Navigator, then: Callable[[str], object]) -> None:
    """Call `then` with the player's name, asking for it the first time."""
    if app.settings.name or app.settings.name_was_asked:
        then(plain_name(app.settings.name))
    else:
        app.push(NameScreen(app, then))


class NameScreen(Dialog):
    title, words = tr("What is your name?"), tr("Friends see it on the runs that you send them.")

    def __init__(self, app: Navigator, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self.then, self.focus = then, "name"
        self.name = TextField(self._save, LONGEST_NAME, self.app.settings.name)

    def draw(self, ui: Controls) -> None:
        words = ui.canvas.paragraph_height(self.words, BODY, text_width(ui.canvas, 520)) + 8
        rect = self.draw_panel(ui, self.title, 520, words + 116)
        ui.canvas.paragraph(self.words, rect.moved(0, -4), colour="muted")
        ui.field("name", rect.below(words).top(48), self.name, tr("Your name"))
        foot = rect.foot(50)
        count = tr("{count} of {most}", count=len(self.name.text), most=LONGEST_NAME)
        ui.canvas.text(count, foot.x, foot.cy, SMALL, "muted")
        save = Button(tr("Save"), self._save, "icon-check", "Enter", primary=True)
        ui.button(Rect(foot.right - 180, foot.y, 180, 46), save)

    def _save(self) -> None:
        name = plain_name(self.name.text)
        old, former = self.app.settings.name, dict(self.app.settings.former_names)
        if old and name_key(old) != name_key(name):
            former[name_key(old)] = str(today())
        self.app.change_settings(name=name, name_was_asked=True, former_names=former)
        self.app.pop()
        self.then(name)


class NamingScreen(NameScreen):
    title = tr("Save the score")

    def __init__(self, app: Navigator, live: LiveGame) -> None:
        super().__init__(app, self._record)
        self.live, self.words = live, live.scene.summary

    def _record(self, name: str) -> None:
        if self.live.autosave:
            self.live.autosave.record(name)
        self.app.notify(tr("The score is saved. It is under Scores."), "sprout")
