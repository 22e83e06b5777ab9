"""What the kernel allows a process that works for one visitor."""

import resource

from .. import limits


def limit_resources(cpu_seconds: int) -> None:
    """Limit this process's memory, time and descriptors."""
    for kind, most in (
        (resource.RLIMIT_AS, limits.MEMORY_BYTES),
        (resource.RLIMIT_CPU, cpu_seconds),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_NOFILE, 32),
    ):
        try:
            resource.setrlimit(kind, (most, most))
        except ValueError:  # It is lower already, or this is macOS, which cannot limit memory.
            continue
