"""What the doors say, and the map of the whole descent."""

from components.dungeon_expedition import ExpeditionSight, Sign
from components.scene import Scene
from components.words import joined, tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.dungeon.things import topic_of
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import panel
from game.ui.widgets.topics import Topic
from levels.dungeon.editions import Tree
from levels.dungeon.expedition.tree import LANES, Place
from systems.dungeon.names import (
    REGIONS,
)

SIGN_HEIGHT = 66
_DANGERS = ("", tr("Low danger."), tr("Some danger."), tr("Great danger."))


def reward_of(scene: Scene, sign: Sign | Place) -> Topic:
    return topic_of(scene, sign.reward or "player")


def sign_topic(scene: Scene, sign: Sign) -> Topic:
    reward = reward_of(scene, sign)
    if not sign.danger:
        return reward
    topics = [reward, *(topic_of(scene, name) for name in (sign.omen, sign.warden) if name)]
    words = (tr("{name}: {text}", name=topic.title, text=topic.text) for topic in topics)
    return Topic(reward.sprite, REGIONS[sign.region], joined([_DANGERS[sign.danger], *words]))


def draw_signs(ui: Controls, room: Rect, scene: Scene) -> Topic | None:
    """Draw each door's sign down from the top of `room`. Returns the one under the mouse."""
    canvas, pointed = ui.canvas, None
    sight: ExpeditionSight = scene.detail
    for number, sign in enumerate(sign for sign in sight.signs[:2] if sign.danger):
        rect = room.top(SIGN_HEIGHT).moved(0, number * (SIGN_HEIGHT + 10))
        if ui.zone(Zone(f"sign {number}", rect, focusable=False)):
            pointed = sign_topic(scene, sign)
        panel(canvas, rect)
        reward, x = reward_of(scene, sign), rect.x + 52
        canvas.sprite(reward.sprite, Rect(rect.x + 9, rect.cy - 18, 36, 36))
        canvas.text((tr("West door"), tr("East door"))[number], x, rect.y + 14, LABEL, "muted")
        for pip in range(sign.danger):
            canvas.sprite("dungeon-pip", Rect(rect.right - 22 - 12 * pip, rect.y + 6, 15, 15))
        title, width = joined([reward.title, REGIONS[sign.region]], ", "), rect.right - 8 - x
        canvas.text(title, x, rect.y + 33, STRONG.sized(14), width=width)
        other, colour = (sign.warden, "rose") if sign.warden else (sign.omen, "violet")
        text = topic_of(scene, other).title if other else tr("No omen")
        canvas.text(text, x, rect.y + 51, SMALL, colour if other else "muted", width=width)
    return pointed


def draw_small_signs(ui: Controls, room: Rect, scene: Scene) -> Topic | None:
    """Draw the doors' signs as a row of icons, which hides less of a small window."""
    canvas, pointed = ui.canvas, None
    sight: ExpeditionSight = scene.detail
    signs = [sign for sign in sight.signs[:2] if sign.danger]
    for number, (sign, rect) in enumerate(zip(signs, room.top(32).columns(2, 6), strict=False)):
        if ui.zone(Zone(f"sign {number}", rect, focusable=False)):
            pointed = sign_topic(scene, sign)
        panel(canvas, rect)
        canvas.sprite(reward_of(scene, sign).sprite, Rect(rect.x + 6, rect.y + 5, 22, 22))
        for pip in range(sign.danger):
            canvas.sprite("dungeon-pip", Rect(rect.x + 28 + 10 * pip, rect.y + 10, 13, 13))
        if other := sign.omen or sign.warden:
            canvas.sprite(topic_of(scene, other).sprite, Rect(rect.right - 28, rect.y + 5, 22, 22))
    return pointed


def draw_door_plates(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    sight: ExpeditionSight = scene.detail
    for sign in (sign for sign in sight.signs if sign.danger):
        cell = grid.rect(*sign.cell)
        plate = Rect.around(cell.cx, cell.y - 12, 36 + 12 * sign.danger, 24)
        canvas.box(plate, "ink", 10, "#7A5E9C", alpha=0.9)
        canvas.sprite(reward_of(scene, sign).sprite, Rect(plate.x + 4, plate.y + 2, 20, 20))
        for pip in range(sign.danger):
            canvas.sprite("dungeon-pip", Rect(plate.x + 28 + 12 * pip, plate.y + 4, 15, 15))


def draw_descent(canvas: Canvas, rect: Rect, scene: Scene, tree: Tree) -> None:
    """Draw the route map: each place's reward or warden, with the way taken lit."""
    levels, route = max(level for level, _ in tree), scene.facts["route"]
    canvas.box(rect, "void", 8)
    inner = Rect.around(rect.cx, rect.cy, min(rect.w - 12, 90 * levels), rect.h - 8)
    grid, side = (
        Grid(inner.x, inner.y, inner.w / levels, inner.h / LANES),
        min(30, inner.h / LANES - 4),
    )
    taken = set(enumerate(route, start=1))

    def centre(level: int, lane: int) -> tuple[float, float]:
        cell = grid.rect(level - 1, lane)
        return cell.cx, cell.cy

    for is_lit in (False, True):
        for (level, lane), place in tree.items():
            for onward in place.onwards if level < levels else ():
                if ({(level, lane), (level + 1, onward)} <= taken) == is_lit:
                    ends = centre(level, lane), centre(level + 1, onward)
                    canvas.line(*ends, 3 if is_lit else 1.5, "gold" if is_lit else "#3B2B55")
    for at, place in tree.items():
        node = Rect.around(*centre(*at), side)
        border = "gold" if at in taken else "#C9A2FF" if place.omen else "#5A4478"
        canvas.box(node, "#261B3A", side / 2, border, border_width=2.5 if at in taken else 1.5)
        topic = (
            topic_of(scene, place.stage.warden) if place.stage.warden else reward_of(scene, place)
        )
        is_past = at not in taken and at[0] <= len(route)
        canvas.sprite(topic.sprite, node.inset(4), alpha=0.3 if is_past else 1)
        if place.has_pedlar and place.reward != "pedlar" and not is_past:
            canvas.sprite(
                "dungeon-pedlar", Rect.around(node.right - 1, node.bottom - 6, 0.6 * side)
            )
    if scene.status == "lost":
        canvas.sprite("bones", Rect.around(*centre(len(route), route[-1]), side).moved(12, 4))
    canvas.text(tr("Route"), rect.x + 10, rect.y + 12, KEY, "#C3B2D6", alpha=not canvas.narrow)
