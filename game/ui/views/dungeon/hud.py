"""What lies over the dungeon: the status bar, the minimap's panel, the log and the cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from components.dungeon import Sight
from components.scene import Scene
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, FIGURE, HEADING, KEY, LABEL, NAME, SMALL, STRONG, Style
from game.ui.drawing.geometry import Rect
from game.ui.views.dungeon.maps import draw_map
from game.ui.views.dungeon.things import THINGS, look_of
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import count_badge, meter, panel, top_bar
from game.ui.widgets.topics import Topic
from systems.dungeon.ghosts import MIDNIGHT_WARNING

_SLOTS = ("key", "potion", "map", "marker")
_FINE = KEY._replace(face="Sans_Regular")
_LOG_ICON, _CARD_ICON = 22, 38


def preload_icons(canvas: Canvas) -> None:
    for side in (_LOG_ICON, _CARD_ICON):
        canvas.preload((topic.sprite for topic in THINGS.values()), Rect.around(0, 0, side))


def draw_status(ui: Controls, scene: Scene, code: str | None, under_mouse: str) -> str:
    """Draw the top bar. Returns the name of the item under the mouse, if any."""
    canvas, facts, compact = ui.canvas, scene.facts, ui.canvas.compact
    bar, x, pointed = top_bar(canvas), 16.0 if compact else 32.0, ""
    end = ui.code_chip(bar.right - x, bar.cy, code, 230 if compact else 330)
    title = look_of(scene).title
    canvas.text(title, x, 20, LABEL, "muted", width=92 if compact else 120)
    canvas.text(
        tr("Level {level}", level=facts["level"]), x, 42, HEADING, width=94 if compact else 120
    )
    x += 112 if compact else 140
    most = facts.get("most_health", 100)
    health = Rect(x, 21, 76 if compact else 186, 22)
    colours = ("#6FB030", "#C8F060") if facts["irradiated"] else ("#E03050", "#FF8593")
    meter(canvas, health, facts["health"] / most, *colours)
    canvas.sprite("hazard-radioactive" if facts["irradiated"] else "heart", Rect.around(x, 32, 38))
    x = health.right + 10
    width = canvas.text(str(facts["health"]), x, 32, FIGURE.sized(20))
    if not compact:
        canvas.text(f"/ {most}", x + width + 5, 34, SMALL, "muted")
    x += 42 if compact else 90
    held, side = Counter(facts["inventory"]), 34 if compact else 46
    for kind in _SLOTS[: 2 if "coins" in facts else None]:
        slot = Rect(x, bar.cy - side / 2, side, side)
        draw_slot(canvas, slot, kind, held[kind])
        if slot.holds(*ui.pointer):
            pointed, under_mouse = kind, THINGS[kind].title
        x += side + (4 if compact else 8)
    if "coins" in facts:
        canvas.sprite("dungeon-coins", Rect(x, bar.cy - side / 2 + 2, side - 6, side - 6))
        canvas.text(str(facts["coins"]), x + side - 2, 32, FIGURE.sized(20), "amber")
        x += 2 * side + 8
    if not compact:
        canvas.fill(Rect(x + 16, 14, 1, 36), "line")
        canvas.sprite("pointer", Rect(x + 36, 21, 24, 24))
        canvas.text(tr("Under the mouse"), x + 66, 22, LABEL, "muted", width=end - x - 74)
    left, y = (x + 6, 32) if compact else (x + 66, 42)
    canvas.text(under_mouse, left, y, STRONG.sized(14) if compact else STRONG, width=end - left - 4)
    return pointed


def draw_slot(
    canvas: Canvas, rect: Rect, thing: str, count: int, border: str = "line", sprite: str = ""
) -> None:
    canvas.box(rect, "night", 10, border, border_width=1.5 if border == "line" else 3)
    art = Rect.around(rect.cx, rect.cy, min(rect.w, rect.h) - 10)
    canvas.sprite(sprite or THINGS[thing].sprite, art, alpha=1 if count else 0.22)
    if count > 1:
        count_badge(canvas, count, rect.right - 5, rect.bottom - 6)


def draw_minimap(ui: Controls, room: Rect, scene: Scene) -> Rect:
    canvas = ui.canvas
    sight: Sight = scene.detail
    width, height = (184, 158) if canvas.compact else (216, 192)
    rect = Rect(room.right - width, room.y, width, height)
    ui.zone(Zone("minimap", rect, lambda: ui.send("overlay"), focusable=False, name=tr("Map")))
    panel(canvas, rect)
    left, right, foot = rect.x + 14, rect.right - 14, rect.bottom - 17
    canvas.text(tr("Map"), left, rect.y + 20, LABEL, "muted")
    canvas.text(
        tr("{percent}% explored", percent=sight.explored_percent),
        right,
        rect.y + 20,
        _FINE,
        "muted",
        "right",
    )
    draw_map(canvas, rect.below(24).top(height - 46).inset(10), scene, is_large=False)
    canvas.text(f"{scene.score:,}", left, foot, STRONG, "amber")
    draw_clock(canvas, scene, right, foot, "right")
    return rect


def draw_clock(
    canvas: Canvas, scene: Scene, x: float, y: float, align: Literal["left", "right"]
) -> None:
    """Draw the turns until midnight, or after it until the frost."""
    turn, midnight, frost = scene.facts["turn"], scene.facts["midnight"], scene.facts.get("frost")
    if midnight is None:
        text = tr("Turn {turn}", turn=turn)
    elif turn < midnight:
        text = tr("Midnight in {turns}", turns=midnight - turn)
    elif frost:
        text = tr("Frost in {turns}", turns=frost - turn) if turn < frost else tr("Freezing")
    else:
        text = tr("Past midnight")
    is_late = midnight is not None and midnight - turn <= (20 if frost else MIDNIGHT_WARNING)
    canvas.text(text, x, y, KEY if is_late else _FINE, "rose" if is_late else "muted", align)


def draw_upright_status(canvas: Canvas, scene: Scene) -> None:
    """Draw the narrow layout's top bar. Its right end is left for the pause button."""
    facts, _ = scene.facts, top_bar(canvas)
    canvas.text(tr("Level {level}", level=facts["level"]), 10, 32, NAME, width=74)
    health = Rect(100, 22, 70, 20)
    colours = ("#6FB030", "#C8F060") if facts["irradiated"] else ("#E03050", "#FF8593")
    meter(canvas, health, facts["health"] / facts.get("most_health", 100), *colours)
    canvas.sprite(
        "hazard-radioactive" if facts["irradiated"] else "heart", Rect.around(health.x, 32, 30)
    )
    canvas.text(str(facts["health"]), health.right + 5, 32, FIGURE.sized(18))
    for row, kind in enumerate(kind for kind in _SLOTS[:2] if kind in facts["inventory"]):
        canvas.sprite(THINGS[kind].sprite, Rect(212, 8 + 24 * row, 24, 24))
    if "coins" in facts:
        canvas.sprite("dungeon-coins", Rect(238, 19, 26, 26))
        canvas.text(str(facts["coins"]), 266, 32, FIGURE.sized(18), "amber")


