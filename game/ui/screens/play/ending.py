"""How a game ended, and the one next step. Closing it shows the final position."""

from functools import partial

from game.achievements.earning import judge_new_runs
from game.codes.challenge_codes import REPEAT_NOTE, claim_of
from game.cup.cups import ROUNDS
from game.cup.progress import finished_rounds, round_of
from game.dailies import date_of
from game.playthrough import Playthrough
from game.ranking.order import rank_key
from game.ranking.race import YOU, Finish, finishes_of, verdict_of
from game.ranking.records import can_be_a_best
from game.ranking.results import assistance
from game.storage.scores import row_of
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing.live_game import LiveGame
from game.ui.playing.new_runs import play_again, play_new_world, race_own_best
from game.ui.playing.occasion import draw_occasion
from game.ui.playing.race_result import draw_routes, draw_table, table_height
from game.ui.playing.view import view_of
from game.ui.screens.cup.screen import play_round
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.dialog import MARGIN, Dialog, press_by_key
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.working import Job
from game.ui.screens.runs.naming import naming_button
from game.ui.screens.runs.replay import ReplayScreen
from game.ui.screens.runs.result_card import FIGURES_HEIGHT, draw_figures, save_result_card
from game.ui.screens.runs.run_actions import copy_message, copy_own_challenge, sharing_buttons
from game.ui.screens.runs.run_offers import study_buttons
from game.ui.widgets.controls import Button, Controls
from systems.records import Achievement

_WIDTH, _BUTTONS, _LINE, _ROUTES = 768, 52, 28, 190


