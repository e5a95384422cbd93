"""The codex: all that has been met, in any run, and the card for the first of each kind."""

from collections import Counter
from functools import partial

from components.dungeon_expedition import ALL_GHOST_LETTERS, EXPEDITION_LETTERS
from components.grid import DIRECTIONS
from components.scene import Scene
from components.words import from_data, joined, tr
from game.storage.codex import load_met, store_met
from game.ui.drawing.fonts import HEADING, NAME, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.hud import draw_strip_card
from game.ui.views.dungeon.ladder import draw_ladder
from game.ui.views.dungeon.past_runs import counted_runs
from game.ui.views.dungeon.things import DOORS, topic_of
from game.ui.widgets.controls import THUMB, Button, Controls, Zone
from game.ui.widgets.panels import panel
from game.ui.widgets.topics import Topic
from levels.dungeon.expedition.content import OMENS
from levels.dungeon.expedition2.content import RELICS, WARDENS
from systems.dungeon.ladder import Record, Rung, records, wins_by_rung

_LEFT_OUT = (*DOORS, "shut gate", "salt ring", "ringing bell", "broken stone")
SECTIONS = {
    tr("Ghosts"): tuple(ALL_GHOST_LETTERS),
    tr("Things"): tuple(n for n in EXPEDITION_LETTERS if n not in (*ALL_GHOST_LETTERS, *_LEFT_OUT)),
    tr("Relics"): tuple(RELICS),
    tr("Omens"): tuple(OMENS),
    tr("Ladder"): (),
}
ENTRIES = tuple(name for names in SECTIONS.values() for name in names)
_CARD_MOVES = 10  # how long the card of a newly met thing stays
_UNMET = Topic("icon-help", tr("Not met yet"), tr("It is somewhere in the dungeon."))


