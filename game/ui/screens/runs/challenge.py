"""The dialog that verifies a challenge or a recorded run, and offers to race or watch it."""

from collections.abc import Generator
from contextlib import suppress
from functools import partial

from msgspec import structs

from components.durations import clock_text
from components.faults import MachineFault
from components.words import joined, tr
from game.challenges.verifying import Disagreement, replay
from game.codes.challenge_codes import Claim, encode
from game.codes.share_codes import seed_code, share_code
from game.friends import store
from game.friends.rivals import whole_field, with_own_best
from game.friends.runs import verified
from game.playthrough import Playthrough
from game.ranking.race import YOUR_EARLIER_RUN, against
from game.ranking.results import OUTCOMES, assistance
from game.ui.drawing.fonts import BODY, FIGURE, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.screens.frame.dialog import Dialog, button_grid_height, draw_button_grid, press_by_key
from game.ui.screens.frame.notice import NoticeScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.working import Job
from game.ui.screens.runs.first_attempts import before_playing, before_watching
from game.ui.screens.runs.naming import with_name
from game.ui.screens.runs.run_actions import copy_challenge
from game.ui.screens.runs.run_offers import study_buttons
from game.ui.widgets.controls import Action, Button, Controls
from game.ui.widgets.panels import figure, meter

_FRESH = tr("A challenge")


