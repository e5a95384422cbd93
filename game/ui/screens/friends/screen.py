"""Friends: standings, each world's table, head-to-head records, and what waits for an answer."""

import datetime
from functools import partial

from game.catalog import find_game
from game.dailies import today
from game.friends import store, tables
from game.friends.tables import YOU, HeadToHead, Standing, WorldTable
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.screens.cup.cards import player_name
from game.ui.screens.frame.page import PageScreen, draw_tab
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.friends.world_table import WorldScreen, occasion_text
from game.ui.screens.runs.naming import NameScreen
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import panel
from game.ui.widgets.table import Heading, Line, Table

TABS = TODAY, WEEK, WORLDS, HEAD_TO_HEAD, UNANSWERED = (
    *("Today", "This week", "Worlds", "Head to head", "To answer"),
)
_DAYS = {TODAY: 1, WEEK: 7}
_NAME = Heading("Name", 2.4, "amber")
_STANDINGS = (
    *(Heading("#", 0.5), _NAME, Heading("Cup points", 1.4, "amber"), Heading("Cups")),
    *(Heading("Place points", 1.6, "text"), Heading("Firsts"), Heading("Worlds")),
)
_WORLDS = (
    *(Heading("Game", 1.1, "amber"), Heading("World", 2.2, "text"), Heading("Runs", 0.7)),
    *(Heading("Leader", 1.7, "text"), Heading("Result", 1.4, "text"), Heading("You", 1.2)),
)
_RECORDS = (_NAME, Heading("Won", 1, "text"), Heading("Drawn"), Heading("Lost", 1, "text"))
_HOW = (
    "Copy your group chat, all of it, and paste it here. Or drop a file of it on the window. "
    "Every run in it is verified and ranked."
)
_NOTES = {
    TODAY: "A place point for each world played, and one for each friend beaten.",
    WEEK: "The last seven days. Choose a player to see their head-to-head records.",
    WORLDS: "Choose a world to watch, race or remove its runs.",
    UNANSWERED: "Worlds that friends have played, and you have not.",
}


class FriendsScreen(PageScreen):
    title = "Friends"
    key_hints = (("paste", "Paste a chat"),)

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.tab, self.focus, self.table = TODAY, TODAY, Table()
        self.player = YOU  # whose head-to-head records are shown
        self.worlds: list[WorldTable] = []
        self.unanswered: list[WorldTable] = []
        self.standings: list[tuple[int, Standing]] = []
        self.records: list[HeadToHead] = []
        self.names: dict[str, str] = {}

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self.app.writer.wait()
            worlds = tables.world_tables(store.all_runs(self.app.settings.own_names))
            self.worlds = sorted(worlds, key=lambda world: world.day)[::-1]
            self.unanswered = [world for world in self.worlds if not world.is_answered]
            self.show(self.tab)

    def show(self, tab: str) -> None:
        self.table.page *= tab == self.tab
        self.tab = tab
        if tab in _DAYS:
            first = today() - datetime.timedelta(days=_DAYS[tab] - 1)
            standings = tables.standings(self.worlds, str(first), str(today()))
            ranks: dict[object, int] = {}
            self.standings = [
                (ranks.setdefault((each.cup_points, each.points, each.firsts), number), each)
                for number, each in enumerate(standings, start=1)
            ]
        elif tab == HEAD_TO_HEAD:
            runs = (run for world in self.worlds for run in world.runs)
            self.names = {YOU: ""} | {tables.player_of(run): run.name for run in runs}
            self.player = self.player if self.player in self.names else YOU
            self.records = tables.head_to_head(self.worlds, self.player)

    def bar_buttons(self) -> list[Button]:
        app = self.app
        return [
            Button("Your name", lambda: app.push(NameScreen(app, lambda _: None)), "icon-friends"),
            Button("Paste a chat", partial(app.send, "paste"), "icon-message", primary=True),
        ]

    def draw_contents(self, ui: Controls, rect: Rect) -> None:
        for tab, cell in zip(TABS, rect.top(38).columns(len(TABS), 10), strict=True):
            label = f"{tab} ({len(self.unanswered):,})" if tab == UNANSWERED else tab
            draw_tab(ui, cell, tab, label, tab == self.tab, partial(self.show, tab))
        panel(ui.canvas, rect := rect.below(54))
        foot = self._draw_table(ui, rect.inset(14, 8))
        if self.tab == HEAD_TO_HEAD and self.worlds:
            whose = f"Records of: {player_name(self.player, self.names[self.player])}"
            ui.stepper("player", foot._replace(w=min(380, foot.w)), whose, self._next_player)
        elif self.worlds:
            ui.canvas.text(_NOTES[self.tab], foot.x + 8, foot.cy, SMALL, "muted", width=foot.w - 8)

    def key(self, key: Key) -> None:
        super().key(key)
        if self.focus in TABS and self.focus != self.tab:
            self.show(self.focus)

    def pointer(self, pointer: Pointer) -> None:
        self.table.pointer(pointer)

    def _draw_table(self, ui: Controls, rect: Rect) -> Rect:
        def empty(words: str) -> str:
            return words if self.worlds else _HOW

        if self.tab in _DAYS:
            words = empty(f"Nobody has a run from {self.tab.lower()} yet. Paste the chat again.")
            return self.table.draw(ui, rect, _STANDINGS, self.standings, self._standing, words)
        if self.tab == HEAD_TO_HEAD:
            words = empty("No world has been played by this player and another.")
            return self.table.draw(ui, rect, _RECORDS, self.records, self._record, words)
        worlds = self.worlds if self.tab == WORLDS else self.unanswered
        words = empty("You have answered every challenge.")
        return self.table.draw(ui, rect, _WORLDS, worlds, self._world, words)

    def _standing(self, ranked: tuple[int, Standing]) -> Line:
        rank, each = ranked
        counts = each.cup_points, each.cups, each.points, each.firsts, each.worlds
        cells = [str(rank), player_name(each.player, each.name), *(f"{n:,}" for n in counts)]
        return Line(cells, partial(self._show_records, each.player), each.player == YOU)

    def _record(self, each: HeadToHead) -> Line:
        cells = player_name(each.player, each.name), str(each.won), str(each.drawn), str(each.lost)
        return Line(cells, partial(self._show_records, each.player), each.player == YOU)

    def _world(self, world: WorldTable) -> Line:
        first = world.runs[0]
        ranks = zip(world.ranks(), world.runs, strict=True)
        own = next((f"{rank} of {len(world.runs)}" for rank, run in ranks if run.own), "not played")
        cells = (
            *(find_game(world.game).title, occasion_text(world), str(len(world.runs))),
            *(player_name(tables.player_of(first), first.name), first.result, own),
        )
        return Line(cells, lambda: self.app.push(WorldScreen(self.app, world)))

    def _show_records(self, player: str) -> None:
        self.player, self.focus = player, HEAD_TO_HEAD
        self.show(HEAD_TO_HEAD)

    def _next_player(self, by: int) -> None:
        players = list(self.names)
        self.player = players[(players.index(self.player) + by) % len(players)]
        self.show(HEAD_TO_HEAD)
