"""The clock of the benchmarks that quote CPU time."""

import resource


def cpu_seconds() -> float:
    """Of all children that have ended. Other work disturbs it less than the time of day."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
