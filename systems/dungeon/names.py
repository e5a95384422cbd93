"""The words that a player reads for the dungeon's ids, marked for translation."""

from components.words import tr

TITLES = {
    # Explorers and their powers
    "scout": tr("Scout"),
    "tinker": tr("Tinker"),
    "monk": tr("Monk"),
    "thief": tr("Thief"),
    "leap": tr("Leap"),
    "rework": tr("Rework"),
    "stillness": tr("Stillness"),
    "grapnel": tr("Grapnel"),
    # Builds
    "reaper": tr("Reaper"),
    "toad": tr("Toad"),
    "salter": tr("Salter"),
    "miser": tr("Miser"),
    # Wares
    "bandages": tr("Bandages"),
    "blessing": tr("Blessing"),
    "tithe": tr("Tithe"),
    "salt": tr("Salt"),
    "bell": tr("Bell"),
    "blink": tr("Blink scroll"),
    "rest": tr("Rest"),
    "reroll": tr("Reroll"),
    "leave": tr("Leave"),
    # Omens
    "darkness": tr("Darkness"),
    "full moon": tr("Full moon"),
    "witching hour": tr("Witching hour"),
    "unrest": tr("Unrest"),
    "slumber": tr("Slumber"),
    "silence": tr("Silence"),
    "surge": tr("Surge"),
    "blood moon": tr("Blood moon"),
    "twin locks": tr("Twin locks"),
    "thin walls": tr("Thin walls"),
    "stampede": tr("Stampede"),
    "hunger": tr("Hunger"),
    "amnesia": tr("Amnesia"),
    "avarice": tr("Avarice"),
    # Relics
    "thunder drum": tr("Thunder drum"),
    "cutpurse glove": tr("Cutpurse glove"),
    "leech tooth": tr("Leech tooth"),
    "silver chain": tr("Silver chain"),
    "poppy": tr("Poppy"),
    "black candle": tr("Black candle"),
    "flash powder": tr("Flash powder"),
    "tightrope": tr("Tightrope"),
    "penny whistle": tr("Penny whistle"),
    "glass heart": tr("Glass heart"),
    "salt spurs": tr("Salt spurs"),
    "echo shell": tr("Echo shell"),
    "long boots": tr("Long boots"),
    "prayer beads": tr("Prayer beads"),
    "toadstone": tr("Toadstone"),
    "grave dust": tr("Grave dust"),
    "leaky flask": tr("Leaky flask"),
    "alembic": tr("Alembic"),
    "thorn mail": tr("Thorn mail"),
    "paper charm": tr("Paper charm"),
    "gong": tr("Gong"),
    "hare's foot": tr("Hare's foot"),
    "phoenix feather": tr("Phoenix feather"),
    "ferryman's purse": tr("Ferryman's purse"),
    "lodestone": tr("Lodestone"),
    "chalice": tr("Chalice"),
    "golden calf": tr("Golden calf"),
    "pedlar's seal": tr("Pedlar's seal"),
    "salt cellar": tr("Salt cellar"),
    "bell rope": tr("Bell rope"),
    "quill": tr("Quill"),
    "black salt": tr("Black salt"),
    "cracked bell": tr("Cracked bell"),
    "juggler's ball": tr("Juggler's ball"),
    "dowsing rod": tr("Dowsing rod"),
    "owl mask": tr("Owl mask"),
    "music box": tr("Music box"),
    "stopped watch": tr("Stopped watch"),
    "lead bell": tr("Lead bell"),
    "felt slippers": tr("Felt slippers"),
    "pilgrim's staff": tr("Pilgrim's staff"),
    "glass eye": tr("Glass eye"),
    "iron collar": tr("Iron collar"),
    "mallet": tr("Mallet"),
    "laurel": tr("Laurel"),
    "oak heart": tr("Oak heart"),
    "smoke pot": tr("Smoke pot"),
    "loaded die": tr("Loaded die"),
    "miner's lamp": tr("Miner's lamp"),
    "bedroll": tr("Bedroll"),
}
REGIONS = {
    "halls": tr("Halls"),
    "caves": tr("Caves"),
    "crypt": tr("Crypt"),
    "sanctum": tr("Sanctum"),
}
MOVES = {
    "up": tr("go up"),
    "down": tr("go down"),
    "left": tr("go left"),
    "right": tr("go right"),
    "wait": tr("wait"),
    "shut": tr("shut the gate"),
}
WAYS = {
    "up": tr("upwards"),
    "down": tr("downwards"),
    "left": tr("to the left"),
    "right": tr("to the right"),
}
_AIMS = {
    "key": tr("towards the key"),
    "door": tr("towards the door"),
    "open door": tr("towards the open door"),
    "potion": tr("towards the potion"),
    "map": tr("towards the map"),
    "marker": tr("towards the marker"),
    "jewel": tr("towards the jewel"),
    "coins": tr("towards the coins"),
    "salt": tr("towards the salt"),
    "bell": tr("towards the bell"),
    "blink": tr("towards the blink scroll"),
    "oil": tr("towards the oil"),
    "first aid": tr("towards the first aid"),
    "spring": tr("towards the spring"),
    "poison": tr("towards the poison"),
    "chest": tr("towards the chest"),
    "shrine": tr("towards the shrine"),
    "pedlar": tr("towards the pedlar"),
    "ward stone": tr("towards the ward stone"),
    "snare": tr("towards the snare"),
    "far side of the snare": tr("towards the far side of the snare"),  # English key
    "unexplored ground": tr("towards the unexplored ground"),
    "lean": tr("where the lantern leans"),
}


def step_with_reason(move: str, reason: str) -> str:
    """A hint's sentence, such as "Go left: that gets you past the ghosts." """
    return tr("{move}: {reason}.", move=MOVES[move].capitalize(), reason=reason)


def step_towards(move: str, aim: str) -> str:
    """A hint's sentence, such as "Go left, towards the key." """
    towards = _AIMS.get(aim, tr("onwards"))
    return tr("{move}, {towards}.", move=MOVES[move].capitalize(), towards=towards)


def reason_to_use(tool: str, way: str = "") -> str:
    """A hint's sentence for shutting a gate, or using salt, a bell or a blink scroll."""
    if tool == "bell":
        return tr("Throw the bell {upwards}, to draw the ghosts off.", upwards=WAYS[way])
    if tool == "blink":
        return tr("Blink {upwards}, out of the trap.", upwards=WAYS[way])
    if tool == "salt":
        return tr("Pour salt here, so that no ghost can follow.")
    return tr("Shut the gate on the ghost.")
