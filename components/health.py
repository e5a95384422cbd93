from components.play import Component


class Health(Component, tag="health"):
    points: int
    maximum: int


class Lingering(Component, tag="lingering"):
    """Damage over time. With `turns` None it lasts until it is cured."""

    damage: int
    turns: int | None = None
