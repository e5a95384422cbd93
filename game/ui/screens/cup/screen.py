"""A cup: its five rounds while it is played, and then its standings and its message."""

from functools import partial

from components.words import joined, tr, tr_count
from game.catalog import find_game
from game.codes.challenge_codes import FITS_A_CHAT, find_challenge
from game.cup import progress
from game.cup.cups import ROUNDS, Cup, daily_cup
from game.cup.messages import cup_lines, cup_message
from game.dailies import today
from game.friends import store
from game.friends.restoring import restore_own_cups
from game.friends.rivals import round_runs
from game.friends.tables import CupTotal, cup_totals
from game.playthrough import CUP_NOTE, UNAIDED_NOTE, Playthrough
from game.ranking.race import MOST_RIVALS, RIVAL_NOTE
from game.ranking.streak import streak
from game.storage.save_format import encode_save
from game.storage.saves import Slot
from game.storage.scores import row_of
from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.exports import export
from game.ui.playing.occasion import TO_BEAT_NOTE
from game.ui.screens.cup.boards import offer_to_share
from game.ui.screens.cup.cards import RoundCard, cup_title, next_cup_text
from game.ui.screens.cup.grid import CupBoard
from game.ui.screens.cup.organising import NewCupScreen
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.notice import NoticeScreen
from game.ui.screens.frame.page import PageScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.lessons.offering import with_lesson
from game.ui.screens.runs.challenge import ChallengeScreen
from game.ui.screens.runs.naming import with_name
from game.ui.widgets.controls import Button, Controls


def play_round(app: Navigator, cup: Cup) -> None:
    """Start or resume the cup's first unfinished round, racing the friends who have played it."""
    app.writer.wait()
    if (number := len(progress.finished_rounds(cup))) == ROUNDS:
        return app.present(cup)

    def play() -> None:
        run, slot = _open_round(cup, number)
        if friends := round_runs(_totals(app, cup), number)[:MOST_RIVALS]:
            run.notes[RIVAL_NOTE] = "\n".join(store.details_of(f.id).challenge for f in friends)
            run.notes[TO_BEAT_NOTE] = f"{friends[0].points} {friends[0].name}"
        app.play(run, slot)

    with_lesson(app, cup.start(number), play)


def _open_round(cup: Cup, number: int) -> tuple[Playthrough, Slot | None]:
    """The round's saved run and its slot, or a new run. An unaided run begun outside it will do."""
    start = cup.start(number)
    slot, note = Slot(start.game), progress.note_of(cup, number)
    for path, heading, _ in reversed(slot.unfinished()):  # the oldest is the first attempt
        is_its_own = heading.notes.get(CUP_NOTE) == note
        if is_its_own or (start.board is None and heading.world == start.world_key):
            run = slot.load(path)
            if is_its_own or not run.assisted:
                return progress.as_round(run, cup, number), slot
    return progress.begin_round(cup, number), None


def _totals(app: Navigator, cup: Cup) -> list[CupTotal]:
    return cup_totals(store.runs_of_cup(cup.code, app.settings.own_names))


