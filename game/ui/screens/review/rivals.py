"""Choosing the run that a reviewed one is compared with."""

import datetime
from collections.abc import Callable
from functools import partial

from components.durations import clock_text
from components.faults import BadInput
from components.words import date_text, joined, tr
from game.codes.challenge_codes import Claim, find_challenge
from game.opening import open_claim
from game.ranking.results import OUTCOMES, points_text
from game.review.comparing import require_same_world
from game.review.recorded import other_runs
from game.ui.drawing.fonts import SMALL
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.pager import Pager

_A_PAGE, _PITCH = 5, 54


class RivalsScreen(Dialog):
    def __init__(self, app: Navigator, claim: Claim, then: Callable[[Claim], object]) -> None:
        super().__init__(app)
        app.writer.wait()
        self.claim, self._then, self.runs = claim, then, other_runs(claim, app.settings.own_names)
        self.pager, self.focus = Pager(), "run 0" if self.runs else tr("Paste a challenge")

    def draw(self, ui: Controls) -> None:
        listed = _PITCH * min(_A_PAGE, len(self.runs))
        rect = self.draw_panel(ui, tr("Compare with"), 660, listed + 116)
        shown = self.pager.cut(self.runs, _A_PAGE)
        for index, (name, date, status, score, claim) in enumerate(shown):
            result = joined([OUTCOMES[status], points_text(score), clock_text(claim.ms)], ", ")
            label = joined(
                [joined([name, date_text(datetime.date.fromisoformat(date[:10]))], ", "), result],
                ": ",
            )
            button = Button(label, partial(self._choose, claim), "icon-race")
            ui.button(rect.top(44).moved(0, _PITCH * index), button, f"run {index}")
        lack = tr("No other run on this world is recorded.") * (not self.runs)
        offer = tr("You can paste a challenge on this world, or drop a save or a replay file here.")
        ui.canvas.paragraph(joined([lack, offer]), rect.below(listed), SMALL, "muted")
        left, right = rect.foot(46).top(44).columns(2, 8)
        pasting = Button(tr("Paste a challenge"), partial(ui.send, "paste"), "icon-copy", "paste")
        ui.button(left, pasting)
        self.pager.draw(ui, right)

    def pasted(self, text: str) -> None:
        if not (claim := find_challenge(text)):
            raise BadInput(tr("The clipboard holds no challenge."))
        self._choose(claim)

    def dropped(self, path: str) -> None:
        self._choose(open_claim(path))

    def _choose(self, claim: Claim) -> None:
        require_same_world(self.claim, claim)
        self.app.pop()
        self._then(claim)
