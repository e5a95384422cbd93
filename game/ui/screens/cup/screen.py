"""A cup: its five rounds, the total, friends' totals, and at the end its message."""

from functools import partial

from components.plurals import counted
from game.catalog import find_game
from game.codes.challenge_codes import FITS_A_CHAT, find_challenge
from game.cup import progress
from game.cup.cups import ROUNDS, Cup, daily_cup
from game.cup.messages import cup_message
from game.cup.scoring import PAR
from game.dailies import today
from game.friends import store
from game.friends.tables import CupTotal, cup_totals, world_tables
from game.playthrough import Playthrough
from game.start.seeds import draw_seed
from game.storage.saves import Slot
from game.storage.scores import row_of
from game.ui.drawing.fonts import FIGURE, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing.exports import export
from game.ui.screens.cup.cards import draw_round, next_cup_text, player_name
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.notice import NoticeScreen
from game.ui.screens.frame.page import PageScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.runs.challenge import ChallengeScreen
from game.ui.screens.runs.naming import with_name
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import figure, panel


def play_round(app: Navigator, cup: Cup) -> None:
    """Start or resume the cup's first unfinished round."""
    app.writer.wait()
    app.play(*_open_round(cup, len(progress.finished_rounds(cup))))


def _open_round(cup: Cup, number: int) -> tuple[Playthrough, Slot | None]:
    start = cup.start(number)
    slot = Slot(start.game)
    begun = [save for save in slot.unfinished() if save.heading.world == start.world_key]
    if begun:  # the oldest is the first attempt
        return progress.as_round(slot.load(begun[-1].path), cup, number), slot
    return progress.begin_round(cup, number), None


class CupScreen(PageScreen):
    key_hints = (("copy", "Copy the cup's code"),)

    def __init__(self, app: Navigator, cup: Cup) -> None:
        super().__init__(app)
        self.cup, self.focus, self.streak = cup, "step", 0
        self.rounds: list[progress.Finished] = []
        self.totals: list[CupTotal] = []

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self.show(self.cup)

    def show(self, cup: Cup) -> None:
        self.app.writer.wait()
        self.cup, self.title = cup, cup.title
        self.rounds, self.streak = progress.finished_rounds(cup), progress.cup_streaks()[0]
        self.totals = cup_totals(
            world_tables(store.runs_of_cup(cup.code, self.app.settings.own_names))
        )

    def bar_buttons(self) -> list[Button]:
        return [Button("Other cups", self._choose, "icon-list")]

    def draw_contents(self, ui: Controls, rect: Rect) -> None:
        cards = rect.top(rect.h - 196).columns(ROUNDS, 10 if ui.canvas.compact else 16)
        for number, (round, card) in enumerate(zip(self.cup.rounds, cards, strict=True)):
            played = self.rounds[number] if number < len(self.rounds) else None
            opens = partial(self._open, played) if played else None
            is_next = number == len(self.rounds)
            opens = partial(play_round, self.app, self.cup) if is_next else opens
            draw_round(ui, card, number, round, played, opens)
        foot = rect.foot(178)
        self._draw_total(ui, own := foot._replace(w=foot.w * 0.6))
        self._draw_friends(ui, Rect(own.right + 16, foot.y, foot.w - own.w - 16, foot.h))

    def key(self, key: Key) -> None:
        if key.command == "copy":
            self.app.host.copy(self.cup.code)
            self.app.notify(f"Copied {self.cup.code}. It opens this cup for anyone.", "sprout")
        else:
            super().key(key)

    def _draw_total(self, ui: Controls, rect: Rect) -> None:
        panel(ui.canvas, rect)
        inner, done = rect.inset(20, 18), len(self.rounds)
        figures = {"Total": str(sum(r.points for r in self.rounds)), "Par": str(PAR * ROUNDS)}
        if self.cup.date:
            figures |= {"Streak": counted(self.streak, "day"), "Next cup": next_cup_text()}
        for cell, (label, value) in zip(inner.columns(4, 8), figures.items(), strict=False):
            figure(ui.canvas, cell, label, value, FIGURE, "amber" if cell.x == inner.x else "text")
        row = inner.foot(52).top(48)
        first, second = row._replace(w=row.w * 0.55), row.moved(row.w * 0.55 + 16, 5)
        second = second._replace(w=row.right - second.x, h=38)
        if done < ROUNDS:
            step = Button(f"Play round {done + 1}", partial(play_round, self.app, self.cup))
            ui.button(first, step._replace(icon="icon-play", primary=True), "step")
            ui.button(second, Button("Give it up", self._ask_to_give_up, "icon-close"))
        else:
            copy = partial(with_name, self.app, self._copy_message)
            ui.button(first, Button("Copy the message", copy, "icon-message", primary=True), "step")
            ui.button(second, Button("Paste a chat", partial(ui.send, "paste"), "icon-friends"))

    def _draw_friends(self, ui: Controls, rect: Rect) -> None:
        canvas, inner = ui.canvas, rect.inset(20, 14)
        panel(canvas, rect)
        canvas.text("Friends", inner.x, inner.y + 10, LABEL, "muted")
        if len(self.totals) <= bool(self.rounds):
            note = "Post your message in the group chat. Paste the chat here, to rank everyone."
            canvas.paragraph(note, inner.below(28), SMALL, "muted")
            return
        for total, line in zip(self.totals, inner.below(24).rows(5, 0), strict=False):
            name = player_name(total.player, total.name) + " *" * (not total.is_clean)
            canvas.text(name, line.x, line.cy, STRONG, width=line.w - 60)
            canvas.text(str(total.points), line.right, line.cy, STRONG, "amber", "right")

    def _copy_message(self, name: str) -> None:
        message = cup_message(self.cup, self.rounds, name, self.streak * bool(self.cup.date))
        self.app.host.copy(message)
        words = "Copied your cup, with all five runs in its code."
        if len(message) > FITS_A_CHAT:
            path = export(self.app, f"cup-{self.cup.seed}.txt", message.encode())
            words += f" It is long for a chat, so it is also in {path}"
        self.app.notify(words, "sprout")

    def _open(self, played: progress.Finished) -> None:
        if claim := find_challenge(played.challenge or ""):
            self.app.push(ChallengeScreen(self.app, claim, "Your round", is_own=True))

    def _ask_to_give_up(self) -> None:
        game = find_game(self.cup.rounds[len(self.rounds)].game).title
        text = f"The round of {game} is scored as it stands, and the cup goes on to the next."
        self.app.push(
            NoticeScreen(self.app, "Give up this round?", text, ("Give up", self._give_up))
        )

    def _give_up(self) -> None:
        number = len(self.rounds)
        progress.finish_round(self.cup, number, row_of(_open_round(self.cup, number)[0]))
        self.focus = "step"
        self.show(self.cup)

    def _choose(self) -> None:
        cups = list(dict.fromkeys([daily_cup(today()), *progress.begun_cups()]))[:9]
        buttons = [Button("A new cup", partial(self.show, Cup(draw_seed())), "icon-plus")]
        buttons += [Button(cup.title, partial(self.show, cup), "icon-scores") for cup in cups]
        text = "A new cup has a code to send to friends. Any that you have begun can be resumed."
        self.app.push(ChoiceScreen(self.app, "Other cups", text, buttons))
