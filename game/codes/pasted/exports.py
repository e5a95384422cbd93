"""The plain text inside exported chats and mail, by the standard library's readers."""

import contextlib
import json
import re
from collections.abc import Iterator

from levels.text_files import text_of

_JSON_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_NEXT_MAIL = re.compile(r"^From \S+ .*\d\d:\d\d.*\n", re.MULTILINE)
_MIME_HEADER = re.compile(r"MIME-Version:|Content-T(?:ype|ransfer-Encoding):", re.IGNORECASE)
_JOINED = ("text", "text_entities", "elements")  # Telegram's and Slack's lists of a message's parts


def unwrapped(text: str) -> str:
    """The messages in a JSON export or in mail, a line or more each. Other text is unchanged."""
    if text.lstrip()[:1] in ("{", "["):
        with contextlib.suppress(ValueError, RecursionError):
            return "\n".join(_strings_in(json.loads(text, parse_int=str, parse_float=str)))
    if _MIME_HEADER.search(text):
        return "\n".join(map(_mail_body, _NEXT_MAIL.split(text)))
    return _JSON_STRING.sub(_unquoted, text) if "\\" in text else text


def _strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _strings_in(each)
    elif isinstance(value, dict):
        for key, each in value.items():
            if key in _JOINED and isinstance(each, list):
                yield "".join(map(_part_text, each))
            else:
                yield from _strings_in(each)


def _part_text(part: object) -> str:
    text = part.get("text") if isinstance(part, dict) else part
    return text if isinstance(text, str) else "\n".join(_strings_in(part)) + "\n"


def _unquoted(string: re.Match[str]) -> str:
    """A JSON string that was copied out of its file, as the text that it holds."""
    with contextlib.suppress(ValueError):
        return f" {json.loads(string[0])} "
    return string[0]


def _mail_body(mail: str) -> str:
    """One mail's parts, each decoded as its own headers say. What is no mail is unchanged."""
    import email.errors  # it is slow to import

    if not (header := _MIME_HEADER.search(mail)):
        return mail
    with contextlib.suppress(RecursionError):
        message = email.message_from_bytes(mail[header.start() :].encode(errors="replace"))
        no_body = email.errors.MissingHeaderBodySeparatorDefect
        if not any(isinstance(defect, no_body) for defect in message.defects):
            parts = (p for p in message.walk() if p.get_content_maintype() != "image")
            bodies = (part.get_payload(decode=True) for part in parts)
            texts = (text_of(body) for body in bodies if isinstance(body, bytes))
            return "\n".join((mail[: header.start()], *texts))
    return mail
