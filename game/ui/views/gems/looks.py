"""The sprite and the colour of each token."""

from components.gems import BLOCK, BOMB, COLOURS, COLUMN, PRISM, ROW, SEED, SHAPES

_POWERS = {"": "", ROW: "-row", COLUMN: "-column", BOMB: "-bomb"}
_TINTS = ("#F53C58", "#FF8A28", "#FFDC3C", "#24BC68", "#48DCEC", "#427CFF", "#B058F0", "#F4E4F4")

SPRITES = {PRISM: "gem-prism", BLOCK: "gem-block", SEED: "gem-seed"} | {
    colour + power: f"gem-{shape}{suffix}"
    for colour, shape in SHAPES.items()
    for power, suffix in _POWERS.items()
}
ICE_SPRITES = {1: "gem-ice", 2: "gem-ice-thick"}  # by layers
ICE_TINT = "#CDEBFF"
# By a token's first character.
TINTS = {PRISM: "white", BLOCK: "#9993A1", SEED: "#8FDC6E"} | dict(
    zip(COLOURS, _TINTS, strict=True)
)
