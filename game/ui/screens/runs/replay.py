"""Watching a run: its game's view, with a transport under it."""

from functools import partial

from components.words import tr
from game.codes.challenge_codes import Claim, claim_of
from game.playthrough import Playthrough
from game.storage.seen import note_watched
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing import transport
from game.ui.playing.live_game import LiveGame
from game.ui.playing.time_transport import transport_for
from game.ui.playing.view import view_of
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.help import HelpScreen
from game.ui.screens.frame.screen import Navigator, Screen
from game.ui.screens.review.job import ReviewJob
from game.ui.screens.review.marks import PLATES
from game.ui.screens.review.screen import ReviewScreen
from game.ui.screens.runs.run_actions import save_film, save_picture
from game.ui.widgets.controls import THUMB, Button, Controls, above_hints
from game.ui.widgets.panels import side_margin


class ReplayScreen(Screen):
    def __init__(
        self, app: Navigator, run: Playthrough, claim: Claim | None = None, is_own: bool = False
    ) -> None:
        """Replay `run`, which this screen seeks about in. Its `claim` is used for the review."""
        super().__init__(app)
        can_review = run.rules.rate and not run.history.base
        self.job = ReviewJob(app, claim or claim_of(run)) if can_review else None
        self.is_own = is_own
        run.history.seek(0)
        self.live = LiveGame(app, run, None)
        self.transport = transport_for(self.live)
        note_watched(run.start)

    def draw(self, ui: Controls) -> None:
        canvas, room = ui.canvas, above_hints(ui.canvas)
        strip = room.foot(transport.height_of(canvas) + 50 * canvas.narrow)
        watching = ui.for_a_view(lambda button: button.command != "hint")
        with canvas.clipped(area := room.top(room.h - strip.h)):
            view_of(self.live).draw(watching, area)
        ui.zones += [zone for zone in watching.zones if zone.id == tr("Hint")]
        ui.bar_button("icon-back", self.app.pop)
        canvas.fill(strip, "panel")
        canvas.fill(strip.top(1), "line")
        row = strip.inset(side_margin(canvas), 0)
        take_over = self._take_over if self.live.run.status == "playing" else None
        buttons = [
            *[Button(tr("Review"), self._review, "icon-review", "review")] * bool(self.job),
            Button(tr("Take over"), take_over, "icon-keys", "take over"),
            Button(tr("Share"), self._share, "icon-share"),
        ]
        if canvas.narrow:
            ui.button_row(row.foot(52).top(THUMB), buttons)
            self.transport.draw(ui, row.top(row.h - 50))
        else:
            for button in reversed(buttons):
                ui.icon_button(Rect(row.right - 40, row.y + 8, 40, 36), button)
                row = row._replace(w=row.w - 48)
            self.transport.draw(ui, row._replace(w=row.w - 6))
        keys = [(button.command, button.label) for button in buttons[:-1]]
        ui.hint_bar([*transport.KEY_HINTS[:2], *keys], (("back", tr("Back")),))

    def _share(self) -> None:
        app, run = self.app, self.live.run
        whole = run.copy_at(len(run.history.log))
        buttons = [
            Button(tr("Picture"), partial(save_picture, app, run), "icon-picture", "picture"),
            Button("GIF", partial(save_film, app, whole), "icon-film", "export"),
        ]
        app.push(ChoiceScreen(app, tr("Pass it on"), "", buttons))

    def tick(self) -> None:
        if not self.live.paused:
            self.transport.tick()
            self._mark_moments()
        self.live.tick()

    def key(self, key: Key) -> None:
        run = self.live.run
        if key.command in ("back", "leave"):
            self.app.pop()
        elif key.command == "take over" and run.status == "playing":
            self._take_over()
        elif key.command == "picture":
            save_picture(self.app, run)
        elif key.command == "export":
            save_film(self.app, run.copy_at(len(run.history.log)))
        elif key.command == "help":
            self.app.push(HelpScreen(self.app, run.game, view_of(self.live).help_subject))
        elif key.command == "review" and self.job:
            self._review()
        elif not self.transport.key(key) and view_of(self.live).watch_key(key):
            self.transport.playing &= key.command != "hint"

    def set_on_top(self, on_top: bool) -> None:
        self.live.set_paused(not on_top)

    def close(self) -> None:
        if self.job:
            self.job.close()

    def _mark_moments(self) -> None:
        if (job := self.job) and not job.is_done:
            job.tick()
            moments = [job.moves[number - 1] for number in job.digest.moments if job.is_done]
            place = self.transport.position_of
            self.transport.marks = [
                (place(m.number - 1), PLATES[m.rating.verdict]) for m in moments
            ]

    def _review(self) -> None:
        if self.job:
            self.app.push(ReviewScreen(self.app, self.job.claim, self.is_own))

    def _take_over(self) -> None:
        """Play on from the replay's position. It counts as an undo."""
        run = self.live.run.copy_at(self.live.run.moves)
        del run.history.log[run.moves :]
        run.undos += run.moves > 0
        self.app.play(run)
