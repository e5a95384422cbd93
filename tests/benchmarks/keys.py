"""The keys that make a move. Those that would only steer a cursor or spell a word are skipped."""

from components.dungeon import TOOLS
from components.grid import Position
from systems.hedge.coach import damage_in
from systems.hedge.orders import order_of

_KEYS = {"up": "w", "left": "a", "down": "s", "right": "d", "wait": "space"}


def aim(game, view, move):
    """Puts the cursor or the words in place, and returns the keys that are left to press."""
    verb, *words = move.split()
    if game == "adventure":
        view.prompt.set(move)
        return ["Return"]
    if game == "mines":
        view.cursor = int(words[1]) * view.shape.width + int(words[0])
        return ["f" if verb == "flag" else "space"]
    if game == "memory":
        view.cursor.move_to((int(words[0]), int(words[1])))
        return ["space"]
    if game == "gems":
        view.hand.cursor, view.hand.holding = Position(int(words[0]), int(words[1])), True
        return [_KEYS[words[2]]]
    if game == "hedge":
        view.live.animator.finish()  # or the key would only end a wave's march
        if verb == "wave" and damage_in(view.outlook) == view.outlook.health:
            return ["e", "e"]
        view.tool.follow(view.outlook, order_of(view.outlook, move))
        return [{"wave": "e", "back": "u"}.get(verb, "space")]
    if verb == "use":
        return [str(TOOLS.index(words[0]) + 1), *(_KEYS[word] for word in words[1:])]
    return [str(len(TOOLS) + 1) if verb == "shut" else _KEYS[verb]]
