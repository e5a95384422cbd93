"""The arena's own panels: the player's hero, and the coming round."""

from typing import NamedTuple

from components.grid import DIRECTION_NAMES
from components.league import CLASSES, MOVES, PLAYER, TERRAINS, Battle, Forecast
from components.scene import Hint, Scene
from components.words import joined, tr, tr_as, tr_count
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import HEADING, KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.league import looks
from game.ui.views.league.cards import outcome
from game.ui.views.league.panels import draw_health
from game.ui.widgets.panels import figure, panel
from systems.league.angels import HOSTILE
from systems.league.classes import TRAITS, xp_to_leave
from systems.league.outlook import SECOND_CHANCES_END, apart

_SMALLER = SMALL.sized(13)
_ENTRY = 40


class _Entry(NamedTuple):
    sprite: str
    heading: str
    text: str
    colour: str


class Verdict(NamedTuple):
    sprite: str
    on_map: str
    on_panel: str


_LOST = Verdict("league-skull", "#FF5A68", "rose")
_DRAWN = Verdict("league-swords", "gold", "muted")
_WON = Verdict("league-crown", "leaf", "sprout")


def draw_player(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    battle = looks.battle_of(scene)
    hero, inner = battle.heroes[PLAYER].fighter, rect.inset(16, 12)
    panel(canvas, rect)
    canvas.sprite(looks.hero_sprite(hero.kind), Rect(inner.x - 4, inner.y + 6, 64, 64))
    x = inner.x + 70
    canvas.text(CLASSES[hero.kind], x, inner.y + 12, HEADING, width=inner.right - x - 26)
    home = Rect.around(inner.right - 11, inner.y + 11, 26)
    canvas.sprite(f"terrain-{TERRAINS[TRAITS[hero.kind].home].lower()}", home)
    draw_health(canvas, Rect(x, inner.y + 30, inner.right - x, 12), hero)
    canvas.text(
        tr("{health} of {maximum} health", health=hero.health, maximum=hero.maximum),
        x,
        inner.y + 54,
        _SMALLER,
    )
    rank = tr(
        "Level {level}, {xp} of {needed} XP",
        level=hero.level,
        xp=hero.xp,
        needed=xp_to_leave(hero.level),
    )
    canvas.text(rank, x, inner.y + 72, _SMALLER, "muted", width=inner.right - x + 8)
    shift = f"{looks.signed(hero.modifiers.shift)}%"
    figures = (
        (tr("Round"), str(battle.round), "text"),
        (tr_as("change in damage", "Shift"), shift, "text"),
        (tr("Score"), f"{scene.score:,}", "amber"),
    )
    for column, (label, value, colour) in zip(inner.foot(40).columns(3, 6), figures, strict=True):
        figure(canvas, column, label, value, STRONG.sized(20), colour)


def draw_outlook(canvas: Canvas, rect: Rect, scene: Scene, hint: Hint | None) -> None:
    """Draw the panel on the next round: any hint, the possible fights, and angels in reach."""
    battle, inner = looks.battle_of(scene), rect.inset(18, 8).below(28)
    panel(canvas, rect)
    canvas.text(tr("Hint") if hint else tr("Next round"), inner.x, rect.y + 22, LABEL, "muted")
    forecasts = by_rival(battle.forecasts) if scene.status == "playing" else []
    note = hint.reason if hint else _note(scene, bool(forecasts))
    if note:
        inner = inner.below(canvas.paragraph(note, inner, SMALL, "sprout" if hint else "text") + 4)
    entries = [_fight_entry(battle, *row) for row in forecasts]
    entries += _angel_entries(battle) if scene.status == "playing" else ()
    rows = max(0, int(inner.h // _ENTRY))
    for index, entry in enumerate(entries[:rows]):
        x, y, room = inner.x + 34, inner.y + _ENTRY * (index + 0.5), inner.w - 24
        canvas.sprite(entry.sprite, Rect.around(inner.x + 12, y, 26))
        canvas.text(entry.heading, x, y - 9, STRONG.sized(13), width=room)
        canvas.text(entry.text, x, y + 9, _SMALLER, entry.colour, width=room)
    if len(forecasts) > rows:
        more = tr("{number} more on the map", number=len(forecasts) - rows)
        canvas.text(more, inner.right, rect.y + 22, KEY, "amber", "right")


def by_rival(forecasts: tuple[Forecast, ...]) -> list[tuple[Forecast, list[str]]]:
    """Group the forecasts by fight, each with the moves that would bring it, worst first."""
    rows: dict[object, tuple[Forecast, list[str]]] = {}
    for forecast in sorted(forecasts, key=danger_first):
        key = forecast.fight.heroes, forecast.health
        rows.setdefault(key, (forecast, []))[1].append(forecast.move)
    return list(rows.values())


def danger_first(forecast: Forecast) -> tuple[bool, int, int]:
    return forecast.survives[0], forecast.health[0], -forecast.health[1]


def verdict_of(forecast: Forecast) -> Verdict:
    own, theirs = forecast.survives
    return _LOST if not own else _DRAWN if theirs else _WON


def _note(scene: Scene, has_fights: bool) -> str:
    battle = looks.battle_of(scene)
    hero, left = battle.heroes[PLAYER].fighter, SECOND_CHANCES_END - 1 - battle.round
    if scene.status != "playing":
        return (
            tr("You are the last hero standing.")
            if scene.status == "won"
            else tr("You have fallen.")
        )
    if not hero.health:
        return tr("You have fallen, but a Spawner is on its way. Wait for it.")
    if hero.stun_rounds:
        return tr_count(
            "You are stunned for {count} round.",
            "You are stunned for {count} rounds.",
            hero.stun_rounds,
        )
    if has_fights:
        return ""
    if left > 0:
        return tr_count(
            "No rival can reach you. Spawners revive the fallen for {count} round more.",
            "No rival can reach you. Spawners revive the fallen for {count} rounds more.",
            left,
        )
    return tr("No rival can reach you. Death is final now, and the field closes in.")


def _fight_entry(battle: Battle, forecast: Forecast, moves: list[str]) -> _Entry:
    rival, verdict = battle.heroes[forecast.fight.heroes[1]].fighter, verdict_of(forecast)
    steps = joined((DIRECTION_NAMES.get(move) or tr("wait") for move in moves), ", ")
    heading = joined(
        [looks.name_of(rival), tr("any step") if len(moves) == len(MOVES) else steps], ": "
    )
    return _Entry(verdict.sprite, heading, outcome(forecast), verdict.on_panel)


def _angel_entries(battle: Battle) -> list[_Entry]:
    """A row of the panel for each kind of angel that the player could reach as it lands."""
    player, entries = battle.heroes[PLAYER], {}
    for omen in battle.omens:
        name = omen.angel.name
        if apart((omen.angel.x, omen.angel.y), (player.x, player.y)) <= omen.rounds:
            heading = looks.landing(omen)
            gift = looks.gift_text(name, player.fighter.kind)
            colour = "rose" if name in HOSTILE else "moon"
            entries[heading] = _Entry(looks.sprite_of(name), heading, gift, colour)
    return list(entries.values())
