import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Figure:
    work: str
    measured: str
    target: str = ""
    met: bool | None = None


def milliseconds(action):
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def most_memory():
    """This process's peak resident size, in MiB."""
    if sys.platform == "linux":
        # There the other figure includes what the parent held when it started this process.
        return int(Path("/proc/self/status").read_text(encoding="utf-8").partition("VmHWM:")[2].split()[0]) / 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def race(commands, rounds=21, **how):
    """The median time of each whole process. They take turns, after one round to warm the disk cache."""

    def once(command):
        return milliseconds(lambda: subprocess.run(command, check=True, capture_output=True, **how))

    times = [[once(command) for command in commands] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*times[1:], strict=True)]
