"""The end screen: the result, and what to do next. Closing it shows the final position."""

from functools import partial

from components.words import joined, listed, tr
from game.achievements.earning import judge_new_runs
from game.codes.challenge_codes import claim_of
from game.cup.cups import ROUNDS
from game.cup.progress import finished_rounds, round_of
from game.dailies import date_of
from game.playthrough import REPEAT_NOTE, Playthrough
from game.ranking.order import rank_key
from game.ranking.race import YOU, Finish, finishes_of, verdict_of
from game.ranking.records import can_be_a_best
from game.ranking.results import assistance
from game.storage.scores import row_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, HEADING, SMALL, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing.live_game import LiveGame
from game.ui.playing.new_runs import play_again, play_new_world, race_own_best
from game.ui.playing.occasion import draw_occasion
from game.ui.playing.race_result import draw_routes, draw_table, table_height
from game.ui.playing.view import view_of
from game.ui.screens.cup.news import RoundNews
from game.ui.screens.cup.screen import play_round
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.dialog import Dialog, press_by_key, text_width
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.working import Job
from game.ui.screens.play.pause import see_the_cup
from game.ui.screens.runs.naming import naming_button
from game.ui.screens.runs.replay import ReplayScreen
from game.ui.screens.runs.result_card import (
    draw_figures,
    figures_height,
    save_result_card,
)
from game.ui.screens.runs.run_actions import copy_message, copy_own_challenge, sharing_buttons
from game.ui.screens.runs.run_offers import study_buttons
from game.ui.widgets.controls import Button, Controls
from systems.records import Achievement

_WIDTH, _LINE, _ROUTES = 768, 28, 190


