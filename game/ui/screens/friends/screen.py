"""Friends: each cup's standings, the seasons, and the worlds that were shared by themselves."""

from functools import partial

from components.words import date_text, from_stored, tr
from game.catalog import find_game
from game.cup.cups import daily_cup, open_cup
from game.dailies import today
from game.friends import seasons, store, tables
from game.friends.chats import Reading
from game.friends.restoring import restore_own_cups
from game.friends.tables import CupTotal, WorldTable
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.screens.cup.boards import Board, copy_standings, offer_to_share, player_name
from game.ui.screens.cup.grid import CupBoard
from game.ui.screens.frame.page import PageScreen, draw_tab
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.working import Job
from game.ui.screens.friends.seasons import SeasonBoard, YearBoard, month_title
from game.ui.screens.friends.world_table import WorldScreen, occasion_text
from game.ui.screens.runs.naming import NameScreen
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import meter, panel
from game.ui.widgets.table import Heading, Line, Table

TABS = CUPS, SEASON, WORLDS = tr("Cups"), tr("Season"), tr("Worlds")
_WORLDS = (
    *(Heading(tr("Game"), 1.7, "amber"), Heading(tr("World"), 2, "text", is_minor=True)),
    *(Heading(tr("Leader"), 1.5, "text"), Heading(tr("Result"), 1.4, "text", is_minor=True)),
    Heading(tr("Place"), 1.1),
)
_NO_WORLDS = tr("Challenges that friends post in the chat are ranked here, each on its own world.")
_REFRESH_EVERY = 3  # seconds, while a chat is being read


