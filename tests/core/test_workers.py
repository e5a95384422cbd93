import os
import time
from concurrent.futures.process import BrokenProcessPool

import pytest

from game.processes.workers import WorkerPool


def test_no_more_workers_than_windows_allows(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    with WorkerPool(1000) as many, WorkerPool(3) as few:
        assert (many.workers, few.workers) == (61, 3)


def test_leaving_the_pool_ends_a_job_that_would_never_finish():
    with WorkerPool(1) as pool:
        job = pool.submit(time.sleep, 86_400)
        while not job.running():
            time.sleep(0.01)
    with pytest.raises(BrokenProcessPool):
        job.result()
