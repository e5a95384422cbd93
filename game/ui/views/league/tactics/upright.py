"""The narrow layout's strip of figures, and its row of heroes and abilities."""

from collections.abc import Callable
from functools import partial

from components.league_tactics import Briefing
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Rect
from game.ui.playing.board_frame import Frame, draw_figures, draw_switch
from game.ui.views.league.looks import sprite_of
from game.ui.views.league.tactics.hand import Hand, is_ready
from game.ui.views.league.tactics.looks import draw_pips, unit_sprite
from game.ui.widgets.controls import Button, Controls
from levels.league.tactics.abilities import abilities_of
from levels.league.tactics.kinds import PARTY
from levels.league.tactics.model.board import Board
from systems.league.names import ABILITY_NAMES
from systems.league.tactics import words

BENEATH = 128  # the party's row, and a note
_ROW, _HERO = 48, 52


def draw_strip(canvas: Canvas, strip: Rect, briefing: Briefing, score: int) -> None:
    board = Board.of(briefing.situation)
    name = words.MISSIONS[board.field.objective][0]
    if not board.units:
        return draw_figures(canvas, strip, ((tr("Objective"), name),))
    goal, rest = strip._replace(w=strip.w * 0.55), strip.w * 0.45 - 6
    draw_figures(canvas, goal, ((name, words.tally(board)),))
    figures = (
        (tr("Score"), f"{score:,}"),
        (tr("Round"), tr("{count} of {most}", count=board.round, most=board.field.rounds)),
    )
    draw_figures(canvas, Rect(goal.right + 6, strip.y, rest, strip.h), figures)


def draw_party(
    ui: Controls, room: Rect, board: Board, hand: Hand, pick: Callable[[int, str], None]
) -> Rect:
    """Draw a button for each hero, and the chosen one's abilities. Returns the room below."""
    canvas, row = ui.canvas, room.top(_ROW)
    for hero in board.units[:PARTY]:
        tile = row._replace(x=row.x + (_HERO + 5) * hero.number, w=_HERO)
        action = partial(pick, hero.number, "") if is_ready(hero) else None
        draw_switch(
            ui,
            tile,
            Button(" ", action, name=words.name_of(hero)),
            hand.hero == hero.number,
            hero.kind,
        )
        sprite = unit_sprite(hero.kind) if hero.health else "league-grave"
        canvas.sprite(sprite, Rect.around(tile.cx, tile.cy - 4, 32), alpha=1 if action else 0.4)
        pips = Rect(tile.x + 5, tile.bottom - 12, tile.w - 10, 8)
        draw_pips(canvas, pips, hero.maximum, hero.health, hero.health, "leaf")
        if hero.health and not action:
            canvas.sprite("icon-check", Rect(tile.right - 18, tile.y + 3, 14, 14), "text")
    taken = (_HERO + 5) * PARTY + 6
    if chosen := hand.unit(board):
        slots = Rect(row.x + taken, row.y, row.w - taken, row.h).columns(2, 5)
        for slot, name in zip(slots, abilities_of(chosen.kind), strict=True):
            button = Button(" ", partial(pick, chosen.number, name))
            draw_switch(ui, slot, button, hand.ability == name, name)
            canvas.sprite(sprite_of(name), Rect.around(slot.cx, slot.cy - 7, 24))
            canvas.text(ABILITY_NAMES[name], slot.cx, slot.cy + 14, KEY, align="centre")
    return room.below(_ROW + 9)


def offer_room(frame: Frame, notes: Rect) -> Rect:
    """Where the cards of a choice go: over the field, and on down to the notes."""
    top = frame.board.y - 10
    bottom = notes.y - 6 if frame.has_sides else frame.board.bottom + 10
    return Rect(0, top, 2 * frame.board.cx, bottom - top)
