"""Limits for a process that works on a stranger's behalf."""

import os
import sys

_LARGEST_FILE = 128 << 20


def confine(memory_bytes: int, niceness: int = 0) -> None:
    """Limit this process and those that it starts, except on Windows. Only Linux limits memory."""
    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: _LARGEST_FILE}
        if sys.platform == "linux":
            limits[resource.RLIMIT_DATA] = memory_bytes
        for kind, most in limits.items():
            hard = resource.getrlimit(kind)[1]
            most = most if hard == resource.RLIM_INFINITY else min(most, hard)
            resource.setrlimit(kind, (most, most))
