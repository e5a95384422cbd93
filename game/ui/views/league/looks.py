"""The sprites and words for League's things."""

from components.league import CLASSES, Announced, Battle, Fighter
from components.scene import Scene
from components.words import joined, tr, tr_count
from systems.league.angels import GIFTS
from systems.league.names import ANGEL_NAMES, hero_name

Cell = tuple[int, int]


def battle_of(scene: Scene) -> Battle:
    battle: Battle = scene.detail
    return battle


def hero_sprite(kind: str) -> str:
    return f"hero-{CLASSES[kind].lower()}"


def sprite_of(name: str) -> str:
    """The sprite of an angel or an ability."""
    return f"league-{name.lower()}"


def name_of(hero: Fighter) -> str:
    return hero_name(hero.kind, hero.number)


def landing(omen: Announced) -> str:
    return tr_count(
        "{angel} in {count} round",
        "{angel} in {count} rounds",
        omen.rounds,
        angel=ANGEL_NAMES[omen.angel.name],
    )


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "\u2212")


def health_colour(share: float) -> str:
    return "leaf" if share > 0.5 else "gold" if share > 0.25 else "#FF5A68"


def gift_text(angel: str, kind: str) -> str:
    """What an angel does for a hero of this class."""
    gift = GIFTS[angel][kind]
    if angel == "TheDoomer":
        return tr("certain death")
    if angel == "Spawner":
        return tr("revived with {health} health", health=gift.health)
    parts = (
        tr("a new level") * (angel == "LevelUpAngel"),
        tr("{change} health", change=signed(gift.health)) * bool(gift.health),
        tr("{change}% shift", change=signed(gift.shift)) * bool(gift.shift),
        tr("+{xp} XP", xp=gift.xp) * bool(gift.xp),
    )
    return joined(parts, ", ")
