from typing import Annotated

from msgspec import Meta

from components.play import Component


class LightsOptions(Component, tag="lights.options"):
    size: Annotated[int, Meta(ge=3, le=7, description="Lanterns along each side")] = 5


class Lantern(Component, tag="lights.lantern"):
    lit: bool = False


class Touch(Component, tag="lights.touch"):
    """The intent to switch this lantern and its neighbours."""
