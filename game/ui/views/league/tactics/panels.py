"""The panels beside the field: the objective, the party with its abilities, and the notes."""

from collections.abc import Callable, Sequence
from functools import partial

from components.league_tactics import Briefing, Unit
from components.words import tr, tr_as
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL, NAME, SMALL, STRONG, Style
from game.ui.drawing.geometry import Rect
from game.ui.views.league.looks import sprite_of
from game.ui.views.league.tactics.hand import Hand, is_ready
from game.ui.views.league.tactics.looks import OBJECTIVE_SPRITES, draw_pips, unit_sprite
from game.ui.views.league.tactics.notes import Note
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import figure, keycap, meter, panel
from levels.league.tactics.abilities import UPGRADES, abilities_of
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.objectives import standing
from systems.league.names import ABILITY_NAMES
from systems.league.tactics import words

_SMALLER, _SMALLEST = SMALL.sized(13), SMALL.sized(12)
_SLOTS = 124  # the width of a hero's abilities, in a compact window
_HEADING = 17  # the height of a note's heading


def draw_objective(canvas: Canvas, rect: Rect, briefing: Briefing, score: int) -> None:
    board = Board.of(briefing.situation)
    objective, inner = board.field.objective, rect.inset(14, 8)
    name, goal = words.MISSIONS[objective]
    panel(canvas, rect)
    canvas.sprite(OBJECTIVE_SPRITES[objective], Rect(inner.x, inner.y + 2, 28, 28))
    canvas.text(name, inner.x + 36, inner.y + 16, NAME, width=inner.w - 36)
    if not board.units:
        canvas.paragraph(goal, inner.below(32), _SMALLER, "muted")
        return
    done, wanted = standing(board)
    rounds, is_last = (
        tr("{count} of {most}", count=board.round, most=board.field.rounds),
        board.round == board.field.rounds,
    )
    if canvas.compact:
        y = inner.y + 42
        taken = canvas.text(words.tally(board), inner.right, y, STRONG.sized(14), "amber", "right")
        round, colour = (
            tr("Round {round} of {rounds}", round=board.round, rounds=board.field.rounds),
            "ember" if is_last else "text",
        )
        canvas.text(round, inner.x, y, STRONG.sized(14), colour, width=inner.w - taken - 6)
        return
    canvas.paragraph(goal, inner.below(34), _SMALLER, "muted")
    taken = canvas.text(words.tally(board), inner.right, inner.y + 85, KEY, "text", "right")
    meter(canvas, Rect(inner.x, inner.y + 78, inner.w - max(124, taken + 8), 14), done / wanted)
    left, right = inner.foot(46).columns(2, 8)
    figure(canvas, left, tr("Round"), rounds, STRONG.sized(22), "ember" if is_last else "text")
    figure(canvas, right, tr("Score"), f"{score:,}", STRONG.sized(22), "amber")


