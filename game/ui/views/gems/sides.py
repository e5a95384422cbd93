"""What goes to the left and the right of the board."""

from msgspec import structs

from components.durations import clock_text
from components.gems import GemsOptions
from components.words import tr
from game.ui.playing.board_frame import Frame, draw_actions, draw_legend, draw_score
from game.ui.playing.live_game import LiveGame
from game.ui.views.gems import blitz, cards
from game.ui.views.gems.cards import Note
from game.ui.widgets.controls import Controls
from game.ui.widgets.topics import Topic

_SPECIALS = (
    Topic("gem-hex-row", tr("Striped"), tr("Clears its whole line")),
    Topic("gem-heart-bomb", tr("Bomb"), tr("Blasts the gems around it")),
    Topic("gem-prism", tr("Prism"), tr("Takes every gem of a kind")),
)
_BLOCK = Topic("gem-block", tr("Block"), tr("Match beside it to break it"))
_BY_GOAL = {
    "ice": Topic("gem-ice", tr("Ice"), tr("Clear the gem on top of it")),
    "seeds": Topic("gem-seed", tr("Seed"), tr("Bring it to the bottom row")),
    "blocks": _BLOCK,
}
_FIRST_WORDS = tr(
    "Swap two neighbours to line up three. Drag a gem, or pick one and then the other."
)


def draw_sides(ui: Controls, frame: Frame, live: LiveGame, note: Note | None) -> None:
    """Draw the score, goal, buttons and note beside the board."""
    canvas, shown, quest = ui.canvas, live.animator.scene, live.scene.detail.quest
    if quest and quest.stage:  # the next stage must not show before its board does
        quest = shown.detail.quest
    swaps = (tr("Choices"), str(live.scene.facts["legal_moves"]))
    count = (tr("Moves left"), str(quest.moves_left)) if quest else swaps
    if streak := live.scene.detail.streak:
        count = (tr("Time left"), clock_text(blitz.time_left(live) + 999))
    best = (tr("Best"), f"{live.best_with(shown.score):,}")
    left = draw_score(canvas, frame.left, live, (count, best))
    right = draw_actions(ui, frame.right, live)
    room = right if canvas.compact else left
    if quest:
        so_far = structs.replace(quest, reached=shown.detail.quest.reached)
        if canvas.narrow:
            room = cards.draw_goal_strip(canvas, room, so_far)
        else:
            room = cards.draw_goal(canvas, room, so_far, live.scene.status == "playing")
    if streak:
        room = blitz.draw_streak(canvas, room, live, streak)
    tip = Note(quest.caption.tip if quest else _FIRST_WORDS)
    # While two gems change places nothing has cleared yet, and the last card would blink off.
    cascade = (shown if shown.detail.cascade.depth else live.animator.before).detail.cascade
    is_fresh = quest.moves_left == quest.puzzle.moves if quest else not live.run.moves
    if note:
        cards.draw_note(canvas, room, note)
    elif tip.text and is_fresh and cards.note_height(canvas, room, tip) <= room.h:
        cards.draw_note(canvas, room, tip)
    elif cascade.depth and live.run.moves:
        cards.draw_cascade(canvas, room, cascade)
    if live.run.world.one(GemsOptions).specials == "on" and not canvas.compact:
        wanted = [_BY_GOAL[name] for name in _BY_GOAL if quest and name in quest.puzzle.goal]
        draw_legend(
            canvas, right, tr("Special pieces"), list(dict.fromkeys((*wanted, *_SPECIALS, _BLOCK)))
        )
