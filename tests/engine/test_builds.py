"""The engine compiled in other ways, and the cache that keeps it. Each needs a process of its own."""

import json
import shutil
import sys
from pathlib import Path

from fairdeck.sim.engine.cache import sources_hash
from support.games import FAIRDECK, ROOT, in_new_process, write

SMALL_KERNEL = """
from fairdeck.sim.engine.jit import kernel
print(kernel(lambda number: 6 * number)(7))
"""


def run_small_kernel(cache):
    done = in_new_process(sys.executable, write(SMALL_KERNEL, "small.py"), FAIRDECK_CACHE=cache)
    assert done.stdout == "42\n"
    return done.stderr


def test_the_properties_hold_with_bounds_checks_on():
    folder = ROOT / "tests" / "bounds_checked"
    done = in_new_process(
        sys.executable, "-m", "pytest", "-n0", "-p", "no:cacheprovider", folder, NUMBA_BOUNDSCHECK="1"
    )
    assert "skipped" not in done.stdout


def test_the_portable_path_plays_the_same_games(cli):
    probe = "from fairdeck.sim.engine.machine import HAS_DEPOSIT; print(HAS_DEPOSIT)"
    assert in_new_process(sys.executable, "-c", probe, FAIRDECK_PORTABLE="1").stdout == "False\n"
    done = in_new_process(*FAIRDECK, "bench", "uno-no-mercy", "--games", "2000", "--json", FAIRDECK_PORTABLE="1")
    assert json.loads(done.stdout)["digest"] == cli.json("bench uno-no-mercy --games 2000")["digest"]


def test_a_compile_is_announced_kept_and_redone_if_damaged():
    assert "Compiling" in run_small_kernel("cache")
    assert run_small_kernel("cache") == ""
    (kept,) = Path("cache").glob("kernels/*/*")
    kept.write_bytes(kept.read_bytes()[:-20])
    assert "Compiling" in run_small_kernel("cache")


def test_it_runs_with_nowhere_to_keep_a_compile():
    assert "FAIRDECK_CACHE" in run_small_kernel(write("", "a-file") + "/cache")


def test_a_change_to_any_source_of_a_kernel_gives_a_new_cache():
    copy = Path(shutil.copytree(ROOT / "sim", "sim"))
    hashes = {sources_hash(copy)}
    names = ["engine/codes.py", "limits.py", "bots/weights.py", "play/tally.py"]
    for name in names:
        (copy / name).write_bytes((copy / name).read_bytes() + b"\n")
        hashes.add(sources_hash(copy))
    assert len(hashes) == len(names) + 1