class ChallengeScreen(Dialog):
    def __init__(
        self,
        app: Navigator,
        claim: Claim,
        title: str = _FRESH,
        remove: Action | None = None,
        is_own: bool = False,
    ) -> None:
        """Verify and offer a claim. With no title it is new, and is stored among friends' runs."""
        super().__init__(app)
        self.claim, self.title, self.focus = claim, title, tr("Race it")
        self.remove, self.is_own = remove, is_own
        self.run = Playthrough(claim.start)
        self.problem = ""
        self._check = Job(self._verify())
        app.writer.wait()
        raced = structs.replace(claim, name=YOUR_EARLIER_RUN) if is_own else claim
        self._pair = self._field = [raced]
        with suppress(MachineFault):  # a challenge opens even if the scores do not
            self._pair, self._field = (
                with_own_best(raced),
                whole_field(raced, app.settings.own_names),
            )
        self._result = claim.status, claim.score

    def buttons(self) -> list[Button]:
        app, start, is_sound = self.app, self.claim.start, not self.problem
        ask = partial(before_watching, app, start, always=self.title != _FRESH)
        watch, *study = study_buttons(
            app, self.run, is_sound and self._check.is_done, ask, self.is_own
        )
        buttons = [Button(tr("Race it"), self._racing(self._pair), "icon-race", primary=is_sound)]
        if len(self._field) > len(self._pair):
            label = tr("Race all {count}", count=len(self._field))
            buttons.append(Button(label, self._racing(self._field), "icon-friends"))
        alone = partial(before_playing, app, start, lambda: app.play(Playthrough(start)))
        buttons += [
            watch._replace(label=tr("Watch the replay")),
            *study,
            Button(tr("Play it alone"), alone, "icon-restart"),
            Button(tr("Copy the challenge"), self._copy, "icon-copy"),
        ]
        if self.remove:
            buttons.append(
                Button(tr("Delete") if self.is_own else tr("Remove"), self._ask, "icon-bin")
            )
        return buttons

    def tick(self) -> None:
        if not self._check.is_done:
            self.app.wake()
            self._check.work()

    def _verify(self) -> Generator[float, None, None]:
        try:
            yield from replay(self.claim, self.run)
        except Disagreement as disagreement:
            self.problem, self.focus = disagreement.args[0], tr("Play it alone")
        else:
            sound = verified(self.claim, self.run)
            self._result = sound.run.status, sound.run.score  # against a computer, the player's own
            if self.title == _FRESH:
                self.app.writer.submit(partial(store.keep_one, sound))

    def draw(self, ui: Controls) -> None:
        canvas, claim, buttons = ui.canvas, self.claim, self.buttons()
        below = button_grid_height(buttons, 2)
        rect = self.draw_panel(
            ui, joined([self.title, self.run.game.title], ": "), 680, 222 + below
        )
        style = canvas.fitted(self._who(), BODY, rect.w, least=12)
        canvas.text(self._who(), rect.x, rect.y + 4, style, width=rect.w)
        rect = rect.below(26)
        canvas.box(rect.top(84), "night", 12)
        figures = {
            tr("Result"): OUTCOMES[self._result[0]].capitalize(),
            tr("Score"): f"{self._result[1]:,}",
            tr("Moves"): f"{len(claim.log):,}",
            tr("Time"): clock_text(claim.ms),
        }
        columns = rect.top(92).inset(10 if canvas.narrow else 20, 16).columns(4, 10)
        for column, label in zip(columns, figures, strict=True):
            figure(canvas, column, label, figures[label], FIGURE.sized(20 if canvas.narrow else 28))
        y = rect.y + 112
        left = ui.code_chip(rect.right, y, seed_code(claim.start), 380)
        helped = assistance(claim.undos, claim.hints)
        canvas.text(helped, rect.x, y, SMALL, "muted", width=left - rect.x - 8)
        self._draw_check(ui, Rect(rect.x, y + 26, rect.w, 56))
        draw_button_grid(ui, rect.foot(below), buttons, 2)

    def key(self, key: Key) -> None:
        if key.command == "copy":
            self.app.host.copy(str(share_code(self.claim.start)))
            self.app.notify(tr("Copied the share code."), "sprout")
        elif not press_by_key(self.buttons(), key.command):
            super().key(key)

    def _who(self) -> str:
        claim = self.claim
        who = tr("You") if self.is_own else claim.name or tr("A friend who gave no name")
        if claim.repeat:
            return tr("{player}: a repeat, with this world seen before.", player=who)
        if claim.daily:
            return tr("{player}: a first attempt at this daily.", player=who)
        if claim.start.board is not None:
            return tr("{player}: a run on a board from a file.", player=who)
        return tr("{player}: a run on this world.", player=who)

    def _draw_check(self, ui: Controls, rect: Rect) -> None:
        canvas, y = ui.canvas, rect.y + 20
        if self.problem:
            canvas.paragraph(self.problem, rect, SMALL, "rose")
        elif self._check.is_done:
            canvas.sprite("icon-check", Rect(rect.x, y - 11, 22, 22), "sprout")
            words = Rect(rect.x + 32, y - 11, rect.w - 32, rect.h)
            canvas.paragraph(tr("Verified: these moves give this result."), words, BODY, "sprout")
        else:
            canvas.text(tr("Checking"), rect.x, y, BODY, "muted")
            meter(canvas, Rect(rect.x + 84, y - 7, rect.w - 84, 14), self._check.share)

    def _racing(self, rivals: list[Claim]) -> Action | None:
        """The action that starts a race against these rivals, or None if the check has failed."""
        app, start = self.app, self.claim.start
        race = partial(before_playing, app, start, lambda: app.play(against(*rivals)))
        return None if self.problem else race

    def _copy(self) -> None:
        def copy(name: str) -> None:
            copy_challenge(self.app, encode(structs.replace(self.claim, name=name)))

        if self.is_own:
            with_name(self.app, copy)
        else:
            copy(self.claim.name)

    def _ask(self) -> None:
        def remove() -> None:
            assert self.remove
            self.remove()
            self.app.pop()

        if self.is_own:
            title, text, verb = tr("Delete this run?"), tr("It cannot be undone."), tr("Delete")
        else:
            title, verb = tr("Remove this run?"), tr("Remove")
            text = tr("Pasting it by itself brings it back.")
        self.app.push(NoticeScreen(self.app, title, text, (verb, remove)))