class FriendsScreen(PageScreen):
    shows_results = True
    title = tr("Friends")
    key_hints = (("paste", tr("Paste a chat")), ("copy", tr("Copy the standings")))

    def __init__(self, app: Navigator, reading: Job[Reading] | None = None) -> None:
        """Show the standings. `reading` is a chat that a screen beneath is still verifying."""
        super().__init__(app)
        self.reading, self.table, self._read_at = reading, Table(), 0.0
        self.tab, self.cup, self.month = "", daily_cup(today()).code, str(today())[:7]
        self.shows_year = False
        self.cups: dict[str, list[CupTotal]] = {}  # by code, in the order of their days
        self.seasons: list[seasons.Season] = []
        self.worlds: list[WorldTable] = []  # those that wait for an answer come first
        self.board: Board | None = None

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self._read()

    def tick(self) -> None:
        if not self.reading or self.app.top is not self:
            return
        if self.reading.is_done or self.app.clock() > self._read_at + _REFRESH_EVERY:
            self.reading = None if self.reading.is_done else self.reading
            self._read()

    def show(self, tab: str) -> None:
        self.tab, year = tab, int(self.month[:4])
        if tab == CUPS:
            self.board = CupBoard(self.app, open_cup(self.cup), self.cups.get(self.cup, []))
        elif tab == WORLDS:
            self.board = None
        elif self.shows_year:
            champions = seasons.champions(self.seasons, str(today())[:7])
            self.board = YearBoard(
                self.app, year, seasons.year_table(self.seasons, year), champions
            )
        else:
            totals = next((each.totals for each in self.seasons if each.month == self.month), [])
            self.board = SeasonBoard(self.app, month_title(self.month), self.month, totals)

    def bar_buttons(self) -> list[Button]:
        app = self.app
        naming = Button(
            tr("Your name"), lambda: app.push(NameScreen(app, lambda _: None)), "icon-friends"
        )
        return [
            *[naming] * (not app.club),  # a club gives the name
            Button(tr("Club"), self._open_club, "icon-home"),
            Button(tr("Paste a chat"), partial(app.send, "paste"), "icon-message", primary=True),
        ]

    def draw_contents(self, ui: Controls, rect: Rect) -> None:
        canvas, pitch = ui.canvas, ui.row_height + (8 if ui.canvas.narrow else 14)
        if self.reading:
            self._draw_progress(ui, rect.foot(20), self.reading.share)
            rect = rect.top(rect.h - 28)
        tabs = bar = rect.top(ui.row_height)
        if canvas.compact:
            bar = bar.moved(0, pitch)
        else:
            tabs, bar = tabs._replace(w=430), Rect(bar.right - 640, bar.y, 640, bar.h)
        waiting = sum(not world.is_answered for world in self.worlds)
        for tab, cell in zip(TABS, tabs.columns(len(TABS), 8), strict=True):
            is_news = tab == WORLDS and waiting
            label = tr("Worlds ({count} new)", count=waiting) if is_news else tab
            draw_tab(ui, cell, tab, label, tab == self.tab, partial(self.show, tab))
        if self.board:
            self._draw_bar(ui, bar, self.board)
            self.board.draw(ui, rect.below(bar.y - rect.y + pitch))
        else:
            panel(canvas, rect := rect.below(pitch))
            inner = rect.inset(6 if canvas.narrow else 14, 8)
            self.table.draw(ui, inner, _WORLDS, self.worlds, self._world, _NO_WORLDS)

    def key(self, key: Key) -> None:
        if key.command == "copy" and self.board and self.board.placings():
            return copy_standings(self.app, self.board)
        super().key(key)

    def pointer(self, pointer: Pointer) -> None:
        (self.board or self.table).pager.pointer(pointer)

    def _open_club(self) -> None:
        from game.ui.screens.club.screen import open_club

        open_club(self.app)

    def _read(self) -> None:
        self.app.writer.wait()
        restore_own_cups(me := self.app.settings.own_names)
        totals, todays = tables.cup_totals(store.runs_of_cups(me)), daily_cup(today()).code
        cups: dict[str, list[CupTotal]] = {todays: []}
        days = {todays: str(today())}
        for total in totals:
            cups.setdefault(total.cup, []).append(total)
            days.setdefault(total.cup, next(iter(total.rounds.values())).day)
        self.cups = {code: cups[code] for code in sorted(cups, key=days.__getitem__)}
        self.seasons = seasons.seasons_of(totals)
        worlds = tables.world_tables(store.runs_outside_cups(me))
        self.worlds = sorted(worlds, key=lambda world: (not world.is_answered, world.day))[::-1]
        self._read_at = self.app.clock()
        if not self.tab:
            self.tab = self.focus = WORLDS if worlds and not totals else CUPS
            past = [code for code in self.cups if cups[code] and days[code] <= days[todays]]
            self.cup = todays if cups[todays] or not past else past[-1]
        self.show(self.tab)

    def _draw_bar(self, ui: Controls, rect: Rect, board: Board) -> None:
        """Draw the stepper through cups or seasons, with the buttons for the one on show."""
        app, label = self.app, board.title
        if self.tab == CUPS:
            cup = open_cup(self.cup)
            label = date_text(cup.date) if cup.date and ui.canvas.narrow else label
            other = Button(tr("Go to the cup"), partial(app.present, cup), "icon-play")
        else:
            words = tr("The month") if self.shows_year else tr("The year")
            other = Button(
                words, self._swap_month_and_year, "icon-daily" if self.shows_year else "icon-medal"
            )
        shares = partial(offer_to_share, app, board) if board.placings() else None
        widths = (rect.h, rect.h) if ui.canvas.narrow else (164, 116)
        ui.stepper("when", rect._replace(w=rect.w - sum(widths) - 16), label, self._step)
        draw = ui.icon_button if ui.canvas.narrow else ui.button
        draw(Rect(rect.right - sum(widths) - 8, rect.y, widths[0], rect.h), other)
        draw(
            Rect(rect.right - widths[1], rect.y, widths[1], rect.h),
            Button(tr("Share"), shares, "icon-share"),
        )

    def _draw_progress(self, ui: Controls, rect: Rect, share: float) -> None:
        words = tr("Verifying earlier days: {percent}%", percent=int(100 * share))
        x = rect.x + 220
        ui.canvas.text(words, rect.x, rect.cy, SMALL, "muted", width=212)
        meter(ui.canvas, Rect(x, rect.cy - 7, rect.right - x, 14), share)

    def _swap_month_and_year(self) -> None:
        self.shows_year = not self.shows_year
        self.focus = tr("The month") if self.shows_year else tr("The year")
        self.show(SEASON)

    def _step(self, by: int) -> None:
        if self.tab == CUPS:
            self.cup = _beside(list(self.cups), self.cup, by)
        else:
            months = sorted({str(today())[:7], self.month, *(each.month for each in self.seasons)})
            if self.shows_year:  # a year is stood for by its last month
                last = {month[:4]: month for month in months}
                months, self.month = list(last.values()), last[self.month[:4]]
            self.month = _beside(months, self.month, by)
        self.show(self.tab)

    def _world(self, world: WorldTable) -> Line:
        first, own = world.runs[0], tr("not played")
        for rank, run in reversed(list(zip(world.ranks(), world.runs, strict=True))):
            own = tr("{place} of {all}", place=rank, all=len(world.runs)) if run.own else own
        leader = (player_name(tables.player_of(first), first.name), from_stored(first.result))
        cells = (
            find_game(world.game).title,
            occasion_text(world),
            *(leader if first.moves else ("", "")),
            own,
        )
        return Line(cells, lambda: self.app.push(WorldScreen(self.app, world)))


def _beside(keys: list[str], key: str, by: int) -> str:
    """The key so many places on from this one, stopping at the ends."""
    place = keys.index(key) + by if key in keys else len(keys) - 1
    return keys[max(0, min(len(keys) - 1, place))]
