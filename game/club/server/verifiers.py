"""The processes that verify entries. Each member waits in a line of their own."""

import asyncio
import os
from collections import Counter, defaultdict
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack

from components.words import tr
from game.club.checking import Accepted, accept
from game.club.protocol import Entry
from game.club.server.limits import PROCESS_BYTES, Refusal
from game.club.server.members import Member
from game.processes.confining import confine
from game.processes.workers import WorkerPool

LONGEST_CHECK = 60  # seconds. The limit on a code's work ends a check long before, as a rule
_MOST_WAITING = 32  # entries of one member


class _Verifier:
    """One process, which is replaced if it dies or hangs."""

    def __init__(self) -> None:
        self._pool: WorkerPool | None = None
        self._ending = ExitStack()

    async def check(self, entry: Entry, name: str) -> list[Accepted]:
        if not self._pool:
            self._pool = self._ending.enter_context(WorkerPool(1, confine, (PROCESS_BYTES, 5)))
        try:
            job = asyncio.wrap_future(self._pool.submit(accept, entry, name))
            return await asyncio.wait_for(job, LONGEST_CHECK)
        except (BrokenExecutor, TimeoutError):
            await self.stop()
            raise Refusal(
                tr("The club could not finish checking this run. Try again."), 503
            ) from None

    async def stop(self) -> None:
        self._pool = None
        await asyncio.to_thread(self._ending.close)


class Verifiers:
    def __init__(self) -> None:
        self._all = [_Verifier() for _ in range(max(2, min(4, os.cpu_count() or 1)))]
        self._free: asyncio.LifoQueue[_Verifier] = asyncio.LifoQueue()
        for verifier in self._all:
            self._free.put_nowait(verifier)
        self._turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: Counter[int] = Counter()

    async def check(self, member: Member, entry: Entry) -> list[Accepted]:
        """Verify an entry. A member has one process at most, so another is left for the rest."""
        if self._waiting[member.id] >= _MOST_WAITING:
            raise Refusal(tr("Too many of your runs are waiting. Try again in a minute."), 429)
        self._waiting[member.id] += 1
        try:
            async with self._turns[member.id]:
                verifier = await self._free.get()
                try:
                    return await verifier.check(entry, member.name)
                finally:
                    self._free.put_nowait(verifier)
        finally:
            self._waiting[member.id] -= 1

    async def stop(self) -> None:
        await asyncio.gather(*(verifier.stop() for verifier in self._all))