class CupScreen(PageScreen):
    shows_results = True
    key_hints = (("copy", tr("Copy the cup's code")), ("paste", tr("Paste a chat")))

    def __init__(self, app: Navigator, cup: Cup) -> None:
        super().__init__(app)
        self.cup, self.focus, self.is_practice = cup, "step", False
        self.rounds: list[progress.Finished] = []
        self.board = CupBoard(app, cup, [])

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self.show(self.cup)

    def show(self, cup: Cup) -> None:
        self.app.writer.wait()
        restore_own_cups(self.app.settings.own_names)
        self.cup, self.title = cup, cup_title(cup)
        self.rounds, self.is_practice = progress.finished_rounds(cup), progress.is_practice(cup)
        self.board = CupBoard(self.app, cup, _totals(self.app, cup))

    def bar_buttons(self) -> list[Button]:
        invite = (
            [] if self.cup.date else [Button(tr("Copy its code"), self._copy_code, "icon-copy")]
        )
        return [*invite, Button(tr("Other cups"), self._choose, "icon-list")]

    def draw_contents(self, ui: Controls, rect: Rect) -> None:
        canvas = ui.canvas
        foot = rect.foot(78 if canvas.narrow else 92)
        room = rect.top(rect.h - foot.h - 6)
        if len(self.rounds) == ROUNDS:
            self.board.draw(ui, room)
        else:
            gap = 10 if canvas.compact else 16
            cells = room.rows(ROUNDS, gap) if canvas.narrow else room.columns(ROUNDS, gap)
            for number, cell in enumerate(cells):
                self._card(number).draw(ui, cell)
        style = SMALL.sized(12) if canvas.narrow else STRONG
        y = foot.y + (foot.h - 52) / 2
        canvas.text(self._summary(), foot.cx, y, style, align="centre", width=foot.w)
        step, *others = self._buttons(ui)
        row = Rect.around(foot.cx, foot.bottom - 28, min(foot.w, 720), 48)
        ui.button(first := row._replace(w=row.w * 0.44), step, "step")
        ui.button_row(Rect(first.right + 12, row.y, row.w - first.w - 12, row.h), others)

    def key(self, key: Key) -> None:
        if key.command == "copy":
            self._copy_code()
        else:
            super().key(key)

    def pointer(self, pointer: Pointer) -> None:
        self.board.pager.pointer(pointer)

    def _card(self, number: int) -> RoundCard:
        played = self.rounds[number] if number < len(self.rounds) else None
        opens = partial(self._open, played) if played else None
        opens = partial(play_round, self.app, self.cup) if number == len(self.rounds) else opens
        friends = round_runs(self.board.totals, number)
        return RoundCard(number, self.cup.rounds[number], played, friends, opens)

    def _summary(self) -> str:
        points = sum(played.points for played in self.rounds)
        so_far = (
            tr_count("You have {count} point.", "You have {count} points.", points)
            if self.rounds
            else ""
        )
        if self.is_practice:
            return joined([so_far, tr("On another day, a cup is practice.")])
        if len(self.rounds) < ROUNDS:
            return so_far or tr("Par earns 100 points. There are no hints or undo.")
        is_todays = self.cup.date == today()
        next_cup = tr("The next cup is in {time}.", time=next_cup_text()) if is_todays else ""
        return joined([so_far, next_cup])

    def _buttons(self, ui: Controls) -> list[Button]:
        app, done = self.app, len(self.rounds)
        if done < ROUNDS:
            label, play = (
                tr("Play round {number}", number=done + 1),
                partial(play_round, app, self.cup),
            )
            give_up = Button(tr("Give it up"), self._ask_to_give_up, "icon-close")
            return [Button(label, play, "icon-play", primary=True), give_up]
        copy = partial(with_name, app, self._copy_message)
        return [
            Button(tr("Copy your result"), copy, "icon-message", primary=True),
            Button(tr("Paste chat"), partial(ui.send, "paste"), "icon-friends"),
            Button(tr("Standings"), partial(offer_to_share, app, self.board), "icon-share"),
        ]

    def _copy_code(self) -> None:
        self.app.host.copy(self.cup.code)
        self.app.notify(
            tr("Copied {code}. It opens this cup for anyone.", code=self.cup.code), "sprout"
        )

    def _copy_message(self, name: str) -> None:
        days = streak() if self.cup.date and not self.is_practice else 0
        if address := self.app.club and self.app.club.address:
            lines = cup_lines(self.cup, self.rounds, days, self.is_practice)
            self.app.host.copy(f"{lines}\n{address}/cup/{self.cup.code}")
            return self.app.notify(tr("Copied your cup, with a link to the standings."), "sprout")
        message = cup_message(self.cup, self.rounds, name, days, self.is_practice)
        self.app.host.copy(message)
        words = tr("Copied your cup, with all five runs in its code.")
        if len(message) > FITS_A_CHAT:
            path = export(self.app, f"cup-{self.cup.seed}.txt", message.encode())
            words = tr(
                "Copied your cup. It is long for a chat, so it is also in {path}", path=str(path)
            )
        self.app.notify(words, "sprout")

    def _open(self, played: progress.Finished) -> None:
        if claim := find_challenge(played.challenge or ""):
            self.app.push(ChallengeScreen(self.app, claim, tr("Your round"), is_own=True))

    def _ask_to_give_up(self) -> None:
        game = find_game(self.cup.rounds[len(self.rounds)].game).title
        text = tr("The round of {game} is scored as it stands, and the cup goes on.", game=game)
        deed = tr("Give up"), self._give_up
        self.app.push(NoticeScreen(self.app, tr("Give up this round?"), text, deed))

    def _give_up(self) -> None:
        number = len(self.rounds)
        run, slot = _open_round(self.cup, number)
        progress.finish_round(self.cup, number, row_of(run))
        if slot:  # what was played of it may go on as practice
            del run.notes[UNAIDED_NOTE]
            slot.store(encode_save(run))
        self.focus = "step"
        self.show(self.cup)

    def _choose(self) -> None:
        app, todays = self.app, daily_cup(today())
        cups = [todays, *(cup for cup in progress.begun_cups() if not cup.date)][:7]
        buttons = [
            Button(tr("A new cup"), lambda: app.push(NewCupScreen(app, self.show)), "icon-plus")
        ]
        for cup in cups:
            label = tr("Today's cup") if cup == todays else cup_title(cup)
            buttons.append(Button(label, partial(self.show, cup), "icon-scores"))
        text = tr(
            "A new cup has a code to send to friends. Past daily cups are in Today's calendar."
        )
        app.push(ChoiceScreen(app, tr("Other cups"), text, buttons))
