"""The cards of a choice, laid over the field: a party, a mission or an upgrade."""

from collections.abc import Callable, Iterator
from functools import partial

from components.league_tactics import Briefing, Choice
from components.words import joined, listed, tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import HEADING, NAME, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.views.league.looks import sprite_of
from game.ui.views.league.tactics import notes
from game.ui.views.league.tactics.looks import OBJECTIVE_SPRITES, unit_sprite
from game.ui.views.league.tactics.notes import Note
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import keycap
from levels.league.tactics.abilities import UPGRADES, abilities_of
from levels.league.tactics.model.board import Board
from systems.league.names import ABILITY_NAMES
from systems.league.tactics import words
from systems.league.tactics.offers import (
    about_mission,
    grounds_of,
    heading_of,
    party_without,
    road_of,
)

_HEIGHTS = {"party": 92, "mission": 160, "upgrade": 100}
_ROLES = {
    "knight": tr("Slays the wounded, and slams foes into things."),
    "pyromancer": tr("Lobs blasts that scatter foes, and lights fires."),
    "rogue": tr("Stabs backs, and pins a foe down."),
    "wizard": tr("Pulls a foe as he heals, or turns its attack."),
}


def draw_offer(
    ui: Controls, bed: Rect, briefing: Briefing, focus: int, choose: Callable[[int], None]
) -> list[Rect]:
    """Draw a card to click for each choice, and return the cards' rectangles."""
    canvas, kind, count = ui.canvas, briefing.campaign.offer, len(briefing.offer)
    canvas.fill(bed, "ink", 0.72)
    height = min(bed.h - (56 if canvas.narrow else 72), (_HEIGHTS[kind] + 12) * count - 12)
    room = Rect.around(bed.cx, bed.cy + 20, min(bed.w - 24, 480), height)
    heading = heading_of(briefing.campaign)
    canvas.text(heading, bed.cx, room.y - 26, HEADING, "cream", "centre", width=bed.w - 16)
    cards = room.rows(count, 12)
    for number, (card, choice) in enumerate(zip(cards, briefing.offer, strict=True)):
        ui.zone(Zone(f"choose {number}", card, partial(choose, number), focusable=False))
        fill, border = ("raised", "amber") if number == focus else ("panel", "line")
        canvas.box(card, fill, 14, border, border_width=1.5 + 2 * (number == focus), lip=4)
        sprites = _sprites(kind, choice)
        size = 40 if canvas.narrow else 60 if len(sprites) == 1 else 48
        pitch = 28 if canvas.narrow else 42
        for place, sprite in enumerate(sprites):
            canvas.sprite(sprite, Rect(card.x + 12 + pitch * place, card.cy - size / 2, size, size))
        left = card.x + 24 + size + pitch * (len(sprites) - 1)
        body = Rect(left, card.y, card.right - 14 - left, card.h)
        _draw_words(canvas, body, choice)
        if not canvas.narrow:
            keycap(canvas, ui.keymap.caption(f"slot {number + 1}"), card.x - 6, card.y + 8)
    return cards


def notes_on(briefing: Briefing, choice: Choice) -> Iterator[Note]:
    """Notes for the side panel that help the player to judge a choice."""
    campaign, board = briefing.campaign, Board.of(briefing.situation)
    if campaign.offer == "party":
        yield Note(tr("The first field"), grounds_of(campaign.mission) + ".", "amber")
        for hero in party_without(choice.id):
            abilities = listed(ABILITY_NAMES[name] for name in abilities_of(hero))
            yield Note(words.UNIT_NAMES[hero], joined([abilities, _ROLES[hero]], ". "), "moon")
        return
    if campaign.offer == "upgrade":
        name, goal = words.MISSIONS[campaign.mission.objective]
        yield notes.of_ability(board, UPGRADES[choice.id][0])
        yield Note(tr("Next: {name}", name=name), goal, "moon")
    else:
        yield Note(
            tr("Battle {battle} is won", battle=campaign.victories),
            tr("Wounds carry over to the next."),
            "sprout",
        )
    if campaign.upgrades:
        learnt = joined((words.UPGRADES[name][0] for name in campaign.upgrades), ", ")
        yield Note(tr("Learnt"), learnt + ".")


def _draw_words(canvas: Canvas, body: Rect, choice: Choice) -> None:
    """Draw a choice's name and text, with a mission's road in a coloured paragraph of its own."""
    parts = [(choice.text, "muted")]
    if mission := choice.mission:
        road, colour = road_of(mission), "ember" if mission.is_perilous else "sprout"
        parts = [(about_mission(mission), "muted"), (road, colour)]
    style = SMALL.sized(12) if canvas.narrow else SMALL
    heights = [canvas.paragraph_height(text, style, body.w) + 6 for text, _ in parts]
    # A party's portraits stand for its name, where that is too long.
    fits = [
        s
        for s in (NAME, NAME.sized(14), STRONG.sized(12))
        if canvas.measure(choice.name, s) <= body.w
    ]
    y = body.cy - (20 + sum(heights)) / 2 - 12 * (not fits)
    if fits:
        canvas.text(choice.name, body.x, y + 10, fits[0])
    for text, colour in parts:
        y += canvas.paragraph(text, body._replace(y=y + 26), style, colour) + 6


def _sprites(kind: str, choice: Choice) -> list[str]:
    if choice.mission:
        return [OBJECTIVE_SPRITES[choice.mission.objective]]
    if kind == "party":
        return [unit_sprite(hero) for hero in party_without(choice.id)]
    return [sprite_of(UPGRADES[choice.id][0])]
