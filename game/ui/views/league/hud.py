"""The arena's own panels: the player's hero, the coming round, and the choice of class."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from components.league import CLASSES, PLAYER, TERRAINS, Battle, Forecast
from components.scene import Hint, Scene
from game.ui.controls import Controls, Zone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import HEADING, KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.league import looks
from game.ui.views.league.cards import outcome
from game.ui.views.league.panels import draw_health
from game.ui.widgets import figure, panel
from systems.league.classes import TRAITS, xp_to_leave
from systems.league.outlook import SECOND_CHANCES_END

_SMALLER = SMALL.sized(13)
_FORECAST = 40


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
    canvas.text(CLASSES[hero.kind], x, inner.y + 12, HEADING)
    home = Rect.around(inner.right - 11, inner.y + 11, 26)
    canvas.sprite(f"terrain-{TERRAINS[TRAITS[hero.kind].home].lower()}", home)
    draw_health(canvas, Rect(x, inner.y + 30, inner.right - x, 12), hero)
    canvas.text(f"{hero.health:,} of {hero.maximum:,} health", x, inner.y + 54, _SMALLER)
    rank = f"Level {hero.level}, {hero.xp:,} of {xp_to_leave(hero.level):,} XP"
    canvas.text(rank, x, inner.y + 72, _SMALLER, "muted", width=inner.right - x + 8)
    shift = f"{looks.signed(hero.modifiers.shift)}%"
    figures = (("Round", str(battle.round)), ("Shift", shift), ("Score", f"{scene.score:,}"))
    for column, (label, value) in zip(inner.foot(40).columns(3, 6), figures, strict=True):
        figure(
            canvas, column, label, value, STRONG.sized(20), "amber" if label == "Score" else "text"
        )


def draw_outlook(canvas: Canvas, rect: Rect, scene: Scene, hint: Hint | None) -> None:
    """The hint if there is one, and the fights that each step could bring, worst first."""
    battle, inner = looks.battle_of(scene), rect.inset(18, 8).below(28)
    panel(canvas, rect)
    canvas.text("Hint" if hint else "Next round", inner.x, rect.y + 22, LABEL, "muted")
    forecasts = by_rival(battle.forecasts) if scene.status == "playing" else []
    note = hint.reason if hint else _note(scene, bool(forecasts))
    if note:
        inner = inner.below(canvas.paragraph(note, inner, SMALL, "sprout" if hint else "text") + 4)
    rows = int(inner.h // _FORECAST)
    for index, (forecast, moves) in enumerate(forecasts[:rows]):
        _draw_forecast(
            canvas, inner.top(_FORECAST).moved(0, _FORECAST * index), battle, forecast, moves
        )
    if len(forecasts) > rows:
        more = f"{len(forecasts) - rows} more on the map"
        canvas.text(more, inner.right, rect.y + 22, KEY, "amber", "right")


def by_rival(forecasts: tuple[Forecast, ...]) -> list[tuple[Forecast, list[str]]]:
    """Steps that would bring the same fight share a row."""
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


def draw_class_picker(
    ui: Controls, rect: Rect, chosen: str, choose: Callable[[str, int | str], None]
) -> None:
    canvas, cells = ui.canvas, rect.top(rect.h - 40).rows(2, 6)
    tiles = [tile for row in cells for tile in row.columns(2, 6)]
    for tile, (kind, name) in zip(tiles, CLASSES.items(), strict=True):
        zone = Zone(name, tile, partial(choose, "hero", name.lower()), focusable=False)
        is_chosen, traits = name.lower() == chosen, TRAITS[kind]
        fill = "lifted" if ui.zone(zone) or is_chosen else "night"
        canvas.box(
            tile, fill, 12, "amber" if is_chosen else "line", border_width=1.5 + 2 * is_chosen
        )
        canvas.sprite(looks.hero_sprite(kind), Rect.around(tile.cx, tile.cy - 8, tile.h - 26))
        canvas.text(name, tile.cx, tile.bottom - 12, KEY, align="centre")
        if is_chosen:
            about = f"{' and '.join(traits.abilities)}. {traits.health} health, home on "
            about += f"{TERRAINS[traits.home]}."
            canvas.paragraph(about, rect.foot(34), SMALL.sized(12), "muted")


def _note(scene: Scene, has_fights: bool) -> str:
    battle = looks.battle_of(scene)
    hero, left = battle.heroes[PLAYER].fighter, SECOND_CHANCES_END - 1 - battle.round
    if scene.status != "playing":
        return "You are the last hero standing." if scene.status == "won" else "You have fallen."
    if not hero.health:
        return "You have fallen, but a Spawner is on its way. Wait for it."
    if hero.stun_rounds:
        return f"You are stunned for {looks.rounds(hero.stun_rounds)}."
    if has_fights:
        return ""
    if left > 0:
        return f"No rival can reach you. Spawners revive the fallen for {looks.rounds(left)} more."
    return "No rival can reach you. Death is final now, and the field closes in."


def _draw_forecast(
    canvas: Canvas, row: Rect, battle: Battle, forecast: Forecast, moves: list[str]
) -> None:
    rival, verdict = battle.heroes[forecast.fight.heroes[1]].fighter, verdict_of(forecast)
    canvas.sprite(verdict.sprite, Rect.around(row.x + 12, row.cy, 26))
    x, steps = row.x + 34, "any step" if len(moves) == 5 else ", ".join(moves)
    heading = f"{looks.name_of(rival)}: {steps}"
    canvas.text(heading, x, row.cy - 9, STRONG.sized(13), width=row.right + 10 - x)
    colour = verdict.on_panel
    canvas.text(outcome(forecast), x, row.cy + 9, _SMALLER, colour, width=row.right + 10 - x)
