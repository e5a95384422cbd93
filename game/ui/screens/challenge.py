"""A challenge or a recorded run: it is verified, and then can be raced, watched or played."""

import time

from components.durations import clock_text
from game.challenges import Claim, encode
from game.codes import share_code
from game.playthrough import Playthrough
from game.ranking.race import against
from game.results import OUTCOMES, assistance
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.screens.dialog import Dialog, button_grid_height, draw_button_grid, press_by_key
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.run_actions import copy_challenge
from game.ui.screens.screen import Navigator
from game.ui.screens.working import WORK_SECONDS
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import figure, meter
from game.verifying import Disagreement, replay


class ChallengeScreen(Dialog):
    def __init__(self, app: Navigator, claim: Claim, title: str = "A challenge") -> None:
        super().__init__(app)
        self.claim, self.title, self.focus = claim, title, "Race it"
        self.run = Playthrough(claim.start)
        self.checked: float | None = 0  # None once the check has ended
        self.problem = ""
        self._checking = replay(claim, self.run)

    def buttons(self) -> list[Button]:
        app, claim = self.app, self.claim
        race = (lambda: app.play(against(claim))) if not self.problem else None
        watch = self._watch if self.checked is None and not self.problem else None
        return [
            Button("Race it", race, "icon-race", primary=True),
            Button("Watch the replay", watch, "icon-play", "watch"),
            Button("Play it alone", lambda: app.play(Playthrough(claim.start)), "icon-restart"),
            Button("Copy the challenge", lambda: copy_challenge(app, encode(claim)), "icon-copy"),
        ]

    def tick(self) -> None:
        if self.checked is None:
            return
        self.app.wake()
        until = time.perf_counter() + WORK_SECONDS
        try:
            while self.checked is not None and time.perf_counter() < until:
                self.checked = next(self._checking, None)
        except Disagreement as disagreement:
            self.checked, self.problem, self.focus = None, str(disagreement), "Play it alone"

    def draw(self, ui: Controls) -> None:
        canvas, claim, buttons = ui.canvas, self.claim, self.buttons()
        below = button_grid_height(buttons, 2)
        rect = self.draw_panel(ui, f"{self.title}: {self.run.game.title}", 680, 206 + below)
        canvas.box(rect.top(84), "night", 12)
        figures = {
            "Result": OUTCOMES[claim.status].capitalize(),
            "Score": f"{claim.score:,}",
            "Moves": f"{len(claim.log):,}",
            "Time": clock_text(claim.ms),
        }
        for column, label in zip(rect.top(92).inset(20, 16).columns(4, 12), figures, strict=True):
            figure(canvas, column, label, figures[label])
        y = rect.y + 112
        left = ui.code_chip(rect.right, y, share_code(claim.start))
        helped = assistance(claim.undos, claim.hints)
        canvas.text(helped, rect.x, y, SMALL, "muted", width=left - rect.x - 8)
        self._draw_check(ui, Rect(rect.x, y + 30, rect.w, 56))
        draw_button_grid(ui, rect.foot(below), buttons, 2)

    def key(self, key: Key) -> None:
        if key.command == "copy":
            self.app.host.copy(str(share_code(self.claim.start)))
            self.app.notify("Copied the share code.", "sprout")
        elif not press_by_key(self.buttons(), key.command):
            super().key(key)

    def _draw_check(self, ui: Controls, rect: Rect) -> None:
        canvas, y = ui.canvas, rect.y + 20
        if self.problem:
            canvas.paragraph(self.problem, rect, SMALL, "rose")
        elif self.checked is None:
            canvas.sprite("icon-check", Rect(rect.x, y - 11, 22, 22), "sprout")
            canvas.text("Verified: these moves give this result.", rect.x + 32, y, BODY, "sprout")
        else:
            canvas.text("Checking", rect.x, y, BODY, "muted")
            meter(canvas, Rect(rect.x + 84, y - 7, rect.w - 84, 14), self.checked)

    def _watch(self) -> None:
        self.app.push(ReplayScreen(self.app, self.run))
