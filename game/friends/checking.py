"""Verifying many codes: a few in this process, and more on every core."""

import hashlib
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from typing import NamedTuple

from components.faults import BadInput, MachineFault, brief
from components.words import tr
from game.challenges.verifying import Disagreement
from game.challenges.work import WorkLimit
from game.codes.challenge_codes import Claim, open_challenge
from game.codes.cup_results.result_codes import is_cup_result
from game.cup.results import open_cup_result
from game.friends.runs import Part, Verified, verified
from game.playthrough import Playthrough

_WORTH_A_POOL = 12  # codes. Fewer are done before a worker would have started
_PATIENCE = 0.01  # seconds for which a caller may be kept waiting


class Checked(NamedTuple):
    """What came of one code: its runs, or the reason why it has none."""

    digest: str
    runs: list[Verified]
    problem: str = ""


def digest_of(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()[:24]


def check_all(codes: Sequence[str]) -> Generator[Checked | None, None, None]:
    """Verify codes, yielding each result, and None while waiting so that a window can draw."""
    if len(codes) < _WORTH_A_POOL:
        for code in codes:
            yield from _checking(code)
        return
    from game.processes.workers import WorkerPool

    try:
        with WorkerPool(len(codes)) as pool:
            waiting = deque(codes)
            running: set[Future[Checked]] = set()
            while waiting or running:
                while waiting and len(running) < 32 * pool.workers:
                    running.add(pool.submit(check, waiting.popleft()))
                done, running = wait(running, _PATIENCE, FIRST_COMPLETED)
                yield from (job.result() for job in done)
                yield None
    except BrokenExecutor:
        raise MachineFault(tr("A process that was verifying runs has been killed.")) from None


def check(code: str) -> Checked:
    return next(step for step in _checking(code) if step)


def claims_in(code: str) -> list[tuple[Claim, Part | None]]:
    """The run in a challenge, or the rounds in a cup's result, each with its part in the cup."""
    if not is_cup_result(code):
        return [(open_challenge(code), None)]
    cup, claims, is_practice = open_cup_result(code)
    return [(claim, Part(cup, number, is_practice)) for number, claim in enumerate(claims)]


def _checking(code: str) -> Iterator[Checked | None]:
    """Verify one code, yielding None after each move and then the result.

    One false round spoils its whole cup.
    """
    runs, whose, limit = [], f"{code[:17]}...", WorkLimit()
    try:
        for claim, part in claims_in(code):
            whose, run = _whose(claim), Playthrough(claim.start)
            yield from limit.replay(claim, run)
            runs.append(verified(claim, run, part))
    except (BadInput, Disagreement) as fault:
        yield Checked(
            digest_of(code), [], str(tr("{run}: {problem}", run=whose, problem=str(fault)))
        )
    except Exception as error:  # one run that breaks a game must not lose the rest of the chat
        problem = tr("{run}: It could not be replayed ({cause}).", run=whose, cause=brief(error))
        yield Checked(digest_of(code), [], str(problem))
    else:
        yield Checked(digest_of(code), runs)


def _whose(claim: Claim) -> str:
    title = claim.start.game.title
    return tr("{game}, from {name}", game=title, name=claim.name) if claim.name else title