class Codex:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self.is_open = False
        self.met = set() if live.is_watched else load_met()
        self._news: list[str] = []
        self._news_since = self._chosen = 0
        self._page, self._across = 0, 1
        self._records: dict[str, Record] = {}
        self._wins = Counter[Rung]()

    def meet(self, scene: Scene) -> None:
        """Add what the scene shows to the codex. Replays, pictures and practice add nothing."""
        facts = scene.facts
        shown = {piece.sprite for piece in scene.pieces}
        present = shown | {*facts["relics"], facts["omen"], *(w["name"] for w in facts["offer"])}
        new = [name for name in ENTRIES if name in present and name not in self.met]
        if self._news and abs(self.live.run.moves - self._news_since) >= _CARD_MOVES:
            self._news, self._news_since = self._news[1:], self.live.run.moves
        if new and self.live.autosave:
            self.met.update(new)
            self.live.app.writer.submit(partial(store_met, frozenset(self.met)))
            ghosts = [name for name in new if name in ALL_GHOST_LETTERS]
            self._news_since = self.live.run.moves if ghosts or not self._news else self._news_since
            self._news = ghosts + self._news + [n for n in new if n in shown and n not in ghosts]

    def news(self, scene: Scene) -> Topic | None:
        if not self._news or scene.status != "playing":
            return None
        topic = topic_of(scene, self._news[0])
        return Topic(topic.sprite, tr("New: {title}", title=topic.title), topic.text)

    def key(self, command: str | None) -> bool:
        if command == "codex" or (self.is_open and command in ("back", "act")):
            self.is_open = not self.is_open
            runs = counted_runs() if self.is_open else []
            self._records, self._wins = records(runs), wins_by_rung(runs)
        elif self.is_open and command in DIRECTIONS:
            self._move(DIRECTIONS[command].dx, DIRECTIONS[command].dy)
        elif self.is_open and command in ("next", "previous"):
            self._turn_to(self._page + (1 if command == "next" else -1))
        else:
            return False
        return True

    def draw(self, ui: Controls, room: Rect, scene: Scene) -> None:
        canvas = ui.canvas
        rect = Rect.around(
            room.cx, room.cy, min(room.w, 860), min(room.h, 600 if canvas.narrow else 470)
        )
        panel(canvas, rect)
        inner = rect.inset(8 if canvas.narrow else 20, 6 if canvas.narrow else 12)
        row, count = ui.row_height, sum(name in self.met for name in ENTRIES)
        x = inner.x + 4 + canvas.text(tr("Codex"), inner.x + 4, inner.y + row / 2, HEADING) + 14
        met = tr("{met} of {all} met", met=count, all=len(ENTRIES))
        canvas.text(met, x, inner.y + row / 2 + 2, SMALL, "muted")
        close = Button(tr("Close"), partial(ui.send, "codex"), "icon-close")
        ui.icon_button(Rect(inner.right - row, inner.y, row, row), close)
        tabs = inner.below(row + 4).top(row).columns(len(SECTIONS), 4)
        for page, (title, tab) in enumerate(zip(SECTIONS, tabs, strict=True)):
            is_pointed = ui.zone(Zone(title, tab, partial(self._turn_to, page), focusable=False))
            is_open = page == self._page
            canvas.box(
                tab, "raised" if is_open or is_pointed else "night", 10, "amber" * is_open or None
            )
            canvas.text(title, tab.cx, tab.cy, STRONG.sized(14), align="centre", width=tab.w - 4)
        body = inner.below(2 * row + 10)
        if self._names:
            self._draw_entries(ui, body, scene)
            return
        ladder = Rect.around(body.cx, body.y + 130, min(body.w, 480), 240)
        draw_ladder(ui, ladder, self._wins, None)
        words = tr("A medal marks each expedition won with no undo or hint. Nothing is locked.")
        canvas.paragraph(words, ladder.moved(0, ladder.h + 12), SMALL, "muted", "centre")

    @property
    def _names(self) -> tuple[str, ...]:
        return list(SECTIONS.values())[self._page]

    def _draw_entries(self, ui: Controls, body: Rect, scene: Scene) -> None:
        canvas, pitch = ui.canvas, THUMB + 1 if ui.canvas.narrow else 56
        self._across = max(1, int(body.w // pitch))
        for index, name in enumerate(self._names):
            row, column = divmod(index, self._across)
            slot = Rect(
                body.x + column * body.w / self._across, body.y + row * pitch, pitch - 1, pitch - 1
            )
            choose = partial(self._choose, index)
            is_pointed = ui.zone(
                Zone(name, slot, choose, False, name=self._topic(scene, name).title)
            )
            border = "amber" if index == self._chosen else "muted" if is_pointed else "line"
            canvas.box(
                slot.inset(1), "night", 8, border, border_width=3 if border == "amber" else 1.5
            )
            if name in self.met or name in self._records:
                canvas.sprite(topic_of(scene, name).sprite, slot.inset(6))
            else:
                canvas.text("?", slot.cx, slot.cy, NAME, "muted", "centre", alpha=0.6)
        foot = body.below(pitch * -(-len(self._names) // self._across) + 8)
        draw_strip_card(
            canvas,
            foot.top(min(foot.h, 200)),
            self._topic(scene, self._names[self._chosen]),
            at_top=True,
        )

    def _topic(self, scene: Scene, name: str) -> Topic:
        """An entry's card, with all of a warden's rules and the player's record."""
        if name not in self.met and name not in self._records:
            return _UNMET
        topic, record = topic_of(scene, name), self._records.get(name)
        title, words = topic.title, [topic.text]
        if warden := WARDENS.get(name):
            title = from_data(warden.title)
            first, second, third = (from_data(phase.text) for phase in warden.phases)
            words = [
                from_data(warden.text),
                tr("First: {rule}", rule=first),
                tr("Then: {rule}", rule=second),
                tr("Last: {rule}", rule=third),
            ]
        if record and warden:
            words.append(tr("Your record: {wins} beaten, of {tries} met.", **record._asdict()))
        elif record:
            words.append(
                tr("Your record with it: {wins} won, of {tries} played.", **record._asdict())
            )
        return Topic(topic.sprite, title, joined(words))

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _turn_to(self, page: int) -> None:
        self._page, self._chosen = page % len(SECTIONS), 0

    def _move(self, dx: int, dy: int) -> None:
        """Move among the entries, and past either end to the next page."""
        index = self._chosen + dx + dy * self._across
        if 0 <= index < len(self._names):
            self._chosen = index
        else:
            self._turn_to(self._page + dx + dy)
