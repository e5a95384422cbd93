from components.memory import Card, Seen
from components.play import Origin
from systems.world import ROOT

OPTIONS = [
    {},
    {"rows": 5, "columns": 5, "deck": "trappist", "delay": 150},
    {"rows": 2, "columns": 12, "players": 2},
    {"opponent": "tipsy"},
    {"rows": 4, "columns": 6, "opponent": "merry"},
    {"rows": 3, "columns": 5, "opponent": "sober"},
    {"rows": 4, "columns": 6, "opponent": "merry", "dog": "off", "turns": "keep"},
    {"dog": "touch"},
]
BAD_MOVES = ["flip", "flip 0", "flip 4 0", "flip 0 -1", "flip a b", "flip 0 0 0", "open 0 0"]


def scramble(world):
    """Each card that was never shown takes the face of the next such card."""
    unseen = [card for card in world.ids(Card) if not world.has(card, Seen)]
    faces = [world.get(card, Card) for card in unseen]
    for card, face in zip(unseen, faces[1:] + faces[:1], strict=True):
        world.put(card, face)
    world.put(ROOT, Origin(12345))