class EndScreen(Dialog):
    def __init__(self, app: Navigator, live: LiveGame) -> None:
        super().__init__(app)
        self.live, run = live, live.run
        app.writer.wait()
        live.read_occasion()
        self._round = round_of(run)
        self._rounds = finished_rounds(self._round[0]) if self._round else []
        row, earlier = row_of(run), map(rank_key, live.comparable_runs)
        self._is_best = can_be_a_best(row) and rank_key(row) > max(earlier, default=rank_key(row))
        self._race: Job[list[Finish]] | None = Job(live.race.finishes(run)) if live.race else None
        self._judging: Job[list[Achievement]] = Job(judge_new_runs(run.game, run.id))
        self.focus = self.next_step().label

    @property
    def finishes(self) -> list[Finish]:
        """The results of a race's runners. Empty until they have all been replayed."""
        return (self._race and self._race.result) or []

    @property
    def title(self) -> str:
        if not self.finishes:
            return view_of(self.live).headline()
        own, *rivals = self.finishes
        return verdict_of(own.row, [(rival.name, rival.row) for rival in rivals])

    def next_step(self) -> Button:
        app, live, run = self.app, self.live, self.live.run
        if self._round and len(self._rounds) < ROUNDS:
            step = Button("Next round", partial(play_round, app, self._round[0]), "icon-next")
        elif self._round:
            step = Button("See the cup", self._see_the_cup, "icon-scores")
        elif date_of(run.game, run.start.world_key) and not run.notes.get(REPEAT_NOTE):
            step = Button("Copy your result", partial(copy_message, app, run), "icon-message")
        elif live.race:
            step = Button("Send your run", partial(copy_own_challenge, app, run), "icon-race")
        else:
            own = (button for button in view_of(live).extra_buttons() if button.primary)
            step = next(own, self._others()[0])
        return step._replace(primary=True)

    def buttons(self) -> list[Button]:
        """The end screen's buttons, the main one first."""
        app = self.app
        share = partial(ChoiceScreen, app, "Pass it on", "", self._sharing())
        more = partial(ChoiceScreen, app, "What next?", "", self._others())
        return [
            self.next_step(),
            *study_buttons(app, self.live.run),
            Button("Share", lambda: app.push(share()), "icon-share"),
            Button("More", lambda: app.push(more()), "icon-list"),
        ]

    def tick(self) -> None:
        if job := next((j for j in (self._race, self._judging) if j and not j.is_done), None):
            job.work()
            self.app.wake()

    def draw(self, ui: Controls) -> None:
        canvas, live, view = ui.canvas, self.live, view_of(self.live)
        words = f"{view.headline().rstrip('!')}. " * bool(self.finishes) + live.run.cause
        cause = canvas.paragraph_height(words, BODY, _WIDTH - 2 * MARGIN) + 8
        table = table_height(len(live.race.rivals) + 1) if live.race else FIGURES_HEIGHT
        picture = _ROUTES if live.race else view.ending_height()
        lines = 52 + (_LINE + 8 * (not picture)) * bool(live.occasion)
        rect = self.draw_panel(ui, self.title, _WIDTH, cause + table + lines + picture + _BUTTONS)
        canvas.paragraph(words, rect.moved(0, -6))
        rect = rect.below(cause)
        if self.finishes:
            draw_table(ui, rect.top(table), self.finishes, self._watch)
        else:
            draw_figures(canvas, rect.top(FIGURES_HEIGHT), live)
        self._draw_notes(ui, rect.below(table + 8))
        room = rect.below(table + lines).top(rect.h - table - lines - _BUTTONS - 12)
        if self.finishes:
            draw_routes(canvas, room, self.finishes)
        elif picture and not live.race:
            view.draw_ending(ui, room)
        self._draw_buttons(ui, rect.foot(_BUTTONS))

    def key(self, key: Key) -> None:
        if not press_by_key([*self.buttons(), *self._others(), *self._sharing()], key.command):
            super().key(key)

    def _others(self) -> list[Button]:
        app, live = self.app, self.live
        return [
            Button("New world", lambda: play_new_world(live), "icon-plus", "new"),
            Button("Same world", lambda: play_again(live), "icon-restart", "restart"),
            Button("Race your best", lambda: race_own_best(live), "icon-race"),
            Button(live.undo_label, self._undo if live.run.moves else None, "icon-undo", "undo"),
            naming_button(app, live),
            *(button._replace(primary=False) for button in view_of(live).extra_buttons()),
            Button("Menu", app.go_home, "icon-home", "leave"),
        ]

    def _sharing(self) -> list[Button]:
        return sharing_buttons(self.app, self.live, self._save_card)

    def _draw_notes(self, ui: Controls, rect: Rect) -> None:
        canvas, live, run = ui.canvas, self.live, self.live.run
        left = ui.code_chip(rect.right, rect.y + 16, live.code, 380)
        note, colour = "A new best. " * self._is_best + assistance(run.undos, run.hints), "muted"
        if won := self._judging.result:
            titles = ", ".join(achievement.title for achievement in won)
            note, colour = "A new best. " * self._is_best + f"Achieved: {titles}.", "sprout"
        canvas.text(note, rect.x, rect.y + 16, SMALL, colour, width=left - rect.x - 12)
        if occasion := live.occasion:
            if self._round and self._round[1] < len(self._rounds):
                points, total = self._rounds[self._round[1]].points, sum(r[0] for r in self._rounds)
                occasion = occasion._replace(words=f"{points} points (par 100), {total} in all.")
            draw_occasion(canvas, rect.below(38).top(_LINE), occasion)

    def _draw_buttons(self, ui: Controls, rect: Rect) -> None:
        step, *rest = self.buttons()
        ui.button(first := Rect(rect.x, rect.y, 224, 48), step)
        row = Rect(first.right + 20, rect.y + 5, rect.w - first.w - 20, 38)
        for cell, button in zip(row.columns(len(rest), 10), rest, strict=True):
            ui.button(cell, button._replace(command=""))

    def _save_card(self) -> None:
        job = self._race or Job(finishes_of([(YOU, claim_of(self.live.run))]))
        finishes = job.finish() or []
        save_result_card(self.app, self.live, self.title, finishes)

    def _see_the_cup(self) -> None:
        assert self._round
        self.app.go_home()
        self.app.present(self._round[0])

    def _undo(self) -> None:
        self.app.pop()
        self.live.play("undo")

    def _watch(self, finish: Finish) -> None:
        run = Playthrough(finish.claim.start)
        run.history.log = list(finish.claim.log)
        self.app.push(ReplayScreen(self.app, run, finish.claim))
