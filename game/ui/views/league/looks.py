"""The sprites and words for League's things."""

from components.league import CLASSES, Battle, Fighter
from components.plurals import counted
from components.scene import Scene
from systems.league.angels import GIFTS
from systems.league.magician import title

Cell = tuple[int, int]

ABILITIES = (
    "Execute",
    "Slam",
    "Fireblast",
    "Ignite",
    "Backstab",
    "Paralysis",
    "Drain",
    "Deflect",
)


def battle_of(scene: Scene) -> Battle:
    battle: Battle = scene.detail
    return battle


def hero_sprite(kind: str) -> str:
    return f"hero-{CLASSES[kind].lower()}"


def sprite_of(name: str) -> str:
    """The sprite of an angel or an ability."""
    return f"league-{name.lower()}"


def name_of(hero: Fighter) -> str:
    return title(hero.kind, hero.number)


def rounds(count: int) -> str:
    return counted(count, "round")


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "\u2212")


def health_colour(share: float) -> str:
    return "leaf" if share > 0.5 else "gold" if share > 0.25 else "#FF5A68"


def gift_text(angel: str, kind: str) -> str:
    """What an angel does for a hero of this class."""
    gift = GIFTS[angel][kind]
    if angel == "TheDoomer":
        return "certain death"
    if angel == "Spawner":
        return f"revived with {gift.health} health"
    parts = (
        "a new level" * (angel == "LevelUpAngel"),
        f"{signed(gift.health)} health" * bool(gift.health),
        f"{signed(gift.shift)}% shift" * bool(gift.shift),
        f"+{gift.xp} XP" * bool(gift.xp),
    )
    return ", ".join(filter(None, parts))
