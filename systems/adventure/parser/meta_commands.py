"""Commands about the game and not the story. None of them is a move."""

from collections.abc import Callable

from components.adventure import Visited
from components.events import Said
from components.faults import quoted
from components.play import Score, Turn
from components.words import tr_count
from levels.adventure.reader import story
from systems.adventure.language.grammar import WAYS
from systems.adventure.language.messages import listed, refusal, said, wording
from systems.adventure.language.words import COMMA, Words
from systems.adventure.parser.context import Context, Instead, Outcome
from systems.adventure.parser.speech import suggest_topics
from systems.adventure.world.descriptions import room_text
from systems.adventure.world.locations import exits_of, here, is_done, name_of, the_one
from systems.play import is_over
from systems.world import World

_POLITE = frozenset(
    ("me", "game", "move", "last", "that", "it", "now", "thanks", "mode", "on", "all")
)


def aside(context: Context, verb: str, rest: Words) -> Outcome:
    world = context.world
    if rest and verb in ("about", "topics"):
        return (
            yield Instead(("ask", "about", *rest)) if verb == "about" else suggest_topics(context)
        )
    if verb not in ("help", "hint", "map", "exits", "notify"):
        nothing_more(verb, rest)
    if verb in ("brief", "verbose"):
        context.memory.is_brief = verb == "brief"
    if verb in ("undo", "redo", "auto", "hint"):
        yield verb
    elif verb == "topics":
        yield suggest_topics(context)
    elif verb in _REPORTS:
        yield _REPORTS[verb](world)
    else:
        yield said(verb)
    if verb == "undo":
        yield said("undone", where=story().rooms[name_of(world, here(world))].where)


def look_towards(world: World, word: str) -> Said:
    way = WAYS.get(word, "")
    if (to := exits_of(world, here(world)).get(way)) is None:
        key = {"up": "described:up", "down": "described:down"}.get(way, "described:no_way")
        return said(key, ways=_exits_from(world, here(world)))
    if not world.has(to, Visited):
        return said("described:new_way", way=way)
    return said("described:way", way=way, where=story().rooms[name_of(world, to)].where)


def nothing_more(verb: str, rest: Words) -> None:
    if extra := [word for word in rest if word not in _POLITE and word != COMMA]:
        raise refusal("unknown_verb:extra", verb=verb, word=quoted(extra[0]))


def _score(world: World) -> Said:
    tale, points, moves = story(), world.one(Score).points, world.one(Turn).number
    *ranks, winner = tale.ranks
    earned = points * len(ranks) // (tale.most_points + 1)
    rank = winner if is_over(world) or not ranks else ranks[earned]
    played = tr_count("{count} move", "{count} moves", moves)
    return said("score", score=points, most=tale.most_points, moves=played, rank=rank)


def _full_score(world: World) -> Said:
    """What each point was for and, after a win, what is still to find."""
    tale, lines = story(), [_score(world).text]
    rooms = (e for name, e in tale.rooms.items() if world.has(the_one(world, name), Visited))
    deeds = (deed for name, deed in tale.deeds.items() if is_done(world, name))
    earned = [(each.points, each.credit) for each in rooms] + [(d.points, d.credit) for d in deeds]
    if is_over(world):
        missed = [deed for name, deed in tale.deeds.items() if not is_done(world, name)]
        lines += [wording("score:missed", points=d.points, text=d.nudges[0]) for d in missed]
        lines += [] if missed else [wording("score:complete")]
    lines += [wording("score:earned", points=n, text=credit) for n, credit in earned if n]
    return Said("score", "\n".join(lines))


def _map(world: World) -> Said:
    """Each room that has been visited, and where its exits lead."""
    lines = [wording("map")]
    for room in world.ids(Visited):
        key = "map:here" if room == here(world) else "map:room"
        lines.append(wording(key, name=name_of(world, room), ways=_exits_from(world, room)))
    return Said("map", "\n".join(lines))


def _exits_from(world: World, room: int) -> str:
    return listed(
        [
            f"{way} ({name_of(world, to) if world.has(to, Visited) else wording('exits:unknown')})"
            for way, to in exits_of(world, room).items()
        ]
    )


_REPORTS: dict[str, Callable[[World], Said]] = {
    "score": _score,
    "full score": _full_score,
    "map": _map,
    "exits": lambda world: said("exits", ways=_exits_from(world, here(world))),
    "recap": lambda world: Said("described", room_text(world)),
    "amusing": lambda world: said("amusing" if is_over(world) else "amusing:early"),
}
