"""Noticing a cup's message that was copied without the code at its end."""

import re
from itertools import pairwise

from components.faults import quoted
from components.words import tr
from game.codes.pasted.challenges import challenge_candidates

# The first line of a message, or the line of its total if that is all that was copied.
_HEADING = re.compile(
    r"(?:\U0001f3c6|:trophy:) ?Seedcade [^\n]{0,40}|Seedcade (?:Daily cup [\d-]{10}|Cup \d+)"
)
_CLUBS_LINK = re.compile(r"https?://\S{1,300}/cup/CUP-")  # which stands in place of the code
_TOTAL = re.compile(r"Total \d+ \(par \d+\)")


def messages_without_codes(text: str) -> list[str]:
    """A complaint about each cup's message in tidied text that has no code or link after it."""
    headings = list(_HEADING.finditer(text)) or list(_TOTAL.finditer(text))
    complaints = []
    for heading, following in pairwise([*headings, None]):
        assert heading
        message = text[heading.end() : following.start() if following else None]
        has_code = any(c.code.startswith("CUP-") for c in challenge_candidates(message))
        if not (has_code or _CLUBS_LINK.search(message)):
            complaints.append(
                tr(
                    "The code is missing from the message {text}. Copy the whole message, with "
                    "the long code at its end.",
                    text=quoted(heading[0].strip(), 60),
                )
            )
    return list(dict.fromkeys(complaints))
