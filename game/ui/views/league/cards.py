"""The cards that explain what is pointed at: a fight's damage, a hero's state, an angel's gift."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.league import CLASSES, TERRAINS, Attack, Battle, Blow, Forecast, Fought, Standing
from components.scene import Scene
from components.words import joined, listed, tr, tr_as, tr_count
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL, NAME, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.league import looks
from systems.league.classes import TRAITS, xp_to_leave
from systems.league.names import ABILITY_NAMES

WIDTH = 356
_PAD, _HEAD, _LINE = 14, 34, 19
_SMALLER = SMALL.sized(13)
_COLUMNS = {  # right edges
    tr("Base"): 150,
    tr("Terrain"): 198,
    tr_as("a hero's kind", "Race"): 239,
    tr_as("change in damage", "Shift"): 286,
    tr("Total"): 328,
}


class Card(NamedTuple):
    heading: str
    height: float  # of what `draw` fills, under the heading
    draw: Callable[[Canvas, Rect], object]


def height_of(card: Card) -> float:
    """The room that a card takes, with the gap under it."""
    return _HEAD + card.height + _PAD + 3


def draw_cards(canvas: Canvas, room: Rect, cards: Sequence[Card]) -> None:
    """Draw as many cards as fit, from the top of `room`."""
    for card in cards:
        rect = room.top(height_of(card) - 3)
        if rect.h > room.h:
            return
        canvas.box(rect, "panel", 14, "amber", border_width=2, lip=4)
        body = rect.below(_HEAD).inset(_PAD, 0)
        canvas.text(card.heading, body.x, rect.y + 20, LABEL, "amber", width=body.w)
        card.draw(canvas, body)
        room = room.below(rect.h + 3)


def fight_card(scene: Scene, fight: Fought) -> Card:
    ground = TERRAINS[scene.board[fight.y][fight.x]]
    return _fight(
        tr(
            "Round {round}: a fight on {terrain}",
            round=looks.battle_of(scene).round,
            terrain=ground,
        ),
        scene,
        fight,
        "",
    )


def forecast_card(scene: Scene, forecast: Forecast) -> Card:
    fight = forecast.fight
    heading = tr("If you meet here, on {terrain}", terrain=TERRAINS[scene.board[fight.y][fight.x]])
    return _fight(heading, scene, fight, outcome(forecast))


def outcome(forecast: Forecast) -> str:
    own, theirs = forecast.health
    if not own:
        return tr("You die") if theirs else tr("You both die")
    if not forecast.survives[0]:
        return tr("You die of wounds")
    if not forecast.survives[1]:
        return (
            tr("It will die, leaving you {own}", own=own)
            if theirs
            else tr("It dies, leaving you {own}", own=own)
        )
    return tr("Leaves you {own}, and it {theirs}", own=own, theirs=theirs)


def hero_card(scene: Scene, hero: Standing) -> Card:
    fighter, traits = hero.fighter, TRAITS[hero.fighter.kind]
    on_map = 0 <= hero.x < scene.width and 0 <= hero.y < scene.height
    home = tr(
        "{percent}% more damage on {terrain}",
        percent=traits.home_percent - 100,
        terrain=TERRAINS[traits.home],
    )
    abilities = listed(ABILITY_NAMES[name.lower()] for name in traits.abilities)
    lingering = tr_count(
        "{change} health a round for {count} round",
        "{change} health a round for {count} rounds",
        fighter.lingering_rounds,
        change=looks.signed(-fighter.lingering),
    )
    lines = [
        tr("{health} of {maximum} health", health=fighter.health, maximum=fighter.maximum)
        if fighter.health
        else tr("Dead"),
        tr(
            "Level {level}, {xp} of {needed} XP",
            level=fighter.level,
            xp=fighter.xp,
            needed=xp_to_leave(fighter.level),
        ),
        joined(
            [abilities, tr("{change}% shift", change=looks.signed(fighter.modifiers.shift))], ", "
        ),
        home,
        lingering * bool(fighter.lingering_rounds),
        tr_count("Stunned for {count} round", "Stunned for {count} rounds", fighter.stun_rounds)
        * bool(fighter.stun_rounds),
    ]
    row, column = hero.y, hero.x
    place = (
        tr("row {row}, column {column}", row=row, column=column)
        if on_map
        else tr("off the map at {row} {column}", row=row, column=column)
    )
    heading = joined([looks.name_of(fighter), place], ", ")
    return _pictured(heading, looks.hero_sprite(fighter.kind), lines)


def angel_card(angel: str, heading: str) -> Card:
    gifts = {name: looks.gift_text(angel, kind) for kind, name in CLASSES.items()}
    lines = [joined([name, gift], ": ") for name, gift in gifts.items()]
    if angel == "TheDoomer":
        lines = [tr("Kills every hero in this cell.")]
    return _pictured(heading, looks.sprite_of(angel), lines)


def _pictured(heading: str, sprite: str, lines: list[str]) -> Card:
    lines = [line for line in lines if line]

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.sprite(sprite, Rect(rect.x, rect.y + 4, 48, 48))
        for index, line in enumerate(lines):
            y = rect.y + 10 + _LINE * index
            canvas.text(line, rect.x + 60, y, _SMALLER, width=rect.w - 56)

    return Card(heading, max(52, _LINE * len(lines)), draw)


def _fight(heading: str, scene: Scene, fight: Fought, verdict: str) -> Card:
    notes = sum(bool(_notes(attack)) for attack in fight.attacks)
    height = _LINE * (1 + notes) + 2 * (26 + 2 * _LINE) + 26 * bool(verdict)
    return Card(heading, height, partial(_draw_fight, looks.battle_of(scene), fight, verdict))


def _draw_fight(battle: Battle, fight: Fought, verdict: str, canvas: Canvas, rect: Rect) -> None:
    y = rect.y + 8
    free = rect.right  # a long heading pushes those on its left aside
    for label, edge in reversed(_COLUMNS.items()):
        x = min(free, rect.x + edge)
        free = x - canvas.text(label, x, y, KEY, "muted", "right") - 5
    for number, attack in zip(fight.heroes, fight.attacks, strict=True):
        canvas.fill(Rect(rect.x, y + 11, rect.w, 1), "edge")
        y += 26
        canvas.text(looks.name_of(battle.heroes[number].fighter), rect.x, y, NAME)
        canvas.text(f"{attack.damage:,}", rect.right, y, STRONG, "rose", "right")
        for blow in (attack.first, attack.second):
            y += _LINE
            _draw_blow(canvas, rect, y, blow)
        if notes := _notes(attack):
            y += _LINE
            canvas.text(notes, rect.x, y, _SMALLER, "violet", width=rect.w)
    if verdict:
        canvas.text(verdict, rect.x, y + 28, STRONG, "amber", width=rect.w)


def _draw_blow(canvas: Canvas, rect: Rect, y: float, blow: Blow) -> None:
    canvas.sprite(looks.sprite_of(blow.ability), Rect.around(rect.x + 8, y, 17))
    canvas.text(ABILITY_NAMES[blow.ability.lower()], rect.x + 21, y, _SMALLER)
    if not blow.base:
        canvas.text(tr("nothing against a Wizard"), rect.right, y, _SMALLER, "muted", "right")
        return
    cells = (
        tr("{share}% of {base}", share=blow.share, base=blow.base)
        if blow.share
        else f"{blow.base:,}",
        f"{blow.terrain}%",
        f"{blow.race}%",
        f"{looks.signed(blow.shift)}%",
        f"{blow.damage:,}",
    )
    for text, edge in zip(cells, _COLUMNS.values(), strict=True):
        colour = "muted" if text in ("100%", "+0%") else "text"
        canvas.text(text, rect.x + edge, y, SMALL.sized(12), colour, "right")


def _notes(attack: Attack) -> str:
    lasting = tr_count(
        "{damage} a round for {count} round",
        "{damage} a round for {count} rounds",
        attack.lingering_rounds,
        damage=attack.lingering,
    )
    stun = tr_count("stuns for {count} round", "stuns for {count} rounds", attack.stun_rounds)
    notes = (
        tr("instant kill") * attack.slays,
        tr("critical \u00d71.5") * attack.critical,
        lasting * bool(attack.lingering_rounds),
        (tr("stuns") if attack.lingering_rounds else stun) * bool(attack.stun_rounds),
    )
    return joined(notes, ", ").capitalize()
