"""How far a puzzle or a stage has come: what is reached and wanted, and the stars to be earned."""

from components.gems import Caption, Collected, Counts, GemsOptions, Puzzle, Quest, Stage, Streak
from components.play import Ending, Score, Turn
from components.words import from_data, joined, tr_count
from levels.gems.goals import in_words
from levels.gems.puzzles import UNNAMED, level
from systems.gems.captions import stage_caption
from systems.world import ROOT, World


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
    return Quest(caption_of(world), puzzle, reached, left, stars)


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


def caption_of(world: World) -> Caption:
    """A puzzle's name and tip. A player's own words are not translated."""
    if own := world.find(ROOT, Caption):
        return Caption(UNNAMED, own.tip) if own.name == UNNAMED else own
    caption = level(world.one(GemsOptions).level).caption
    return Caption(from_data(caption.name), from_data(caption.tip))


def task_in_words(caption: Caption, puzzle: Puzzle) -> str:
    task = tr_count(
        "{name}: {goal} in {count} move.",
        "{name}: {goal} in {count} moves.",
        puzzle.moves,
        name=caption.name,
        goal=in_words(puzzle.goal),
    )
    return joined([task, caption.tip])


def stars_for(puzzle: Puzzle, spare: int) -> int:
    return 1 + sum(spare >= needed for needed in puzzle.spare)
