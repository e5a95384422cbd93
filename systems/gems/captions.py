"""The name of each stage of a climb, and a tip on what is new in it."""

from components.gems import Caption
from levels.gems.stages import MORE_COLOURS_FROM, THICK_ICE_FROM, THREE_GOALS_FROM

_NAMES = (
    "The meadow",
    "The orchard",
    "The scree",
    "The tarn",
    "The terraces",
    "The pinewood",
    "The gorge",
    "The glacier",
    "The ridge",
    "The clouds",
    "The cornice",
    "The summit",
)
_TIPS = {
    1: "Meet the goal to climb. Your specials go with you, and so do a few spare moves.",
    2: "Points now count double. Each stage raises the multiplier.",
    3: "A sixth colour, and blocks. Match beside a block to break it.",
    4: "Ice stays where it is. Clear the gem on top to melt it.",
    5: "Clear the gems under a seed, until it falls to the bottom row.",
    6: "Two kinds of goal from here on. Look for swaps that serve both.",
    THICK_ICE_FROM: "White ice is thick, and takes two clearings.",
    MORE_COLOURS_FROM[1]: "A seventh colour joins in.",
    THREE_GOALS_FROM: "Three kinds of goal from here on.",
    MORE_COLOURS_FROM[2]: "All eight colours are in play.",
}


def stage_caption(number: int) -> Caption:
    name = _NAMES[number - 1] if number <= len(_NAMES) else "The open sky"
    return Caption(name, _TIPS.get(number, ""))
