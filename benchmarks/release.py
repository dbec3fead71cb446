"""The processor time of a report, as a share of another install's. usage: release.py OTHER_FAIRDECK [ROUNDS]"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from measuring import FAIRDECK, measure

SIDES = {"report super-donkey --no-remedies": FAIRDECK, "report super-donkey": sys.argv[1:2]}


def one_round() -> dict[str, float]:
    shares = {}
    with tempfile.TemporaryDirectory() as own, tempfile.TemporaryDirectory() as other:
        for state in ("an empty cache", "kernels compiled and bots untrained"):
            runs = []
            for (line, program), cache in zip(SIDES.items(), (own, other), strict=True):
                shutil.rmtree(Path(cache, "bots"), ignore_errors=True)
                runs.append(measure(line, program, FAIRDECK_CACHE=cache))
            told = (f"{run.processor_seconds:.0f} s, {run.seconds:.0f} waited, {run.megabytes:.0f} MB" for run in runs)
            print(f"{state}: {' against '.join(told)}", flush=True)
            shares[state] = runs[0].processor_seconds / runs[1].processor_seconds
    return shares


if __name__ == "__main__":
    rounds = [one_round() for _ in range(int(sys.argv[2]) if sys.argv[2:] else 3)]
    for name in rounds[0]:
        print(f"{name}: {statistics.median(one[name] for one in rounds):.2f}")
