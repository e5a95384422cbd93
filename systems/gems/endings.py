"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.gems import Caption, GemsOptions, Quest, Streak
from components.play import Score
from components.plurals import counted
from systems.gems.quest import in_words, quest_of, stars_for, still_wanted
from systems.play import end_game
from systems.world import ROOT, World

# Frozen: released hashes cover these keys, which is why they are sentences. Whatever has
# come since the first twenty puzzles ends with a short id.
_PUZZLE_KEYS = (
    *("First light", "Sweethearts", "Landslide", "Four of a kind", "Clean sweep"),
    *("Loose stones", "Cellar floor", "Round the corner", "The quarry", "Five alive"),
    *("Crossfire", "Chain reaction", "Wide load", "Twin fuses", "Light show"),
    *("Behind the wall", "Seventh heaven", "Two errands", "Moonrise", "The crown"),
)
_STAR_KEYS = ("one star", "two stars", "three stars")
_GOAL_KEYS = {"score": ("point", "points"), "blocks": ("block", "blocks"), "hex": ("hex", "hexes")}


def end_dry(world: World) -> None:
    end_game(world, "lost", f"No swap is left. You scored {world.one(Score).points:,}.", words)


def end_solved(world: World, quest: Quest) -> None:
    if not _has_sentence_key(world, quest):
        return end_game(world, "won", "solved", words)
    own, spare = world.find(ROOT, Caption), quest.moves_left
    name = own.name if own else _PUZZLE_KEYS[world.one(GemsOptions).level - 1]
    how = f"with {spare:,} move{'s' * (spare != 1)} to spare" if spare else "on the very last move"
    stars = _STAR_KEYS[stars_for(quest.puzzle, spare) - 1]
    end_game(world, "won", f"{name} is solved {how}: {stars}.", words)


def end_out_of_moves(world: World, quest: Quest) -> None:
    if not _has_sentence_key(world, quest):
        return end_game(world, "lost", "out_of_moves", words)
    *first, last = (
        f"{count:,} {_GOAL_KEYS.get(name, (name, f'{name}s'))[count != 1]}"
        for name, count in still_wanted(quest).items()
    )
    lacking = f"{', '.join(first)} and {last}" if first else last
    end_game(world, "lost", f"Out of moves, short by {lacking}.", words)


def end_blitz(world: World) -> None:
    end_game(world, "won", "time", words)


def words(world: World) -> str:
    if world.has(ROOT, Streak):
        return f"You scored {world.one(Score).points:,} in ninety seconds."
    if not (quest := quest_of(world)):
        return f"No swap is left. You scored {world.one(Score).points:,}."
    if lacking := still_wanted(quest):
        where = f" on stage {quest.stage.number}" if quest.stage else ""
        return f"Out of moves{where}, short by {in_words(lacking)}."
    spare = quest.moves_left
    how = f"with {counted(spare, 'move')} to spare" if spare else "on the very last move"
    stars = ("one star", "two stars", "three stars")[quest.stars - 1]
    return f"{quest.caption.name} is solved {how}: {stars}."


def _has_sentence_key(world: World, quest: Quest) -> bool:
    is_newer = quest.stage or quest.puzzle.goal.keys() & {"ice", "seeds"}
    return not is_newer and world.one(GemsOptions).level <= len(_PUZZLE_KEYS)
