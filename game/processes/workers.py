"""A pool of processes, for work that wants every core or that may crash."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

MOST_WORKERS = 61  # Windows cannot wait on more
_GRACE = 0.1  # seconds that a running job gets once its pool is left

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class WorkerPool(ProcessPoolExecutor):
    """A process for each core, or for each of `jobs` if they are fewer. Use it in a `with`.

    Ctrl+C reaches only the parent. Workers end when the parent dies or leaves the `with`, so
    collect results inside it.
    """

    def __init__(
        self,
        jobs: int = MOST_WORKERS,
        initializer: Callable[..., object] | None = None,
        initargs: tuple[Any, ...] = (),
    ) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy threads' held locks
        cores = int(os.environ.get("SEEDCADE_WORKERS") or os.cpu_count() or 1)  # a club sets it
        self.workers = max(1, min(jobs, cores, MOST_WORKERS))
        workers_end, self._lifeline = context.Pipe(duplex=False)
        super().__init__(self.workers, context, _start_worker, (workers_end, initializer, initargs))

    def submit(
        self,
        job: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        is_the_script_s = getattr(getattr(job, "func", job), "__module__", "") == "__main__"
        hiding = contextlib.nullcontext() if is_the_script_s else hiding_the_main_script()
        with _holding_back_ctrl_c(), hiding:
            return super().submit(job, *args, **kwargs)

    def __exit__(self, *_: object) -> None:
        cut = threading.Timer(_GRACE, self._lifeline.close)
        cut.start()
        self.shutdown(cancel_futures=True)
        cut.cancel()


@contextlib.contextmanager
def hiding_the_main_script() -> Iterator[None]:
    """Stop processes started in this block from running the main script again."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextlib.contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """Block Ctrl+C in this block, so that it cannot hit a worker that is starting."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(
    lifeline: Any, initializer: Callable[..., object] | None, initargs: tuple[Any, ...]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()
    if initializer:
        initializer(*initargs)


def _exit_when_cut(lifeline: Any) -> None:
    """Wait until the parent closes its end of the pipe, and then end this worker."""
    with contextlib.suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
