"""Home: today, a card for each game, and friends.

The screens that it leads to are imported when they are opened, to keep the launch short.
"""

import datetime
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from components.faults import MachineFault
from components.words import from_stored, joined, tr, tr_count
from game.catalog import GAMES, Game
from game.cup.cups import ROUNDS, daily_cup
from game.cup.progress import finished_rounds
from game.dailies import today, until_tomorrow
from game.ranking.streak import streak
from game.start.options import choose_options
from game.storage.database import select
from game.storage.saves import Listed, Slot
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import NAME, SMALL, TAGLINE
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.screens.frame.dialog import press_by_key
from game.ui.screens.frame.screen import GAMES_BY_SLOT, Navigator, Screen
from game.ui.screens.home.cards import card_rects, draw_card
from game.ui.widgets.controls import THUMB, Button, Controls, Zone, above_hints
from game.ui.widgets.panels import focus_ring, keycap, keycap_width, sky

_FRIENDS_TODAY = "SELECT count(DISTINCT name) FROM shared_runs WHERE day = ? AND NOT own"


class _Day(NamedTuple):
    """What the home screen says of today."""

    date: datetime.date
    points: list[int] = []  # of the cup's finished rounds
    streak: int = 0
    friends: int = 0  # who have played

    @staticmethod
    def read() -> "_Day":
        with suppress(MachineFault):  # opening any of it reports the fault
            points = [each.points for each in finished_rounds(daily_cup(today()))]
            friends = sum(count for (count,) in select(_FRIENDS_TODAY, str(today())))
            return _Day(today(), points, streak(), friends)
        return _Day(today())


class MenuScreen(Screen):
    shows_results = True

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.game, self.focus = GAMES[0], GAMES[0].name
        self._day: _Day | None = None
        self._saves: dict[str, list[Listed]] | None = None

    def saves(self, game: Game) -> list[Listed]:
        if self._saves is None:
            self.app.writer.wait()
            self._saves = {game.name: Slot(game).unfinished() for game in GAMES}
        return self._saves[game.name]

    @property
    def day(self) -> _Day:
        if not self._day or self._day.date != today():
            self.app.writer.wait()
            self._day = _Day.read()
        return self._day

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self._saves = self._day = None

    def buttons(self) -> list[Button]:
        app = self.app
        return [
            Button(tr("Paste a code"), partial(app.send, "paste"), "icon-paste"),
            Button(tr("Scores"), self._open_scores, "icon-scores", "scores"),
            Button(tr("Settings"), self._open_settings, "icon-settings", "settings"),
            Button(tr("Quit"), app.host.quit, "icon-power", "leave"),
        ]

    def draw(self, ui: Controls) -> None:
        canvas, page = ui.canvas, above_hints(ui.canvas)
        ui.title = "Seedcade"  # English
        self._follow_focus()
        page = Rect.around(page.cx, page.cy, min(page.w, 1280), min(page.h, 860))
        page = page.inset(8 if canvas.narrow else 20 if canvas.compact else 48, 0)
        header = page.top(60 if canvas.narrow else 76 if canvas.compact else 112)
        canvas.backdrop(("menu", header), partial(_draw_header, canvas, header))
        gap = 8 if canvas.narrow else 14 if canvas.compact else 18
        strip = page.below(header.h).top(120 if canvas.narrow else 64)
        self._draw_today(ui, strip, gap)
        room = page.top(page.h - gap - 4).below(header.h + strip.h + gap + 4)
        for game, rect in zip(GAMES, card_rects(room, len(GAMES), gap), strict=True):
            saved = next((from_stored(save.heading.summary) for save in self.saves(game)), "")
            draw_card(ui, rect, game, saved, partial(self._play, game), partial(self._set_up, game))
        for index, button in enumerate(reversed(self.buttons())):
            x = header.right - THUMB - index * (THUMB + gap / 2)
            ui.icon_button(Rect(x, header.bottom - THUMB - gap - 2, THUMB, THUMB), button)
        play = tr("Continue") if self.saves(self.game) else tr("Play")
        hints = [("Enter", play), ("new", tr("New game"))] * (self.focus == self.game.name)
        ui.hint_bar(hints, (("help", tr("Help")), ("leave", tr("Quit"))))
        self.app.wake(until_tomorrow().total_seconds())

    def key(self, key: Key) -> None:
        self._follow_focus()
        if press_by_key(self.buttons(), key.command):
            return
        if key.command == "new":
            self._type_a_seed("")
        elif key.name == "pad x":
            self._set_up(self.game)
        elif key.command == "daily":
            self._open_today()
        elif key.command == "friends":
            self._open_friends()
        elif key.command == "load":
            self._load()
        elif key.command == "help":
            self._open_help()
        elif key.command == "back":
            self.focus = self.game.name
        elif key.command in GAMES_BY_SLOT:
            self.focus = GAMES_BY_SLOT[key.command].name
        else:
            super().key(key)

    def pasted(self, text: str) -> None:
        from game.ui.playing.opening import open_if_code

        if not open_if_code(self.app, text):
            self._type_a_seed(text)

    def dropped(self, path: str) -> None:
        from game.ui.playing.opening import open_file

        open_file(self.app, path, self.game)

    def _draw_today(self, ui: Controls, rect: Rect, gap: float) -> None:
        day = self.day
        if ui.canvas.narrow:
            cup, (calendar, friends) = rect.top(56), rect.foot(56).columns(2, gap)
        else:
            cup = rect._replace(w=rect.w * 0.44)
            calendar, friends = Rect(cup.right + gap, rect.y, rect.w - cup.w - gap, rect.h).columns(
                2, gap
            )
        line = tr("Five short rounds, the same for everyone")
        if len(day.points) == ROUNDS:
            line = tr_count(
                "Done, with {count} point", "Done, with {count} points", sum(day.points)
            )
        elif day.points:
            line = tr("Play round {number} of {all}", number=len(day.points) + 1, all=ROUNDS)
        is_open = len(day.points) < ROUNDS
        _draw_banner(
            ui,
            cup,
            Button(tr("Today's cup"), self._play_cup, "icon-scores", "", is_open),
            line,
            "cup",
        )
        line = tr_count("Streak: {count} day", "Streak: {count} days", day.streak)
        _draw_banner(
            ui, calendar, Button(tr("Today"), self._open_today, "icon-daily", "daily"), line
        )
        line = tr_count("{count} played today", "{count} played today", day.friends)
        button = Button(tr("Friends"), self._open_friends, "icon-friends", "friends")
        _draw_banner(ui, friends, button, line if day.friends else tr("Compare results"))

    def _follow_focus(self) -> None:
        self.game = next((game for game in GAMES if game.name == self.focus), self.game)

    def _play(self, game: Game) -> None:
        """Continue the game in progress, or else start a new one as it was last set."""
        from game.ui.screens.new_game.saved_games import resume
        from game.ui.screens.new_game.setup import play_now

        self.game, self.focus = game, game.name
        if saves := self.saves(game):
            resume(self.app, game, saves[0].path)
        else:
            play_now(self.app, game)

    def _set_up(self, game: Game) -> None:
        from game.ui.screens.new_game.setup import SetupScreen

        self.game, self.focus = game, game.name
        self.app.push(SetupScreen(self.app, game))

    def _type_a_seed(self, seed: str) -> None:
        """Where a game leads with another mode, a typed seed still opens its classic one."""
        from game.ui.screens.new_game.setup import SetupScreen
        from game.ui.screens.new_game.setups import setup_of

        plain, modes = choose_options(self.game, {}), setup_of(self.game).modes
        leads = not modes or modes[0].is_set_in(plain)
        self.app.push(SetupScreen(self.app, self.game, None if leads else plain, seed))

    def _load(self) -> None:
        from game.ui.screens.new_game.saved_games import resume

        resume(self.app, self.game)

    def _open_help(self) -> None:
        from game.ui.screens.frame.help import HelpScreen

        self.app.push(HelpScreen(self.app, None))

    def _open_settings(self) -> None:
        from game.ui.screens.settings.screen import SettingsScreen

        self.app.push(SettingsScreen(self.app))

    def _play_cup(self) -> None:
        from game.ui.screens.cup.screen import play_round

        if len(self.day.points) < ROUNDS:
            play_round(self.app, daily_cup(today()))
        else:
            self.app.present(daily_cup(today()))

    def _open_today(self) -> None:
        from game.ui.screens.home.today import TodayScreen

        self.app.push(TodayScreen(self.app))

    def _open_friends(self) -> None:
        from game.ui.screens.friends.screen import FriendsScreen

        self.app.push(FriendsScreen(self.app))

    def _open_scores(self) -> None:
        from game.ui.screens.scores.screen import ScoresScreen

        self.app.push(ScoresScreen(self.app, self.game))


