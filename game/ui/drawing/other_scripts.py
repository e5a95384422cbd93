"""Fonts of the player's system, for characters that the bundled ones lack."""

import contextlib
import os
import subprocess
from functools import lru_cache

from PIL import ImageFont

_WHERE_THERE_IS_NO_FONTCONFIG = (
    *("msyh.ttc", "malgun.ttf", "segoeui.ttf", "Nirmala.ttf", "seguisym.ttf"),
    "Arial Unicode.ttf",
)
_NO_CHARACTER = "\U0010ffff"
_by_block: dict[int, list[str]] = {}


@lru_cache(maxsize=4096)
def file_with(character: str, preferred: str) -> str:
    """A font file that can draw the character: `preferred` if that can, or if none can."""
    if character.isascii() or not character.isprintable() or _draws(preferred, character):
        return preferred
    others = _matched(ord(character) >> 7, character) or _WHERE_THERE_IS_NO_FONTCONFIG
    return next((file for file in others if _draws(file, character)), preferred)


def _matched(block: int, character: str) -> list[str]:
    """The system's fonts for a character, from fontconfig, cached by Unicode block."""
    known = _by_block.setdefault(block, [])
    if not known or (len(known) < 3 and not any(_draws(file, character) for file in known)):
        query = ["fc-match", "--format=%{file}", f":charset={ord(character):x}"]
        # The packaged executable's own libraries must not be given to a system program.
        plain = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
        with contextlib.suppress(OSError, subprocess.SubprocessError):
            known.append(subprocess.check_output(query, env=plain, text=True, timeout=2))
    return known


def _draws(file: str, character: str) -> bool:
    font = _sample(file)
    return bool(font and bytes(font.getmask(character)) != bytes(font.getmask(_NO_CHARACTER)))


@lru_cache(maxsize=16)
def _sample(file: str) -> ImageFont.FreeTypeFont | None:
    try:
        return ImageFont.truetype(file, 16, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        return None
