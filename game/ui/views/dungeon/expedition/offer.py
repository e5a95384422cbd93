"""The cards of an offer, chosen by number, by arrows or by a click."""

from functools import partial

from components.dungeon_expedition import Card, ExpeditionSight
from components.scene import Scene
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import HEADING, KEY, NAME, SMALL, STRONG, TITLE, Style
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.things import topic_of
from game.ui.widgets.controls import THUMB, Controls, Zone
from game.ui.widgets.panels import keycap, keycap_width, panel

TITLES = {
    "door": tr("Choose one"),
    "chest": tr("The chest opens. Choose one"),
    "pedlar": tr("The pedlar's wares"),
    "shrine": tr("The shrine grants one wish"),
}
_NARROW = 190  # a card under this width has a smaller picture and words
_NARROWEST = 150  # with less width for each, the wares are listed in rows
_ROW_TEXT = SMALL.sized(13)
_SETTLING = 0.35  # seconds in which a key that was meant for the level chooses nothing


class OfferCards:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self.chosen = 0
        self._opened_at = -_SETTLING

    def opened(self) -> None:
        self.chosen, self._opened_at = 0, self.live.app.clock()

    def key(self, command: str | None) -> bool:
        count = len(self.live.scene.facts["offer"])
        slots = {f"slot {number + 1}": number for number in range(count)}
        if command in slots:
            self.live.play(f"choose {slots[command]}")
        elif command in ("left", "up", "previous", "right", "down", "next"):
            self.chosen = (
                self.chosen + (1 if command in ("right", "down", "next") else -1)
            ) % count
            self.live.app.cue("tick")
        elif command == "act" and self.live.app.clock() >= self._opened_at + _SETTLING:
            self.live.play(f"choose {min(self.chosen, count - 1)}")
        else:
            return command in ("act", "explore", "travel", "flag") or "slot" in (command or "")
        return True

    def draw(self, ui: Controls, area: Rect, scene: Scene) -> None:
        canvas = ui.canvas
        sight: ExpeditionSight = scene.detail
        count, gap = len(sight.cards), 10 if canvas.compact else 20
        width = min(area.w - 32, count * 264)
        if width / count < _NARROWEST:
            return self._draw_rows(ui, area, scene)
        gap = 10 if count > 3 else gap
        each = (width - gap * (count - 1)) / count
        height = max(_height_of(canvas, card, each) for card in sight.cards)
        row = Rect.around(area.cx, area.cy + 12, width, height)
        canvas.fill(area, "void", 0.78)
        canvas.text(TITLES[sight.source], row.cx, row.y - 34, TITLE, "cream", "centre")
        for number, (card, rect) in enumerate(
            zip(sight.cards, row.columns(count, gap), strict=True)
        ):
            action = partial(ui.send, f"slot {number + 1}") if card.can_pay else None
            is_pointed = ui.zone(Zone(f"ware {number}", rect, action, focusable=False))
            if number == min(self.chosen, len(scene.facts["offer"]) - 1):
                canvas.box(rect.inset(-7), None, 23, "gold", border_width=3.5)  # on void
            panel(canvas, rect, "raised" if is_pointed and card.can_pay else "panel")
            if self.live.hint and self.live.hint.move == f"choose {number}":
                canvas.box(rect, None, 16, "sprout", border_width=4)
            _draw_card(ui, rect, scene, card)
            if card.can_pay:
                caption = ui.keymap.caption(f"slot {number + 1}")
                keycap(
                    canvas, caption, rect.right - 10 - keycap_width(canvas, caption), rect.y + 22
                )

    def _draw_rows(self, ui: Controls, area: Rect, scene: Scene) -> None:
        """Draw the wares as a list, where there is no room for them side by side."""
        canvas, cards = ui.canvas, scene.detail.cards
        canvas.fill(area, "void", 0.85)
        inner = Rect.around(area.cx, area.cy, min(area.w - 12, 560), area.h - 12)
        title = TITLES[scene.detail.source]
        canvas.text(
            title, inner.cx, inner.y + 15, canvas.fitted(title, HEADING, inner.w), "cream", "centre"
        )
        heights = [_row_height(canvas, card, inner.w) for card in cards]
        spare = min(16, (inner.h - 34 - sum(heights)) / len(cards) - 5)
        y = inner.y + 34
        for number, (card, height) in enumerate(zip(cards, heights, strict=True)):
            rect = Rect(inner.x, y, inner.w, max(THUMB, height + spare))
            action = partial(ui.send, f"slot {number + 1}") if card.can_pay else None
            is_pointed = ui.zone(Zone(f"ware {number}", rect, action, False, name=card.name))
            panel(canvas, rect, "raised" if is_pointed and card.can_pay else "panel")
            if self.live.hint and self.live.hint.move == f"choose {number}":
                canvas.box(rect, None, 16, "sprout", border_width=3)
            elif number == min(self.chosen, len(scene.facts["offer"]) - 1) and not canvas.narrow:
                canvas.box(rect, None, 16, "gold", border_width=3)
            _draw_row(canvas, rect.inset(0, max(0, spare) / 2), scene, card)
            y = rect.bottom + 5