def _draw_banner(ui: Controls, rect: Rect, button: Button, line: str, id: str = "") -> None:
    """Draw a large button with a line of news under its label."""
    canvas, id = ui.canvas, id or button.label
    hovered = ui.zone(Zone(id, rect, button.action, name=joined((button.label, line), ". ")))
    if ui.focus == id:
        focus_ring(canvas, rect.inset(2 * canvas.narrow), 12)
    if button.primary:
        fill = "#FFC860" if hovered else "gold"
        canvas.box(rect, fill, 14, "#FFE2A0", lip=4, lip_colour="#A85A1E", shine="#FFD27A")
    else:
        canvas.box(rect, "lifted" if hovered else "raised", 14, "line", lip=4)
    ink, quiet, accent = ("ink",) * 3 if button.primary else ("text", "muted", "amber")
    x = rect.x + (44 if rect.w < 220 else 58)
    canvas.sprite(button.icon, Rect.around((rect.x + x) / 2 + 2, rect.cy, 26), accent)
    right, caption = rect.right - 8, ui.keymap.caption(button.command) * (rect.w > 260)
    if caption and not canvas.narrow:
        right -= keycap(canvas, caption, right - keycap_width(canvas, caption) - 6, rect.cy) + 10
    canvas.text(button.label, x, rect.cy - 10, NAME.sized(21), ink, width=right - x)
    style = canvas.fitted(line, SMALL, right - x, least=12)
    canvas.text(line, x, rect.cy + 14, style, quiet, width=right - x + 4)


def _draw_header(canvas: Canvas, header: Rect) -> None:
    sky(canvas)
    size = min(header.h / 136, (header.w - 200) / 472)
    mark = Rect(header.x - 4 * size, header.cy - 62 * size, 472 * size, 123 * size)
    canvas.sprite("glow", mark.inset(-100 * size), "#FF8A3C", alpha=0.2)
    if not canvas.narrow:
        canvas.sprite(
            "lanterns", Rect(canvas.area.right - 760 * size, -14 * size, 760 * size, 110 * size)
        )
    canvas.sprite("wordmark", mark)
    if not canvas.compact:
        tagline = tr("Many games. One seed. Pass it on.")
        canvas.text(tagline, mark.right + 12, mark.bottom - 20, TAGLINE.sized(20), "muted")
