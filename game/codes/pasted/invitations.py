"""Finding a link that admits to a club: its invitation, or a member's link for another device."""

import re
from typing import NamedTuple

from game.codes.pasted.tidying import tidy

_LINK = re.compile(
    r"(https?://(?:[a-z0-9.-]{1,253}|\[[0-9a-f:]{2,45}\])(?::[0-9]{1,5})?)"
    r"/(join|link)/?(?:\?[^\s#]{0,400})?(?:#|%23)([\w-]{1,200})",
    re.ASCII | re.IGNORECASE,
)
_LONGEST = 4000  # characters. More is a chat, which may well hold an old invitation


class Invitation(NamedTuple):
    url: str
    secret: str
    is_for_a_device: bool  # it is one member's link, so no name is needed


def find_invitation(text: str) -> Invitation | None:
    found = _LINK.search(tidy(text)) if len(text) <= _LONGEST else None
    return Invitation(found[1].lower(), found[3], found[2].lower() == "link") if found else None
