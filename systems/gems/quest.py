"""How far a puzzle has come: what is reached and wanted, and the stars that it would earn."""

from components.gems import Caption, Collected, Counts, GemsOptions, Puzzle, Quest
from components.play import Ending, Score, Turn
from levels.gems.puzzles import level
from systems.world import ROOT, World


def quest_of(world: World) -> Quest | None:
    if not (puzzle := world.find(ROOT, Puzzle)):
        return None
    counts = world.one(Collected).counts | {"score": world.one(Score).points}
    reached = {name: min(wanted, counts.get(name, 0)) for name, wanted in puzzle.goal.items()}
    left, status = puzzle.moves - world.one(Turn).number, world.one(Ending).status
    stars = 0 if status == "lost" else stars_for(puzzle, left - (status == "playing"))
    caption = world.find(ROOT, Caption) or level(world.one(GemsOptions).level).caption
    return Quest(caption, puzzle, reached, left, stars)


def still_wanted(quest: Quest) -> Counts:
    lacking = {name: wanted - quest.reached[name] for name, wanted in quest.puzzle.goal.items()}
    return {name: count for name, count in lacking.items() if count}


def in_words(counts: Counts) -> str:
    """Such as "900 points, 1 block and 12 hexes"."""
    parts = []
    for name, count in counts.items():
        one = {"score": "point", "blocks": "block"}.get(name, name)
        parts.append(f"{count:,} {one}{'' if count == 1 else 'es' if one == 'hex' else 's'}")
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def stars_for(puzzle: Puzzle, spare: int) -> int:
    return 1 + sum(spare >= needed for needed in puzzle.spare)
