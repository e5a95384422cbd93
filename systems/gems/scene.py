from typing import Any

from components.durations import clock_text
from components.gems import (
    BLITZ_MS,
    BLOCK,
    ICE,
    SIDE,
    Block,
    Cascade,
    Gem,
    GemsDetail,
    GemsOptions,
    Streak,
)
from components.grid import Position
from components.play import Ending, Score
from components.scene import Piece, Scene
from components.words import joined, tr, tr_count
from levels.gems.goals import in_words
from levels.gems.lines import legal_swaps
from systems.gems.captions import MODES
from systems.gems.cells import board_of, ice_of
from systems.gems.quest import multiplier, quest_of, still_wanted
from systems.real_time import clock_ms
from systems.world import ROOT, World


def scene(world: World, reveal: bool) -> Scene:
    """What the player sees. Each piece's sprite is its gem's token."""
    board, cascade, quest = board_of(world), world.one(Cascade), quest_of(world)
    facts: dict[str, Any] = {
        "legal_moves": len(legal_swaps(board)),
        "cascade": cascade.depth,
        "longest_cascade": cascade.longest,
    }
    points = in_words({"score": world.one(Score).points})
    summary = joined([MODES[world.one(GemsOptions).mode], points], ", ")
    if quest:
        facts |= {
            "moves_left": quest.moves_left,
            "goal": quest.puzzle.goal,
            "reached": quest.reached,
            "stars": quest.stars if world.one(Ending).status == "won" else 0,
        }
        lacking = still_wanted(quest)
        to_go = tr("{goal} to go", goal=in_words(lacking)) if lacking else points
        left = tr_count("{count} move left", "{count} moves left", quest.moves_left)
        title = quest.caption.name
        if quest.stage:
            facts |= {"stage": quest.stage.number, "multiplier": multiplier(world)}
            title = joined(
                [MODES["climb"], tr("stage {number}", number=quest.stage.number), points], ", "
            )
        summary = joined([title, joined([to_go, left], ", ")], ": ")
    if streak := world.find(ROOT, Streak):
        facts |= {"ms": clock_ms(world), "multiplier": streak.multiplier}
        left = tr("{time} left", time=clock_text(BLITZ_MS - clock_ms(world)))
        summary = joined([summary, left], ", ")
    if ice := ice_of(world):
        board = [token + ICE * layers for token, layers in zip(board, ice, strict=True)]
    gems = [Piece(id, at.x, at.y, gem.token) for id, at, gem in world.each(Position, Gem)]
    blocks = [Piece(id, at.x, at.y, BLOCK) for id, at, _ in world.each(Position, Block)]
    return Scene(
        width=SIDE,
        height=SIDE,
        board=tuple(" ".join(board[first : first + SIDE]) for first in range(0, len(board), SIDE)),
        facts=facts,
        summary=summary,
        pieces=(*gems, *blocks),
        detail=GemsDetail(cascade, quest, ice, streak),
    )
