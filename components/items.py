from components.play import Component


class Inside(Component, tag="inside"):
    """Carried by, or lying in, another entity."""

    holder: int
