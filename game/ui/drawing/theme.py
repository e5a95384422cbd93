"""Colours, by token or as #RRGGBB."""

import tomllib
from functools import cache

import assets

Rgb = tuple[int, int, int]


@cache
def rgb(colour: str, theme: str) -> Rgb:
    red, green, blue = bytes.fromhex(_tokens(theme).get(colour, colour)[1:])
    return red, green, blue


def hex_colour(colour: str, theme: str) -> str:
    return "#" + bytes(rgb(colour, theme)).hex()


@cache
def _tokens(theme: str) -> dict[str, str]:
    themes = tomllib.loads((assets.FOLDER / "themes.toml").read_text("utf-8"))
    return dict(themes["fixed"] | themes[theme])
