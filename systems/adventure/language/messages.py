"""Fills in the level file's messages, by key. A message's id is its key up to any colon."""

from collections.abc import Sequence

from components.events import Said
from components.faults import BadInput, Refused
from levels.adventure.phrasebook import small_words
from levels.adventure.reader import story


def wording(key: str, subject: str = "", other: str = "", **values: object) -> str:
    """The message with this key, filled in with the things named `subject` and `other`."""
    thing = story().things.get(subject)
    try:
        template = (thing and thing.replies.get(key)) or story().messages[key]
        return filled(template, subject, other, **values)
    except (LookupError, ValueError, AttributeError):
        raise BadInput(f"levels/adventure.toml: the message {key} is missing or bad.") from None


def filled(template: str, subject: str = "", other: str = "", **values: object) -> str:
    first = the(subject)
    return template.format_map(values | {"the": first, "The": _capital(first), "other": the(other)})


def said(key: str, subject: str = "", other: str = "", **values: object) -> Said:
    return Said(key.partition(":")[0], wording(key, subject, other, **values))


def refusal(key: str, subject: str = "", other: str = "", **values: object) -> Refused:
    message = said(key, subject, other, **values)
    return Refused(message.text, message.id)


def title(name: str) -> str:
    thing = story().things.get(name)
    return (thing and thing.title) or name


def the(name: str) -> str:
    if proper := small_words().titles.get(name):
        return proper
    return title(name) if title(name) != name else f"the {name}"


def a(name: str) -> str:
    thing = story().things[name]
    return thing.title or f"{thing.article} {name}"


def is_human(name: str) -> bool:
    thing = story().things.get(name)
    return bool(thing and thing.talk and thing.weight is None)


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