class EndScreen(Dialog):
    def __init__(self, app: Navigator, live: LiveGame) -> None:
        super().__init__(app)
        self.live, run = live, live.run
        app.writer.wait()
        live.read_occasion()
        self._round = round_of(run)
        self._rounds = finished_rounds(self._round[0]) if self._round else []
        self.news: RoundNews | None = None
        if self._round and self._round[1] < len(self._rounds):
            self.news = RoundNews(app, *self._round)
        row, earlier = row_of(run), map(rank_key, live.comparable_runs)
        self._is_best = can_be_a_best(row) and rank_key(row) > max(earlier, default=rank_key(row))
        race = None if self.news else live.race  # a round goes by its points, not its game's order
        self._race: Job[list[Finish]] | None = Job(race.finishes(run)) if race else None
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
            step = Button(tr("Next round"), partial(play_round, app, self._round[0]), "icon-next")
        elif self._round:
            step = Button(
                tr("See the cup"), partial(see_the_cup, app, self._round[0]), "icon-scores"
            )
        elif date_of(run.game, run.start.world_key) and not run.notes.get(REPEAT_NOTE):
            step = Button(tr("Copy your result"), partial(copy_message, app, run), "icon-message")
        elif live.race:
            step = Button(tr("Send your run"), partial(copy_own_challenge, app, run), "icon-race")
        else:
            own = (button for button in view_of(live).extra_buttons() if button.primary)
            step = next(own, self._others()[0])
        return step._replace(primary=True)

    def buttons(self) -> list[Button]:
        """The end screen's buttons, the main one first."""
        app, live = self.app, self.live
        share = partial(ChoiceScreen, app, tr("Pass it on"), "", self._sharing())
        more = partial(ChoiceScreen, app, tr("What next?"), "", self._others())
        offers_name = view_of(live).offers_naming and not self._round
        return [
            self.next_step(),
            *([naming_button(app, live)] if offers_name else self._studies()[-1:]),
            Button(tr("Share"), lambda: app.push(share()), "icon-share"),
            Button(tr("More"), lambda: app.push(more()), "icon-more"),
        ]

    def _studies(self) -> list[Button]:
        return study_buttons(self.app, self.live.run)

    def draw_title(self, canvas: Canvas, whole: Rect, line: Rect, title: str) -> None:
        """Draw the title on a band: golden with a cup for a win, or dark with bones for a loss."""
        band, has_won = whole.top(line.bottom - whole.y + 8), self._has_won
        if has_won:
            canvas.box(band, "gold", 16, "#FFE2A0", lip=4, lip_colour="#A85A1E", shine="#FFE08A")
            for index in range(int((line.w - canvas.measure(title, TITLE) - 130) // 62)):
                x, y = band.right - 100 - 62 * index, band.cy + 14 * (-1) ** index
                canvas.sprite("spark", Rect.around(x, y, 30 - 8 * (index % 2)))
        else:
            canvas.box(band, "#0C0916", 16, "#5A4478")
        icon = Rect.around(line.x + 20, line.cy, 48)
        canvas.sprite("trophy" if has_won else "bones", icon)
        room, style = line.right - icon.right - 62, HEADING if canvas.narrow else TITLE
        style = canvas.fitted(title, style, room, least=15)
        canvas.text(
            title, icon.right + 8, line.cy, style, "ink" if has_won else "#C3B2D6", width=room
        )

    @property
    def _has_won(self) -> bool:
        if not self.finishes:
            return view_of(self.live).is_victory()
        own, *rivals = (rank_key(finish.row) for finish in self.finishes)
        return own >= max(rivals)

    def tick(self) -> None:
        if job := next((j for j in (self._race, self._judging) if j and not j.is_done), None):
            job.work()
            self.app.wake()

    def draw(self, ui: Controls) -> None:
        if self.news:
            return self._draw_round(ui, self.news)
        canvas, live, view = ui.canvas, self.live, view_of(self.live)
        words, width = live.run.cause, text_width(canvas, _WIDTH)
        cause = canvas.paragraph_height(words, BODY, width) + 16
        table = (
            table_height(canvas, len(live.race.rivals) + 1)
            if live.race
            else figures_height(canvas, live)
        )
        picture, buttons = _ROUTES if live.race else view.ending_height(), 52 + 54 * canvas.narrow
        lines = 44 + _LINE * bool(live.occasion) * (1 + canvas.narrow)
        rect = self.draw_panel(
            ui, self.title, _WIDTH, cause + table + lines + picture + buttons + 8
        )
        canvas.paragraph(words, rect.moved(0, 4 + 4 * canvas.narrow))
        rect = rect.below(cause)
        if self.finishes:
            draw_table(ui, rect.top(table), self.finishes, self._watch)
        else:
            draw_figures(canvas, rect.top(figures_height(canvas, live)), live)
        self._draw_notes(ui, rect.below(table + 4))
        room = rect.below(table + lines).top(rect.h - table - lines - buttons - 12)
        if self.finishes and room.h >= 80:
            draw_routes(canvas, room, self.finishes)
        elif picture and not live.race and room.h >= picture / 2:
            view.draw_ending(ui, room)
        self._draw_buttons(ui, rect.foot(buttons))

    def key(self, key: Key) -> None:
        if key.command == "leave":
            self.app.go_home()
        elif not press_by_key([*self.buttons(), *self._others(), *self._sharing()], key.command):
            super().key(key)

    def _others(self) -> list[Button]:
        app, live = self.app, self.live
        return [
            Button(tr("New world"), lambda: play_new_world(live), "icon-plus", "new"),
            Button(tr("Same world"), lambda: play_again(live), "icon-restart", "restart"),
            Button(tr("Race your best"), lambda: race_own_best(live), "icon-race"),
            Button(live.undo_label, self._undo if live.run.moves else None, "icon-undo", "undo"),
            *self._studies(),
            naming_button(app, live),
            *(button._replace(primary=False) for button in view_of(live).extra_buttons()),
        ]

    def _sharing(self) -> list[Button]:
        return sharing_buttons(self.app, self.live, self._save_card)

    def _draw_round(self, ui: Controls, news: RoundNews) -> None:
        canvas, words, width = ui.canvas, self.live.run.cause, text_width(ui.canvas, _WIDTH)
        cause, buttons = canvas.paragraph_height(words, BODY, width) + 16, 52 + 54 * canvas.narrow
        rect = self.draw_panel(ui, self.title, _WIDTH, cause + news.height(canvas, width) + buttons)
        canvas.paragraph(words, rect.moved(0, 4 + 4 * canvas.narrow))
        news.draw(canvas, rect.below(cause))
        self._draw_buttons(ui, rect.foot(buttons))

    def _draw_notes(self, ui: Controls, rect: Rect) -> None:
        canvas, live, run = ui.canvas, self.live, self.live.run
        won = listed(achievement.title for achievement in self._judging.result or ())
        notes = (
            tr("A new best.") * self._is_best,
            tr("Achieved: {titles}.", titles=won) if won else assistance(run.undos, run.hints),
            tr("A repeat: you had seen this world.") * (REPEAT_NOTE in run.notes),
        )
        style = SMALL.sized(12) if canvas.narrow else SMALL
        colour = "sprout" if won or self._is_best else "muted"
        canvas.paragraph(joined(notes), rect.below(6), style, colour)
        if occasion := live.occasion:
            draw_occasion(canvas, rect.below(34).top(_LINE), occasion)

    def _draw_buttons(self, ui: Controls, rect: Rect) -> None:
        step, *rest = self.buttons()
        if ui.canvas.narrow:
            first, row = rect.top(48), rect.foot(46).top(44)
        else:
            first = Rect(rect.x, rect.y, 224, 48)
            row = Rect(first.right + 20, rect.y + 3, rect.w - first.w - 20, 42)
        home = row._replace(x=row.right - 44, w=44)
        ui.icon_button(home, Button(tr("Home"), self.app.go_home, "icon-home"))
        row = row._replace(w=row.w - 52)
        ui.button(first, step)
        ui.button_row(row, [button._replace(command="") for button in rest])

    def _save_card(self) -> None:
        job = self._race or Job(finishes_of([(YOU, claim_of(self.live.run))]))
        finishes = job.finish() or []
        save_result_card(self.app, self.live, self.title, finishes)

    def _undo(self) -> None:
        self.app.pop()
        self.live.play("undo")

    def _watch(self, finish: Finish) -> None:
        run = Playthrough(finish.claim.start)
        run.history.log = list(finish.claim.log)
        self.app.push(ReplayScreen(self.app, run, finish.claim))
