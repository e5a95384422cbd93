from components.grid import Position
from components.memory import (
    FACE_DOWN,
    NO_CARD,
    Attempts,
    Card,
    Matched,
    MemoryOptions,
    Showing,
    Table,
)
from components.play import Hidden
from components.scene import Piece, Scene
from components.words import joined, tr, tr_count
from systems.memory.ranking import own_score, result_of
from systems.memory.scoring import penalty, prize_in_sight
from systems.memory.table import (
    attempts_by_people,
    difficulty,
    pairs_found,
    scores,
    seat_names,
    seat_to_play,
)
from systems.play import is_over
from systems.world import World


def scene(world: World, reveal: bool) -> Scene:
    options = world.one(MemoryOptions)
    pieces = tuple(
        Piece(id, cell.x, cell.y, FACE_DOWN if world.has(id, Hidden) and not reveal else card.face)
        for id, cell, card in world.each(Position, Card)
    )
    rows = [[NO_CARD] * options.columns for _ in range(options.rows)]
    for piece in pieces:
        rows[piece.y][piece.x] = piece.sprite
    table = Table(
        showing=tuple(world.ids(Showing)),
        matched=dict(world.each(Matched)),
        attempts=world.one(Attempts),
        names=seat_names(options),
        prize=prize_in_sight(world),
        penalty=penalty(world),
        can_miss=len(pieces) - len(world.ids(Matched)) > 2,
    )
    return Scene(
        width=options.columns,
        height=options.rows,
        board=tuple(" ".join(row) for row in rows),
        facts={
            "scores": scores(world),
            "player": seat_to_play(world),
            "difficulty": difficulty(len(pieces), options.delay),
            "cards": len(pieces),
            "attempts": attempts_by_people(world),
            "own_score": own_score(scores(world), options.opponent),
            "result": result_of(scores(world), options.opponent, is_over(world)),
        },
        summary=joined(
            [_standing(world), pairs_found(len(table.matched) // 2, len(pieces) // 2)], ", "
        ),
        pieces=pieces,
        detail=table,
    )


def _standing(world: World) -> str:
    options, points = world.one(MemoryOptions), scores(world)
    if options.players == 1:
        return tr_count("{count} point", "{count} points", points[0])
    both = tr("{first} to {second}", first=points[0], second=points[1])
    if options.opponent != "none":
        return tr("{scores} against the computer", scores=both)
    return (
        both
        if is_over(world)
        else tr("Player {number} to play, {scores}", number=seat_to_play(world) + 1, scores=both)
    )
