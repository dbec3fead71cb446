"""What the benchmarks share: the command, timed as a whole process."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

FAIRDECK = [sys.executable, "-m", "fairdeck"]
SPECIALS = (
    *("hot_cat", "donkey", "super_donkey", "reverse", "flip"),
    *("freeze", "stop", "full_palette", "half_palette", "lightning"),
)


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    printed: str
    processor_seconds: float


def measure(line: str, program: Sequence[str] = FAIRDECK, /, **environment: str) -> Measured:
    """In an empty folder, so that no stored games are reused."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [*program, *shlex.split(line)],
            cwd=folder,
            env=os.environ | environment,
            stdout=output,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            raise SystemExit(f"This failed: fairdeck {line}")
        output.seek(0)
        return Measured(seconds, usage.ru_maxrss / 1024, output.read(), usage.ru_utime + usage.ru_stime)


def summary(line: str) -> Any:
    return json.loads(measure(f"{line} --json").printed)


def speed(line: str, unit: str = "games") -> float:
    """Per second, without the start-up."""
    return float(summary(f"bench {line}")["rows"][0][f"{unit}_per_second"])