def draw_rehearsal_note(canvas: Canvas, rect: Rect, number: int, count: int) -> None:
    text = tr("The better line: move {number} of {count}", number=number, count=count)
    pill = Rect.around(rect.cx, rect.y + 13, canvas.measure(text, KEY) + 24, 22)
    canvas.box(pill, "leaf", 11, "ink", border_width=2)
    canvas.text(text, pill.cx, pill.cy, KEY, "ink", "centre")


def draw_log(
    canvas: Canvas, room: Rect, messages: Sequence[tuple[str, str]], rows: int = 3
) -> None:
    """Draw the last few messages, each a sprite and a text. The latest may take two rows."""
    if not messages:
        return
    old, new = (SMALL, STRONG.sized(14)) if canvas.compact else (BODY, STRONG)
    *earlier, (icon, words) = messages
    new = next(
        (
            s
            for s in map(new.sized, range(int(new.size), 12, -1))
            if not canvas.wrap(words, s, room.w - 64)[2:]
        ),
        new.sized(12),
    )
    first, *rest = canvas.wrap(words, new, room.w - 64) or ("",)
    latest = [(icon, first), *[("", " ".join(rest))] * bool(rest)]
    shown = [*earlier, *latest][-2 if canvas.compact else -rows :]
    width = min(room.w, 64 + max(canvas.measure(text, new) for _, text in shown))
    rect = Rect(room.x, room.bottom - 20 - 28 * len(shown), width, 20 + 28 * len(shown))
    panel(canvas, rect)
    for index, (sprite, text) in enumerate(shown):
        y = rect.y + 24 + 28 * index
        style, colour = (new, "text") if index >= len(shown) - len(latest) else (old, "muted")
        if sprite:
            canvas.sprite(sprite, Rect.around(rect.x + 27, y, _LOG_ICON))
        canvas.text(text, rect.x + 48, y, style, colour, width=rect.w - 60)


def draw_strip_card(canvas: Canvas, rect: Rect, topic: Topic, at_top: bool = False) -> None:
    """Draw a card in a wide, low rectangle, in the largest type that fits."""
    canvas.sprite(topic.sprite, Rect.around(rect.x + 22, rect.y + 22 if at_top else rect.cy, 34))
    words = Rect(rect.x + 46, rect.y + 2, rect.w - 50, rect.h - 2)
    if topic.title:
        canvas.text(topic.title, words.x, words.y + 8, STRONG.sized(14), width=words.w)
        words = words.below(16)
    style = _fitting(canvas, topic.text, words)
    spare = 0 if topic.title else words.h - canvas.paragraph_height(topic.text, style, words.w)
    canvas.paragraph(topic.text, words.below(spare / 2), style, "muted" if topic.title else "text")


def draw_tall_card(canvas: Canvas, room: Rect, topic: Topic) -> None:
    """Draw a card from the top of a narrow column, in the largest type that fits."""
    words = room.inset(12, 0).below(44)
    style = _fitting(canvas, topic.text, words.top(words.h - 8))
    panel(canvas, room.top(54 + canvas.paragraph_height(topic.text, style, words.w)))
    canvas.sprite(topic.sprite, Rect(room.x + 10, room.y + 8, 32, 32))
    title = canvas.fitted(topic.title, NAME, room.w - 58)
    canvas.text(topic.title, room.x + 50, room.y + 24, title)
    canvas.paragraph(topic.text, words, style, "muted")


def _fitting(canvas: Canvas, text: str, rect: Rect) -> Style:
    styles = [SMALL.sized(size) for size in (14, 13, 12)]
    return next(
        (s for s in styles if canvas.paragraph_height(text, s, rect.w) <= rect.h), styles[-1]
    )


def draw_card(canvas: Canvas, x: float, y: float, width: float, *topic: str) -> float:
    """Draw a card with a sprite, a title and a few words. Returns its height."""
    sprite, title, text = topic
    rect = Rect(x, y, width, 48 + canvas.paragraph_height(text, SMALL, width - 76))
    panel(canvas, rect)
    canvas.sprite(sprite, Rect(x + 14, y + 14, _CARD_ICON, _CARD_ICON))
    canvas.text(title, x + 64, y + 22, NAME, width=width - 76)
    canvas.paragraph(text, Rect(x + 64, y + 36, width - 76, rect.h), SMALL, "muted")
    return rect.h
