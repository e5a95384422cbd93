"""Saving a score under a name."""

from game.storage.scores import LONGEST_NAME
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.screens.dialog import Dialog
from game.ui.screens.screen import Navigator
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.text_field import TextField


def naming_button(app: Navigator, live: LiveGame) -> Button:
    scored = live.run.moves > 0 and not live.view.is_spectacle
    opens = (lambda: app.push(NamingScreen(app, live))) if scored else None
    return Button("Save the score", opens, "icon-scores", "scores")


class NamingScreen(Dialog):
    def __init__(self, app: Navigator, live: LiveGame) -> None:
        super().__init__(app)
        self.live, self.focus = live, "name"
        self.name = TextField(self._save, LONGEST_NAME, self.app.settings.name)

    def draw(self, ui: Controls) -> None:
        rect = self.draw_panel(ui, "Save the score", 520, 146)
        ui.canvas.text(self.live.scene.summary, rect.x, rect.y + 4, colour="muted", width=rect.w)
        ui.field("name", rect.below(28).top(48), self.name, "Your name")
        foot = rect.foot(50)
        count = f"{len(self.name.text)} of {LONGEST_NAME} characters"
        ui.canvas.text(count, foot.x, foot.cy, SMALL, "muted")
        save = Button("Save", self._save, "icon-check", "Enter", primary=True)
        ui.button(Rect(foot.right - 180, foot.y, 180, 46), save)

    def _save(self) -> None:
        if self.live.autosave:
            self.live.autosave.record(self.name.text)
        self.app.change_settings(name=self.name.text)
        self.app.pop()
        self.app.notify("The score is saved. It is under Scores in the menu.", "sprout")
