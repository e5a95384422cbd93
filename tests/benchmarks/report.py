"""Measuring and printing figures."""

import os
import time
from concurrent.futures import ProcessPoolExecutor

missed = []


def figure(name, value, unit="", at_most=None, at_least=None, baseline=""):
    verdict = ""
    if at_most is not None or at_least is not None:
        met = (at_most is None or value <= at_most) and (at_least is None or value >= at_least)
        bounds = [
            f"{sign} {n:g}" for sign, n in ((">=", at_least), ("<=", at_most)) if n is not None
        ]
        verdict = f"target {', '.join(bounds)}: {'met' if met else 'MISSED'}"
        if not met:
            missed.append(name)
    beside = f"[{baseline}]" if baseline else ""
    print(f"{name:<52}{value:>10.2f} {unit:<4} {verdict} {beside}".rstrip(), flush=True)


def milliseconds(action, clock=time.perf_counter):
    began = clock()
    action()
    return (clock() - began) * 1000


def percentile(samples, percent):
    ordered = sorted(samples)
    return ordered[min(len(ordered) - 1, len(ordered) * percent // 100)]


def resident_megabytes(pid="self"):
    with open(f"/proc/{pid}/statm") as statm:
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def on_all_cores(function, items):
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(function, items))
