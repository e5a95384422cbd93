"""Reading a chat: finding its codes, and verifying and keeping the runs that are new."""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from components.faults import BadInput
from game.codes.challenge_codes import MOST_CHARACTERS
from game.codes.cup_results.result_codes import cup_named_by, is_cup_result
from game.codes.pasted.challenges import challenge_candidates
from game.codes.pasted.cup_messages import messages_without_codes
from game.codes.pasted.tidying import tidy
from game.codes.share_codes import open_code
from game.cup.cups import open_cup
from game.dailies import today
from game.friends import store
from game.friends.checking import Checked, check_all, digest_of
from game.opening import Code, find_codes
from game.start import Start

_KEPT_AT_ONCE = 25  # codes. Stopping early loses none that were verified
_LONG = 50_000  # characters. Trying every "mines" and "gems" in more as a code would be slow
_DASHED = re.compile(r"-(?!RUN)\w{4,5}-\w{4}")


class Chat(NamedTuple):
    """The codes in a text, each once and in order."""

    challenges: list[str]
    share_codes: list[str]
    problems: list[str]  # messages that have lost their codes


class Reading(NamedTuple):
    new_runs: int
    known_codes: int  # sound ones, that had been read before
    problems: list[str]
    worlds: list[Start]  # that were shared with no run


def is_chat(text: str) -> bool:
    """Whether the text holds several runs or worlds, and so should be read as a chat."""
    if len(text) > 2 * MOST_CHARACTERS:
        return True
    text = tidy(text)
    challenges, worlds = set(messages_without_codes(text)), set()
    if len(challenges) > 1:
        return True
    for code in _codes_in(text):
        challenges |= {code.text} if code.is_challenge else set()
        with suppress(BadInput):
            found = code.open()
            start = found if isinstance(found, Start) else found.start
            worlds.add((start.game, start.world_id))
        if len(challenges) > 1 or len(worlds) > 1 or is_cup_result(code.text):
            return True
    return False


def scan(text: str) -> Chat:
    codes = dict.fromkeys(_codes_in(text := tidy(text)))
    return Chat(
        [code.text for code in codes if code.is_challenge],
        [code.text for code in codes if not code.is_challenge],
        messages_without_codes(text),
    )


def _codes_in(text: str) -> Iterator[Code]:
    """Every code in tidied text. If the text is long, a share code must have its dashes."""
    if len(text) < _LONG:
        yield from find_codes(text)
        return
    yield from (Code(candidate.code, True) for candidate in challenge_candidates(text))
    for line in filter(_DASHED.search, text.split("\n")):
        yield from (code for code in find_codes(line) if not code.is_challenge)


def read_chat(
    chat: Chat, on_latest: Callable[[], object] = lambda: None
) -> Generator[float, None, Reading]:
    """Verify and store a chat's new runs, the latest cups first, yielding the share that is done.

    `on_latest` is called once the results of the latest cup are stored, if many others remain.
    """
    digests = [digest_of(code) for code in chat.challenges]
    problems = store.known_codes()
    fresh = [code for code, d in zip(chat.challenges, digests, strict=True) if d not in problems]
    known = sum(problems.get(digest) == "" for digest in digests)
    ages = {code: _age_of(code) for code in fresh}
    fresh.sort(key=ages.__getitem__)
    latest = {digest_of(code) for code in fresh if ages[code] == ages[fresh[0]]}
    done, new_runs = 0, 0
    unkept: list[Checked] = []
    try:
        with closing(check_all(fresh)) as results:
            for checked in results:
                if checked:
                    done, problems[checked.digest] = done + 1, checked.problem
                    unkept.append(checked)
                ends_latest = checked and latest == {checked.digest}
                latest -= {checked.digest} if checked else set()
                if ends_latest or len(unkept) == _KEPT_AT_ONCE:
                    new_runs, unkept = new_runs + store.keep(unkept), []
                if ends_latest and len(fresh) - done >= _KEPT_AT_ONCE:
                    on_latest()
                yield done / len(fresh)
    finally:
        new_runs += store.keep(unkept)
    refused = [problems[digest] for digest in digests if problems[digest]]
    return Reading(new_runs, known, refused + chat.problems, _worlds_with_no_run(chat))


def _age_of(code: str) -> float:
    """How many days from today a daily cup's result is. Any other code comes after yesterday's."""
    with suppress(BadInput):  # checking it is what reports the fault
        if is_cup_result(code) and (date := open_cup(cup_named_by(code)).date):
            return abs((today() - date).days)
    return 1.5


def _worlds_with_no_run(chat: Chat) -> list[Start]:
    starts, shared = {}, store.shared_worlds() if chat.share_codes else set()
    for code in chat.share_codes:
        with suppress(BadInput):  # among chatter, what only looks like a code is no news
            start = open_code(code)
            starts[start.game.name, start.world_id] = start
    return [start for world, start in starts.items() if world not in shared]
