"""The panels beside the map: the roster of heroes, and the Great Magician's log."""

from components.league import PLAYER, Battle, Fighter
from components.words import joined, tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.league import looks
from game.ui.views.league.figures import draw_number
from game.ui.views.league.log_words import worded
from game.ui.widgets.panels import panel

_HEAD, _LINE = 38, 18
_WIDEST_ROW, _ROOMY_ROW, _TIGHT_ROW = 68, 46, 26
_LOG = SMALL.sized(13)


def roster_height(count: int) -> float:
    return _HEAD + 8 + _ROOMY_ROW * count


def draw_roster(canvas: Canvas, rect: Rect, battle: Battle) -> None:
    """Draw the list of heroes, or of the strongest if they do not all fit."""
    is_arena = battle.field is not None
    heroes = [hero.fighter for hero in battle.heroes[PLAYER + 1 if is_arena else 0 :]]
    alive = sum(hero.health > 0 for hero in heroes)
    heading = joined(
        [
            tr("Rivals") if is_arena else tr("Heroes"),
            tr("{count} of {most}", count=alive, most=len(heroes)),
        ],
        ": ",
    )
    pitch = max(_TIGHT_ROW, min(_WIDEST_ROW, (rect.h - _HEAD - 8) / max(1, len(heroes))))
    if len(heroes) > (rows := int((rect.h - _HEAD - 7.9) // pitch)):
        heroes = sorted(heroes, key=lambda hero: (not hero.health, -hero.level))[:rows]
    panel(canvas, rect)
    canvas.text(heading, rect.x + 18, rect.y + 22, LABEL, "muted", width=rect.w - 30)
    for index, hero in enumerate(heroes):
        _draw_row(
            canvas, Rect(rect.x + 14, rect.y + _HEAD + pitch * index, rect.w - 32, pitch), hero
        )


def draw_health(canvas: Canvas, rect: Rect, hero: Fighter) -> None:
    share = min(1, hero.health / hero.maximum)
    canvas.fill(rect, "ink")
    if share:
        inner = rect.inset(1)
        canvas.fill(inner._replace(w=max(1, inner.w * share)), looks.health_colour(share))


def draw_log(canvas: Canvas, rect: Rect, battle: Battle, back: int) -> None:
    """Draw the end of the log, scrolled up by `back` lines."""
    panel(canvas, rect)
    canvas.text(tr("The Great Magician"), rect.x + 18, rect.y + 22, LABEL, "muted")
    if back:
        canvas.text(
            tr("{number} more", number=back), rect.right - 16, rect.y + 22, KEY, "amber", "right"
        )
    room, rows = int((rect.h - _HEAD - 6) // _LINE), list[tuple[str, str, int]]()
    log, is_arena = battle.recap.log, battle.field is not None
    lines = (worded(log, n, len(battle.heroes), is_arena) for n in reversed(range(len(log) - back)))
    for line, colour in lines if log else [(tr("Nothing to tell yet."), "text")]:
        parts = canvas.wrap(line, _LOG, rect.w - 34)
        if len(rows) + len(parts) > room:
            break
        rows[:0] = [(part, colour, index) for index, part in enumerate(parts)]
    for row, (text, colour, index) in enumerate(rows):
        x, y = rect.x + 18 + 10 * bool(index), rect.y + _HEAD + _LINE * (row + 0.5)
        canvas.text(text, x, y, _LOG, colour)


def _draw_row(canvas: Canvas, row: Rect, hero: Fighter) -> None:
    roomy, colour = row.h >= 36, "text" if hero.health else "muted"
    icon = Rect.around(row.x + 17, row.cy - 2, 34 if roomy else 22)
    canvas.sprite(looks.hero_sprite(hero.kind) if hero.health else "league-grave", icon)
    if roomy and hero.health:
        draw_number(canvas, hero, icon.x + 2, icon.y + 4)
    x, y = row.x + 42, row.cy - (9 if roomy else 5)
    state = (
        tr("Lv {level}, {health} HP", level=hero.level, health=hero.health)
        if hero.health
        else tr("Dead")
    )
    name, small = looks.name_of(hero), SMALL.sized(12)
    if (
        hero.health
        and canvas.measure(name, STRONG.sized(12)) + canvas.measure(state, small) > row.right - x
    ):
        state = tr("Lv {level}", level=hero.level)  # the bar still shows its health
    room = row.right - x - canvas.text(state, row.right, y, small, "muted", "right")
    canvas.text(name, x, y, STRONG.sized(14 if roomy else 12), colour, width=room)
    draw_health(canvas, Rect(x, y + (13 if roomy else 8), row.right - x, 8 if roomy else 5), hero)
