"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.gems import Caption, GemsOptions, Quest, Streak
from components.play import Score
from components.words import tr, tr_count
from levels.gems.goals import in_words
from systems.gems.quest import quest_of, stars_for, still_wanted
from systems.play import end_game
from systems.world import ROOT, World

_STARS = (tr("one star"), tr("two stars"), tr("three stars"))
# Frozen: released hashes cover these keys, which is why they are sentences. Whatever has
# come since the first twenty puzzles ends with a short id.
_PUZZLE_KEYS = (  # English
    *("First light", "Sweethearts", "Landslide", "Four of a kind", "Clean sweep"),
    *("Loose stones", "Cellar floor", "Round the corner", "The quarry", "Five alive"),
    *("Crossfire", "Chain reaction", "Wide load", "Twin fuses", "Light show"),
    *("Behind the wall", "Seventh heaven", "Two errands", "Moonrise", "The crown"),
)
_STAR_KEYS = ("one star", "two stars", "three stars")  # English
_GOAL_KEYS = {"score": ("point", "points"), "blocks": ("block", "blocks"), "hex": ("hex", "hexes")}


def end_dry(world: World) -> None:  # English
    end_game(world, "lost", f"No swap is left. You scored {world.one(Score).points:,}.", words)


def end_solved(world: World, quest: Quest) -> None:  # English
    if not _has_sentence_key(world, quest):
        return end_game(world, "won", "solved", words)
    own, spare = world.find(ROOT, Caption), quest.moves_left
    name = own.name if own else _PUZZLE_KEYS[world.one(GemsOptions).level - 1]
    how = f"with {spare:,} move{'s' * (spare != 1)} to spare" if spare else "on the very last move"
    stars = _STAR_KEYS[stars_for(quest.puzzle, spare) - 1]
    end_game(world, "won", f"{name} is solved {how}: {stars}.", words)


def end_out_of_moves(world: World, quest: Quest) -> None:  # English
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
        return tr("You scored {points} in ninety seconds.", points=world.one(Score).points)
    if not (quest := quest_of(world)):
        return tr("No swap is left. You scored {points}.", points=world.one(Score).points)
    if lacking := still_wanted(quest):
        if quest.stage:
            return tr(
                "Out of moves on stage {number}, short by {goal}.",
                number=quest.stage.number,
                goal=in_words(lacking),
            )
        return tr("Out of moves, short by {goal}.", goal=in_words(lacking))
    name, stars = quest.caption.name, _STARS[quest.stars - 1]
    if not quest.moves_left:
        return tr("{name} is solved on the very last move: {stars}.", name=name, stars=stars)
    return tr_count(
        "{name} is solved with {count} move to spare: {stars}.",
        "{name} is solved with {count} moves to spare: {stars}.",
        quest.moves_left,
        name=name,
        stars=stars,
    )


def _has_sentence_key(world: World, quest: Quest) -> bool:
    is_newer = quest.stage or quest.puzzle.goal.keys() & {"ice", "seeds"}
    return not is_newer and world.one(GemsOptions).level <= len(_PUZZLE_KEYS)
