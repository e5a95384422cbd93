"""The main menu: a card for each game, and a field for seeds and codes."""

from contextlib import suppress
from functools import partial

from components.faults import MachineFault
from game.catalog import GAMES, Game, Way
from game.cup.cups import daily_cup
from game.dailies import today
from game.start.options import choose_options
from game.storage.saves import Listed, Slot
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import HEADING, SMALL, STRONG, TAGLINE, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing.opening import open_file, open_if_code
from game.ui.playing.view import WASD
from game.ui.screens.cup.cards import Invitation
from game.ui.screens.frame.by_game import GAMES_BY_SLOT
from game.ui.screens.frame.dialog import press_by_key
from game.ui.screens.frame.help import HelpScreen
from game.ui.screens.frame.screen import Navigator, Screen
from game.ui.screens.new_game.saved_games import SavedGamesScreen, resume
from game.ui.screens.new_game.setup import SetupScreen
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.widgets.controls import HINT_BAR, Action, Button, Controls, Zone
from game.ui.widgets.panels import focus_ring, keycap, keycap_width, panel, sky
from game.ui.widgets.text_field import TextField


class MenuScreen(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.game, self.focus = GAMES[0], GAMES[0].name
        self.seed = TextField(self._open_field)
        self._invitation: Invitation | None = None
        self._saves: dict[str, list[Listed]] | None = None

    def saves(self, game: Game) -> list[Listed]:
        if self._saves is None:
            self.app.writer.wait()
            self._saves = {game.name: Slot(game).unfinished() for game in GAMES}
        return self._saves[game.name]

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self._saves = self._invitation = None

    def buttons(self) -> list[Button]:
        app = self.app
        return [
            Button("Friends", self._open_friends, "icon-friends", "restart"),
            Button("Daily", self._open_daily, "icon-daily", "daily"),
            Button("Scores", self._open_scores, "icon-scores", "scores"),
            Button("Settings", lambda: app.push(SettingsScreen(app)), "icon-settings", "settings"),
            Button("", app.host.quit, "icon-power", "leave"),
        ]

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        self._follow_focus()
        page = canvas.area.top(canvas.area.h - HINT_BAR)
        page = Rect.around(page.cx, page.cy, min(page.w, 1280), min(page.h, 720))
        page = page.inset(20 if canvas.compact else 48, 0)
        header = page.top(100 if canvas.compact or page.h < 660 else 160)
        foot = page.foot(50).moved(0, -16 if canvas.compact else -24)
        cards = _card_rects(Rect(page.x, header.bottom, page.w, foot.y - header.bottom - 24))
        canvas.backdrop(("menu", header), partial(_draw_header, canvas, header))
        for number, (game, rect) in enumerate(zip(GAMES, cards, strict=False), start=1):
            self._draw_card(ui, rect, game, number)
        self._draw_invitation(ui, header)
        self._draw_foot(ui, foot, cards[1].cx)
        hints = (
            (WASD, "Choose"),
            ("Enter", "Continue" if self.saves(self.game) else "Play"),
            ("new", "New game"),
            ("load", "Load"),
            *((("overlay", "Saves"),) if self.saves(self.game) else ()),
            ("next", "Seed field"),
        )
        typing = (("Enter", f"Open, or use as a seed for {self.game.title}"), ("back", "Cards"))
        ui.hint_bar(typing if ui.typing else hints, (("help", "Help"), ("leave", "Quit")))

    def key(self, key: Key) -> None:
        self._follow_focus()
        if press_by_key(self.buttons(), key.command):
            return
        if key.command in ("new", "flag"):
            self.app.push(SetupScreen(self.app, self.game))
        elif key.command == "copy" and not self.field:
            self._open_cup()
        elif key.command == "load":
            resume(self.app, self.game)
        elif key.command == "overlay" and self.saves(self.game):
            self._list_saves(self.game)
        elif key.command == "help":
            self.app.push(HelpScreen(self.app, None))
        elif key.command == "back":
            self.focus = self.game.name
        elif key.command == "next" and self.focus == self.game.name:
            self.focus = "seed"
        elif key.command in GAMES_BY_SLOT:
            self.focus = GAMES_BY_SLOT[key.command].name
        else:
            super().key(key)

    def pasted(self, text: str) -> None:
        if not open_if_code(self.app, text):
            self.focus = "seed"
            self.seed.insert(text)

    def dropped(self, path: str) -> None:
        open_file(self.app, path, self.game)

    def _follow_focus(self) -> None:
        name = (self.focus or "").partition(" ")[0]  # a card's buttons begin with its game's name
        self.game = next((game for game in GAMES if game.name == name), self.game)

    def _open_field(self) -> None:
        if not open_if_code(self.app, self.seed.text):
            self.app.push(SetupScreen(self.app, self.game, seed=self.seed.text))
        self.seed.set("")
        self.focus = self.game.name

    def _choose(self, game: Game) -> None:
        """Select a game's card, so that the menu comes back to it."""
        self.game, self.focus = game, game.name

    def _open(self, game: Game) -> None:
        if saves := self.saves(game):
            self._choose(game)
            resume(self.app, game, saves[0].path)
        else:
            self._set_up(game)

    def _set_up(self, game: Game, way: Way | None = None) -> None:
        """Open a new game's options, in this mode or the game's leading one."""
        self._choose(game)
        way = way or next(iter(game.ways), None)
        options = choose_options(game, {"mode": way.mode} if way else {})
        self.app.push(SetupScreen(self.app, game, options))

    def _list_saves(self, game: Game) -> None:
        self._choose(game)
        self.app.push(SavedGamesScreen(self.app, game))

    def _open_friends(self) -> None:
        from game.ui.screens.friends.screen import FriendsScreen

        self.app.push(FriendsScreen(self.app))

    def _open_daily(self) -> None:
        from game.ui.screens.home.daily import DailyScreen

        self.app.push(DailyScreen(self.app, self.game))

    def _open_scores(self) -> None:
        from game.ui.screens.scores.screen import ScoresScreen

        self.app.push(ScoresScreen(self.app, self.game))

    def _open_cup(self) -> None:
        self.app.present(daily_cup(today()))

    def _draw_invitation(self, ui: Controls, header: Rect) -> None:
        if not self._invitation:
            self._invitation = Invitation([], 0)
            with suppress(MachineFault):  # opening the cup reports it
                self._invitation = Invitation.read()
        rect = Rect(header.right - 376, header.bottom - 82, 376, 62)
        self._invitation.draw(ui, rect, self._open_cup, "copy")

    def _draw_foot(self, ui: Controls, rect: Rect, buttons_from: float) -> None:
        *buttons, settings, power = self.buttons()
        compact = ui.canvas.compact
        icons = {"Settings": settings._replace(label="")} if compact else {}
        icons["Quit"], buttons = power, buttons if compact else [*buttons, settings]
        row = Rect(buttons_from, rect.y + 1 + 4 * compact, 0, 38 if compact else 46)
        row = row._replace(w=rect.right - 56 * len(icons) - row.x)
        field, words = rect._replace(w=row.x - 14 - rect.x), "Paste a code or type a seed"
        ui.field(
            "seed", field, self.seed, "A code or a seed" if compact else words, "seed", "paste"
        )
        for cell, button in zip(row.columns(len(buttons), 12), buttons, strict=True):
            ui.button(cell, button)
        for index, (id, button) in enumerate(icons.items()):
            ui.button(Rect(row.right + 12 + 56 * index, row.y, 44, row.h), button, id)

    def _draw_card(self, ui: Controls, rect: Rect, game: Game, number: int) -> None:
        canvas, saves, focused = ui.canvas, self.saves(game), ui.focus == game.name
        if number == 1:
            rect = self._draw_way_buttons(ui, rect, game)
        hovered = ui.zone(Zone(game.name, rect, partial(self._open, game)))
        large, narrow = number == 1 and not canvas.compact, rect.w < 220
        words = rect.foot(86 if large else 62).inset(20 if large else 10 if narrow else 16, 0)
        art = rect.top(rect.h - words.h).inset(1)
        if focused:
            focus_ring(canvas, rect, 16)
        panel(canvas, rect, "raised" if focused or hovered else "panel")
        canvas.sprite(f"art-{game.name}", art, corner=15)
        canvas.fill(art.foot(2), "ink")
        caption = "Enter" if focused and not narrow else str(number)
        cap_x, y = words.right - keycap_width(canvas, caption), words.y + words.h * 0.36
        title = canvas.fitted(game.title, TITLE if large else HEADING, cap_x - words.x - 2)
        canvas.text(game.title, words.x, words.y + words.h * 0.35, title)
        keycap(canvas, caption, cap_x, y)
        line, style = (
            saves[0].heading.summary if saves else game.tagline,
            SMALL.sized(14 - 2 * narrow),
        )
        while ", " in line and canvas.measure(line, style) > words.w + 6:
            line = line.rpartition(", ")[0]
        canvas.text(line, words.x, words.y + words.h * 0.71, style, "muted", width=words.w + 6)
        if saves:
            self._draw_continue(ui, art.inset(8 if narrow else 13), game)
        if number > 1 and not (saves and narrow):  # there they would cover the chips of the saves
            self._draw_way_chips(ui, art.inset(8), game)

    def _draw_way_buttons(self, ui: Controls, rect: Rect, game: Game) -> Rect:
        """Draw the mode buttons under the tall card. Returns the room left for the card."""
        for way in reversed(game.ways):
            row, rect = rect.foot(44), rect.top(rect.h - 58)
            is_first = way is game.ways[0]
            button = Button(way.title, partial(self._set_up, game, way), "icon-play", "", is_first)
            ui.button(row, button, f"{game.name} {way.mode}")
            if row.w > 260:
                colour = "ink" if is_first else "muted"
                ui.canvas.text(way.length, row.right - 16, row.cy, SMALL, colour, "right")
        return rect

    def _draw_way_chips(self, ui: Controls, room: Rect, game: Game) -> None:
        """Draw the modes as chips over a small card's picture."""
        widths = [ui.canvas.measure(way.title, SMALL) for way in game.ways]
        padding = min(22, (room.w + 4 - sum(widths)) / max(1, len(widths)) - 4)
        right = room.right
        for way, width in reversed(list(zip(game.ways, widths, strict=True))):
            chip = Rect(right - width - padding, room.bottom - 25, width + padding, 25)
            right = chip.x - 4
            _chip(ui, chip, f"{game.name} {way.mode}", way.title, partial(self._set_up, game, way))

    def _draw_continue(self, ui: Controls, room: Rect, game: Game) -> None:
        canvas, earlier = ui.canvas, len(self.saves(game)) - 1
        badge = Rect(room.x, room.y, min(116, room.w), 30)
        canvas.box(badge, "leaf", 15, lip=3, lip_colour="#3C7A34")
        canvas.sprite("icon-play", Rect(badge.x + 9, badge.y + 7, 16, 16), "ink")
        canvas.text("Continue", badge.x + 30, badge.cy, STRONG, "ink")
        listing = f"{earlier} earlier" if earlier else "Saves"
        chips = (
            ("New game", partial(self._set_up, game)),
            (listing, partial(self._list_saves, game)),
        )
        for index, (label, action) in enumerate(chips):
            chip = Rect(badge.x, badge.y + 38 + 30 * index, canvas.measure(label, SMALL) + 22, 25)
            _chip(ui, chip, f"{game.name} {label}", label, action)


def _chip(ui: Controls, rect: Rect, id: str, label: str, action: Action) -> None:
    hovered = ui.zone(Zone(id, rect, action, focusable=False))
    ui.canvas.box(rect, "#3B2B55" if hovered else "#150F22", 12, "#7A5E9C")
    ui.canvas.text(label, rect.cx, rect.cy, SMALL, "cream", "centre")


def _card_rects(room: Rect) -> list[Rect]:
    """Where each game's card goes: the first is tall, and the others fill two rows."""
    first = room._replace(w=room.w * (0.31 if room.w > 1000 else 0.25))
    gap = 20 if room.w > 1000 else 14
    rest = Rect(first.right + gap, room.y, room.w - first.w - gap, room.h)
    upper, lower = rest.rows(2, 16)
    above = (len(GAMES) - 1) // 2
    return [first, *upper.columns(above, 14), *lower.columns(len(GAMES) - 1 - above, 12)]


def _draw_header(canvas: Canvas, header: Rect) -> None:
    sky(canvas)
    size = header.h / 160
    mark = Rect(header.x - 8 * size, header.y + 14 * size, 472 * size, 123 * size)
    canvas.sprite("glow", mark.inset(-100 * size), "#FF8A3C", alpha=0.2, soft=True)
    lanterns = Rect(canvas.area.right - 760 * size, 0, 760 * size, 110 * size)
    canvas.sprite("lanterns", lanterns)
    canvas.sprite("wordmark", mark)
    tagline = "Many games. One seed. Pass it on."
    if header.w > 1100:  # beside the invitation to the cup
        canvas.text(tagline, mark.right + 8, header.y + 116 * size, TAGLINE.sized(20), "muted")
