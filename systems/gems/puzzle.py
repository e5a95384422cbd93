"""A puzzle's goal, its move limit and its stars."""

from components.gems import Caption, Collected, Counts, GemsOptions, Puzzle, Quest
from components.play import Ending, Score, Turn
from levels.gems.puzzles import level
from levels.text import counted
from systems.play import add_score, end_game
from systems.world import ROOT, World

SPARE_MOVE_POINTS = 250


def collect(world: World, haul: Counts) -> None:
    if puzzle := world.find(ROOT, Puzzle):
        before = world.one(Collected).counts
        wanted = [name for name in puzzle.goal if name != "score"]
        world.put(ROOT, Collected({n: before.get(n, 0) + haul.get(n, 0) for n in wanted}))


def judge_puzzle(world: World) -> None:
    if not (quest := quest_of(world)):
        return
    spare = quest.moves_left
    if not (lacking := still_wanted(quest)):
        moves = counted(spare, "move")
        ending = f"with {moves} to spare" if spare else "on the very last move"
        if spare:
            add_score(world, spare * SPARE_MOVE_POINTS, f"{moves} to spare")
        stars = ("one star", "two stars", "three stars")[_stars(quest.puzzle, spare) - 1]
        end_game(world, "won", f"{quest.caption.name} is solved {ending}: {stars}.")
    elif not spare:
        end_game(world, "lost", f"Out of moves, short by {in_words(lacking)}.")


def quest_of(world: World) -> Quest | None:
    if not (puzzle := world.find(ROOT, Puzzle)):
        return None
    counts = world.one(Collected).counts | {"score": world.one(Score).points}
    reached = {name: min(wanted, counts.get(name, 0)) for name, wanted in puzzle.goal.items()}
    left, status = puzzle.moves - world.one(Turn).number, world.one(Ending).status
    stars = 0 if status == "lost" else _stars(puzzle, left - (status == "playing"))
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


def _stars(puzzle: Puzzle, spare: int) -> int:
    return 1 + sum(spare >= needed for needed in puzzle.spare)
