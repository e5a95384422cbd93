"""How far a puzzle or a stage has come: what is reached and wanted, and the stars to be earned."""

from components.gems import Caption, Collected, Counts, GemsOptions, Puzzle, Quest, Stage, Streak
from components.play import Ending, Score, Turn
from components.plurals import counted
from levels.gems.puzzles import level
from systems.gems.captions import stage_caption
from systems.world import ROOT, World

_NOUNS = {
    "score": ("point", "points"),
    "blocks": ("block", "blocks"),
    "ice": ("layer of ice", "layers of ice"),
    "seeds": ("seed", "seeds"),
    "hex": ("hex", "hexes"),
}


def quest_of(world: World) -> Quest | None:
    if not (puzzle := world.find(ROOT, Puzzle)):
        return None
    stage = world.find(ROOT, Stage)
    turns_before, score_before = (stage.turns_before, stage.score_before) if stage else (0, 0)
    counts = world.one(Collected).counts | {"score": world.one(Score).points - score_before}
    reached = {name: min(wanted, counts.get(name, 0)) for name, wanted in puzzle.goal.items()}
    left, status = puzzle.moves - (world.one(Turn).number - turns_before), world.one(Ending).status
    if stage:
        return Quest(stage_caption(stage.number), puzzle, reached, left, 0, stage)
    stars = 0 if status == "lost" else stars_for(puzzle, left - (status == "playing"))
    caption = world.find(ROOT, Caption) or level(world.one(GemsOptions).level).caption
    return Quest(caption, puzzle, reached, left, stars)


def multiplier(world: World) -> int:
    if streak := world.find(ROOT, Streak):
        return streak.multiplier
    stage = world.find(ROOT, Stage)
    return stage.number if stage else 1


def colours_in_play(world: World) -> int:
    return (world.find(ROOT, Stage) or world.one(GemsOptions)).colours


def still_wanted(quest: Quest) -> Counts:
    lacking = {name: wanted - quest.reached[name] for name, wanted in quest.puzzle.goal.items()}
    return {name: count for name, count in lacking.items() if count}


def in_words(counts: Counts) -> str:
    """Such as "900 points, 1 block and 12 hexes"."""
    parts = []
    for name, count in counts.items():
        one, many = _NOUNS.get(name, (name, f"{name}s"))
        parts.append(f"{count:,} {one if count == 1 else many}")
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def task_in_words(puzzle: Puzzle) -> str:
    return f"{in_words(puzzle.goal)} in {counted(puzzle.moves, 'move')}"


def stars_for(puzzle: Puzzle, spare: int) -> int:
    return 1 + sum(spare >= needed for needed in puzzle.spare)