def _row_height(canvas: Canvas, card: Card, width: float) -> float:
    texts = filter(None, (card.text, card.price))
    return 32 + sum(canvas.paragraph_height(text, _ROW_TEXT, width - 68) for text in texts)


def _draw_row(canvas: Canvas, rect: Rect, scene: Scene, card: Card) -> None:
    topic, y = topic_of(scene, card.name), rect.y + 16
    canvas.sprite(
        topic.sprite, Rect.around(rect.x + 30, rect.cy, 40), alpha=1 if card.can_pay else 0.35
    )
    x = rect.x + 64 + canvas.text(topic.title, rect.x + 58, y, NAME)
    for index, other in enumerate(card.goes_with[:3]):
        canvas.sprite(topic_of(scene, other).sprite, Rect(x + 20 * index, y - 9, 18, 18))
    colour = "muted" if not card.can_pay else "amber"
    canvas.text(card.cost, rect.right - 12, y, STRONG.sized(14), colour, "right")
    words = Rect(rect.x + 58, rect.y + 26, rect.w - 68, rect.h)
    words = words.below(canvas.paragraph(card.text, words, _ROW_TEXT, "muted"))
    canvas.paragraph(card.price, words, _ROW_TEXT, "rose")


def _sizes(width: float) -> tuple[float, float, Style]:
    """The picture size, margin and text style for an offer card of this width."""
    return (56, 8, SMALL.sized(13)) if width < _NARROW else (84, 16, SMALL.sized(15))


def _height_of(canvas: Canvas, card: Card, width: float) -> float:
    side, margin, style = _sizes(width)
    texts = filter(None, (card.text, card.price))
    words = sum(canvas.paragraph_height(text, style, width - 2 * margin) for text in texts)
    return side + 84 + words + 28 * (bool(card.cost) + bool(card.goes_with))


def _draw_card(ui: Controls, rect: Rect, scene: Scene, card: Card) -> None:
    canvas, topic, is_narrow = ui.canvas, topic_of(scene, card.name), rect.w < _NARROW
    side, margin, style = _sizes(rect.w)
    words = rect.inset(margin, 0)
    art = Rect.around(rect.cx, rect.y + 22 + side / 2, side)
    canvas.sprite("glow", art.inset(-side / 2), "#FFB840", alpha=0.35 * card.can_pay, soft=True)
    canvas.sprite(topic.sprite, art, alpha=1 if card.can_pay else 0.35)
    name = canvas.fitted(topic.title, NAME if is_narrow else HEADING, words.w)
    canvas.text(topic.title, rect.cx, art.bottom + 22, name, align="centre")
    words = words.below(side + 62)
    words = words.below(canvas.paragraph(card.text, words, style, "muted", "centre") + 4)
    canvas.paragraph(card.price, words, style, "rose", "centre")
    y = rect.bottom - 22
    if card.cost:
        colour = "amber" if card.can_pay else "muted"
        text = card.cost if card.can_pay else tr("Needs {cost}", cost=card.cost)
        canvas.text(text, rect.cx, y, canvas.fitted(text, STRONG, words.w), colour, "centre")
        y -= 28
    if others := card.goes_with[: 2 if is_narrow else 4]:
        x = rect.cx - (canvas.measure(tr("Goes with"), KEY) + 28 * len(others)) / 2
        x += canvas.text(tr("Goes with"), x, y, KEY, "sprout") + 4
        for index, other in enumerate(others):
            canvas.sprite(topic_of(scene, other).sprite, Rect(x + 28 * index, y - 13, 26, 26))