def draw_hero(
    ui: Controls, rect: Rect, board: Board, hero: Unit, hand: Hand, pick: Callable[[int, str], None]
) -> str:
    """Draw a hero's card, and return the name of the ability under the mouse, or "".

    A click calls `pick` with the hero and an ability, or "".
    """
    canvas, is_selected, pointed = ui.canvas, hand.hero == hero.number, ""
    face = rect._replace(w=rect.w - _SLOTS - 8) if canvas.compact else rect.top(rect.h - 47)
    name = words.name_of(hero)
    ui.zone(Zone(hero.kind, face, partial(pick, hero.number, ""), focusable=False, name=name))
    canvas.box(
        rect, "panel", 14, "amber" if is_selected else "edge", border_width=1.5 + is_selected, lip=3
    )
    inner, alpha = rect.inset(8, 5), 1 if is_ready(hero) else 0.45
    size = 36 if canvas.compact else 52
    sprite = unit_sprite(hero.kind) if hero.health else "league-grave"
    canvas.sprite(
        sprite, Rect(inner.x, inner.y + 2 * (not canvas.compact), size, size), alpha=alpha
    )
    x, y = inner.x + size + 8, inner.y + (9 if canvas.compact else 18)
    style, end = (STRONG.sized(14), face.right) if canvas.compact else (NAME, inner.right - 24)
    canvas.text(name, x, y, style, width=end - x)
    bar = Rect(x, y + 13, min(13 * hero.maximum + 3, 100), 11)
    draw_pips(canvas, bar, hero.maximum, hero.health, hero.health, "leaf")
    at_home = is_ready(hero) and board.is_at_home(hero, hero.cell)
    if canvas.compact:
        if at_home:
            canvas.sprite("icon-home", Rect.around(bar.right + 9, bar.cy, 13), "sprout")
        slots = Rect(inner.right - _SLOTS, inner.y, _SLOTS, inner.h).columns(2, 4)
    else:
        state = (
            tr("fallen")
            if not hero.health
            else tr_as("a hero has acted", "done")
            if hero.acted
            else words.home_of(hero.kind)
        )
        canvas.text(state, inner.right - 4, y + 19, KEY, "sprout" if at_home else "muted", "right")
        if is_ready(hero):
            home = Rect.around(inner.right - 13, y - 1, 16)
            canvas.sprite("icon-home", home, "sprout" if at_home else "muted")
        slots = inner.foot(42).top(38).columns(2, 6)
    for number, (slot, name) in enumerate(zip(slots, abilities_of(hero.kind), strict=True), 1):
        hovered = ui.zone(
            Zone(name, slot, partial(pick, hero.number, name), False, name=ABILITY_NAMES[name])
        )
        is_armed, pointed = is_selected and hand.ability == name, name if hovered else pointed
        fill, border = (
            "lifted" if hovered or is_armed else "raised",
            "amber" if is_armed else "line",
        )
        canvas.box(slot, fill, 9, border, border_width=1.5 + 1.5 * is_armed)
        canvas.sprite(sprite_of(name), Rect.around(slot.x + 18, slot.cy, 24), alpha=alpha)
        if not canvas.compact:
            canvas.text(ABILITY_NAMES[name], slot.x + 34, slot.cy, KEY, alpha=alpha)
        if is_selected:
            keycap(canvas, ui.keymap.caption(f"slot {number}"), slot.right - 26, slot.cy)
        for star in range(sum(UPGRADES[upgrade][0] == name for upgrade in board.upgrades)):
            canvas.sprite("spark", Rect.around(slot.x + 6 + 10 * star, slot.y + 2, 13), "amber")
    return pointed


def draw_notes(canvas: Canvas, rect: Rect, notes: Sequence[Note]) -> None:
    """Draw the notes that fit whole, in the largest type at which they do."""
    panel(canvas, rect)
    room, gap = rect.inset(14, 6 if canvas.compact else 14), 3 if canvas.compact else 14

    def height(some: list[Note], style: Style) -> float:
        texts = (canvas.paragraph_height(note.text, style, room.w) for note in some)
        return sum(texts) + (_HEADING + gap) * len(some) - gap

    kept: list[Note] = []
    for note in sorted(notes, key=lambda note: note.is_spare):
        if not kept or height([*kept, note], _SMALLEST) <= room.h:
            kept.append(note)
    style = next((each for each in (SMALL, _SMALLER) if height(kept, each) <= room.h), _SMALLEST)
    spacing = min(14, gap + max(0, room.h - height(kept, style)) // max(1, len(kept)))
    for note in (note for note in notes if note in kept):
        if height([note], style) <= room.h + 6 or len(kept) > 1:  # or else only its text fits
            canvas.text(note.heading, room.x, room.y + 8, LABEL, note.colour, width=room.w)
            room = room.below(_HEADING)
        room = room.below(canvas.paragraph(note.text, room, style) + spacing)
