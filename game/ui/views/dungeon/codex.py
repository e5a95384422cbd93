"""The codex: all that has been met, in any run, and the card for the first of each kind."""

from functools import partial

from components.dungeon_expedition import ALL_GHOST_LETTERS, EXPEDITION_LETTERS
from components.grid import DIRECTIONS
from components.scene import Scene
from game.storage.codex import load_met, store_met
from game.ui.drawing.fonts import HEADING, LABEL, NAME, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.things import DOORS, topic_of
from game.ui.widgets.controls import Button, Controls, Zone
from game.ui.widgets.panels import panel
from game.ui.widgets.topics import Topic
from levels.dungeon.expedition.content import OMENS
from levels.dungeon.expedition2.content import RELICS

_LEFT_OUT = (*DOORS, "shut gate", "salt ring", "ringing bell", "broken stone")
SECTIONS = {
    "Ghosts": tuple(ALL_GHOST_LETTERS),
    "Things": tuple(n for n in EXPEDITION_LETTERS if n not in (*ALL_GHOST_LETTERS, *_LEFT_OUT)),
    "Relics": tuple(RELICS),
    "Omens": tuple(OMENS),
}
ENTRIES = tuple(name for names in SECTIONS.values() for name in names)
_CARD_MOVES = 10  # how long the card of a newly met thing stays
_UNMET = Topic("icon-help", "Not met yet", "It is somewhere in the dungeon.")


class Codex:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self.is_open = False
        self.met = set() if live.is_watched else load_met()
        self._news: list[str] = []
        self._news_since = self._chosen = 0
        self._places: dict[int, Rect] = {}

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
        return Topic(topic.sprite, f"New: {topic.title}", topic.text)

    def key(self, command: str | None) -> bool:
        if command == "codex" or (self.is_open and command in ("back", "act")):
            self.is_open = not self.is_open
        elif self.is_open and command in DIRECTIONS:
            self._move(DIRECTIONS[command].dx, DIRECTIONS[command].dy)
        else:
            return False
        return True

    def draw(self, ui: Controls, room: Rect, scene: Scene) -> None:
        canvas, side = ui.canvas, 36 if room.h < 540 else 44
        rect = Rect.around(room.cx, room.cy, min(room.w, 1000), min(room.h, 560))
        ui.zone(Zone("codex", rect, focusable=False))
        panel(canvas, rect)
        inner, count = rect.inset(20, 12), sum(name in self.met for name in ENTRIES)
        x = inner.x + canvas.text("Codex", inner.x, inner.y + 14, HEADING) + 14
        canvas.text(f"{count} of {len(ENTRIES)} met", x, inner.y + 16, SMALL, "muted")
        close = Button("", partial(ui.send, "codex"), "icon-close")
        ui.button(Rect(inner.right - 36, inner.y, 36, 32), close)
        y, across = inner.y + 32, int(inner.w // (side + 2))
        for title, names in SECTIONS.items():
            canvas.text(title, inner.x, y + 9, LABEL, "muted")
            for number, name in enumerate(names):
                row, column = divmod(number, across)
                slot = Rect(inner.x + column * (side + 2), y + 18 + row * (side + 2), side, side)
                self._draw_entry(ui, slot, scene, name)
            y += 22 + (side + 2) * -(-len(names) // across)
        topic, foot = self._topic(scene, ENTRIES[self._chosen]), inner.foot(66)
        canvas.sprite(topic.sprite, Rect(foot.x + 4, foot.y + 6, 52, 52))
        canvas.text(topic.title, foot.x + 72, foot.y + 12, NAME)
        canvas.paragraph(
            topic.text, Rect(foot.x + 72, foot.y + 24, foot.w - 72, 40), SMALL, "muted"
        )

    def _draw_entry(self, ui: Controls, slot: Rect, scene: Scene, name: str) -> None:
        index = ENTRIES.index(name)
        self._places[index] = slot
        is_pointed = ui.zone(Zone(name, slot, partial(self._choose, index), focusable=False))
        border = "amber" if index == self._chosen else "muted" if is_pointed else "line"
        ui.canvas.box(slot, "night", 8, border, border_width=3 if border == "amber" else 1.5)
        if name in self.met:
            ui.canvas.sprite(topic_of(scene, name).sprite, slot.inset(4))
        else:
            ui.canvas.text("?", slot.cx, slot.cy, NAME, "muted", "centre", alpha=0.6)

    def _topic(self, scene: Scene, name: str) -> Topic:
        return topic_of(scene, name) if name in self.met else _UNMET

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _move(self, dx: int, dy: int) -> None:
        if dx or not self._places:
            self._chosen = (self._chosen + dx) % len(ENTRIES)
            return
        here = self._places[self._chosen]
        gaps = {
            index: (abs(slot.y - here.y), abs(slot.x - here.x))
            for index, slot in self._places.items()
            if (slot.y - here.y) * dy > 0
        }
        self._chosen = min(gaps, key=gaps.__getitem__, default=self._chosen)
